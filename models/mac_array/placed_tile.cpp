#include "models/mac_array/placed_tile.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

#include "models/arch/record.h"
#include "models/mac_array/row_product.h"

namespace lacuna {
namespace {

void add_lane_sums(const std::vector<float>& addends, std::uint8_t* sums) {
  for (std::size_t lane = 0; lane < addends.size(); ++lane) {
    store(sums, lane, load<float>(sums, lane) + addends[lane]);
  }
}

}  // namespace

// put(slot) stores a slot's weights, and counts the non-zeros among them.
template <bool kHasGuests, class Put>
void PlacedTile::place_sets(const Tile& tile, const TileGeometry& geometry, Put put) {
  const RecordShape shape = geometry.record_shape(tile.dtype, tile.mode);
  const std::size_t positions = positions_;
  BitReader masks(tile.second_masks.bytes());
  std::size_t nonzeros = 0;
  std::size_t guests = 0;
  std::size_t slots = 0;
  std::size_t first_index = 0;
  for (std::size_t first = 0, first_slot = 0; first < positions;
       first += shape.m, first_slot += shape.n) {
    for (std::size_t lane = 0; lane < geometry.lanes; ++lane, first_index += shape.n) {
      place_set(shape, masks, [&](std::size_t rank, std::size_t position) {
        Slot slot{first_index + rank, first_slot + rank, first + position, lane};
        if (kHasGuests && lane < geometry.outputs &&
            has_bit(tile.guests, lane * geometry.inputs + slot.number)) {
          slot.owner = (lane == 0 ? geometry.outputs : lane) - 1;
          slot.is_guest = true;
        }
        if (slot.position < positions) {
          const std::size_t counts = put(slot);
          nonzeros += counts;
          guests += slot.is_guest ? counts : 0;
          slots += counts > 0 ? slot.number : 0;
        }
      });
    }
  }
  nonzeros_ = nonzeros;
  guests_ = guests;
  skew_steps_ = !operands_.integers() && !uses_trees_ ? slots : 0;
}

template <bool kHasGuests, std::size_t kEach>
void PlacedTile::place_weights(const Tile& tile, const TileGeometry& geometry) {
  const float* from = values_.data();
  if (uses_trees_) {
    trees_.clear(geometry.lanes, geometry.inputs);
    guest_trees_.clear(kHasGuests ? geometry.lanes : 0, geometry.inputs);
    place_sets<kHasGuests>(tile, geometry, [&](const Slot& slot) {
      const float weight = from[slot.index * kEach];
      const float second = kEach == 2 ? from[slot.index * kEach + 1] : 0;
      (slot.is_guest ? guest_trees_ : trees_)
          .place(slot.owner, slot.number, weight, second, slot.position * kEach);
      return (weight != 0 ? 1 : 0) + (second != 0 ? 1 : 0);
    });
    return;
  }

  const std::size_t depth = positions_ * kEach;
  const std::size_t lanes = lanes_;
  const std::size_t bytes =
      (operands_.integers() ? ceil_div(depth, 2) : (kHasGuests ? 2 : 1) * depth) * lanes * 4;
  weights_.resize(std::max(weights_.size(), bytes / sizeof(Line)));
  std::uint8_t* to = weights();
  const RecordShape shape = geometry.record_shape(tile.dtype, tile.mode);
  const bool is_turned = !kHasGuests && kEach == 1 && shape.m == shape.n && !operands_.integers();
  if (!is_turned || lanes > geometry.lanes) {
    std::memset(to, 0, bytes);
  }
  if (is_turned) {
    return turn_floats(geometry);
  }
  const auto place_each = [&](auto put) {
    place_sets<kHasGuests>(tile, geometry, [=](const Slot& slot) {
      std::size_t nonzeros = 0;
      for (std::size_t half = 0; half < kEach; ++half) {
        const float weight = from[slot.index * kEach + half];
        put(slot, slot.position * kEach + half, weight);
        nonzeros += weight != 0 ? 1 : 0;
      }
      return nonzeros;
    });
  };
  if (operands_.integers()) {
    place_each([=](const Slot& slot, std::size_t k, float weight) {
      const std::size_t place = (k / 2 * lanes + slot.owner) * 2 + k % 2;
      const int there = kHasGuests ? load<std::int16_t>(to, place) : 0;
      store(to, place, static_cast<std::int16_t>(static_cast<int>(weight) + there));
    });
  } else {
    place_each([=](const Slot& slot, std::size_t k, float weight) {
      store(to, ((slot.is_guest ? depth : 0) + k) * lanes + slot.owner, weight);
    });
  }
}

// Where each position has a slot of its own, to place the weights is to transpose them.
void PlacedTile::turn_floats(const TileGeometry& geometry) {
  const std::size_t n = geometry.n;
  const std::size_t lanes = geometry.lanes;
  nonzeros_ = guests_ = skew_steps_ = 0;
  for (std::size_t position = 0; position < positions_; ++position) {
    const float* __restrict from = &values_[position / n * lanes * n + position % n];
    std::uint8_t* __restrict to = weights() + position * lanes_ * sizeof(float);
    std::uint32_t nonzeros = 0;
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      store(to, lane, from[lane * n]);
      nonzeros += from[lane * n] != 0 ? 1 : 0;
    }
    nonzeros_ += nonzeros;
    skew_steps_ += nonzeros * position;
  }
}

// A pair rests as a whole.
void PlacedTile::count_users(const Tile& tile, const TileGeometry& geometry) {
  users_.assign(positions_, 0);
  place_sets<false>(tile, geometry, [&](const Slot& slot) {
    const auto weights = std::span(values_).subspan(slot.index * operands_.each, operands_.each);
    if (slot.owner < geometry.outputs &&
        std::ranges::all_of(weights, [](float weight) { return std::isfinite(weight); })) {
      users_[slot.position] += weights.size() - std::ranges::count(weights, 0.0F);
    }
    return 0;
  });
}

void PlacedTile::place(const Tile& tile, const TileGeometry& geometry, std::size_t positions,
                       ArrayOperands operands, FloatAdders adders, bool gating) {
  operands_ = std::move(operands);
  operands_.decode(tile, geometry, values_);
  lanes_ = padded_lanes(geometry.lanes);
  positions_ = positions;
  uses_trees_ = !operands_.integers() && adders == FloatAdders::kTree;
  if (gating) {
    count_users(tile, geometry);
  }
  if (operands_.each == 2) {
    tile.guests.empty() ? place_weights<false, 2>(tile, geometry)
                        : place_weights<true, 2>(tile, geometry);
  } else {
    tile.guests.empty() ? place_weights<false, 1>(tile, geometry)
                        : place_weights<true, 1>(tile, geometry);
  }
}

bool PlacedTile::is_finite(const TileGeometry& geometry) const {
  for (std::size_t index = 0; !operands_.integers() && index < values_.size(); ++index) {
    if (!std::isfinite(values_[index]) &&
        index / operands_.each / geometry.n % geometry.lanes < geometry.outputs) {
      return false;
    }
  }
  return true;
}

std::size_t PlacedTile::gated(const std::uint8_t* activations) const {
  std::size_t count = 0;
  for (std::size_t position = 0; position < positions_; ++position) {
    count += operands_.is_zero(activations, position) ? users_[position] : 0;
  }
  return count;
}

bool PlacedTile::meets_only_zeros(const std::uint8_t* activations) const {
  for (std::size_t position = 0; position < positions_; ++position) {
    if (!operands_.is_zero(activations, position)) {
      return false;
    }
  }
  return true;
}

void PlacedTile::multiply(const std::uint8_t* activations, std::uint8_t* sums, bool apart) const {
  if (operands_.integers()) {
    add_integer_products(
        {operands_, weights(), activations, positions_ * operands_.each, lanes_, sums});
  } else if (uses_trees_) {
    add_in_trees(activations, sums);
  } else if (apart) {
    tile_sums_.assign(lanes_, 0);
    add_in_chains(activations, reinterpret_cast<std::uint8_t*>(tile_sums_.data()));
    add_lane_sums(tile_sums_, sums);
  } else {
    add_in_chains(activations, sums);
  }
}

void PlacedTile::add_in_chains(const std::uint8_t* activations, std::uint8_t* sums) const {
  const std::size_t depth = positions_ * operands_.each;
  add_float_products({operands_, weights(), activations, depth, lanes_, sums});
  if (guests_ > 0) {
    guest_sums_.assign(lanes_, 0);
    add_float_products({operands_, weights() + depth * lanes_ * sizeof(float), activations, depth,
                        lanes_, reinterpret_cast<std::uint8_t*>(guest_sums_.data())});
    add_lane_sums(guest_sums_, sums);
  }
}

void PlacedTile::add_in_trees(const std::uint8_t* activations, std::uint8_t* sums) const {
  wide_row_.resize(positions_ * operands_.each);
  operands_.widen(activations, wide_row_.size(), wide_row_.data());
  const std::span<const float> own = trees_.multiply(wide_row_.data());
  const std::span<const float> returned = guest_trees_.multiply(wide_row_.data());
  for (std::size_t lane = 0; lane < own.size(); ++lane) {
    store(sums, lane, load<float>(sums, lane) + (own[lane] + (guests_ > 0 ? returned[lane] : 0)));
  }
}

}  // namespace lacuna

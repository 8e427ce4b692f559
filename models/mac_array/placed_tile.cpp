#include "models/mac_array/placed_tile.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <utility>

#include "models/arch/record.h"
#include "models/arch/vectorised.h"
#include "models/mac_array/row_product.h"

namespace lacuna {
namespace {

// A slot of a tile, and whose sum its product goes to.
struct WeightSlot {
  std::size_t index = 0;   // In Tile::sets.
  std::size_t number = 0;  // In its lane.
  std::size_t position = 0;
  std::size_t owner = 0;
  bool is_guest = false;
};

// Visits the slots whose position lies before `positions`. It copies all that it needs, since the
// visitor's stores of bytes could alias anything else.
template <bool kHasGuests, class Visit>
void for_each_slot(const Tile& tile, const TileGeometry geometry, std::size_t positions,
                   const Visit visit) {
  const RecordShape shape = geometry.record_shape(tile.dtype, tile.mode);
  BitReader masks(tile.second_masks.bytes());
  std::size_t first_index = 0;
  for (std::size_t first = 0, first_slot = 0; first < positions;
       first += shape.m, first_slot += shape.n) {
    for (std::size_t lane = 0; lane < geometry.lanes; ++lane, first_index += shape.n) {
      place_set(shape, masks, [&](std::size_t rank, std::size_t position) {
        WeightSlot slot{first_index + rank, first_slot + rank, first + position, lane};
        if (kHasGuests && lane < geometry.outputs &&
            has_bit(tile.guests, lane * geometry.inputs + slot.number)) {
          slot.owner = (lane == 0 ? geometry.outputs : lane) - 1;
          slot.is_guest = true;
        }
        if (slot.position < positions) {
          visit(slot);
        }
      });
    }
  }
}

LACUNA_VECTORISED std::size_t nonzeros_among(std::span<const float> values) {
  std::uint32_t count = 0;
  for (const float value : values) {
    count += value != 0 ? 1 : 0;
  }
  return count;
}

// Of the slots that hold a non-zero, where each holds one value.
LACUNA_VECTORISED std::size_t sum_of_slot_numbers(const float* values,
                                                  const TileGeometry& geometry) {
  const auto n = static_cast<std::uint32_t>(geometry.n);
  std::size_t total = 0;
  for (std::uint32_t first = 0; first < geometry.inputs; first += n) {
    for (std::size_t lane = 0; lane < geometry.lanes; ++lane, values += n) {
      std::uint32_t sum = 0;
      for (std::uint32_t rank = 0; rank < n; ++rank) {
        sum += values[rank] != 0 ? first + rank : 0;
      }
      total += sum;
    }
  }
  return total;
}

LACUNA_VECTORISED void narrow_to_integers(std::span<const float> values, std::int16_t* integers) {
  for (std::size_t index = 0; index < values.size(); ++index) {
    integers[index] = static_cast<std::int16_t>(values[index]);
  }
}

// Of a matrix of 32-bit words, four rows and columns at a time where it has so many.
void transpose_words(const std::uint8_t* from, std::size_t rows, std::size_t columns,
                     std::uint8_t* to, std::size_t pitch) {
  using Four = std::uint32_t __attribute__((vector_size(16)));
  const std::size_t fast_rows = columns % 4 == 0 ? rows / 4 * 4 : 0;
  for (std::size_t row = 0; row < fast_rows; row += 4) {
    for (std::size_t column = 0; column < columns; column += 4) {
      const auto in = [&](std::size_t i) {
        return load<Four>(from, ((row + i) * columns + column) / 4);
      };
      const auto out = [&](std::size_t i, Four words) {
        store(to, ((column + i) * pitch + row) / 4, words);
      };
      const Four a = in(0);
      const Four b = in(1);
      const Four c = in(2);
      const Four d = in(3);
      out(0, Four{a[0], b[0], c[0], d[0]});
      out(1, Four{a[1], b[1], c[1], d[1]});
      out(2, Four{a[2], b[2], c[2], d[2]});
      out(3, Four{a[3], b[3], c[3], d[3]});
    }
  }
  for (std::size_t row = fast_rows; row < rows; ++row) {
    for (std::size_t column = 0; column < columns; ++column) {
      store(to, column * pitch + row, load<std::uint32_t>(from, row * columns + column));
    }
  }
}

std::uint8_t* zeroed_sums(std::vector<float>& sums, std::size_t lanes) {
  sums.assign(lanes, 0);
  return reinterpret_cast<std::uint8_t*>(sums.data());
}

void add_lane_sums(const std::vector<float>& addends, std::uint8_t* sums) {
  for (std::size_t lane = 0; lane < addends.size(); ++lane) {
    store(sums, lane, load<float>(sums, lane) + addends[lane]);
  }
}

}  // namespace

void PlacedTile::count(const Tile& tile, const TileGeometry& geometry, std::size_t positions,
                       ArrayOperands operands, FloatAdders adders) {
  operands_ = std::move(operands);
  operands_.decode(tile, geometry, values_);
  lanes_ = padded_lanes(geometry.lanes);
  positions_ = positions;
  const bool has_tree = !operands_.integers() && adders == FloatAdders::kTree;
  const bool has_chain = !operands_.integers() && !has_tree;
  tree_slots_ = has_tree ? std::max(std::bit_ceil(geometry.inputs), kFewestTreeSlots) : 0;
  nonzeros_ = guests_ = skew_steps_ = 0;

  const std::size_t each = operands_.each;
  if (tile.guests.empty() && positions == blocks_in(tile.mode) * geometry.inputs &&
      (each == 1 || !has_chain)) {
    nonzeros_ = nonzeros_among(values_);
    skew_steps_ = has_chain ? sum_of_slot_numbers(values_.data(), geometry) : 0;
    return;
  }
  const auto count_slot = [&](const WeightSlot& slot) {
    const float* weights = &values_[slot.index * each];
    const std::size_t found = (weights[0] != 0 ? 1 : 0) + (each == 2 && weights[1] != 0 ? 1 : 0);
    nonzeros_ += found;
    guests_ += slot.is_guest ? found : 0;
    skew_steps_ += has_chain && found > 0 ? slot.number : 0;
  };
  tile.guests.empty() ? for_each_slot<false>(tile, geometry, positions, count_slot)
                      : for_each_slot<true>(tile, geometry, positions, count_slot);
}

void PlacedTile::place(const Tile& tile, const TileGeometry& geometry, std::size_t positions,
                       ArrayOperands operands, FloatAdders adders, bool gating) {
  count(tile, geometry, positions, std::move(operands), adders);
  if (gating) {
    count_users(tile, geometry);
  }
  const bool has_guests = !tile.guests.empty();
  const std::size_t each = operands_.each;
  const std::size_t whole = blocks_in(tile.mode) * geometry.inputs;
  depth_ = each * (tree_slots_ > 0 ? tree_slots_ : positions);
  const std::size_t rows =
      operands_.integers() ? ceil_div(depth_, 2) : (has_guests ? 2 : 1) * depth_;
  const std::size_t bytes = rows * lanes_ * 4;
  weights_.resize(std::max(weights_.size(), bytes / sizeof(Line)));
  if (operands_.integers()) {
    integers_.resize(values_.size());
    narrow_to_integers(values_, integers_.data());
  }
  const bool merged = whole > geometry.inputs;
  selected_.assign(merged ? (has_guests ? 2 : 1) * tree_slots_ * lanes_ : 0, 0);

  const bool turns = !merged && !has_guests && positions == whole &&
                     (!operands_.integers() || geometry.n * each % 2 == 0);
  if (!turns || lanes_ > geometry.lanes || tree_slots_ > whole) {
    std::memset(weights(), 0, bytes);
  }
  if (turns) {
    turn_weights(geometry);
  } else if (each == 2) {
    has_guests ? scatter_weights<true, 2>(tile, geometry)
               : scatter_weights<false, 2>(tile, geometry);
  } else {
    has_guests ? scatter_weights<true, 1>(tile, geometry)
               : scatter_weights<false, 1>(tile, geometry);
  }
}

// Where each position has a slot of its own, to place the weights is to transpose them.
void PlacedTile::turn_weights(const TileGeometry& geometry) {
  const std::size_t words = geometry.n * operands_.each / (operands_.integers() ? 2 : 1);
  const auto* from = operands_.integers() ? reinterpret_cast<const std::uint8_t*>(integers_.data())
                                          : reinterpret_cast<const std::uint8_t*>(values_.data());
  for (std::size_t set = 0; set < geometry.sets; ++set) {
    transpose_words(from + 4 * set * geometry.lanes * words, geometry.lanes, words,
                    weights() + 4 * set * words * lanes_, lanes_);
  }
}

template <bool kHasGuests, std::size_t kEach>
void PlacedTile::scatter_weights(const Tile& tile, const TileGeometry& geometry) {
  std::uint8_t* const to = weights();
  const std::size_t lanes = lanes_;
  const auto scatter = [&](auto put) {
    for_each_slot<kHasGuests>(tile, geometry, positions_, put);
  };
  if (operands_.integers()) {
    return scatter([=, from = integers_.data()](const WeightSlot& slot) {
      for (std::size_t half = 0; half < kEach; ++half) {
        const std::size_t k = slot.position * kEach + half;
        const std::size_t place = (k / 2 * lanes + slot.owner) * 2 + k % 2;
        const int there = kHasGuests ? load<std::int16_t>(to, place) : 0;
        store(to, place, static_cast<std::int16_t>(from[slot.index * kEach + half] + there));
      }
    });
  }
  const auto put = [=, from = values_.data(), depth = depth_](const WeightSlot& slot,
                                                              std::size_t place) {
    for (std::size_t half = 0; half < kEach; ++half) {
      const std::size_t k = (slot.is_guest ? depth : 0) + place * kEach + half;
      store(to, k * lanes + slot.owner, from[slot.index * kEach + half]);
    }
  };
  if (selected_.empty()) {
    return scatter([=](const WeightSlot& slot) { put(slot, slot.position); });
  }
  scatter([=, selected = selected_.data(), slots = tree_slots_](const WeightSlot& slot) {
    put(slot, slot.number);
    selected[((slot.is_guest ? slots : 0) + slot.number) * lanes + slot.owner] =
        static_cast<std::int32_t>(slot.position * kEach);
  });
}

// A pair rests as a whole.
void PlacedTile::count_users(const Tile& tile, const TileGeometry& geometry) {
  users_.assign(positions_, 0);
  for_each_slot<false>(tile, geometry, positions_, [&](const WeightSlot& slot) {
    const auto weights = std::span(values_).subspan(slot.index * operands_.each, operands_.each);
    if (slot.owner < geometry.outputs &&
        std::ranges::all_of(weights, [](float weight) { return std::isfinite(weight); })) {
      users_[slot.position] += weights.size() - std::ranges::count(weights, 0.0F);
    }
  });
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
    return add_integer_products(
        {operands_, weights(), activations, positions_ * operands_.each, lanes_, sums});
  }
  // The two trees meet before they reach the sums.
  const bool from_zero = tree_slots_ > 0 ? guests_ > 0 : apart;
  std::uint8_t* const target = from_zero ? zeroed_sums(tile_sums_, lanes_) : sums;
  add_floats(false, activations, target);
  if (guests_ > 0) {
    add_floats(true, activations, zeroed_sums(guest_sums_, lanes_));
    add_lane_sums(guest_sums_, target);
  }
  if (from_zero) {
    add_lane_sums(tile_sums_, sums);
  }
}

void PlacedTile::add_floats(bool of_guests, const std::uint8_t* activations,
                            std::uint8_t* sums) const {
  const std::size_t before = of_guests ? lanes_ : 0;
  add_float_products({operands_, weights() + before * depth_ * sizeof(float), activations,
                      positions_ * operands_.each, lanes_, sums, tree_slots_,
                      selected_.empty() ? nullptr : &selected_[before * tree_slots_]});
}

}  // namespace lacuna

#include "models/decompress/widener.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "models/arch/number_codes.h"

namespace lacuna {
namespace {

// Every NaN becomes the positive quiet one.
template <class Round>
void round_weights(const std::vector<float>& values, Bytes& weights, Round round) {
  weights.resize(2 * values.size());
  const float* __restrict from = values.data();
  std::uint8_t* __restrict to = weights.data();
  for (std::size_t index = 0, count = values.size(); index < count; ++index) {
    const float value = from[index];
    store<std::uint16_t>(
        to, index, round(std::isnan(value) ? std::numeric_limits<float>::quiet_NaN() : value));
  }
}

}  // namespace

void Widener::take_scales(const Codes& codes, ByteView rows) {
  const std::size_t lanes = geometry_.outputs;
  for (; !rows.empty(); rows = rows.subspan(scale_row_bytes(geometry_, codes))) {
    std::shift_right(scales_.begin(), scales_.end(), static_cast<std::ptrdiff_t>(lanes));
    read_scales(codes, rows.data(), codes.scales->shared ? 1 : lanes, scales_.data());
    if (codes.scales->shared) {
      std::fill_n(scales_.begin(), lanes, Scale(scales_[0]));
    }
  }
}

void Widener::widen(const Codes& codes, const TileHeader& header, DType dtype, Tile& tile) {
  tile.dtype = dtype;
  if (dtype == DType::kInt8) {
    return;  // Each code has been extended to its byte.
  }
  values_.assign(tile.sets.size(), 0);
  if (codes.scales) {
    scale_tile(codes, header, tile);
  } else {
    widen_codes(codes.dtype, tile.sets.data(), values_.size(), {}, values_.data());
  }
  if (dtype == DType::kBf16) {
    round_weights(values_, tile.sets, [](float value) { return to_bf16(value); });
  } else {
    round_weights(values_, tile.sets,
                  [](float value) { return encode_float(DType::kFp16, value); });
  }
}

// Slots that follow each other with one scale are widened together.
void Widener::scale_tile(const Codes& codes, const TileHeader& header, const Tile& tile) {
  const RecordShape shape = geometry_.record_shape(codes.dtype, tile.mode);
  const bool one_for_each_lane = header.newest_position == 0 && tile.guests.empty();
  if (!one_for_each_lane) {
    find_rows(geometry_.sets * shape.m, header.newest_position, codes.scales->group);
  }
  BitReader masks(tile.second_masks.bytes());
  for (std::size_t index = 0; index < geometry_.sets * geometry_.lanes; ++index) {
    const std::size_t set = index / geometry_.lanes;
    const std::size_t lane = index % geometry_.lanes;
    if (lane == geometry_.outputs) {
      place_set(shape, masks, [](std::size_t, std::size_t) {});
      continue;
    }
    const Scale* scale = &scale_at(0, lane);
    std::size_t first = index * shape.n;
    const auto widen_up_to = [&](std::size_t slot) {
      const std::size_t end = index * shape.n + slot;
      widen_codes(codes.dtype, &tile.sets[first], end - first, *scale, &values_[first]);
      first = end;
    };
    const std::size_t lane_before = (lane + geometry_.outputs - 1) % geometry_.outputs;
    if (!one_for_each_lane) {
      place_set(shape, masks, [&](std::size_t slot, std::size_t position) {
        const bool is_guest = !tile.guests.empty() &&
                              has_bit(tile.guests, lane * geometry_.inputs + set * shape.n + slot);
        const Scale* own =
            &scale_at(rows_[set * shape.m + position], is_guest ? lane_before : lane);
        if (own != scale) {
          widen_up_to(slot);
          scale = own;
        }
      });
    }
    widen_up_to(shape.n);
  }
}

// Each row ends where the one after it begins. The oldest also takes all that lies before it.
void Widener::find_rows(std::size_t positions, std::size_t newest_position, std::size_t group) {
  rows_.assign(positions, 0);
  std::size_t end = newest_position;
  for (std::size_t row = 1; row < geometry_.scale_rows && end > 0;
       ++row, end -= std::min(end, group)) {
    std::fill_n(rows_.begin(), std::min(end, positions), row);
  }
}

}  // namespace lacuna

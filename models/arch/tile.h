#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "models/arch/bits.h"
#include "models/arch/numbers.h"
#include "models/arch/parameters/weight_path.h"
#include "models/arch/quantities.h"
#include "models/arch/record.h"

namespace lacuna {

// A dense tile is one block that fits no mode, or one of weights that were computed at run time.
// The values are the codes that are stored.
enum class TileMode : std::uint8_t {
  kDense,
  kMode1,
  kMode2,
  kMode4,
  kMode8,
  kMode3,
  kMode5,
  kMode6,
  kMode7
};

constexpr std::array<std::string_view, 9> kTileModeNames{
    "dense", "mode1", "mode2", "mode4", "mode8", "mode3", "mode5", "mode6", "mode7"};

constexpr std::size_t blocks_in(TileMode mode) {
  constexpr std::array<std::size_t, kTileModeNames.size()> kBlocks{1, 1, 2, 4, 8, 3, 5, 6, 7};
  return kBlocks[static_cast<std::size_t>(mode)];
}

constexpr TileMode mode_of(std::size_t blocks) {
  using enum TileMode;
  return std::array{kMode1, kMode2, kMode3, kMode4, kMode5, kMode6, kMode7, kMode8}[blocks - 1];
}

// The sizes that all tiles of one machine share.
struct TileGeometry {
  TileGeometry(const MacParameters& mac, const DecompressParameters& decompress)
      : outputs(mac.outputs),
        lanes(round_up(outputs, 2)),
        inputs(mac.inputs),
        n(decompress.n),
        sets(inputs / n),
        max_merge(mac.max_merge),
        any_merge(mac.merge_counts == MergeCounts::kAny),
        borrowing(mac.borrowing),
        scale_rows(decompress.widen_lanes > 0 ? decompress.scale_rows() : 0) {}

  std::size_t records() const { return sets * lanes / 2; }

  bool has_mode(std::size_t blocks) const {
    return blocks <= max_merge && (any_merge || std::has_single_bit(blocks));
  }

  // Of the compaction network that picks a set's activations.
  std::size_t selection_stages() const { return std::bit_width((max_merge - 1) * n); }

  // Its multiplexers that a mode uses, for each bit of an activation. One that could bring nothing
  // to a slot is not built.
  std::size_t selection_multiplexers(std::size_t blocks) const {
    std::size_t count = 0;
    for (std::size_t step = 1; step <= (max_merge - 1) * n; step *= 2) {
      const std::size_t places = std::min(blocks * n, max_merge * n - step);
      count += places / (2 * step) * std::min(n, 2 * step) + std::min(n, places % (2 * step));
    }
    return count;
  }

  RecordShape record_shape(DType dtype, TileMode mode) const {
    return {dtype, n, blocks_in(mode) * n};
  }

  std::size_t outputs;
  std::size_t lanes;  // An odd last lane is paired with an empty one.
  std::size_t inputs;
  std::size_t n;
  std::size_t sets;  // In each lane.
  std::size_t max_merge;
  bool any_merge;
  bool borrowing;
  std::size_t scale_rows;  // The most groups of scales that a tile may reach into.
};

// A tile between the two stages, on its way from the decompression unit to the array. The first set
// of every lane comes first, then the second of every lane, and so on.
struct Tile {
  DType dtype = DType::kInt8;
  TileMode mode = TileMode::kDense;
  std::size_t first_block = 0;
  Bytes sets;              // N values each. One of 4 bits is extended to a byte.
  BitString second_masks;  // M bits each, or none where M = N.
  Bytes guests;            // As in TileHeader.
};

}  // namespace lacuna

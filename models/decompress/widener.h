#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "models/arch/codes.h"
#include "models/arch/stored_tile.h"
#include "models/arch/tile.h"

namespace lacuna {

// Turns a tile of codes into one of weights. It holds the latest rows of scales, each with a scale
// for every lane, and they stay from one tile, and one instruction, to the next.
class Widener {
 public:
  explicit Widener(const TileGeometry& geometry)
      : geometry_(geometry), scales_(geometry.scale_rows * geometry.outputs, {0}) {}

  // Each row takes the place of the newest, and pushes out the oldest.
  void take_scales(const Codes& codes, ByteView rows);

  void widen(const Codes& codes, const TileHeader& header, DType dtype, Tile& tile);

 private:
  void scale_tile(const Codes& codes, const TileHeader& header, const Tile& tile);
  void find_rows(std::size_t positions, std::size_t newest_position, std::size_t group);
  const Scale& scale_at(std::size_t row, std::size_t lane) const {
    return scales_[row * geometry_.outputs + lane];
  }

  const TileGeometry& geometry_;
  std::vector<Scale> scales_;       // The newest row first.
  std::vector<std::uint8_t> rows_;  // For each position of the tile, its row.
  std::vector<float> values_;
};

}  // namespace lacuna

#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "models/arch/instructions/weight_path.h"
#include "models/arch/tile.h"

namespace lacuna {

// What the codes of one instruction's rows and tiles stand for.
struct ArrayOperands {
  ArrayOperands(DType dtype = DType::kInt8) : weights(dtype), rows(dtype) {}

  // With the bytes that were read for its zero points, or null where it has none.
  ArrayOperands(const Multiply& instruction, const std::uint8_t* activation_zero,
                const std::uint8_t* weight_zeros);

  bool integers() const { return is_integer(weights); }

  // The bits of a position that pass the compaction network.
  std::size_t selected_bits() const { return 8 * each * size_of(rows); }

  bool is_zero(const std::uint8_t* row, std::size_t position) const;  // All its activations are.

  // The first `count` activations of a row, as the float multipliers get them.
  void widen(const std::uint8_t* row, std::size_t count, float* values) const;

  // The value of each weight in the order of Tile::sets, less its owner's zero point.
  void decode(const Tile& tile, const TileGeometry& geometry, std::vector<float>& values) const;

  DType weights;
  DType rows;
  std::size_t each = 1;   // Weights in a slot, and activations at a position.
  std::uint8_t zero = 0;  // The code of an activation that stands for 0.
  Bytes lane_zeros;       // Those of the weights, for the lanes that have one.
  bool relative = false;  // As in WeightZeros.
};

}  // namespace lacuna

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "software/compiler/kernels/product/operands.h"

namespace lacuna::compiler {

// How a product is cut up, and in which order the parts are worked off. A *chunk* of rows meets a
// *block* of groups, in *steps* of the reduction, to give one part of the result. A *panel* of
// chunks, or of blocks, stays in the scratchpad while all of the other operand streams past it.
struct Tiling {
  enum class Stays : std::uint8_t { kRows, kWeights, kNothing };

  std::size_t chunk_rows = 0;
  std::size_t step_positions = 0;
  std::size_t block_groups = 0;
  Stays stays = Stays::kRows;
  std::size_t panel = 1;

  // Long rows can stay a *slice* of the steps at a time. The sums of each slice are kept in fp32.
  std::size_t slices = 1;

  // These follow from the above.
  bool lines_on_chip = false;  // Otherwise windows are formed from wherever the image is.
  bool spreads_rows = true;
  bool fits = true;
  std::size_t working_bytes = 0;
  double cost = 0;  // An estimate in cycles, which only ranks the choices.
};

constexpr std::array<std::string_view, 3> kStaysNames{"rows", "weights", "nothing"};

// The one that a mapping forces, or else the cheapest that fits. If none does, the smallest.
Tiling choose_tiling(const ProductOperands& operands, const Weights& weights,
                     const Planner& planner);

// Of the rows of a chunk in a page of their own.
std::size_t chunk_pitch(const ProductOperands& operands, std::size_t positions, bool spread,
                        const Machine& machine);

// Whether all of the bias, the scales and the zero points is fetched at once, and not a block at a
// time.
inline bool bias_is_small(const Weights& weights, const Planner& planner) {
  return weights.outputs() * sizeof(float) <= planner.capacity() / 64;
}

}  // namespace lacuna::compiler

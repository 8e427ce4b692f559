#pragma once

#include <cstddef>

#include <optional>
#include "software/compiler/box.h"
#include "software/compiler/builder.h"
#include "software/compiler/interval.h"

// The weight path's instructions, with the regions that they touch.
namespace lacuna::compiler {

// Some rows of a tile of plain weights, which holds `positions`.
void emit_plain_weights(Builder& builder, const PlacedBox& tile, Interval rows, Interval positions,
                        std::optional<DType> multiplied = std::nullopt, bool paired = false);
void emit_multiply(Builder& builder, const Multiply& multiply);

// The least that the array takes for a tile.
std::size_t tile_cycles(const Machine& machine, DType dtype, std::size_t rows, bool apart = false);

// A pitch for rows of `bytes` at which successive rows begin in different banks.
std::size_t spread_pitch(std::size_t bytes, const Machine& machine);

}  // namespace lacuna::compiler

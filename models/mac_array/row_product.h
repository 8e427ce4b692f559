#pragma once

#include <cstddef>
#include <cstdint>

#include "models/mac_array/operands.h"

namespace lacuna {

constexpr std::size_t kFewestTreeSlots = 4;

// One cycle of the array, on weights that are laid out as PlacedTile says.
struct RowProduct {
  const ArrayOperands& operands;
  const std::uint8_t* weights;  // Aligned for any vector.
  const std::uint8_t* activations;
  std::size_t positions;  // Counting both of a pair.
  std::size_t lanes;      // A multiple of 32.
  std::uint8_t* sums;

  // Of floats that meet in a tree: its slots, a power of two, of which neighbours are added first.
  std::size_t tree_slots = 0;
  // For [slot][lane], the place of its activation. Null if that is the slot's own.
  const std::int32_t* selected = nullptr;
};

// Each runs on the best SIMD instructions of the host. All of those give the same bits, except for
// the payload of a NaN.
void add_integer_products(const RowProduct& product);
void add_float_products(const RowProduct& product);

}  // namespace lacuna

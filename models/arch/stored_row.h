#pragma once

#include <cstddef>

#include "models/arch/codes.h"
#include "models/arch/quantities.h"

// A row of a table as it lies in memory: its values at their own width. With scales that are not
// shared it is cut into groups, each of which has its codes, then its scale and its zero point.
namespace lacuna {

std::size_t stored_row_bytes(const Codes& codes, std::size_t columns);

// `values` have size_of(codes.dtype) bytes each. There is a scale for each group.
void append_row(const Codes& codes, const std::uint8_t* values, std::size_t columns,
                const Scale* scales, Bytes& stored);

// `shared` is the scale of a row that has none of its own.
void widen_row(const Codes& codes, const std::uint8_t* stored, std::size_t columns, Scale shared,
               float* values);

}  // namespace lacuna

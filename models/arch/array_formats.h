#pragma once

#include <cstddef>

#include "models/arch/numbers.h"
#include "models/arch/parameters/weight_path.h"

// Which number formats the MAC array takes, and in which it multiplies them.
namespace lacuna {

constexpr bool is_byte_integer(DType dtype) {
  return dtype == DType::kInt8 || dtype == DType::kUint8;
}
constexpr bool is_fp8(DType dtype) { return dtype == DType::kFp8E4m3 || dtype == DType::kFp8E5m2; }

// Such a product has exact int32 sums on every machine. All others have fp32 sums.
constexpr bool multiplies_integers(DType activations, DType weights) {
  return is_byte_integer(activations) && is_integer(weights) && bits_of(weights) <= 8;
}

// Every array that has floats widens such rows as it reads them.
constexpr bool is_row_type(DType dtype) {
  return is_byte_integer(dtype) || is_fp8(dtype) || dtype == DType::kBf16 || dtype == DType::kFp16;
}

// The type of the tiles that carry weights of this type two to a slot.
constexpr DType pair_type(DType weights) {
  return weights == DType::kInt4 ? DType::kInt8 : DType::kBf16;
}

// Multiplies of one multiplier in a cycle, with tiles of this type. 0 if the array lacks it.
std::size_t rate_of(const MacParameters& mac, DType weights);

// The type of a product's tiles: that of its weights if the array has it, and it suits the rows.
DType multiplied_type(const MacParameters& mac, DType activations, DType weights);

// Whether rows of this type can pass such tiles.
bool takes_rows(DType weights, DType activations);

// What the output stage converts to, and the finishing stage adds.
constexpr bool is_result_type(DType dtype) {
  return dtype <= DType::kFp32 || dtype == DType::kUint8;
}

// The finishing stage also writes the small floats that the array has.
bool finishes_in(const MacParameters& mac, DType dtype);

}  // namespace lacuna

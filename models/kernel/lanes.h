#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "models/arch/numbers.h"
#include "models/arch/quantities.h"

namespace lacuna {

// Each byte of a result that a timing-only run has not computed. As an index it is out of range, so
// it could steer nothing without a fault.
constexpr std::uint8_t kUncomputed = 0xFF;

// The values on a SIMD unit's lanes. A double holds each of the hardware's four types exactly.
using Lanes = std::span<double>;
using ConstLanes = std::span<const double>;

// The width of a port that moves an fp32 for each lane in a cycle.
constexpr std::size_t words_in_beat(std::size_t lanes, std::size_t word_bytes) {
  return ceil_div(lanes * sizeof(float), word_bytes);
}

inline double round_to_fp32(double value) { return static_cast<float>(value); }

// Unless the lanes are `wide`, an int32 is rounded to fp32.
void unpack_lanes(const std::uint8_t* bytes, DType dtype, bool wide, Lanes lanes);

// Rounds once, to nearest even. An integer saturates, and a NaN becomes 0.
void pack_lanes(ConstLanes lanes, DType dtype, std::uint8_t* bytes);

}  // namespace lacuna

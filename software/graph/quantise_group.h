#pragma once

#include <cstdint>
#include <span>

#include "models/arch/codes.h"

// The arithmetic of quantisation, for values that share a scale.
namespace lacuna {

// Of some values and zero.
struct Extremes {
  // Throws an InputError for a value that is not finite.
  static Extremes of(std::span<const float> values);

  float low = 0;
  float high = 0;
};

Scale choose_scale(const Codes& codes, Extremes extremes);

// To the nearest code, ties to even. What is beyond the codes saturates.
void quantise_group(DType dtype, std::span<const float> values, Scale scale, std::uint8_t* codes);

// The reference checks the hardware against these, so they share no arithmetic with it.
void dequantise_group(DType dtype, const std::uint8_t* codes, Scale scale, std::span<float> values);

}  // namespace lacuna

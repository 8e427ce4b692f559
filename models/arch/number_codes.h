#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>

#include "models/arch/numbers.h"

// Between values and the codes of each number format.
namespace lacuna {

// Of a float of at most 16 bits with a sign: the code of its largest finite value.
constexpr std::uint32_t largest_code(DType dtype) {
  const NumberFormat& format = format_of(dtype);
  const std::uint32_t ones = (1U << (format.bits - 1)) - 1;
  if (format.kind == NumberFormat::kIeee) {
    return ones - (1U << format.fraction_bits());
  }
  return format.kind == NumberFormat::kOneNan ? ones - 1 : ones;
}

// Of such a float other than bf16, for which there is from_bf16(). It is exact.
constexpr float decode_float(DType dtype, std::uint32_t code) {
  const NumberFormat& format = format_of(dtype);
  const int fraction_bits = format.fraction_bits();
  const std::uint32_t magnitude = code & ((1U << (format.bits - 1)) - 1);
  float value = std::numeric_limits<float>::quiet_NaN();
  if (magnitude >> fraction_bits == 0) {
    value = static_cast<float>(magnitude) *
            std::bit_cast<float>((128 - format.bias() - fraction_bits) << 23);
  } else if (magnitude <= largest_code(dtype)) {
    value = std::bit_cast<float>((magnitude << (23 - fraction_bits)) +
                                 (static_cast<std::uint32_t>(127 - format.bias()) << 23));
  } else if (format.kind == NumberFormat::kIeee && magnitude == largest_code(dtype) + 1) {
    value = std::numeric_limits<float>::infinity();
  }
  return (code >> (format.bits - 1) & 1) != 0 ? -value : value;
}

// The reverse, to nearest even. What is too large becomes infinite, a NaN where there is no
// infinity, and the largest value where there is neither. Without a NaN, a NaN becomes 0.
constexpr std::uint32_t encode_float(DType dtype, float value) {
  const NumberFormat& format = format_of(dtype);
  const int dropped = 23 - format.fraction_bits();
  const std::uint32_t bits = std::bit_cast<std::uint32_t>(value) & 0x7FFF'FFFF;
  const std::uint32_t sign = std::bit_cast<std::uint32_t>(value) >> 31 << (format.bits - 1);
  const std::uint32_t beyond = largest_code(dtype) + (format.kind == NumberFormat::kFinite ? 0 : 1);
  const std::uint32_t rebias = static_cast<std::uint32_t>(127 - format.bias()) << 23;
  if (bits > 0x7F80'0000) {
    const std::uint32_t quiet = 1U << (format.fraction_bits() - 1);
    return format.kind == NumberFormat::kFinite ? 0 : sign | beyond | quiet;
  }
  if (bits < rebias + (1U << 23)) {
    // Adding a number whose last bit is the smallest subnormal leaves the code in the low bits.
    const std::uint32_t anchor = rebias + (static_cast<std::uint32_t>(dropped + 1) << 23);
    const float sum = std::bit_cast<float>(bits) + std::bit_cast<float>(anchor);
    return sign | (std::bit_cast<std::uint32_t>(sum) - anchor);
  }
  const std::uint32_t half = (1U << (dropped - 1)) - 1 + (bits >> dropped & 1);
  return sign | std::min((bits - rebias + half) >> dropped, beyond);
}

// The largest finite value.
double highest_value(DType dtype);

// Element `index` of an array whose elements have size_of(dtype) bytes each.
double load_number(DType dtype, const std::uint8_t* bytes, std::size_t index = 0);

// Rounds once, to nearest even. An integer saturates, and takes a NaN as 0.
void store_number(DType dtype, std::uint8_t* bytes, std::size_t index, double value);

}  // namespace lacuna

#include "software/graph/quantise_group.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>

#include "models/arch/errors.h"
#include "models/arch/number_codes.h"
#include "models/arch/vectorised.h"

namespace lacuna {
namespace {

// As the OCP specification has it: the largest value gets the highest exponent of the elements.
float block_scale(DType dtype, float largest) {
  constexpr int kLeastExponent = -127;
  const int exponent =
      largest > 0 ? std::ilogb(largest) - std::ilogb(highest_value(dtype)) : kLeastExponent;
  return std::ldexp(1.0F, std::max(exponent, kLeastExponent));
}

// A narrow scale is rounded up, so that the largest value stays within the codes.
float scale_in(DType dtype, double exact) {
  if (dtype == DType::kFp32) {
    return std::max(static_cast<float>(exact), std::numeric_limits<float>::denorm_min());
  }
  if (exact > highest_value(dtype)) {
    throw InputError("a scale of {:g} is beyond {}", exact, name_of(dtype));
  }
  std::array<std::uint8_t, 2> code{};
  store_number(dtype, code.data(), 0, exact);
  if (load_number(dtype, code.data()) < exact) {
    store<std::uint16_t>(code.data(), 0, load<std::uint16_t>(code.data()) + 1);
  }
  return static_cast<float>(load_number(dtype, code.data()));
}

// The bits of floats of one sign are in the order of their magnitudes, and those compare faster.
LACUNA_VECTORISED Extremes extremes_by_bits(std::span<const float> values) {
  constexpr std::uint32_t kSign = 0x8000'0000;
  std::int32_t positive = 0;
  std::uint32_t negative = kSign;
  for (const float value : values) {
    positive = std::max(positive, std::bit_cast<std::int32_t>(value));
    negative = std::max(negative, std::bit_cast<std::uint32_t>(value));
  }
  return {std::bit_cast<float>(negative), std::bit_cast<float>(positive)};
}

int zero_point_of(DType dtype, Scale scale) {
  return lowest_integer(dtype) < 0 ? static_cast<std::int8_t>(scale.zero_point) : scale.zero_point;
}

// Adding 1.5 * 2^23 rounds to a whole number, and leaves it in the low bits.
LACUNA_VECTORISED void quantise_integers(DType dtype, std::span<const float> values, Scale scale,
                                         std::uint8_t* __restrict codes) {
  const auto low = static_cast<float>(lowest_integer(dtype) - zero_point_of(dtype, scale));
  const auto high = static_cast<float>(highest_integer(dtype) - zero_point_of(dtype, scale));
  for (std::size_t index = 0; index < values.size(); ++index) {
    const float steps = std::min(std::max(values[index] / scale.factor, low), high);
    const auto whole = std::bit_cast<std::uint32_t>(steps + 0x1.8p23F);
    codes[index] = static_cast<std::uint8_t>(whole + scale.zero_point) ^ scale.zero_point;
  }
}

template <DType kDtype>
LACUNA_VECTORISED void quantise_floats(std::span<const float> values, Scale scale,
                                       std::uint8_t* __restrict codes) {
  constexpr float kHigh = decode_float(kDtype, largest_code(kDtype));
  constexpr std::uint32_t kMinusZero = 1U << (bits_of(kDtype) - 1);
  for (std::size_t index = 0; index < values.size(); ++index) {
    const float scaled = std::min(std::max(values[index] / scale.factor, -kHigh), kHigh);
    const std::uint32_t code = encode_float(kDtype, scaled);
    codes[index] = code == kMinusZero ? 0 : code;
  }
}

template <DType kDtype>
void dequantise_floats(const std::uint8_t* __restrict codes, Scale scale, std::span<float> values) {
  static constexpr auto kValues = [] {
    std::array<float, std::size_t{1} << bits_of(kDtype)> all{};
    for (std::uint32_t code = 0; code < all.size(); ++code) {
      all[code] = decode_float(kDtype, code);
    }
    return all;
  }();
  for (std::size_t index = 0; index < values.size(); ++index) {
    values[index] = kValues[codes[index] % kValues.size()] * scale.factor;
  }
}

}  // namespace

Extremes Extremes::of(std::span<const float> values) {
  const Extremes extremes = extremes_by_bits(values);
  if (!std::isfinite(extremes.low) || !std::isfinite(extremes.high)) {
    throw InputError("found an infinity or a NaN, which cannot be quantised");
  }
  return extremes;
}

Scale choose_scale(const Codes& codes, Extremes extremes) {
  const float largest = std::max(extremes.high, -extremes.low);
  if (is_microscaled(codes.dtype)) {
    return {block_scale(codes.dtype, largest)};
  }
  if (largest == 0) {
    return {};
  }
  const double highest = highest_value(codes.dtype);
  if (!codes.scales->zero_points) {
    return {scale_in(codes.scales->dtype, largest / highest)};
  }
  const auto lowest = static_cast<double>(lowest_integer(codes.dtype));
  const double range = static_cast<double>(extremes.high) - extremes.low;
  Scale scale{scale_in(codes.scales->dtype, range / (highest - lowest))};
  store_number(codes.dtype, &scale.zero_point, 0, lowest - extremes.low / scale.factor);
  return scale;
}

void quantise_group(DType dtype, std::span<const float> values, Scale scale, std::uint8_t* codes) {
  if (is_integer(dtype)) {
    quantise_integers(dtype, values, scale, codes);
  } else if (dtype == DType::kMxfp4) {
    quantise_floats<DType::kMxfp4>(values, scale, codes);
  } else if (dtype == DType::kFp8E5m2) {
    quantise_floats<DType::kFp8E5m2>(values, scale, codes);
  } else {
    quantise_floats<DType::kFp8E4m3>(values, scale, codes);
  }
}

void dequantise_group(DType dtype, const std::uint8_t* __restrict codes, Scale scale,
                      std::span<float> values) {
  if (is_integer(dtype)) {
    // With its top bit turned, a signed byte counts from 0 as an unsigned one does.
    const std::uint8_t zero = scale.zero_point ^ (lowest_integer(dtype) < 0 ? 0x80 : 0);
    for (std::size_t index = 0; index < values.size(); ++index) {
      values[index] = static_cast<float>((codes[index] ^ zero) - zero) * scale.factor;
    }
  } else if (dtype == DType::kMxfp4) {
    dequantise_floats<DType::kMxfp4>(codes, scale, values);
  } else if (dtype == DType::kFp8E5m2) {
    dequantise_floats<DType::kFp8E5m2>(codes, scale, values);
  } else {
    dequantise_floats<DType::kFp8E4m3>(codes, scale, values);
  }
}

}  // namespace lacuna

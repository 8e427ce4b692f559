#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace lacuna {

static_assert(std::endian::native == std::endian::little,
              "the modelled memories are little-endian");

// The values are the codes that instructions hold.
enum class DType : std::uint8_t {
  kInt8,
  kInt32,
  kBf16,
  kFp32,
  kInt64,
  kFp16,
  kFp64,
  kUint8,
  kInt4,
  kUint4,
  kFp8E4m3,
  kFp8E5m2,
  kMxfp8,
  kMxfp4,
  kE8m0
};

struct NumberFormat {
  enum Kind : std::uint8_t {
    kSigned,
    kUnsigned,
    kIeee,      // The highest exponent is for infinities and NaNs.
    kOneNan,    // No infinities. Only the code of all ones, with either sign, is a NaN.
    kFinite,    // Every code is a number.
    kExponent,  // A power of two without a sign. The code of all ones is a NaN.
  };

  constexpr int fraction_bits() const { return static_cast<int>(bits) - 1 - exponent_bits; }
  constexpr int bias() const { return (1 << (exponent_bits - 1)) - 1; }

  std::string_view name;
  std::string_view long_name;  // As NumPy, PyTorch or ml_dtypes have it.
  std::size_t bits;
  Kind kind;
  int exponent_bits = 0;
  std::size_t block = 0;  // Of a microscaling format: the elements that share an e8m0 scale.
};

// A microscaling format's row describes its elements.
constexpr std::array<NumberFormat, 15> kNumberFormats{{
    {"int8", "int8", 8, NumberFormat::kSigned},
    {"int32", "int32", 32, NumberFormat::kSigned},
    {"bf16", "bfloat16", 16, NumberFormat::kIeee, 8},
    {"fp32", "float32", 32, NumberFormat::kIeee, 8},
    {"int64", "int64", 64, NumberFormat::kSigned},
    {"fp16", "float16", 16, NumberFormat::kIeee, 5},
    {"fp64", "float64", 64, NumberFormat::kIeee, 11},
    {"uint8", "uint8", 8, NumberFormat::kUnsigned},
    {"int4", "int4", 4, NumberFormat::kSigned},
    {"uint4", "uint4", 4, NumberFormat::kUnsigned},
    {"fp8_e4m3", "float8_e4m3fn", 8, NumberFormat::kOneNan, 4},
    {"fp8_e5m2", "float8_e5m2", 8, NumberFormat::kIeee, 5},
    {"mxfp8", "mxfp8_e4m3", 8, NumberFormat::kOneNan, 4, 32},
    {"mxfp4", "mxfp4_e2m1", 4, NumberFormat::kFinite, 2, 32},
    {"e8m0", "float8_e8m0fnu", 8, NumberFormat::kExponent, 8},
}};

constexpr auto kDTypeNames = [] {
  std::array<std::string_view, kNumberFormats.size()> names;
  for (std::size_t index = 0; index < names.size(); ++index) {
    names[index] = kNumberFormats[index].name;
  }
  return names;
}();

constexpr const NumberFormat& format_of(DType dtype) {
  return kNumberFormats[static_cast<std::size_t>(dtype)];
}

constexpr std::string_view name_of(DType dtype) { return format_of(dtype).name; }
constexpr std::size_t bits_of(DType dtype) { return format_of(dtype).bits; }

// Of `count` elements without gaps, as the modelled memories hold them.
constexpr std::size_t bytes_of(DType dtype, std::size_t count) {
  return (count * bits_of(dtype) + 7) / 8;
}

// Of one element that has its bytes to itself, as on the host. An int4 is then extended to an int8.
constexpr std::size_t size_of(DType dtype) { return bytes_of(dtype, 1); }

constexpr bool is_integer(DType dtype) { return format_of(dtype).kind <= NumberFormat::kUnsigned; }
constexpr bool is_microscaled(DType dtype) { return format_of(dtype).block > 0; }

constexpr std::int64_t highest_integer(DType dtype) {
  const bool has_sign = format_of(dtype).kind == NumberFormat::kSigned;
  return static_cast<std::int64_t>((std::uint64_t{1} << (bits_of(dtype) - (has_sign ? 1 : 0))) - 1);
}

constexpr std::int64_t lowest_integer(DType dtype) {
  return format_of(dtype).kind == NumberFormat::kSigned ? -highest_integer(dtype) - 1 : 0;
}

// The type in which an operator reads and passes on values of this one. Only weights and tables are
// stored in 4 bits, or with scales.
constexpr DType moved_type(DType dtype) {
  switch (dtype) {
    case DType::kInt4:
      return DType::kInt8;
    case DType::kUint4:
      return DType::kUint8;
    case DType::kInt64:
      return DType::kInt32;
    default:
      return dtype == DType::kFp64 || dtype >= DType::kMxfp8 ? DType::kFp32 : dtype;
  }
}

// The one of the first four types to which the lanes widen values of this one.
constexpr DType hardware_type(DType dtype) {
  if (dtype <= DType::kFp32) {
    return dtype;
  }
  return is_integer(dtype) ? DType::kInt32 : DType::kFp32;
}

inline float from_bf16(std::uint16_t bits) {
  return std::bit_cast<float>(std::uint32_t{bits} << 16);
}

// Rounds to nearest, ties to even. A NaN stays a NaN.
inline std::uint16_t to_bf16(float value) {
  const auto bits = std::bit_cast<std::uint32_t>(value);
  if ((bits & 0x7FFF'FFFF) > 0x7F80'0000) {
    return (bits >> 16) | 0x40;
  }
  return (bits + 0x7FFF + ((bits >> 16) & 1)) >> 16;
}

// Element `index` of the packed, possibly unaligned, array at `bytes`.
template <class T>
T load(const std::uint8_t* bytes, std::size_t index = 0) {
  T value;
  std::memcpy(&value, bytes + index * sizeof(T), sizeof(T));
  return value;
}

template <class T>
void store(std::uint8_t* bytes, std::size_t index, T value) {
  std::memcpy(bytes + index * sizeof(T), &value, sizeof(T));
}

}  // namespace lacuna

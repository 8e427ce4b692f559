#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "models/arch/numbers.h"
#include "models/arch/quantities.h"

// Values that are stored narrower than they are used. A code stands for (code - zero point) x
// scale, in fp32. It is stored exclusive-or its zero point, so that a zero always has no bit set.
namespace lacuna {

struct Scales {
  bool operator==(const Scales&) const = default;

  DType dtype = DType::kBf16;
  std::size_t group = 0;  // Consecutive positions of one output, or one row, that share a scale.
  bool shared = false;    // All outputs, or rows, have the same.
  bool zero_points = false;
};

struct Codes {
  bool operator==(const Codes&) const = default;

  DType dtype = DType::kInt8;
  std::optional<Scales> scales;
};

struct Scale {
  float factor = 1;
  std::uint8_t zero_point = 0;  // A code, in a byte of its own.
};

constexpr bool is_code_type(DType dtype) { return bits_of(dtype) <= 8 && dtype != DType::kE8m0; }

constexpr bool is_scale_type(DType dtype) {
  return dtype == DType::kBf16 || dtype == DType::kFp16 || dtype == DType::kFp32 ||
         dtype == DType::kE8m0;
}

// Only integers have zero points.
constexpr bool has_valid_scales(const Codes& codes) {
  return !codes.scales || (is_code_type(codes.dtype) && is_scale_type(codes.scales->dtype) &&
                           (is_integer(codes.dtype) || !codes.scales->zero_points));
}

// Whether the decompression unit can make weights of one type from these.
constexpr bool widens_to(DType dtype, const Codes& codes) {
  if (dtype == DType::kInt8) {
    return bits_of(codes.dtype) == 4 && is_integer(codes.dtype) && !codes.scales;
  }
  return (dtype == DType::kBf16 || dtype == DType::kFp16) && is_code_type(codes.dtype) &&
         has_valid_scales(codes);
}

// Between elements that have a byte each and two in a byte, of which the first is the low half.
// The target may be the source.
void pack_nibbles(const std::uint8_t* elements, std::size_t count, std::uint8_t* packed);
void unpack_nibbles(DType dtype, const std::uint8_t* packed, std::size_t count,
                    std::uint8_t* elements);

// `count` scales, and then as many zero points if there are any, which are as wide as the codes.
std::size_t scales_bytes(const Codes& codes, std::size_t count);
void append_scales(const Codes& codes, const Scale* scales, std::size_t count, Bytes& stored);
void read_scales(const Codes& codes, const std::uint8_t* stored, std::size_t count, Scale* scales);

// Of stored codes that have a byte each. A zero stays positive, whatever the scale.
void widen_codes(DType dtype, const std::uint8_t* codes, std::size_t count, Scale scale,
                 float* values);

}  // namespace lacuna

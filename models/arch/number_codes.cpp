#include "models/arch/number_codes.h"

#include <cmath>
#include <cstring>

#include "models/arch/round_to_odd.h"

namespace lacuna {
namespace {

constexpr std::uint8_t kExponentNan = 0xFF;
constexpr int kExponentBias = 127;

// The nearer power of two, and of two that are as near the larger.
std::uint8_t encode_exponent(double value) {
  if (!(value > 0) || std::isinf(value)) {
    return kExponentNan;
  }
  const int below = std::ilogb(value);
  const int nearest = below + (std::ldexp(value, -below) >= 1.5 ? 1 : 0);
  return std::clamp<int>(nearest + kExponentBias, 0, kExponentNan);
}

std::int64_t nearest_integer(DType dtype, double value) {
  const double whole = std::isnan(value) ? 0 : std::nearbyint(value);
  if (whole >= static_cast<double>(highest_integer(dtype))) {
    return highest_integer(dtype);
  }
  return static_cast<std::int64_t>(std::max(whole, static_cast<double>(lowest_integer(dtype))));
}

}  // namespace

double highest_value(DType dtype) {
  switch (dtype) {
    case DType::kBf16:
      return from_bf16(largest_code(dtype));
    case DType::kFp32:
      return std::numeric_limits<float>::max();
    case DType::kFp64:
      return std::numeric_limits<double>::max();
    case DType::kE8m0:
      return std::ldexp(1, kExponentBias);
    default:
      return is_integer(dtype) ? static_cast<double>(highest_integer(dtype))
                               : decode_float(dtype, largest_code(dtype));
  }
}

double load_number(DType dtype, const std::uint8_t* bytes, std::size_t index) {
  switch (dtype) {
    case DType::kInt4:
    case DType::kInt8:
      return load<std::int8_t>(bytes, index);
    case DType::kUint4:
    case DType::kUint8:
      return bytes[index];
    case DType::kInt32:
      return load<std::int32_t>(bytes, index);
    case DType::kInt64:
      return static_cast<double>(load<std::int64_t>(bytes, index));
    case DType::kBf16:
      return from_bf16(load<std::uint16_t>(bytes, index));
    case DType::kFp16:
      return decode_float(DType::kFp16, load<std::uint16_t>(bytes, index));
    case DType::kFp32:
      return load<float>(bytes, index);
    case DType::kFp64:
      return load<double>(bytes, index);
    case DType::kE8m0:
      return bytes[index] == kExponentNan ? std::numeric_limits<double>::quiet_NaN()
                                          : std::ldexp(1, bytes[index] - kExponentBias);
    default:
      return decode_float(dtype, bytes[index]);
  }
}

void store_number(DType dtype, std::uint8_t* bytes, std::size_t index, double value) {
  if (is_integer(dtype)) {
    const std::int64_t whole = nearest_integer(dtype, value);
    std::memcpy(bytes + index * size_of(dtype), &whole, size_of(dtype));
    return;
  }
  switch (dtype) {
    case DType::kBf16:
      return store(bytes, index, to_bf16(round_to_odd(value)));
    case DType::kFp16:
      return store<std::uint16_t>(bytes, index, encode_float(DType::kFp16, round_to_odd(value)));
    case DType::kFp32:
      return store(bytes, index, static_cast<float>(value));
    case DType::kFp64:
      return store(bytes, index, value);
    case DType::kE8m0:
      return store(bytes, index, encode_exponent(value));
    default:
      return store<std::uint8_t>(bytes, index, encode_float(dtype, round_to_odd(value)));
  }
}

}  // namespace lacuna

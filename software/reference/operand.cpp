#include "software/reference/operand.h"

#include <Eigen/Core>
#include <array>
#include <numeric>

namespace lacuna::reference {

namespace {

double largest_small_float(const NumberFormat& format) {
  const double last_bit = std::ldexp(1, -format.fraction_bits());
  return format.kind == NumberFormat::kIeee ? std::ldexp(2 - last_bit, format.bias())
                                            : std::ldexp(2 - 2 * last_bit, format.bias() + 1);
}

double value_of_fp8(const NumberFormat& format, std::uint8_t code) {
  const int one = 1 << format.fraction_bits();
  const int exponent = code % 128 / one;
  double magnitude = std::ldexp(code % one + (exponent > 0 ? one : 0),
                                std::max(exponent, 1) - format.bias() - format.fraction_bits());
  if (magnitude > largest_small_float(format)) {
    magnitude = code % one == 0 ? INFINITY : NAN;
  }
  return code < 128 ? magnitude : -magnitude;
}

}  // namespace

double round_to_rarer_type(DType dtype, double value) {
  if (is_integer(dtype)) {
    return std::clamp<double>(round_to_integer<std::int32_t>(value), lowest_integer(dtype),
                              highest_integer(dtype));
  }
  if (!std::isfinite(value) || value == 0 || dtype == DType::kE8m0) {
    return value;
  }
  const NumberFormat& format = format_of(dtype);
  const int step = std::max(std::ilogb(value), 1 - format.bias()) - format.fraction_bits();
  const double nearest = std::ldexp(std::rint(std::ldexp(value, -step)), step);
  return std::abs(nearest) > largest_small_float(format) ? value * INFINITY : nearest;
}

double round_to_bf16(double value) {
  constexpr int kFractionBits = 7;
  constexpr int kLeastExponent = -126;
  if (const auto narrow = static_cast<float>(value); narrow == value || std::isnan(value)) {
    return static_cast<float>(Eigen::bfloat16(narrow));
  }
  const int step = std::max(std::ilogb(value), kLeastExponent) - kFractionBits;
  // Beyond bf16's range the result is beyond fp32's too.
  return static_cast<float>(std::ldexp(std::rint(std::ldexp(value, -step)), step));
}

double Operand::read_rarer_type(std::size_t index) const {
  switch (dtype()) {
    case DType::kInt64:
      return round_to(DType::kInt32, static_cast<double>(tensor_->as<std::int64_t>()[index]));
    case DType::kBf16:
      return static_cast<float>(tensor_->as<Eigen::bfloat16>()[index]);
    case DType::kFp16:
      return static_cast<float>(tensor_->as<Eigen::half>()[index]);
    case DType::kUint4:
    case DType::kUint8:
      return tensor_->bytes[index];
    case DType::kFp8E4m3:
    case DType::kFp8E5m2:
      return value_of_fp8(format_of(dtype()), tensor_->bytes[index]);
    case DType::kE8m0:
      return tensor_->bytes[index] == 255 ? NAN : std::ldexp(1, tensor_->bytes[index] - 127);
    default:
      return static_cast<float>(tensor_->as<double>()[index]);
  }
}

Operand Operand::in_bf16() const {
  if (dtype() == DType::kBf16) {
    return *this;
  }
  auto rounded = std::make_shared<Tensor>(
      Tensor{DType::kBf16, shape(), Bytes(size() * sizeof(Eigen::bfloat16))});
  const auto values = rounded->as<Eigen::bfloat16>();
  const auto round = [](float value) { return Eigen::bfloat16(value); };
  if (dtype() == DType::kFp32) {
    std::ranges::transform(tensor_->as<float>(), values.begin(), round);
  } else if (size_of(dtype()) == 1) {  // bf16 holds every value of a byte.
    auto codes = std::make_shared<Tensor>(Tensor{dtype(), {256}, Bytes(256)});
    std::iota(codes->bytes.begin(), codes->bytes.end(), 0);
    std::array<Eigen::bfloat16, 256> of_code;
    for (std::size_t code = 0; code < of_code.size(); ++code) {
      of_code[code] = round(Operand(codes).fp32(code));
    }
    std::ranges::transform(tensor_->bytes, values.begin(),
                           [&](std::uint8_t code) { return of_code[code]; });
  } else {
    for (std::size_t index = 0; index < values.size(); ++index) {
      values[index] = round(is_integer(dtype()) ? static_cast<float>(round_to_bf16((*this)[index]))
                                                : fp32(index));
    }
  }
  return Operand(std::move(rounded));
}

}  // namespace lacuna::reference

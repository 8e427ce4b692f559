#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <utility>

#include "software/base/tensor.h"

namespace lacuna::reference {

double round_to_bf16(double value);

// For fp16, fp8 and the integers that C++ lacks. A float that is too large becomes infinite, even
// where the type has a NaN instead, so that rounding keeps the order of values.
double round_to_rarer_type(DType dtype, double value);

template <class Integer>
double round_to_integer(double value) {
  using Limits = std::numeric_limits<Integer>;
  return std::isnan(value) ? 0 : std::rint(std::clamp<double>(value, Limits::min(), Limits::max()));
}

// The nearest value of one of the hardware's types, ties to even. Integers saturate and take a NaN
// as 0.
inline double round_to(DType dtype, double value) {
  switch (dtype) {
    case DType::kInt8:
      return round_to_integer<std::int8_t>(value);
    case DType::kInt32:
      return round_to_integer<std::int32_t>(value);
    case DType::kBf16:
      return round_to_bf16(value);
    case DType::kFp32:
    case DType::kInt64:
    case DType::kFp64:
      return static_cast<float>(value);
    default:
      return round_to_rarer_type(dtype, value);
  }
}

// A tensor as the hardware sees it: int64 reads as int32, and fp64 as fp32.
class Operand {
 public:
  explicit Operand(std::shared_ptr<const Tensor> tensor) : tensor_(std::move(tensor)) {}

  double operator[](std::size_t index) const {
    switch (dtype()) {
      case DType::kInt4:
      case DType::kInt8:
        return tensor_->as<std::int8_t>()[index];
      case DType::kInt32:
        return tensor_->as<std::int32_t>()[index];
      case DType::kFp32:
        return tensor_->as<float>()[index];
      default:
        return read_rarer_type(index);
    }
  }
  float fp32(std::size_t index) const { return static_cast<float>((*this)[index]); }

  // Shares the values if they are bf16 already.
  Operand in_bf16() const;

  const Tensor& tensor() const { return *tensor_; }
  const Shape& shape() const { return tensor_->shape; }
  DType dtype() const { return tensor_->dtype; }
  std::size_t size() const { return tensor_->size(); }
  std::size_t row_length() const { return shape().empty() ? 1 : shape().back(); }

 private:
  double read_rarer_type(std::size_t index) const;

  std::shared_ptr<const Tensor> tensor_;
};

}  // namespace lacuna::reference

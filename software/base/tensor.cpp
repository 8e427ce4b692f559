#include "software/base/tensor.h"

#include <fmt/format.h>

#include <Eigen/Core>
#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <limits>
#include <numeric>
#include <type_traits>

#include "models/arch/errors.h"
#include "models/arch/number_codes.h"
#include "models/arch/round_to_odd.h"
#include "software/base/limits.h"

namespace lacuna {
namespace {

template <class Visitor>
void with_element_type(DType dtype, const Visitor& visit) {
  switch (dtype) {
    case DType::kInt8:
      return visit(std::int8_t{});
    case DType::kInt32:
      return visit(std::int32_t{});
    case DType::kInt64:
      return visit(std::int64_t{});
    case DType::kBf16:
      return visit(Eigen::bfloat16{});
    case DType::kFp16:
      return visit(Eigen::half{});
    case DType::kFp32:
      return visit(float{});
    case DType::kFp64:
      return visit(double{});
    default:
      return;
  }
}

// As Eigen rounds, but in a form that a loop can take in.
Eigen::bfloat16 nearest_bf16(float value) {
  const std::uint16_t quiet_nan = (std::bit_cast<std::uint32_t>(value) >> 16 & 0x8000) | 0x7FC0;
  return Eigen::numext::bit_cast<Eigen::bfloat16>(std::isnan(value) ? quiet_nan : to_bf16(value));
}

template <class To, class From>
To convert_element(From value) {
  using Limits = std::numeric_limits<To>;
  if constexpr (!std::is_arithmetic_v<From>) {
    return convert_element<To>(static_cast<float>(value));
  } else if constexpr (std::is_same_v<To, Eigen::bfloat16> && !std::is_integral_v<From>) {
    return nearest_bf16(static_cast<float>(value));
  } else if constexpr (!std::is_arithmetic_v<To>) {
    return To(std::is_integral_v<From> ? round_to_odd(value) : static_cast<float>(value));
  } else if constexpr (std::is_floating_point_v<To>) {
    return static_cast<To>(value);
  } else if constexpr (std::is_integral_v<From>) {
    return static_cast<To>(std::clamp<std::int64_t>(value, Limits::min(), Limits::max()));
  } else {
    const double whole = std::nearbyint(static_cast<double>(value));
    if (whole >= static_cast<double>(Limits::max())) {
      return Limits::max();
    }
    return std::isnan(whole) ? 0 : static_cast<To>(std::max<double>(whole, Limits::min()));
  }
}

}  // namespace

std::size_t element_count(std::span<const std::size_t> shape) {
  return std::accumulate(shape.begin(), shape.end(), std::size_t{1}, std::multiplies{});
}

std::string describe(const Shape& shape) { return fmt::format("[{}]", fmt::join(shape, ", ")); }

void check_shape(const Shape& shape) {
  if (shape.size() > limits::kAxes) {
    throw InputError("found {} axes, but the limit is {}", shape.size(), limits::kAxes);
  }
  double elements = 1;
  for (const std::size_t extent : shape) {
    elements *= std::max(1.0, static_cast<double>(extent));
  }
  if (elements > limits::kElements) {
    throw InputError("the shape {} is too large: the limit is {} elements", describe(shape),
                     limits::kElements);
  }
}

Tensor Tensor::zeros(DType dtype, Shape shape) {
  const std::size_t count = element_count(shape);
  if (count > limits::kTensorBytes / size_of(dtype)) {
    throw InputError("{} values of shape {} are too large to hold: the limit is {} GiB",
                     name_of(dtype), describe(shape), limits::kTensorBytes >> 30);
  }
  return {dtype, std::move(shape), Bytes(count * size_of(dtype))};
}

Tensor convert(const Tensor& tensor, DType dtype) {
  if (tensor.dtype == dtype) {
    return tensor;
  }
  Tensor result = Tensor::zeros(dtype, tensor.shape);
  if (std::max(tensor.dtype, dtype) > DType::kFp64) {  // C++ has no type for one of them.
    for (std::size_t index = 0, count = tensor.size(); index < count; ++index) {
      store_number(dtype, result.bytes.data(), index,
                   load_number(tensor.dtype, tensor.bytes.data(), index));
    }
    return result;
  }
  with_element_type(tensor.dtype, [&]<class From>(From) {
    with_element_type(dtype, [&]<class To>(To) {
      const std::span<const From> values = tensor.as<From>();
      std::transform(values.begin(), values.end(), result.as<To>().begin(),
                     [](From value) { return convert_element<To>(value); });
    });
  });
  return result;
}

}  // namespace lacuna

// The operators that are built on the exponential or on a series.

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "software/reference/verify.h"

namespace lacuna::reference {
namespace {

constexpr double kFunctionRelative = 1e-5;
constexpr double kFunctionAbsolute = 1e-37;
constexpr double kGeluTailAbsolute = 1e-6;
constexpr double kSeriesError = 1e-6;
constexpr double kLargestAngle = 1e6;

// How far a quotient of two of the machine's exponentials may be off, beyond the default's error.
double coarseness(double exp_error) {
  const double excess = std::clamp(exp_error - kOneUlp, 0.0, 1 - kOneUlp);
  return 2 * excess / (1 - excess);
}

Envelope function_range(double exact, double exp_error, double absolute = kFunctionAbsolute) {
  return Envelope::exactly(exact).widened(kFunctionRelative + coarseness(exp_error), absolute);
}

Envelope exponential_range(double x, double exp_error) {
  const double exact = std::exp(x);
  if (exp_error > kOneUlp || !std::isnormal(static_cast<float>(exact))) {
    return Envelope::exactly(exact).widened(exp_error, kSubnormalStep);
  }
  // The fp32 values on either side are the ones within 1 ULP.
  const double ulp = std::ldexp(kOneUlp, std::ilogb(exact));
  const double ulp_below = std::ldexp(kOneUlp, std::ilogb(exact - ulp));
  return {std::ceil((exact - ulp) / ulp_below) * ulp_below, std::floor(exact / ulp + 1) * ulp};
}

double logistic(double x) { return 1 / (1 + std::exp(-x)); }

// x times a gate that falls to zero. At minus infinity the limit is 0, and the product is NaN.
Envelope gated_range(double x, double gate, double exp_error, double absolute) {
  return x == -kInfinity ? Envelope{0, 0, true} : function_range(x * gate, exp_error, absolute);
}

// Far from zero, fp32 no longer tells which half turn an angle is in.
Envelope wave_range(double x, double exact) {
  const bool far = std::isfinite(x) && std::abs(x) > kLargestAngle;
  return (far ? Envelope{-1, 1} : Envelope::exactly(exact)).widened(0, kSeriesError);
}

Envelope activation_range(op::Function function, double x, double exp_error) {
  using std::numbers::inv_sqrtpi;
  using std::numbers::sqrt2;
  const double gelu_absolute = x < -1 ? kGeluTailAbsolute : kFunctionAbsolute;
  switch (function) {
    case op::Function::kExp:
      return exponential_range(x, exp_error);
    case op::Function::kSigmoid:
      return function_range(logistic(x), exp_error);
    case op::Function::kTanh:
      // 1 - e^-2x cancels, which turns a relative error into an absolute one.
      return function_range(std::tanh(x), exp_error, kFunctionAbsolute + coarseness(exp_error) / 2);
    case op::Function::kSilu:
      return gated_range(x, logistic(x), exp_error, kFunctionAbsolute);
    case op::Function::kGelu:
      return gated_range(x, std::erfc(-x / sqrt2) / 2, exp_error, gelu_absolute);
    case op::Function::kErf:
      return function_range(std::erf(x), exp_error);
    case op::Function::kLog:
      return Envelope::exactly(std::log(x)).widened(kSeriesError, 0);
    case op::Function::kSin:
      return wave_range(x, std::sin(x));
    case op::Function::kCos:
      return wave_range(x, std::cos(x));
    default:
      return gated_range(x, logistic(2 * sqrt2 * inv_sqrtpi * (x + 0.044715 * x * x * x)),
                         exp_error, gelu_absolute);
  }
}

}  // namespace

void verify(const op::Activation& activation, const Inputs& inputs, Judge& judge) {
  const Operand input = inputs[activation.input];
  for (std::size_t i = 0, size = judge.size(); i < size; ++i) {
    judge.expect(i, activation_range(activation.function, input.fp32(i), inputs.exp_error));
  }
}

void verify(const op::Softmax& softmax, const Inputs& inputs, Judge& judge) {
  const Operand input = inputs[softmax.input];
  const double relative = kFunctionRelative + coarseness(inputs.exp_error);
  std::vector<double> row(input.row_length());
  for (std::size_t first = 0; first < judge.size(); first += row.size()) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      row[i] = input.fp32(first + i);
    }
    const double largest = *std::ranges::max_element(row);
    double total = 0;
    for (double& value : row) {
      value = std::exp(value - largest);
      total += value;
    }
    for (double& value : row) {
      value /= total;
    }
    judge.expect_near(first, row, relative, kFunctionAbsolute);
  }
}

}  // namespace lacuna::reference

#include "software/reference/envelope.h"

#include <initializer_list>
#include "models/arch/vectorised.h"
#include "software/reference/operand.h"

namespace lacuna::reference {
namespace {

// (1 + kRoundoff)^times - 1, from above.
double compounded_roundoff(std::size_t times) {
  const double linear = static_cast<double>(times) * kRoundoff;
  return linear < 1 ? linear * (1 + linear) : std::expm1(linear);
}

Envelope hull_of(std::initializer_list<double> corners, bool nan) {
  Envelope hull{kInfinity, -kInfinity, nan};
  for (const double corner : corners) {
    hull.low = std::min(hull.low, corner);
    hull.high = std::max(hull.high, corner);
    hull.nan = hull.nan || std::isnan(corner);
  }
  return hull;
}

bool may_be_zero_times_infinity(const Envelope& a, const Envelope& b) {
  return a.holds(0) && (std::isinf(b.low) || std::isinf(b.high));
}

LACUNA_VECTORISED void add_parts(std::span<const float> values, double scale,
                                 double* __restrict positive, double* __restrict negative) {
  for (std::size_t index = 0; index < values.size(); ++index) {
    const double term = scale * values[index];
    positive[index] += term < 0 ? 0 : term;
    negative[index] += term > 0 ? 0 : -term;
  }
}

}  // namespace

Envelope Envelope::in_type(DType dtype) const {
  constexpr double kLargestE4m3 = 448;
  const Envelope range{round_to(dtype, low), round_to(dtype, high), nan};
  if (dtype != DType::kFp8E4m3 || !has_numbers()) {
    return range;
  }
  const Envelope finite{std::max(range.low, -kLargestE4m3), std::min(range.high, kLargestE4m3),
                        nan || std::isinf(range.low) || std::isinf(range.high)};
  return finite.has_numbers() ? finite : only_nan();
}

Envelope Envelope::rounded(std::size_t times) const {
  Envelope result =
      widened(compounded_roundoff(times), static_cast<double>(times) * kSubnormalStep);
  if (has_numbers() && result.high > std::numeric_limits<float>::max()) {
    result.high = kInfinity;
  }
  if (has_numbers() && result.low < std::numeric_limits<float>::lowest()) {
    result.low = -kInfinity;
  }
  return result;
}

Envelope operator+(const Envelope& a, const Envelope& b) {
  if (!a.has_numbers() || !b.has_numbers()) {
    return Envelope::only_nan();
  }
  return hull_of({a.low + b.low, a.low + b.high, a.high + b.low, a.high + b.high}, a.nan || b.nan);
}

Envelope operator*(const Envelope& a, const Envelope& b) {
  if (!a.has_numbers() || !b.has_numbers()) {
    return Envelope::only_nan();
  }
  const bool nan =
      a.nan || b.nan || may_be_zero_times_infinity(a, b) || may_be_zero_times_infinity(b, a);
  // Zero times the finite values between two infinite ends is at no corner.
  const double inner = std::clamp(0.0, a.low, a.high) * std::clamp(0.0, b.low, b.high);
  return hull_of({a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high, inner}, nan);
}

Envelope Sum::total() const {
  // The n - 1 additions round once each, and the products together count for two more.
  const double growth = compounded_roundoff(terms_ + 1);
  const auto overflows = [&](double part) {
    return part * (1 + growth) > std::numeric_limits<float>::max();
  };
  const double exact = positive_ - negative_;
  Envelope range = Envelope::exactly(exact);
  if (std::isfinite(exact)) {
    range = range.widened(
        0, growth * std::max(positive_, negative_) + static_cast<double>(terms_) * kSubnormalStep);
    if (overflows(positive_)) {
      range.high = kInfinity;
    }
    if (overflows(negative_)) {
      range.low = -kInfinity;
    }
  }
  range.nan = range.nan || may_be_nan_ || (overflows(positive_) && overflows(negative_));
  return range;
}

Envelope Sum::divided_by(std::size_t divisor) const {
  const Envelope quotient = total() * Envelope::exactly(1 / static_cast<double>(divisor));
  return quotient.widened(2 * kRoundoff, static_cast<double>(terms_) * kSubnormalStep);
}

void RowOfSums::add(std::span<const float> values, double scale) {
  if (scale != 0) {
    ++terms_;
    return add_parts(values, scale, positive_.data(), negative_.data());
  }
  for (std::size_t index = 0; index < values.size(); ++index) {
    sums_[index].add_skippable(scale * values[index]);
  }
}

Sum RowOfSums::operator[](std::size_t index) const {
  Sum sum = sums_[index];
  sum.positive_ = positive_[index];
  sum.negative_ = negative_[index];
  sum.terms_ = terms_;
  return sum;
}

}  // namespace lacuna::reference

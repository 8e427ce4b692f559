#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <span>
#include <vector>

#include "models/arch/numbers.h"

namespace lacuna::reference {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

// The most that one fp32 rounding changes a normal value, relatively, and the spacing of
// subnormals.
constexpr double kRoundoff = 0x1p-24;
constexpr double kSubnormalStep = 0x1p-149;

// The values that a right model may give: those from low to high, and perhaps NaN.
struct Envelope {
  static Envelope anything() { return {-kInfinity, kInfinity, true}; }
  static Envelope only_nan() { return {kInfinity, -kInfinity, true}; }
  static Envelope exactly(double value) {
    return std::isnan(value) ? only_nan() : Envelope{value, value};
  }

  bool has_numbers() const { return low <= high; }
  bool holds(double value) const { return low <= value && value <= high; }

  // Infinite ends stay where they are.
  Envelope widened(double relative, double absolute) const {
    const auto margin = [&](double end) {
      return std::isinf(end) ? 0 : relative * std::abs(end) + absolute;
    };
    return {low - margin(low), high + margin(high), nan};
  }

  // After this many more fp32 roundings.
  Envelope rounded(std::size_t times) const;

  // After rounding to a type. One without infinities has a NaN for what is too large.
  Envelope in_type(DType dtype) const;

  double low = 0;
  double high = 0;
  bool nan = false;
};

Envelope operator+(const Envelope& a, const Envelope& b);
Envelope operator*(const Envelope& a, const Envelope& b);

// What fp32 may make of a sum of products, added in any order. No partial sum is larger than the
// total of the positive terms or that of the negative ones, and that bounds each rounding.
class Sum {
 public:
  void add(double term) {
    ++terms_;
    positive_ += std::max(term, 0.0);
    negative_ += std::max(-term, 0.0);
  }

  // A product with a zero factor, which hardware may skip or multiply out.
  void add_skippable(double product) { may_be_nan_ = may_be_nan_ || std::isnan(product); }

  Envelope total() const;

  // Whether the terms or their total are scaled, by a division or by a rounded reciprocal.
  Envelope divided_by(std::size_t divisor) const;

 private:
  friend class RowOfSums;

  double positive_ = 0;
  double negative_ = 0;
  std::size_t terms_ = 0;
  bool may_be_nan_ = false;
};

// The sums of scaled rows, element by element.
class RowOfSums {
 public:
  explicit RowOfSums(std::size_t width) : positive_(width), negative_(width), sums_(width) {}

  void add(std::span<const float> values, double scale);
  Sum operator[](std::size_t index) const;

 private:
  std::vector<double> positive_;
  std::vector<double> negative_;
  std::vector<Sum> sums_;  // Of the skippable terms alone.
  std::size_t terms_ = 0;
};

}  // namespace lacuna::reference

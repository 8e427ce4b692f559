#pragma once

#include <cmath>
#include <cstddef>

#include "software/reference/envelope.h"

namespace lacuna::reference {

// How far a sum of values, weighted by a softmax with a running maximum, may be off. Each weight is
// rounded to bf16, though not at its final scale, and each block of keys may multiply the sums by
// one more exponential.
class AttentionBound {
 public:
  // `score_error` is absolute, and `exp_error` relative.
  AttentionBound(std::size_t keys, double exp_error, double score_error = 0)
      : error_(kBf16Roundoff + kSoftmaxError + 4 * static_cast<double>(keys) * kRoundoff +
               2 * exp_error * (1 + std::log2(static_cast<double>(keys))) +
               std::expm1(2 * score_error)) {}

  // From the same sum of the values' magnitudes.
  double margin(double magnitudes) const { return error_ * magnitudes + kFlushed; }

 private:
  static constexpr double kBf16Roundoff = 0x1p-8;
  static constexpr double kSoftmaxError = 2e-5;
  static constexpr double kFlushed = 1e-30;

  double error_;
};

}  // namespace lacuna::reference

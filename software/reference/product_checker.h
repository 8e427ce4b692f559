#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <vector>

#include "models/arch/array_formats.h"
#include "software/graph/operators.h"
#include "software/reference/judge.h"
#include "software/reference/panel.h"
#include "software/reference/verify.h"

namespace lacuna::reference {

// Widens `count` values, `stride` apart, of an operand of 8-bit integers or 16-bit floats.
inline void widen(const Operand& operand, std::size_t first, std::size_t stride, std::size_t count,
                  std::int16_t* to) {
  const auto values = operand.tensor().as<std::int8_t>();
  const int kept = operand.dtype() == DType::kUint8 ? 0xFF : -1;
  for (std::size_t i = 0; i < count; ++i) {
    to[i] = static_cast<std::int16_t>(values[first + i * stride] & kept);
  }
}

inline void widen(const Operand& operand, std::size_t first, std::size_t stride, std::size_t count,
                  float* to) {
  if (operand.dtype() != DType::kBf16) {
    for (std::size_t i = 0; i < count; ++i) {
      to[i] = operand.fp32(first + i * stride);
    }
    return;
  }
  const auto values = operand.tensor().as<std::uint16_t>();
  for (std::size_t i = 0; i < count; ++i) {
    to[i] = std::bit_cast<float>(values[first + i * stride] * 0x10000U);
  }
}

// One matrix product within a layer, and where its results lie.
struct ProductPlace {
  std::size_t first_result = 0;
  std::size_t row_stride = 0;
  std::size_t output_stride = 0;
  std::size_t first_bias = 0;
  std::span<const std::size_t> rows;  // Of the result, if they do not follow each other.
};

struct ProductSize {
  std::size_t rows = 0;
  std::size_t outputs = 0;
  std::size_t depth = 0;
};

// Checks matrix products of one size, a panel at a time. T is std::int16_t for integer operands,
// and float for the others.
template <class T>
class ProductChecker {
 public:
  using Value = T;

  ProductChecker(ProductSize size, const op::Epilogue& epilogue, const Inputs& inputs,
                 bool constant_weights, Judge& judge)
      : size_(size),
        epilogue_(epilogue),
        bias_(inputs[epilogue.bias]),
        scales_(inputs[epilogue.scales]),
        weight_zeros_(inputs[epilogue.weight_zero_point]),
        input_zero_(
            epilogue.input_zero_point ? static_cast<T>(inputs[*epilogue.input_zero_point][0]) : 0),
        constant_weights_(constant_weights),
        folded_bias_(inputs.folded_bias),
        passes_fp32_(!is_result_type(judge.own_dtype())),
        judge_(judge),
        activations_(panel_rows(size.rows, 64, kActivationBytes), size.depth),
        weights_(panel_rows(size.outputs, 1024, std::min(size.rows, kManyRows) * kWeightBytes),
                 size.depth),
        sums_(activations_.capacity() * weights_.capacity()),
        outputs_(weights_.capacity()) {}

  T input_zero() const { return input_zero_; }

  // Both readers take an index and a place for that row's or that output's `depth` values.
  template <class ReadRow, class ReadWeights>
  void check(const ProductPlace& place, const ReadRow& read_row, const ReadWeights& read_weights) {
    for (std::size_t n = 0; n < size_.outputs; n += weights_.rows) {
      fill(weights_, n, size_.outputs, read_weights);
      describe_outputs(place.first_bias + n);
      for (std::size_t m = 0; m < size_.rows; m += activations_.rows) {
        fill(activations_, m, size_.rows, read_row);
        for (std::size_t i = 0; input_zero_ != 0 && i < activations_.rows; ++i) {
          subtract(activations_.row(i), input_zero_);
        }
        multiply(activations_, weights_, sums_);
        judge_panel(place, m, place.first_result + n * place.output_stride);
      }
    }
  }

 private:
  static constexpr bool kIntegers = std::is_integral_v<T>;
  static constexpr std::size_t kActivationBytes = std::size_t{192} << 10;
  static constexpr std::size_t kWeightBytes = std::size_t{128}
                                              << 10;  // For each row that meets them.
  static constexpr std::size_t kManyRows = 64;

  struct Output {
    double bias = 0;
    double scale = 1;
    std::size_t non_zeros = 0;
  };

  std::size_t panel_rows(std::size_t wanted, std::size_t most, std::size_t bytes) const {
    return std::min({wanted, most, bytes / (sizeof(T) * (size_.depth + 1))});
  }

  template <class Read>
  static void fill(Panel<T>& panel, std::size_t first, std::size_t end, const Read& read) {
    panel.rows = std::min(panel.capacity(), end - first);
    for (std::size_t i = 0; i < panel.rows; ++i) {
      read(first + i, panel.row(i));
    }
  }

  void subtract(T* row, T zero) const {
    std::transform(row, row + size_.depth, row,
                   [=](T code) { return static_cast<T>(code - zero); });
  }

  void describe_outputs(std::size_t first_bias) {
    const bool whole = kIntegers && bias_ && is_integer(bias_->dtype());
    for (std::size_t j = 0; j < weights_.rows; ++j) {
      const double bias = bias_ ? (*bias_)[first_bias + j] : 0;
      outputs_[j].bias = round_to(whole ? DType::kInt32 : DType::kFp32, bias);
      outputs_[j].scale = scales_ ? scales_->fp32(first_bias + j) : epilogue_.scale;
      if (weight_zeros_) {
        const std::size_t place = (first_bias + j) % weight_zeros_->size();
        subtract(weights_.row(j), static_cast<T>((*weight_zeros_)[place]));
      }
      if constexpr (!kIntegers) {
        const T* weights = weights_.row(j);
        outputs_[j].non_zeros = size_.depth - std::count(weights, weights + size_.depth, T{0});
      }
    }
  }

  void judge_panel(const ProductPlace& place, std::size_t first_row, std::size_t first_result) {
    const std::size_t width = weights_.capacity();
    for (std::size_t i = 0; i < activations_.rows; ++i) {
      const std::size_t row = place.rows.empty() ? first_row + i : place.rows[first_row + i];
      const std::size_t first = first_result + row * place.row_stride;
      const std::span<double> sums(&sums_[i * width], weights_.rows);
      if constexpr (kIntegers) {
        for (std::size_t j = 0; j < sums.size(); ++j) {
          sums[j] = finish_integer(sums[j], outputs_[j]);
        }
        judge_.expect_each(first, place.output_stride, sums);
      } else {
        for (std::size_t j = 0; j < sums.size(); ++j) {
          judge_float(first + j * place.output_stride, sums[j], i, j);
        }
      }
    }
  }

  void judge_float(std::size_t index, double sum, std::size_t i, std::size_t j) {
    if (!passes_screen(index, sum, outputs_[j])) {
      const double folding = folded_bias_ ? 4 * kRoundoff * std::abs(outputs_[j].bias) : 0;
      judge_.expect(index, moved(finish_float(careful_sum(i, j).widened(0, folding), outputs_[j])));
    }
  }

  double finish_integer(double sum, const Output& output) const {
    const auto wrapped = static_cast<std::int32_t>(static_cast<std::int64_t>(sum));
    const double scaled = (wrapped + output.bias) * output.scale;
    const double result = epilogue_.relu ? std::max(scaled, 0.0) : scaled;
    return passes_fp32_ ? static_cast<float>(result) : moved(result);
  }

  // By the result's zero point, after rounding. A NaN is rounded to 0.
  double moved(double value) const {
    const int zero = epilogue_.output_zero_point;
    return zero == 0 ? value : zero + (std::isnan(value) ? 0 : std::rint(value));
  }

  Envelope moved(const Envelope& allowed) const {
    if (epilogue_.output_zero_point == 0) {
      return allowed;
    }
    return {moved(allowed.nan ? std::min(allowed.low, 0.0) : allowed.low),
            moved(allowed.nan ? std::max(allowed.high, 0.0) : allowed.high)};
  }

  // Every step is monotonic, so the ends of a range stay its ends.
  float finish_float(double sum, const Output& output) const {
    const float scaled = (static_cast<float>(sum) + static_cast<float>(output.bias)) *
                         static_cast<float>(output.scale);
    return epilogue_.relu ? std::max(scaled, 0.0F) : scaled;
  }

  Envelope finish_float(const Envelope& sum, const Output& output) const {
    if (!sum.has_numbers()) {
      return sum;
    }
    const double a = finish_float(sum.low, output);
    const double b = finish_float(sum.high, output);
    if (std::isnan(a) || std::isnan(b)) {
      const double inner = finish_float(std::clamp(0.0, sum.low, sum.high), output);
      return {std::fmin(kInfinity, inner), std::fmax(-kInfinity, inner), true};
    }
    return {std::min(a, b), std::max(a, b), sum.nan};
  }

  // A sum's own size is a cheap lower bound on that of its terms, and nearly always enough.
  bool passes_screen(std::size_t index, double sum, const Output& output) const {
    const double margin = static_cast<double>(output.non_zeros) * kRoundoff * std::abs(sum);
    return std::isfinite(sum) &&
           judge_.accepts(index, moved(finish_float(Envelope{sum - margin, sum + margin}, output)));
  }

  Envelope careful_sum(std::size_t i, std::size_t j) const {
    const T* row = activations_.row(i);
    const T* weights = weights_.row(j);
    Sum sum;
    for (std::size_t k = 0; k < size_.depth; ++k) {
      const double product = static_cast<double>(row[k]) * weights[k];
      if (row[k] != 0 && weights[k] != 0) {
        sum.add(product);
      } else if (weights[k] != 0 || !constant_weights_) {
        sum.add_skippable(product);
      }
    }
    return sum.total();
  }

  ProductSize size_;
  op::Epilogue epilogue_;
  std::optional<Operand> bias_;
  std::optional<Operand> scales_;
  std::optional<Operand> weight_zeros_;
  T input_zero_;
  bool constant_weights_;
  bool folded_bias_;
  bool passes_fp32_;  // A small float is rounded from that.
  Judge& judge_;
  Panel<T> activations_;
  Panel<T> weights_;
  std::vector<double> sums_;
  std::vector<Output> outputs_;
};

}  // namespace lacuna::reference

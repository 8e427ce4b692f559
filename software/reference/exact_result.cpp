#include "software/reference/exact_result.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <variant>
#include <vector>

#include "models/arch/array_formats.h"
#include "software/graph/exact_integers.h"
#include "software/graph/tables.h"
#include "software/reference/arithmetic.h"
#include "software/reference/indexing.h"
#include "software/reference/verify.h"

namespace lacuna::reference {
namespace {

using Exact = long double;  // Holds the product of two int32, and sums up to 2^64.

// A tensor's values as they were given, before the hardware narrows them.
class Unrounded {
 public:
  explicit Unrounded(const Tensor& tensor) : values_(convert(tensor, DType::kFp64)) {}

  Exact operator[](std::size_t index) const { return values_.as<double>()[index]; }
  const Shape& shape() const { return values_.shape; }

  // Runs of `run` elements share a zero point.
  void subtract(const Operand& zeros, std::size_t run) {
    const auto values = values_.as<double>();
    for (std::size_t index = 0; index < values.size(); ++index) {
      values[index] -= zeros[index / run % zeros.size()];
    }
  }

 private:
  Tensor values_;
};

// A row of the reduce engine's result: the sum of scale x table[index], over its terms.
struct RowTerms {
  std::vector<std::size_t> offsets;
  std::vector<std::size_t> indices;
  std::vector<double> scales;
};

bool is_whole(Exact value) { return std::abs(value) <= 0x1p31 && value == std::rint(value); }

class ExactResult {
 public:
  ExactResult(const Layer& layer, const Inputs& inputs)
      : layer_(layer), inputs_(inputs), result_(inputs[layer.output]) {}

  void operator()(const op::Linear& op) const {
    const Unrounded input = centred(op.input, op.epilogue.input_zero_point);
    const Unrounded weight = centred(op.weight, op.epilogue.weight_zero_point, true);
    const std::size_t outputs = weight.shape()[0];
    const std::size_t depth = weight.shape()[1];
    expect_products(op.input, op.weight, op.epilogue, 1, [&](std::size_t i) {
      return dot(input, i / outputs * depth, weight, i % outputs * depth, 1, depth);
    });
  }

  void operator()(const op::Matmul& op) const {
    const Unrounded a = centred(op.a, op.epilogue.input_zero_point);
    const Unrounded b = centred(op.b, op.epilogue.weight_zero_point);
    Walk in_a = Walk::broadcasting(batch_axes_of(a.shape()), batch_axes_of(result_.shape()));
    Walk in_b = Walk::broadcasting(batch_axes_of(b.shape()), batch_axes_of(result_.shape()));
    const std::size_t rows = a.shape().end()[-2];
    const std::size_t depth = a.shape().back();
    const std::size_t outputs = b.shape().back();
    std::size_t first_a = 0;
    std::size_t first_b = 0;
    expect_products(op.a, op.b, op.epilogue, 1, [&](std::size_t i) {
      if (i % (rows * outputs) == 0) {
        first_a = in_a.next() * rows * depth;
        first_b = in_b.next() * depth * outputs;
      }
      return dot(a, first_a + i / outputs % rows * depth, b, first_b + i % outputs, outputs, depth);
    });
  }

  void operator()(const op::Conv2d& op) const {
    const Unrounded input = centred(op.input, op.epilogue.input_zero_point);
    const Unrounded weight = centred(op.weight, op.epilogue.weight_zero_point, true);
    const Shape& image = input.shape();
    const Shape& shape = result_.shape();
    const std::size_t pixels = shape[2] * shape[3];
    const std::size_t channels = weight.shape()[1];
    const std::size_t taps = op.window.size[0] * op.window.size[1];
    expect_products(op.input, op.weight, op.epilogue, pixels, [&](std::size_t i) {
      const std::size_t first_plane = i / pixels / (shape[1] / op.groups) * channels;
      std::size_t tap = i / pixels % shape[1] * channels * taps;
      Exact sum = 0;
      for (std::size_t plane = first_plane; plane < first_plane + channels; ++plane) {
        for_each_tap(op.window, image, i % pixels / shape[3], i % shape[3], [&](auto offset, bool) {
          sum += offset ? input[plane * image[2] * image[3] + *offset] * weight[tap] : 0;
          ++tap;
        });
      }
      return sum;
    });
  }

  void operator()(const op::SparseReduce& op) const {
    const auto matrix = spec(op.matrix).constant->sparse();
    const RowTerms terms{matrix->row_offsets,
                         {matrix->column_indices.begin(), matrix->column_indices.end()},
                         matrix->values};
    for (std::size_t row = 0; row < matrix->rows && integer(op.matrix); ++row) {
      for (std::size_t i = terms.offsets[row]; i < terms.offsets[row + 1]; ++i) {
        expect_fp32(op.matrix, row * matrix->columns + terms.indices[i], terms.scales[i]);
      }
    }
    expect_row_sums(op.input, terms, false);
  }

  void operator()(const op::EmbeddingBag& op) const {
    const auto counts = [&](TensorId tensor) {
      const Tensor values = convert(inputs_[tensor].tensor(), DType::kInt64);
      return std::vector<std::size_t>(values.as<std::int64_t>().begin(),
                                      values.as<std::int64_t>().end());
    };
    RowTerms terms{counts(op.offsets), counts(op.indices)};
    terms.offsets.push_back(terms.indices.size());
    terms.scales.assign(terms.indices.size(), 1);
    if (op.weights) {
      const Tensor weights = convert(inputs_[*op.weights].tensor(), DType::kFp64);
      std::ranges::copy(weights.as<double>(), terms.scales.begin());
      for (std::size_t i = 0; i < terms.scales.size() && integer(*op.weights); ++i) {
        expect_fp32(*op.weights, i, terms.scales[i]);
      }
    }
    expect_row_sums(op.table, terms, op.mean);
  }

  void operator()(const op::Binary& op) const {
    const Unrounded a = unrounded(op.a);
    const Unrounded b = unrounded(op.b);
    Walk in_a = Walk::broadcasting(a.shape(), result_.shape());
    Walk in_b = Walk::broadcasting(b.shape(), result_.shape());
    for (std::size_t i = 0, size = result_.size(); i < size; ++i) {
      const Exact exact = apply_arithmetic(op.arithmetic, a[in_a.next()], b[in_b.next()]);
      if (result_.dtype() != DType::kInt32) {
        expect_rounded(i, exact, std::abs(exact));
      } else if (integer(op.a) && integer(op.b)) {
        expect_equal(i, std::rint(exact));
      } else {
        expect_next_to(i, exact);
      }
    }
  }

  void operator()(const op::Convert& op) const {
    const Unrounded input = unrounded(op.input);
    for (std::size_t i = 0, size = result_.size(); i < size; ++i) {
      expect_next_to(i, input[i] * op.scale);
    }
  }

  void operator()(const op::Pool& op) const {
    const Unrounded input = unrounded(op.input);
    const Shape& image = input.shape();
    const std::size_t width = result_.shape()[3];
    const std::size_t pixels = result_.shape()[2] * width;
    for (std::size_t i = 0, size = result_.size(); i < size; ++i) {
      Exact sum = 0;
      std::size_t divisor = 0;
      for_each_tap(op.window, image, i % pixels / width, i % width, [&](auto at, bool declared) {
        divisor += at || (declared && op.count_padding);
        sum += at ? input[i / pixels * image[2] * image[3] + *at] : 0;
      });
      expect_next_to(i, sum / std::max<std::size_t>(divisor, 1));
    }
  }

  template <class Other>
  void operator()(const Other& /*op*/) const {
    throw std::logic_error("the result of " + layer_.op_name + " is never in doubt");
  }

 private:
  const TensorSpec& spec(TensorId tensor) const { return inputs_.workload.tensors[tensor]; }
  bool integer(TensorId tensor) const { return is_integer(spec(tensor).dtype); }
  Unrounded unrounded(TensorId tensor) const { return Unrounded(inputs_[tensor].tensor()); }

  // The zero points go along the first axis, or the last.
  Unrounded centred(TensorId tensor, std::optional<TensorId> zeros,
                    bool along_first = false) const {
    Unrounded values = unrounded(tensor);
    if (zeros) {
      const Shape& shape = values.shape();
      values.subtract(inputs_[*zeros], along_first ? element_count(shape) / shape[0] : 1);
    }
    return values;
  }

  static Exact dot(const Unrounded& a, std::size_t first_a, const Unrounded& b, std::size_t first_b,
                   std::size_t stride_b, std::size_t depth) {
    Exact sum = 0;
    for (std::size_t k = 0; k < depth; ++k) {
      sum += a[first_a + k] * b[first_b + k * stride_b];
    }
    return sum;
  }

  // `sum_at` is asked for each element in turn. Runs of `bias_run` elements share a bias.
  template <class SumAt>
  void expect_products(TensorId a, TensorId b, const op::Epilogue& epilogue, std::size_t bias_run,
                       const SumAt& sum_at) const {
    const std::optional<Operand> biases = inputs_[epilogue.bias];
    const std::optional<Operand> scales = inputs_[epilogue.scales];
    const bool int8 = multiplies_integers(spec(a).dtype, spec(b).dtype);
    const bool narrowed =
        result_.dtype() != DType::kInt32 && (int8 || result_.dtype() != DType::kFp32);
    for (std::size_t i = 0, size = result_.size(); i < size; ++i) {
      const Exact sum = sum_at(i);
      const Exact bias = biases ? (*biases)[i / bias_run % biases->size()] : 0;
      const Exact scale = scales ? scales->fp32(i / bias_run % scales->size()) : epilogue.scale;
      const Exact scaled = (sum + bias) * scale;
      const Exact exact = epilogue.relu ? std::max<Exact>(scaled, 0) : scaled;
      if (!narrowed && is_whole(bias) && is_whole(scale)) {
        expect_equal(i, exact);
      } else if (result_.dtype() == DType::kInt32) {
        expect_next_to(i, exact);
      } else if (std::isfinite(bias)) {
        expect_rounded(i, exact + epilogue.output_zero_point,
                       (std::abs(sum) + std::abs(bias)) * std::abs(scale) +
                           std::abs(epilogue.output_zero_point));
      }
    }
  }

  void expect_row_sums(TensorId table, const RowTerms& terms, bool mean) const {
    if (!integer(table)) {
      return;
    }
    const std::size_t width = result_.row_length();
    const std::vector<std::size_t> read = distinct_rows(terms.indices);
    const auto& constant = spec(table).constant;  // It may be too large to make whole.
    const Unrounded rows = constant ? Unrounded(constant->rows(read)) : unrounded(table);
    for (std::size_t row = 0; row + 1 < terms.offsets.size(); ++row) {
      std::vector<Exact> sums(width);
      bool whole = true;
      for (std::size_t i = terms.offsets[row]; i < terms.offsets[row + 1]; ++i) {
        whole = whole && is_whole(terms.scales[i]);
        const std::size_t index = terms.indices[i];
        const std::size_t held =
            constant ? std::ranges::lower_bound(read, index) - read.begin() : index;
        for (std::size_t column = 0; column < width; ++column) {
          const Exact value = rows[held * width + column];
          expect_fp32(table, index * width + column, value);
          sums[column] += value * terms.scales[i];
        }
      }
      const std::size_t count = terms.offsets[row + 1] - terms.offsets[row];
      for (std::size_t column = 0; column < width && whole; ++column) {
        // A whole number is next to no other.
        expect_next_to(row * width + column, sums[column] / (mean && count > 0 ? count : 1));
      }
    }
  }

  void expect_fp32(TensorId tensor, std::size_t index, Exact value) const {
    if (!survives_as(DType::kFp32, static_cast<double>(value))) {
      refuse_operand(inputs_.workload, layer_, {tensor, DType::kFp32}, index, value);
    }
  }

  void expect(bool right, std::size_t index, Exact exact) const {
    if (!right) {
      refuse_result(inputs_.workload, layer_, index, exact, result_[index]);
    }
  }

  void expect_equal(std::size_t index, Exact exact) const {
    expect(result_[index] == exact, index, exact);
  }

  // For a value that need not be whole.
  void expect_next_to(std::size_t index, Exact exact) const {
    expect(std::abs(result_[index] - exact) < 1, index, exact);
  }

  // For a type or a scale that the workload asked for: a few roundings of terms of this size.
  void expect_rounded(std::size_t index, Exact exact, Exact size) const {
    const auto end = [&](int side) {
      return round_to(result_.dtype(), static_cast<double>(exact + side * 4 * kRoundoff * size));
    };
    expect(end(-1) <= result_[index] && result_[index] <= end(1), index, exact);
  }

  const Layer& layer_;
  const Inputs& inputs_;
  Operand result_;
};

}  // namespace

void expect_exact_result(const Workload& workload, const Layer& layer, const Computed& computed) {
  const Inputs inputs{workload, computed, kOneUlp};
  std::visit(ExactResult(layer, inputs), layer.op);
  for (const TensorId tensor : layer.inputs) {
    if (inputs.is_constant(tensor)) {
      workload.tensors[tensor].constant->release();
    }
  }
}

}  // namespace lacuna::reference

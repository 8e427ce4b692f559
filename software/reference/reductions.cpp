// The operators that add in fp32 outside the array.

#include <algorithm>
#include <cmath>
#include <vector>

#include "software/graph/tables.h"
#include "software/reference/indexing.h"
#include "software/reference/verify.h"

namespace lacuna::reference {
namespace {

// What a layer looks rows up in. Of a constant, it holds only those that are wanted.
class LookUpTable {
 public:
  LookUpTable(const Inputs& inputs, TensorId table, std::size_t width,
              std::vector<std::size_t> wanted)
      : width_(width),
        in_part_(inputs.is_constant(table) &&
                 wanted.size() < inputs.workload.tensors[table].shape[0]),
        rows_(in_part_ ? distinct_rows(std::move(wanted)) : std::vector<std::size_t>{}),
        values_(in_part_ ? Operand(std::make_shared<Tensor>(
                               inputs.workload.tensors[table].constant->rows(rows_)))
                         : inputs[table]) {}

  // Good until the next is asked for.
  std::span<const float> row(std::size_t number) {
    const std::size_t held =
        in_part_ ? std::ranges::lower_bound(rows_, number) - rows_.begin() : number;
    if (values_.dtype() == DType::kFp32) {
      return values_.tensor().as<float>().subspan(held * width_, width_);
    }
    widened_.resize(width_);
    for (std::size_t index = 0; index < width_; ++index) {
      widened_[index] = values_.fp32(held * width_ + index);
    }
    return widened_;
  }

 private:
  std::size_t width_;
  bool in_part_;
  std::vector<std::size_t> rows_;
  Operand values_;
  std::vector<float> widened_;
};

void expect_row_of_sums(std::size_t row, std::size_t width, std::size_t divisor,
                        const RowOfSums& sums, Judge& judge) {
  for (std::size_t index = 0; index < width; ++index) {
    judge.expect(row * width + index,
                 divisor > 1 ? sums[index].divided_by(divisor) : sums[index].total());
  }
}

Envelope pooled_range(const op::Pool& pool, const Operand& input, std::size_t plane, std::size_t y,
                      std::size_t x) {
  const Shape& image = input.shape();
  double largest = -kInfinity;
  Sum sum;
  std::size_t divisor = 0;
  for_each_tap(pool.window, image, y, x, [&](std::optional<std::size_t> offset, bool declared) {
    divisor += offset || (declared && pool.count_padding);
    if (offset) {
      const double value = input[plane * image[2] * image[3] + *offset];
      largest = value > largest || std::isnan(value) ? value : largest;
      sum.add(static_cast<float>(value));
    }
  });
  if (!pool.average) {
    return Envelope::exactly(largest);
  }
  return divisor == 0 ? Envelope{0, 0, true} : sum.divided_by(divisor);
}

struct RowMoments {
  Envelope negated_mean;
  Envelope inverse_deviation;
};

RowMoments moments_of(const std::vector<double>& row, double epsilon, bool centred) {
  Sum sum;
  double total = 0;
  for (const double value : row) {
    sum.add(centred ? -value : 0);
    total += centred ? value : 0;
  }
  const double mean = total / static_cast<double>(row.size());
  if (!std::isfinite(mean)) {
    return {Envelope::only_nan(), Envelope::only_nan()};
  }
  const Envelope negated_mean = centred ? sum.divided_by(row.size()) : Envelope{};
  if (std::isinf(negated_mean.high - negated_mean.low)) {
    return {negated_mean, {0, kInfinity, true}};
  }
  // The squares are least about the true mean, and most about either end of its range.
  Sum least;
  Sum most;
  for (const double value : row) {
    least.add((value - mean) * (value - mean));
    most.add((value + negated_mean.low) * (value + negated_mean.low));
  }
  const Envelope variance{least.divided_by(row.size()).low, most.divided_by(row.size()).high};
  const Envelope padded = (variance + Envelope::exactly(epsilon)).rounded(4);
  const Envelope inverse{1 / std::sqrt(padded.high), 1 / std::sqrt(std::max(0.0, padded.low))};
  return {negated_mean, inverse.rounded(4)};
}

}  // namespace

void verify(const op::SparseReduce& reduce, const Inputs& inputs, Judge& judge) {
  const auto matrix = inputs.workload.tensors[reduce.matrix].constant->sparse();
  const std::size_t width = judge.size() / matrix->rows;
  LookUpTable input(inputs, reduce.input, width,
                    {matrix->column_indices.begin(), matrix->column_indices.end()});
  for (std::size_t row = 0; row < matrix->rows; ++row) {
    RowOfSums sums(width);
    for (std::size_t i = matrix->row_offsets[row]; i < matrix->row_offsets[row + 1]; ++i) {
      sums.add(input.row(matrix->column_indices[i]), static_cast<float>(matrix->values[i]));
    }
    expect_row_of_sums(row, width, 1, sums, judge);
  }
}

void verify(const op::EmbeddingBag& bag, const Inputs& inputs, Judge& judge) {
  const Operand indices = inputs[bag.indices];
  std::vector<std::size_t> rows(indices.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    rows[i] = static_cast<std::size_t>(indices[i]);
  }
  const std::size_t width = inputs.workload.tensors[bag.table].shape.back();
  LookUpTable table(inputs, bag.table, width, rows);
  const Operand offsets = inputs[bag.offsets];
  const std::optional<Operand> weights = inputs[bag.weights];
  for (std::size_t row = 0, bags = judge.size() / width; row < bags; ++row) {
    RowOfSums sums(width);
    const auto first = static_cast<std::size_t>(offsets[row]);
    const auto end = row + 1 < bags ? static_cast<std::size_t>(offsets[row + 1]) : indices.size();
    for (std::size_t i = first; i < end; ++i) {
      sums.add(table.row(rows[i]), weights ? weights->fp32(i) : 1);
    }
    expect_row_of_sums(row, width, bag.mean ? end - first : 1, sums, judge);
  }
}

void verify(const op::Pool& pool, const Inputs& inputs, Judge& judge) {
  const Operand input = inputs[pool.input];
  const Shape& shape = judge.shape();
  std::size_t index = 0;
  for (std::size_t plane = 0; plane < shape[0] * shape[1]; ++plane) {
    for (std::size_t y = 0; y < shape[2]; ++y) {
      for (std::size_t x = 0; x < shape[3]; ++x) {
        judge.expect(index++, pooled_range(pool, input, plane, y, x));
      }
    }
  }
}

void verify(const op::LayerNorm& norm, const Inputs& inputs, Judge& judge) {
  const Operand input = inputs[norm.input];
  const std::optional<Operand> weight = inputs[norm.weight];
  const std::optional<Operand> bias = inputs[norm.bias];
  std::vector<double> row(input.row_length());
  for (std::size_t first = 0; first < judge.size(); first += row.size()) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      row[i] = input.fp32(first + i);
    }
    const RowMoments moments = moments_of(row, norm.epsilon, norm.centred);
    for (std::size_t i = 0; i < row.size(); ++i) {
      const Envelope centred = (Envelope::exactly(row[i]) + moments.negated_mean).rounded(1);
      const Envelope scaled = (centred * moments.inverse_deviation).rounded(1) *
                              Envelope::exactly(weight ? weight->fp32(i) : 1);
      judge.expect(first + i, scaled.rounded(1) + Envelope::exactly(bias ? bias->fp32(i) : 0));
    }
  }
}

}  // namespace lacuna::reference

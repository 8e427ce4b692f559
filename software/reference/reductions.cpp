// The operators that add in fp32 outside the array.

#include <algorithm>
#include <cmath>
#include <vector>

#include "software/reference/indexing.h"
#include "software/reference/verify.h"

namespace lacuna::reference {
namespace {

// What a layer looks rows up in. Of a constant, it holds only those that are wanted.
class LookUpTable {
 public:
  LookUpTable(const Inputs& inputs, TensorId table, std::vector<std::size_t> wanted)
      : in_part_(inputs.is_constant(table) &&
                 wanted.size() < inputs.workload.tensors[table].shape[0]),
        rows_(in_part_ ? distinct(std::move(wanted)) : std::vector<std::size_t>{}),
        values_(in_part_ ? Operand(std::make_shared<Tensor>(
                               inputs.workload.tensors[table].constant->rows(rows_)))
                         : inputs[table]) {}

  std::size_t width() const { return values_.row_length(); }

  void add_scaled_row(std::size_t row, double scale, std::vector<Sum>& sums) const {
    const std::size_t held = in_part_ ? std::ranges::lower_bound(rows_, row) - rows_.begin() : row;
    std::size_t index = held * sums.size();
    for (Sum& sum : sums) {
      const double term = scale * values_.fp32(index++);
      if (scale == 0) {
        sum.add_skippable(term);
      } else {
        sum.add(term);
      }
    }
  }

 private:
  static std::vector<std::size_t> distinct(std::vector<std::size_t> rows) {
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
  }

  bool in_part_;
  std::vector<std::size_t> rows_;
  Operand values_;
};

void expect_row_of_sums(std::size_t row, std::size_t divisor, std::vector<Sum>& sums,
                        Judge& judge) {
  std::size_t index = row * sums.size();
  for (Sum& sum : sums) {
    judge.expect(index++, divisor > 1 ? sum.divided_by(divisor) : sum.total());
    sum = {};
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
  const LookUpTable input(inputs, reduce.input,
                          {matrix->column_indices.begin(), matrix->column_indices.end()});
  std::vector<Sum> sums(judge.size() / matrix->rows);
  for (std::size_t row = 0; row < matrix->rows; ++row) {
    for (std::size_t i = matrix->row_offsets[row]; i < matrix->row_offsets[row + 1]; ++i) {
      input.add_scaled_row(matrix->column_indices[i], static_cast<float>(matrix->values[i]), sums);
    }
    expect_row_of_sums(row, 1, sums, judge);
  }
}

void verify(const op::EmbeddingBag& bag, const Inputs& inputs, Judge& judge) {
  const Operand indices = inputs[bag.indices];
  std::vector<std::size_t> rows(indices.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    rows[i] = static_cast<std::size_t>(indices[i]);
  }
  const LookUpTable table(inputs, bag.table, rows);
  const Operand offsets = inputs[bag.offsets];
  const std::optional<Operand> weights = inputs[bag.weights];
  std::vector<Sum> sums(table.width());
  for (std::size_t row = 0, bags = judge.size() / sums.size(); row < bags; ++row) {
    const auto first = static_cast<std::size_t>(offsets[row]);
    const auto end = row + 1 < bags ? static_cast<std::size_t>(offsets[row + 1]) : indices.size();
    for (std::size_t i = first; i < end; ++i) {
      table.add_scaled_row(rows[i], weights ? weights->fp32(i) : 1, sums);
    }
    expect_row_of_sums(row, bag.mean ? end - first : 1, sums, judge);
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

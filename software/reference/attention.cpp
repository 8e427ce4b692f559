// A softmax and the product that takes it, where the model ran them as one with a running maximum.

#include <algorithm>
#include <cmath>
#include <vector>

#include "software/reference/attention_bound.h"
#include "software/reference/indexing.h"
#include "software/reference/panel.h"
#include "software/reference/verify.h"

namespace lacuna::reference {
namespace {

constexpr std::size_t kPanelRows = 32;

void softmax_of(const std::function<double(std::size_t)>& score, std::size_t first,
                std::span<float> row) {
  for (std::size_t key = 0; key < row.size(); ++key) {
    row[key] = static_cast<float>(score(first + key));
  }
  const double largest = *std::ranges::max_element(row);
  double total = 0;
  for (float& value : row) {
    total += value = static_cast<float>(std::exp(value - largest));
  }
  for (float& value : row) {
    value = static_cast<float>(value / total);
  }
}

}  // namespace

void verify_attention(const op::Matmul& matmul, const std::function<double(std::size_t)>& score,
                      const Inputs& inputs, Judge& judge) {
  const Operand values = inputs[matmul.b].in_bf16();
  const Shape heads = batch_axes_of(judge.shape());
  const std::size_t rows = judge.shape()[heads.size()];
  const std::size_t width = judge.shape().back();
  const std::size_t keys = values.shape()[values.shape().size() - 2];
  const AttentionBound bound(keys, inputs.exp_error);

  Panel<float> weights(kPanelRows, keys);
  Panel<float> columns(2 * width, keys);  // Of the values, and of their magnitudes.
  columns.rows = 2 * width;
  std::vector<double> sums(weights.capacity() * columns.capacity());
  Walk in_values = Walk::broadcasting(batch_axes_of(values.shape()), heads);
  for (std::size_t head = 0; head < element_count(heads); ++head) {
    const std::size_t first = in_values.next() * keys * width;
    for (std::size_t index = 0; index < keys * width; ++index) {
      columns.row(index % width)[index / width] = values.fp32(first + index);
      columns.row(width + index % width)[index / width] = std::abs(values.fp32(first + index));
    }
    for (std::size_t row = head * rows; row < (head + 1) * rows; row += weights.rows) {
      weights.rows = std::min(kPanelRows, (head + 1) * rows - row);
      for (std::size_t each = 0; each < weights.rows; ++each) {
        softmax_of(score, (row + each) * keys, {weights.row(each), keys});
      }
      multiply(weights, columns, sums);
      for (std::size_t index = 0; index < weights.rows * width; ++index) {
        const double* sum = &sums[index / width * columns.capacity() + index % width];
        const double scale = matmul.epilogue.scale;
        const double margin = std::abs(scale) * bound.margin(sum[width]);
        // Values that are not finite, or whose sums overflow before they are divided, allow all.
        const bool bounded = std::isnan(*weights.row(index / width)) ||
                             sum[width] * static_cast<double>(keys) < 0x1p127;
        judge.expect(row * width + index, bounded
                                              ? Envelope::exactly(*sum * scale).widened(0, margin)
                                              : Envelope::anything());
      }
    }
  }
}

}  // namespace lacuna::reference

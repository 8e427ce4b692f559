// The operators that find positions, and those that such positions steer.

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "software/graph/tables.h"
#include "software/reference/verify.h"

namespace lacuna::reference {

void verify(const op::TopK& top, const Inputs& inputs, Judge& judge) {
  const Operand input = inputs[top.input];
  std::vector<std::size_t> order(input.row_length());
  for (std::size_t row = 0; row < judge.size() / top.k; ++row) {
    const std::size_t first = row * order.size();
    const auto rank = [&](std::size_t position) {
      const double value = input[first + position];
      const double number = std::isnan(value) ? 0 : value;
      return std::tuple(!std::isnan(value), top.largest ? -number : number, position);
    };
    std::iota(order.begin(), order.end(), 0);
    std::ranges::partial_sort(order, order.begin() + top.k, {}, rank);
    for (std::size_t place = 0; place < top.k; ++place) {
      judge.expect(row * top.k + place,
                   top.indices ? static_cast<double>(order[place]) : input[first + order[place]]);
    }
  }
}

// Of a constant matrix, only the rows that are named are made.
void verify(const op::Embedding& embedding, const Inputs& inputs, Judge& judge) {
  const Operand indices = inputs[embedding.indices];
  const TensorSpec& spec = inputs.workload.tensors[embedding.table];
  std::vector<std::size_t> rows(indices.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    rows[i] = static_cast<std::size_t>(indices[i]);
  }
  const std::vector<std::size_t> held = distinct_rows(rows);
  const bool in_part = spec.constant && spec.shape.size() == 2;
  const Operand table = in_part ? Operand(std::make_shared<Tensor>(spec.constant->rows(held)))
                                : inputs[embedding.table];
  const std::size_t width = judge.size() / rows.size();
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const std::size_t row =
        in_part ? std::ranges::lower_bound(held, rows[i]) - held.begin() : rows[i];
    for (std::size_t column = 0; column < width; ++column) {
      judge.expect(i * width + column, table[row * width + column]);
    }
  }
}

}  // namespace lacuna::reference

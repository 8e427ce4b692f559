#pragma once

#include <functional>
#include <string>
#include <variant>

#include "software/graph/workload.h"

namespace lacuna {

using Values = std::variant<Tensor, SparseMatrix>;

// A constant whose type and shape are known, and whose values can be made any number of times.
struct Source {
  DType dtype = DType::kFp32;
  Shape shape;
  std::function<Values()> make;
  std::function<Values(RowList)> make_rows;  // Empty if they cannot be made alone.
  bool rows_take_all_the_time = false;       // A few take as long as the whole does.
};

// The shape of `count` rows.
Shape with_rows(Shape shape, std::size_t count);
std::size_t row_elements(const Shape& shape);

// Calls visit(place, first, count) for each run of neighbours: `count` rows from `first` on, which
// begin at `place` in the list.
template <class Visit>
void for_each_run_of(RowList rows, const Visit& visit) {
  for (std::size_t place = 0, end = 0; place < rows.size(); place = end) {
    while (++end < rows.size() && rows[end] == rows[end - 1] + 1) {
    }
    visit(place, rows[place], end - place);
  }
}

Source source_of(Tensor tensor);

// Passes whatever is made, the whole or some rows, through `change`.
Source changed_by_row(Source source, const std::function<Values(Values)>& change);

// The values times `scale`, in `dtype`.
Source converted(Source source, DType dtype, double scale = 1);

Tensor to_dense(Values values, DType dtype);

// A matrix that `make` gives as its non-zeros.
Source sparse_source(DType dtype, Shape shape, const std::function<SparseMatrix()>& make);

// A tensor that makes its values on first use.
TensorSpec constant_tensor(std::string name, Source source);

}  // namespace lacuna

#include "software/graph/source.h"

#include <algorithm>
#include <mutex>
#include <numeric>

#include "models/arch/round_to_odd.h"
#include "software/base/progress.h"
#include "software/base/text.h"

namespace lacuna {
namespace {

Tensor entries_as(const SparseMatrix& matrix, DType dtype) {
  return convert(Tensor::of(DType::kFp64, {matrix.values.size()}, matrix.values), dtype);
}

Tensor expand_matrix(const SparseMatrix& matrix, DType dtype) {
  Tensor dense = Tensor::zeros(dtype, {matrix.rows, matrix.columns});
  const Tensor entries = entries_as(matrix, dtype);
  const std::size_t width = size_of(dtype);
  for (std::size_t row = 0; row < matrix.rows; ++row) {
    for (std::size_t i = matrix.row_offsets[row]; i < matrix.row_offsets[row + 1]; ++i) {
      std::copy_n(&entries.bytes[i * width], width,
                  &dense.bytes[(row * matrix.columns + matrix.column_indices[i]) * width]);
    }
  }
  return dense;
}

void append_nonzero(SparseMatrix& matrix, std::size_t column, double value) {
  if (value != 0) {
    matrix.column_indices.push_back(column);
    matrix.values.push_back(value);
  }
}

SparseMatrix nonzeros_of(const Tensor& dense) {
  const Tensor wide = convert(dense, DType::kFp64);
  const double* value = wide.as<double>().data();
  SparseMatrix matrix{dense.shape.at(0), element_count(std::span(dense.shape).subspan(1)), {0}};
  for (std::size_t row = 0; row < matrix.rows; ++row) {
    for (std::size_t column = 0; column < matrix.columns; ++column) {
      append_nonzero(matrix, column, *value++);
    }
    matrix.row_offsets.push_back(matrix.values.size());
  }
  return matrix;
}

SparseMatrix nonzeros_of(const SparseMatrix& stored) {
  SparseMatrix matrix{stored.rows, stored.columns, {0}};
  for (std::size_t row = 0; row < matrix.rows; ++row) {
    for (std::size_t i = stored.row_offsets[row]; i < stored.row_offsets[row + 1]; ++i) {
      append_nonzero(matrix, stored.column_indices[i], stored.values[i]);
    }
    matrix.row_offsets.push_back(matrix.values.size());
  }
  return matrix;
}

SparseMatrix rows_of(const SparseMatrix& matrix, RowList rows) {
  SparseMatrix part{rows.size(), matrix.columns, {0}};
  for (const std::size_t row : rows) {
    for (std::size_t i = matrix.row_offsets[row]; i < matrix.row_offsets[row + 1]; ++i) {
      part.column_indices.push_back(matrix.column_indices[i]);
      part.values.push_back(matrix.values[i]);
    }
    part.row_offsets.push_back(part.values.size());
  }
  return part;
}

// convert() takes fp64 by way of fp32, in which the hardware holds it. Here it is rounded once.
Tensor scale_and_convert(const Tensor& tensor, DType dtype, double scale) {
  const bool halves = dtype == DType::kBf16 || dtype == DType::kFp16;
  if (scale == 1 && !(halves && tensor.dtype == DType::kFp64)) {
    return convert(tensor, dtype);
  }
  Tensor wide = convert(tensor, DType::kFp64);
  for (double& value : wide.as<double>()) {
    value = halves ? round_to_odd(value * scale) : value * scale;
  }
  return convert(wide, dtype);
}

// Constants are made from each other, and their sources share what they have found out, so one lock
// covers them all.
std::unique_lock<std::recursive_mutex> lock_constants() {
  static std::recursive_mutex mutex;
  return std::unique_lock(mutex);
}

class LazyConstant final : public Constant {
 public:
  LazyConstant(std::string name, Source source)
      : name_(std::move(name)), source_(std::move(source)) {}

  std::shared_ptr<const Tensor> dense() override {
    const auto lock = lock_constants();
    if (!dense_) {
      dense_ = std::make_shared<const Tensor>(
          made([&] { return to_dense(source_.make(), source_.dtype); }));
    }
    return dense_;
  }

  std::shared_ptr<const SparseMatrix> sparse() override {
    const auto lock = lock_constants();
    if (!sparse_) {
      sparse_ = std::make_shared<const SparseMatrix>(made([&] {
        return std::visit([](const auto& values) { return nonzeros_of(values); }, source_.make());
      }));
    }
    return sparse_;
  }

  Tensor rows(RowList rows) override {
    const auto lock = lock_constants();
    if (source_.make_rows && !dense_) {
      return made([&] { return to_dense(source_.make_rows(rows), source_.dtype); });
    }
    return Constant::rows(rows);
  }

  bool streams() const override {
    const auto lock = lock_constants();
    return !dense_ && source_.shape.size() > 1 && source_.make_rows &&
           !source_.rows_take_all_the_time;
  }

  bool is_held() const override {
    const auto lock = lock_constants();
    return dense_ != nullptr;
  }

  void release() override {
    const auto lock = lock_constants();
    dense_.reset();
    sparse_.reset();
  }

 private:
  template <class Make>
  std::invoke_result_t<Make> made(const Make& make) {
    const Stopwatch stopwatch;
    auto values = located("tensor " + excerpt(name_), make);
    making_seconds += stopwatch.seconds();
    return values;
  }

  std::string name_;
  Source source_;
  std::shared_ptr<const Tensor> dense_;
  std::shared_ptr<const SparseMatrix> sparse_;
};

}  // namespace

Tensor Constant::rows(RowList rows) {
  const auto whole = dense();
  Tensor part = Tensor::zeros(whole->dtype, with_rows(whole->shape, rows.size()));
  const std::size_t row_bytes = row_elements(whole->shape) * size_of(whole->dtype);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    std::copy_n(&whole->bytes[rows[i] * row_bytes], row_bytes, &part.bytes[i * row_bytes]);
  }
  return part;
}

Tensor Constant::band(std::size_t first, std::size_t end) {
  std::vector<std::size_t> list(end - first);
  std::iota(list.begin(), list.end(), first);
  return rows(list);
}

Shape with_rows(Shape shape, std::size_t count) {
  shape[0] = count;
  return shape;
}

std::size_t row_elements(const Shape& shape) {
  return shape.empty() ? 1 : element_count(std::span(shape).subspan(1));
}

Source source_of(Tensor tensor) {
  return {tensor.dtype, tensor.shape, [tensor = std::move(tensor)] { return tensor; }};
}

Source changed_by_row(Source source, const std::function<Values(Values)>& change) {
  source.make = [make = std::move(source.make), change] { return change(make()); };
  if (source.make_rows) {
    source.make_rows = [make = std::move(source.make_rows), change](RowList rows) {
      return change(make(rows));
    };
  }
  return source;
}

Source converted(Source source, DType dtype, double scale) {
  if (source.dtype == dtype && scale == 1) {
    return source;
  }
  source.dtype = dtype;
  return changed_by_row(std::move(source), [dtype, scale](Values values) -> Values {
    if (auto* matrix = std::get_if<SparseMatrix>(&values)) {
      const Tensor rounded =
          convert(scale_and_convert(entries_as(*matrix, DType::kFp64), dtype, scale), DType::kFp64);
      std::ranges::copy(rounded.as<double>(), matrix->values.begin());
      return values;
    }
    return scale_and_convert(std::get<Tensor>(values), dtype, scale);
  });
}

Tensor to_dense(Values values, DType dtype) {
  if (const auto* matrix = std::get_if<SparseMatrix>(&values)) {
    return expand_matrix(*matrix, dtype);
  }
  return std::get<Tensor>(std::move(values));
}

Source sparse_source(DType dtype, Shape shape, const std::function<SparseMatrix()>& make) {
  return {dtype, std::move(shape), make, [make](RowList rows) { return rows_of(make(), rows); },
          true};
}

TensorSpec constant_tensor(std::string name, Source source) {
  TensorSpec spec{name, source.dtype, source.shape};
  spec.constant = std::make_shared<LazyConstant>(std::move(name), std::move(source));
  return spec;
}

}  // namespace lacuna

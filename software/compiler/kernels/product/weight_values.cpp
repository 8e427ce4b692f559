#include "software/compiler/kernels/product/weight_values.h"

#include <algorithm>
#include <utility>

#include "software/compiler/given.h"
#include "software/compiler/kernels/product/pairs.h"

namespace lacuna::compiler {

WeightValues::WeightValues(std::shared_ptr<const Tensor> whole, std::size_t positions)
    : whole_(std::move(whole)), positions_(positions), outputs_(whole_->size() / positions) {}

WeightValues::WeightValues(const Value& matrix)
    : matrix_(matrix), positions_(matrix.shape()[1]), outputs_(matrix.shape()[0]) {}

WeightValues::WeightValues(const Quantised& quantised, std::size_t outputs, bool streams)
    : whole_(streams ? nullptr : quantised.rows->dense()),
      quantised_(quantised),
      positions_(quantised.positions),
      outputs_(outputs) {
  matrix_.dtype = DType::kUint8;
  matrix_.constant = quantised.rows;
  quantised.rows->release();
}

WeightRows WeightValues::rows(std::span<const std::size_t> outputs) const {
  std::vector<std::size_t> made(outputs.begin(), outputs.end());
  std::ranges::sort(made);
  const auto values =
      whole_ ? whole_
             : std::make_shared<const Tensor>(in_type_of(matrix_, matrix_.constant->rows(made)));
  const std::size_t row_bytes = positions_ * size_of(values->dtype);
  const std::size_t pitch = quantised_ ? quantised_->row_bytes() : row_bytes;
  WeightRows rows{.dtype = quantised_ ? quantised_->codes.dtype : values->dtype,
                  .owner = values,
                  .scales = quantised_ ? quantised_->codes.scales : std::nullopt};
  for (const std::size_t output : outputs) {
    const std::size_t row = whole_ ? output : std::ranges::lower_bound(made, output) - made.begin();
    rows.rows.push_back(ByteView(values->bytes).subspan(row * pitch, row_bytes));
    if (quantised_) {
      rows.scales_of_rows.push_back(&values->bytes[row * pitch + row_bytes]);
    }
  }
  return paired_ ? in_pairs(rows) : rows;
}

WeightRows WeightValues::all() const { return rows(row_major(outputs_)); }

}  // namespace lacuna::compiler

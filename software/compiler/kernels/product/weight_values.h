#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "software/compiler/graph.h"
#include "software/compiler/kernels/product/packing.h"

namespace lacuna::compiler {

// The constant operand of a product, as a row of positions for each output of each matrix.
class WeightValues {
 public:
  WeightValues(std::shared_ptr<const Tensor> whole, std::size_t positions);

  // Of a matrix that has those rows already. They are made as they are asked for.
  explicit WeightValues(const Value& matrix);

  std::size_t outputs() const { return outputs_; }
  WeightRows rows(std::span<const std::size_t> outputs) const;
  WeightRows all() const;

 private:
  std::shared_ptr<const Tensor> whole_;
  Value matrix_;
  std::size_t positions_;
  std::size_t outputs_;
};

}  // namespace lacuna::compiler

#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include <optional>
#include "software/compiler/graph.h"
#include "software/compiler/kernels/product/packing.h"
#include "software/graph/quantised.h"

namespace lacuna::compiler {

// The constant operand of a product, as a row of positions for each output of each matrix.
class WeightValues {
 public:
  WeightValues(std::shared_ptr<const Tensor> whole, std::size_t positions);

  // Of a matrix that has those rows already. They are made as they are asked for.
  explicit WeightValues(const Value& matrix);

  // The codes and scales of a quantised weight. Unless it `streams`, they are made at once.
  WeightValues(const Quantised& quantised, std::size_t outputs, bool streams);

  void pair_up() { paired_ = true; }  // Rows then have two neighbours at each position.

  std::size_t outputs() const { return outputs_; }
  WeightRows rows(std::span<const std::size_t> outputs) const;
  WeightRows all() const;

 private:
  std::shared_ptr<const Tensor> whole_;
  Value matrix_;
  std::optional<Quantised> quantised_;
  std::size_t positions_;
  std::size_t outputs_;
  bool paired_ = false;
};

}  // namespace lacuna::compiler

#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>

#include "software/graph/weight_memory.h"
#include "software/reference/verify.h"

namespace lacuna::reference {

// Goes through a matrix from its first row to its last. A constant that the host does not hold is
// made a band at a time, and anything else is one band.
class RowBands {
 public:
  RowBands(const Inputs& inputs, TensorId matrix) : inputs_(inputs), matrix_(matrix) {}

  // The rows of the latest band.
  std::size_t first() const { return first_; }
  std::size_t end() const { return end_; }

  Operand next() {
    const TensorSpec& spec = inputs_.workload.tensors[matrix_];
    first_ = std::exchange(end_, spec.shape[0]);
    if (first_ == 0 && !(spec.constant && spec.constant->streams())) {
      return inputs_[matrix_];
    }
    end_ = std::min(end_, first_ + WeightMemory().band_rows(spec.shape[1] * size_of(spec.dtype)));
    return Operand(std::make_shared<Tensor>(spec.constant->band(first_, end_)));
  }

 private:
  const Inputs& inputs_;
  TensorId matrix_;
  std::size_t first_ = 0;
  std::size_t end_ = 0;
};

}  // namespace lacuna::reference

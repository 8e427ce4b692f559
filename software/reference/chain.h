#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "software/graph/workload.h"
#include "software/reference/envelope.h"
#include "software/reference/operand.h"

namespace lacuna::reference {

struct Inputs;

// Whether each element of the result follows exactly from one of each input.
bool is_link(const Layer& layer);

// The element-wise layers of a fused group, whose results the model never held. It carries what an
// element may be through each of them, with its rounding.
class FusedChain {
 public:
  // All have the same shape. `head` is a layer of another kind, whose result they start from.
  FusedChain(const Inputs& inputs, const Layer* head, std::span<const Layer* const> links);

  Envelope operator()(std::size_t index, const Envelope& head) const;

  DType head_dtype() const { return head_dtype_; }

 private:
  // A result within the group, or a tensor that is broadcast to it.
  struct Source {
    std::size_t result = 0;
    std::optional<Operand> tensor;
    Shape strides;  // Empty if it has the group's shape, or one element.
    std::size_t step = 0;
  };
  struct Link {
    op::Arithmetic arithmetic = op::Arithmetic::kMul;
    Source a;
    std::optional<Source> b;
    std::optional<Source> condition;  // It chooses between a and b, in place of the arithmetic.
    double number = 1;                // Without b.
    bool integers = false;
    bool saturates = false;
    DType dtype = DType::kFp32;
  };

  Envelope read(const Source& source, std::size_t index) const;
  Envelope choose(const Link& link, std::size_t index) const;
  Envelope follow(const Link& link, std::size_t index) const;

  Shape shape_;
  DType head_dtype_ = DType::kFp32;
  std::vector<Link> links_;
  mutable std::vector<Envelope> results_;  // The head's, then each link's.
};

}  // namespace lacuna::reference

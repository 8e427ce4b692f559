#pragma once

#include <optional>

#include "software/compiler/tiles.h"

namespace lacuna::compiler {

// One group's step of the reduction. It has a place for each operand that it needs, in this order:
// weights, rows and their zero points, then with an output the bias, the scales, the residual and
// the result.
struct MultiplyTask {
  void operator()(Builder& builder, Places places) const;

  Multiply multiply;
  Interval lanes;  // Within the block.
  bool plain = false;
  std::optional<Codes> codes;
};

}  // namespace lacuna::compiler

#pragma once

#include <cmath>

#include "software/graph/operators.h"

namespace lacuna::reference {

template <class Number>
Number apply_arithmetic(op::Arithmetic arithmetic, Number a, Number b) {
  switch (arithmetic) {
    case op::Arithmetic::kAdd:
      return a + b;
    case op::Arithmetic::kSub:
      return a - b;
    case op::Arithmetic::kMul:
      return a * b;
    case op::Arithmetic::kDiv:
      return a / b;
    case op::Arithmetic::kMin:
      return a < b || std::isnan(a) ? a : b;
    case op::Arithmetic::kQuotient:
      return std::trunc(a / b);
    case op::Arithmetic::kLess:
      return a < b ? 1 : 0;
    case op::Arithmetic::kLessEqual:
      return a <= b ? 1 : 0;
    case op::Arithmetic::kEqual:
      return a == b ? 1 : 0;
    case op::Arithmetic::kAbs:
      return std::abs(a);
    case op::Arithmetic::kSqrt:
      return std::sqrt(a);
    case op::Arithmetic::kRound:
      return std::nearbyint(a);
    case op::Arithmetic::kFloor:
      return std::floor(a);
    case op::Arithmetic::kCeil:
      return std::ceil(a);
    case op::Arithmetic::kTrunc:
      return std::trunc(a);
    default:
      return a > b || std::isnan(a) ? a : b;
  }
}

}  // namespace lacuna::reference

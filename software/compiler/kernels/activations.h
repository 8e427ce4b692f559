#pragma once

#include <optional>

#include "software/compiler/kernels/formula.h"
#include "software/compiler/kernels/lane_tasks.h"
#include "software/graph/operators.h"

namespace lacuna::compiler {

// A function of x as one exponential between two formulas, or as one formula.
struct Recipe {
  Term (*before)(Term x) = nullptr;  // The exponential's argument. Without it, that is x.
  Exponent exponent;
  Term (*after)(Term x, Term power) = nullptr;  // The result. Without it, that is the power.
  Term (*alone)(Term x) = nullptr;  // The result, of a function that takes no exponential.
};

Recipe recipe_of(op::Function function);

inline bool takes_power(std::optional<op::Function> function) {
  return function && recipe_of(*function).alone == nullptr;
}

}  // namespace lacuna::compiler

#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "software/graph/workload.h"

namespace lacuna::reference {

// The values that a computed tensor really had in the model.
using Computed = std::function<std::shared_ptr<const Tensor>(TensorId)>;

// The relative size of 1 ULP in fp32, at its largest.
constexpr double kOneUlp = 0x1p-23;

struct Leeway {
  double exp_error = kOneUlp;  // The worst relative error of the machine's exponential.
  bool folded_bias = false;    // Some terms of a product's sums were added to its bias instead.
  bool has_fp16 = false;       // The array multiplies fp16 as it is.
};

// Computes a layer plainly from the inputs that it really had, and compares: exactly for integer
// arithmetic, and within the operator's bound for floats. Where they differ, the message names the
// layer and the first such element. The layers of `group` before the last are those that were fused
// into it, in the workload's order.
std::optional<std::string> check(const Workload& workload, std::span<const Layer* const> group,
                                 const Computed& computed, const Leeway& leeway = {});

}  // namespace lacuna::reference

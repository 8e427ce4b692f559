#pragma once

#include <map>
#include <optional>
#include <vector>

#include "software/compiler/kernels/planner.h"
#include "software/compiler/kernels/product/weights.h"

namespace lacuna::compiler {

// A product's bias, scales and zero points: each a value for every output, or one for them all.
class OutputVectors {
 public:
  // Constant ones are stored in the order of the lanes.
  OutputVectors(const Weights& weights, Planner& planner);

  // If the product has the input: adds the tile that holds it for a block of outputs to `uses`, and
  // gives the place in that tile of the values of `outputs`.
  std::optional<Address> use(work::Product::Input input, Interval outputs, Interval block,
                             std::vector<Use>& uses) const;

 private:
  const Weights& weights_;
  Planner& planner_;
  std::map<work::Product::Input, Array> vectors_;
};

}  // namespace lacuna::compiler

#include "software/compiler/kernels/product/output_vectors.h"

#include <algorithm>
#include <memory>

#include "software/compiler/kernels/product/tiling.h"

namespace lacuna::compiler {

OutputVectors::OutputVectors(const Weights& weights, Planner& planner)
    : weights_(weights), planner_(planner) {
  using work::Product;
  for (const auto input :
       {Product::kBias, Product::kScales, Product::kRowZero, Product::kWeightZeros}) {
    if (!planner.has_input(input)) {
      continue;
    }
    const Value& vector = planner.input(input);
    if (!vector.is_weight()) {
      vectors_[input] = vector;
      continue;
    }
    const auto values = prepared(vector, {0});
    const std::size_t width = size_of(values->dtype);
    auto sorted = std::make_shared<Tensor>(*values);
    for (std::size_t lane = 0; values->size() > 1 && lane < weights.order.size(); ++lane) {
      std::copy_n(&values->bytes[weights.order[lane] * width], width, &sorted->bytes[lane * width]);
    }
    vectors_[input] = planner.constant(sorted);
  }
}

std::optional<Address> OutputVectors::use(work::Product::Input input, Interval outputs,
                                          Interval block, std::vector<Use>& uses) const {
  const auto found = vectors_.find(input);
  if (found == vectors_.end()) {
    return std::nullopt;
  }
  const Array& vector = found->second;
  const std::size_t length = vector.view.elements();
  const Interval held =
      length == 1 || bias_is_small(weights_, planner_) ? Interval{0, length} : block;
  uses.push_back(reading(planner_.tile(vector, {{held.first}, {held.size()}}, Form::kPacked)));
  return length == 1 ? 0 : (outputs.first - held.first) * size_of(vector.dtype);
}

}  // namespace lacuna::compiler

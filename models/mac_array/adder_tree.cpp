#include "models/mac_array/adder_tree.h"

#include <bit>

namespace lacuna {

void AdderTrees::clear(std::size_t lanes, std::size_t inputs) {
  lanes_ = lanes;
  slots_.assign(std::bit_ceil(inputs) * lanes, {});
  nodes_.resize(slots_.size());
}

std::span<const float> AdderTrees::multiply(const float* activations) const {
  for (std::size_t index = 0; index < slots_.size(); ++index) {
    const auto [weight, second, activation] = slots_[index];
    nodes_[index] = weight != 0 ? weight * activations[activation] : 0;
    if (second != 0) {
      nodes_[index] += second * activations[activation + 1];
    }
  }
  for (std::size_t gap = lanes_; gap < nodes_.size(); gap *= 2) {
    for (std::size_t first = 0; first < nodes_.size(); first += 2 * gap) {
      for (std::size_t index = first; index < first + lanes_; ++index) {
        nodes_[index] += nodes_[index + gap];
      }
    }
  }
  return {nodes_.data(), lanes_};
}

}  // namespace lacuna

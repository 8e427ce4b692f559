#include "software/compiler/kernels/product/stored_codes.h"

#include <fmt/core.h>

#include <algorithm>

#include "software/compiler/kernels/product/scale_groups.h"
#include "software/graph/quantised.h"

namespace lacuna::compiler {

std::size_t groups_in_a_slab(const work::Product& product, const Value& weights,
                             const Machine& machine) {
  if (product.groups == 1 || !weights.is_weight()) {
    return 1;
  }
  return std::clamp<std::size_t>(machine.mac.outputs / (weights.shape()[0] / product.groups), 1,
                                 product.groups);
}

std::optional<std::string> reason_to_widen(const work::Product& product, const Value& weights,
                                           const Machine& machine) {
  const Quantised& quantised = *weights.quantised;
  const std::size_t group = quantised.codes.scales->group;
  const std::size_t rows = groups_in_a_block(machine.mac.inputs, group, quantised.positions);
  if (machine.decompress.widen_lanes == 0) {
    return "decompress.widen_lanes is 0";
  }
  if (quantised.by_columns != (product.kind == work::Product::Kind::kMatmul)) {
    return "their scales do not follow the product's outputs";
  }
  if (rows > machine.decompress.scale_rows) {
    return fmt::format("their scales need a decompress.scale_rows of {}", rows);
  }
  if (group > 0 && groups_in_a_slab(product, weights, machine) > 1) {
    return "narrow groups of a convolution take only a scale for each output";
  }
  return std::nullopt;
}

std::optional<Codes> stored_codes(const work::Product& product, const Value& weights,
                                  const Machine& machine) {
  if (weights.quantised && !reason_to_widen(product, weights, machine)) {
    return weights.quantised->codes;
  }
  return weights.dtype == product.dtype ? std::nullopt : std::optional(Codes{weights.dtype});
}

}  // namespace lacuna::compiler

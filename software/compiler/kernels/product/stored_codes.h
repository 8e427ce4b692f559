#pragma once

#include <optional>
#include <string>

#include "software/compiler/graph.h"

namespace lacuna::compiler {

// The groups of a convolution that share a slab of channels, and so the array's lanes.
std::size_t groups_in_a_slab(const work::Product& product, const Value& weights,
                             const Machine& machine);

// Why the host has to store a quantised weight as the values that it stands for, if it has to.
std::optional<std::string> reason_to_widen(const work::Product& product, const Value& weights,
                                           const Machine& machine);

// How the weights are stored, if that is narrower than the array multiplies them.
std::optional<Codes> stored_codes(const work::Product& product, const Value& weights,
                                  const Machine& machine);

}  // namespace lacuna::compiler

#pragma once

#include <optional>
#include <vector>

#include "software/compiler/graph.h"

namespace lacuna::compiler {

// A constant as it lies in DRAM, in its value's type and with its axes in `order`.
std::vector<Segment> given_segments(const Value& value, const Axes& order,
                                    const std::optional<WeightMemory>& deferring);

// prepared(), after which the constant holds nothing.
std::shared_ptr<const Tensor> prepared_once(const Value& weight, const Axes& order);

// Some rows of a constant, in its value's type.
Tensor in_type_of(const Value& value, Tensor rows);

}  // namespace lacuna::compiler

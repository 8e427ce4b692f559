#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "software/base/yaml.h"
#include "software/frontends/weight_options.h"
#include "software/frontends/zero_point_operands.h"
#include "software/graph/workload.h"

namespace lacuna {

// The keys of one entry, as in software/frontends/declared_fields.h.
std::string_view tensor_keys();

// The entries of a workload's `tensors`.
std::vector<TensorSpec> read_tensor_entries(const Yaml& tensors, std::uint64_t seed,
                                            bool exact_integers = true,
                                            const WeightOptions& weights = {},
                                            ZeroPointOperands coded = {});

}  // namespace lacuna

#pragma once

#include <cstdint>
#include <string>

#include "software/base/yaml.h"
#include "software/frontends/load.h"
#include "software/graph/workload.h"

namespace lacuna {

// Reads a workload's tensors and operators, and puts each operator after those that it needs.
Workload read_graph(const Yaml& document, const std::string& default_name,
                    const LoadOptions& options);

// Throws an InputError for a result past the limits, or a count that overflows.
std::uint64_t count_dense_macs(const Shape& result, std::size_t macs_per_element);

}  // namespace lacuna

#pragma once

#include <cstdint>
#include <string>

#include "software/base/yaml.h"
#include "software/frontends/load.h"
#include "software/frontends/operators/reader.h"
#include "software/graph/workload.h"

namespace lacuna {

// Reads a workload's tensors and operators, and puts each operator after those that it needs.
Workload read_graph(const Yaml& document, const std::string& default_name,
                    const LoadOptions& options);

// Reads one operator, whose operands have their shapes, and gives `output` its own.
void add_layer(const Yaml& entry, const OperatorKind& kind, TensorId output,
               const TensorNames& names, Workload& workload);

// Throws an InputError for a result past the limits, or a count that overflows.
std::uint64_t count_dense_macs(const Shape& result, std::size_t macs_per_element);

}  // namespace lacuna

#pragma once

#include <string>
#include <vector>

#include "software/compiler/graph.h"

namespace lacuna::compiler {

// A sentence for each way in which the layers' number formats are not the hardware's own. `graph`
// is as translate() gives it.
std::vector<std::string> format_notes(const Workload& workload, const Graph& graph,
                                      const Machine& machine);

}  // namespace lacuna::compiler

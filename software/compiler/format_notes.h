#pragma once

#include <string>
#include <vector>

#include "models/arch/machine.h"
#include "software/graph/workload.h"

namespace lacuna::compiler {

// A sentence for each way in which the layers' number formats are not the hardware's own. It makes
// no weights.
std::vector<std::string> format_notes(const Workload& workload, const Machine& machine);

}  // namespace lacuna::compiler

#pragma once

#include <vector>

#include "software/compiler/executable.h"
#include "software/graph/workload.h"
#include "software/runtime/usage.h"

namespace lacuna {

// By layer, bytes that no program for the workload can avoid: the elements of constants that the
// layer's result depends on and no earlier one's does, and the result if it is an output. Of the
// executable it takes only the size of packed weights, the dead channels and the outputs' places.
// The weights of experts are left out, since only the run tells which are chosen.
std::vector<LeastTraffic> least_traffic(const Workload& workload,
                                        const compiler::Executable& executable);

}  // namespace lacuna

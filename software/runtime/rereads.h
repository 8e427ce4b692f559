#pragma once

#include <span>

#include "models/arch/machine.h"
#include "software/graph/workload.h"
#include "software/runtime/usage.h"

namespace lacuna {

// A language model's pass has to wait for the token of the one before. So of the weights and the
// context that the first pass needs, each later one reads again all that the chip cannot hold.
void add_rereads(std::span<LeastTraffic> least, const Workload& workload, const Machine& machine);

}  // namespace lacuna

#pragma once

#include <functional>

#include "software/compiler/compile.h"
#include "software/runtime/run_record.h"

namespace lacuna {

// A listener to DRAM's requests. It adds their bytes to their layer's record, by what their address
// holds: a weight, a state, or anything else.
std::function<void(Address, std::size_t, LayerTag)> count_by_content(
    const Workload& workload, const compiler::Compiled& compiled, RunRecord& record);

}  // namespace lacuna

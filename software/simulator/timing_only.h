#pragma once

#include "models/arch/machine.h"
#include "software/graph/workload.h"
#include "software/runtime/run_record.h"
#include "software/simulator/simulation_options.h"

namespace lacuna {

// Throws an InputError, which names the cause, unless the run takes the same cycles whatever the
// units compute.
void check_timing_ignores_values(const Workload& workload, const Machine& machine,
                                 const SimulationOptions& options);

// After a timing-only run: lists the counters that depend on computed values, and adds a note.
// `with_plain_tiles` if the array took weights that the host had not packed.
void mark_assumed_counters(RunRecord& record, const Machine& machine, bool with_plain_tiles);

}  // namespace lacuna

#pragma once

#include <string>

#include "software/analysis/diagnosis.h"

// A diagnosis in words, for the summary, the report and stats.json alike.
namespace lacuna {

// "DRAM bandwidth; raise dram.channels (now 1)"
std::string describe(const Bottleneck& bottleneck, const Machine& machine);

// "20,480 cycles, the work of mac; the run takes 3.81 times that"
std::string describe(const Bound& bound, Cycle cycles);

// Sentences with the figures that show the run's worst limit.
std::string evidence(const RunRecord& run, const Diagnosis& diagnosis, const Machine& machine);

// "The default machine, but for mac.outputs=64."
std::string describe(const Machine& machine);

}  // namespace lacuna

#pragma once

#include <ostream>

#include "models/arch/machine.h"
#include "software/analysis/diagnosis.h"
#include "software/runtime/run_record.h"

namespace lacuna {

void write_stats_json(std::ostream& out, const RunRecord& run, const Diagnosis& diagnosis,
                      const Machine& machine);
void write_layers_csv(std::ostream& out, const RunRecord& run, const Diagnosis& diagnosis,
                      const Machine& machine);
void write_report_html(std::ostream& out, const RunRecord& run, const Diagnosis& diagnosis,
                       const Machine& machine);
void write_traffic_report(std::ostream& out, const RunRecord& run, const Machine& machine);

// The tables for a terminal.
void write_summary(std::ostream& out, const RunRecord& run, const Diagnosis& diagnosis,
                   const Machine& machine);
void write_traffic_summary(std::ostream& out, const RunRecord& run, const Machine& machine);

}  // namespace lacuna

#pragma once

#include <nlohmann/json_fwd.hpp>
#include <ostream>

#include "models/arch/machine.h"
#include "software/analysis/html/page.h"
#include "software/runtime/run_record.h"

// What the results of a language model's run have beyond those of any other.
namespace lacuna {

void write_token_summary(std::ostream& out, const RunRecord& run, const Machine& machine);

// The keys `generation` and `extrapolated`.
void add_token_stats(nlohmann::ordered_json& stats, const RunRecord& run, const Machine& machine);

void add_token_sections(html::Page& page, const RunRecord& run, const Machine& machine);

}  // namespace lacuna

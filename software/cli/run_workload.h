#pragma once

#include <filesystem>
#include <optional>

#include "models/arch/machine.h"
#include "software/base/progress.h"
#include "software/graph/workload.h"
#include "software/runtime/run_record.h"
#include "software/simulator/simulation_options.h"

namespace lacuna {

struct RunOptions : SimulationOptions {
  std::filesystem::path out = "lacuna-out";
  std::optional<std::filesystem::path> workload_file;  // No file that it names is removed.
  std::vector<std::string> parameters;  // The names of those files may depend on them.
  std::uint64_t seed = 0;               // For the record.
  bool dry_run = false;
  bool estimate = false;
  std::optional<std::filesystem::path> mapping;
  std::optional<std::filesystem::path> saved_mapping;
  std::optional<std::filesystem::path> dump_folder;
  Stopwatch stopwatch;  // For host.seconds, so make the options before loading the workload.
};

// Compiles, simulates and checks a workload, and writes the results. SystemC allows one such run in
// a process. Throws an InputError.
RunRecord run_workload(const Workload& workload, const Machine& machine, const RunOptions& options);

}  // namespace lacuna

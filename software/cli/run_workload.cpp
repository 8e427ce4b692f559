#include "software/cli/run_workload.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "software/analysis/writers.h"
#include "software/base/output_file.h"
#include "software/base/progress.h"
#include "software/base/result_folder.h"
#include "software/compiler/compile.h"
#include "software/compiler/format_notes.h"
#include "software/frontends/formats/npy.h"
#include "software/frontends/workload_files.h"
#include "software/runtime/host_cost.h"
#include "software/runtime/host_layers.h"
#include "software/runtime/run_folder.h"
#include "software/simulator/simulation.h"
#include "software/simulator/timing_only.h"

namespace lacuna {
namespace {

void measure_distance(const Workload& workload, TensorId output, const Tensor& values,
                      RunRecord& record) {
  for (const Expectation& expectation : workload.expected.outputs) {
    if (expectation.output == output) {
      record.distances.push_back(distance_from(expectation, workload.tensors[output], values));
    }
  }
}

void judge_distances(const Workload& workload, const Machine& machine, const RunOptions& options,
                     RunRecord& record) {
  if (record.distances.empty()) {
    return;
  }
  record.reason_to_differ =
      options.no_check ? "--no-check was given" : reason_to_differ(workload, machine);
  const auto far = std::ranges::find_if_not(record.distances, &Distance::within_tolerance);
  if (far != record.distances.end() && !record.reason_to_differ && record.status == Status::kOk) {
    record.status = Status::kMismatch;
    record.message = fmt::format(
        "output '{}' is {:.3g} from its expected values, beyond the tolerance of {:.3g}: {}",
        far->output, far->distance, far->tolerance, far->worst);
  }
}

double making_seconds(const Workload& workload) {
  double seconds = 0;
  for (const TensorSpec& tensor : workload.tensors) {
    seconds += tensor.constant ? tensor.constant->making_seconds : 0;
  }
  return seconds;
}

compiler::Compiled compile_as_told(const Workload& workload, const Machine& machine,
                                   const RunOptions& options) {
  const auto forced = options.mapping
                          ? std::optional(compiler::read_mapping(*options.mapping, workload))
                          : std::nullopt;
  compiler::Compiled compiled = compiler::compile(workload, machine,
                                                  {.forced = forced ? &*forced : nullptr,
                                                   .dump_folder = options.dump_folder,
                                                   .memory = options.memory});
  if (options.saved_mapping) {
    OutputFile file(*options.saved_mapping);
    write_mapping(file, compiled.mapping);
    file.check();
  }
  return compiled;
}

void simulate(const Workload& workload, const Machine& machine, const RunOptions& options,
              RunRecord& record, RunFolder& folder) {
  warn_if_very_large(workload);
  const Stopwatch compiling;
  const double loaded = making_seconds(workload);
  compiler::Compiled compiled = compile_as_told(workload, machine, options);
  record.host.load = making_seconds(workload);
  record.host.compile = compiling.seconds() - (record.host.load - loaded);

  Simulation simulation(workload, machine, options, std::move(compiled), record);
  warn_if_very_long(simulation.cost(), options.estimate);
  catch_interrupts();
  simulation.run();
  const bool finished =
      simulation.finished() && (record.status == Status::kOk || record.status == Status::kMismatch);
  if (!finished || record.timing_only) {
    return;
  }
  for (std::size_t index = 0; index < workload.outputs.size(); ++index) {
    const std::string& name = workload.tensors[workload.outputs[index]].name;
    const std::string file = "outputs/" + file_name_for(name) + ".npy";
    record.outputs.emplace_back(name, file);
    const Tensor values = simulation.read_output(index);
    measure_distance(workload, workload.outputs[index], values, record);
    folder.add(file, [&](std::ostream& out) { write_npy(out, values); });
  }
}

void spare_files_in_use(RunFolder& folder, const RunOptions& options) {
  for (const auto& recording : {options.waveform.file, options.timeline, options.dram_trace,
                                options.mapping, options.saved_mapping}) {
    folder.spare(recording);
  }
  if (options.workload_file && !folder.earlier_outputs().empty()) {
    for (const std::filesystem::path& input :
         workload_files(*options.workload_file, options.parameters)) {
      folder.spare(input);
    }
  }
}

}  // namespace

RunRecord run_workload(const Workload& workload, const Machine& machine,
                       const RunOptions& options) {
  if (options.modes.timing_only) {
    check_timing_ignores_values(workload, machine, options);
  }
  compiler::check_model_fits(workload, machine);
  RunFolder folder(options.out);
  spare_files_in_use(folder, options);
  RunRecord record{.workload = workload.name,
                   .parameters = workload.parameters,
                   .seed = options.seed,
                   .notes = notes_on(workload),
                   .status = Status::kDryRun,
                   .layers = describe_layers(workload)};
  record.timing_only = options.modes.timing_only;
  record.generation = workload.generation;
  std::ranges::move(compiler::format_notes(workload, machine), std::back_inserter(record.notes));
  Diagnosis diagnosis;
  if (options.dry_run) {
    if (options.mapping || options.saved_mapping || options.dump_folder || options.estimate) {
      compiler::Compiled compiled = compile_as_told(workload, machine, options);
      if (options.estimate) {
        warn_if_very_long(HostCost(workload, compiled, options.memory, options.checks()), true);
      }
      record.mapping = std::move(compiled.mapping);
    } else {
      compiler::check_fit(workload, machine);
    }
    record.earlier_outputs = folder.earlier_outputs();
    for (const std::string& file : record.earlier_outputs) {
      folder.spare(options.out / file);
    }
    folder.spare(options.out / kDefaultWaveform);
  } else {
    simulate(workload, machine, options, record, folder);
    judge_distances(workload, machine, options, record);
    diagnosis = diagnose(record, machine);
    folder.add("report.html",
               [&](std::ostream& out) { write_report_html(out, record, diagnosis, machine); });
  }
  record.host.total = options.stopwatch.seconds();
  folder.add("layers.csv",
             [&](std::ostream& out) { write_layers_csv(out, record, diagnosis, machine); });
  folder.add("stats.json",
             [&](std::ostream& out) { write_stats_json(out, record, diagnosis, machine); });
  folder.commit();
  return record;
}

}  // namespace lacuna

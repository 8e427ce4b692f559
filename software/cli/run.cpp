#include "software/cli/run_workload.h"

#include <spdlog/spdlog.h>

#include <iostream>
#include <memory>

#include "software/analysis/writers.h"
#include "software/base/result_folder.h"
#include "software/base/shipped.h"
#include "software/base/terminal.h"
#include "software/cli/commands.h"
#include "software/cost/chip.h"
#include "software/frontends/load.h"
#include "software/runtime/run_folder.h"
#include "software/runtime/waveform/gtkwave.h"
#include "software/runtime/waveform/selection.h"
#include "software/simulator/lockstep/selection.h"

namespace lacuna {
namespace {

struct RunArguments {
  std::optional<std::string> workload;
  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> weight_mib;
  MachineOptions machine;
  LoadOptions load;
  RunOptions run;
};

// The demo always shows a waveform: the cycles in which its look-ups and its products overlap.
void choose_waveform(RunArguments& arguments) {
  constexpr Cycle kDemoCycles = 500;
  WaveformOptions& waveform = arguments.run.waveform;
  if (waveform.file || (arguments.workload && !waveform.narrowed())) {
    return;
  }
  waveform.file = arguments.run.out / kDefaultWaveform;
  if (!arguments.workload && !waveform.cycles && !waveform.layer) {
    waveform.layer = "bottom2";
    waveform.most_cycles = kDemoCycles;
  }
}

// Compiling may take long, and a dry run never gets as far as the waveform.
void check_window(const WaveformOptions& waveform, const Workload& workload) {
  parse_cycle_range(waveform.cycles.value_or(":"));
  if (waveform.layer) {
    layers_named(*waveform.layer, describe_layers(workload));
  }
}

void say_where_results_are(const RunOptions& options) {
  std::cout << "Results: " << printable(options.out.string()) << '\n';
  if (options.dry_run) {
    return;
  }
  std::cout << "Report: " << printable((options.out / "report.html").string()) << '\n';
  if (const auto& file = options.waveform.file) {
    std::cout << "Waveform: " << printable(file->string());
    if (std::filesystem::is_regular_file(*file)) {
      std::cout << " (gtkwave " << printable(save_file_of(*file).string()) << ')';
    }
    std::cout << '\n';
  }
}

int run_command(RunArguments& arguments) {
  Machine machine;
  arguments.machine.apply(machine);
  RunOptions& options = arguments.run;
  options.seed = arguments.load.seed = arguments.seed.value_or(0);
  options.parameters = arguments.load.parameters;
  if (const auto mib = arguments.weight_mib) {
    options.memory.bytes = std::min<std::uint64_t>(*mib, SIZE_MAX >> 20) << 20;
  }
  check_rtl_covers(machine, options.rtl);
  options.rtl.waveform = options.out / "rtl-mismatch.vcd";
  if (arguments.workload) {
    options.workload_file = own_or_shipped(*arguments.workload, "workloads");
  }
  const Workload workload = options.workload_file
                                ? load_workload(*options.workload_file, arguments.load)
                                : demo_workload(arguments.load);
  choose_waveform(arguments);
  expect_distinct({options.workload_file, arguments.machine.file, options.mapping},
                  {options.out / "layers.csv", options.waveform.file, options.timeline,
                   options.dram_trace, options.saved_mapping});
  check_window(options.waveform, workload);
  if (const auto warning = cost::Chip(machine).clock_warning) {
    spdlog::warn("{}", *warning);
  }
  const RunRecord record = run_workload(workload, machine, options);
  write_summary(std::cout, record, diagnose(record, machine), machine);
  say_where_results_are(options);
  if (!record.message.empty()) {
    spdlog::error("{}", record.message);
  }
  return exit_code(record.status);
}

}  // namespace

Command declare_run(CLI::App& command) {
  const auto arguments = std::make_shared<RunArguments>();
  RunOptions& run = arguments->run;
  command
      .add_option("workload", arguments->workload,
                  "A workload in YAML, a SCALE-Sim topology, a language model's folder or "
                  "config.json, or a shipped workload's name; the demo without one")
      ->type_name("FILE");
  arguments->machine.declare(command);
  command.add_option("--out", run.out, "The folder for the results (lacuna-out)")->type_name("DIR");
  add_count(command, "--seed", arguments->seed, "For seeded values (0)");
  command.add_flag("--dry-run", run.dry_run, "Check the input and list the layers");
  command.add_flag("--estimate", run.estimate,
                   "Estimate cycles, time and memory before any run, not only a long one");
  command.add_flag("--no-check", run.no_check, "Do not compare with the reference");
  command.add_flag("--timing-only", run.modes.timing_only,
                   "Give the same cycles sooner: compute, check and write no values");
  add_count(command, "--weight-memory", arguments->weight_mib,
            "MiB of host memory for weights that could be made again (1024)");
  add_count(command, "--max-cycles", run.max_cycles, "Stop after so many cycles");
  command.add_option("--param", arguments->load.parameters, "One of the workload's parameters")
      ->type_name("NAME=VALUE")
      ->allow_extra_args(false);
  command.add_option("--dtype", arguments->load.dtype, "The type of the weights")
      ->type_name("int8|bf16|...");
  command.add_option("--sparsity", arguments->load.sparsity, "Prune the weights")
      ->type_name("0.9|2:4");
  for (const LanguageOptions::Key& key : LanguageOptions::keys()) {
    const auto set = [&key, &options = arguments->load.language](const std::string& text) {
      options.set(key, text);
    };
    command.add_option_function<std::string>(key.flag(), set, std::string(key.description))
        ->type_name(std::string(key.value))
        ->group("Language models");
  }
  // The Python package's command turns it into --tokens before this program sees it.
  const auto refuse_prompt = [](const std::string& /*text*/) {
    throw InputError(
        "--prompt needs the command that the Python package installs, with the extra lacuna[text]; "
        "this program takes --tokens");
  };
  command
      .add_option_function<std::string>("--prompt", refuse_prompt,
                                        "The prompt, for the folder's tokenizer")
      ->type_name("TEXT")
      ->group("Language models");
  command
      .add_option("--save-mapping", run.saved_mapping, "Write how each layer is tiled and fused")
      ->type_name("FILE");
  command.add_option("--mapping", run.mapping, "Tile and fuse as that file says")
      ->type_name("FILE");
  command
      .add_option("--dump-passes", run.dump_folder,
                  "Write the graph after each pass of the compiler")
      ->type_name("DIR");
  declare_waveform(command, run.waveform);
  command.add_option("--trace-layer", run.waveform.layer, "Trace only while this layer runs")
      ->type_name("NAME");
  command
      .add_option("--timeline", run.timeline,
                  "Write each engine's instructions in Chrome's trace format, for Perfetto")
      ->type_name("FILE");
  command
      .add_option("--dram-trace", run.dram_trace,
                  "Write every DRAM burst, as `lacuna traffic` and DRAMsim3 read them")
      ->type_name("FILE");
  declare_lockstep(command, run.rtl);
  command.add_flag("--check-protocol", run.modes.check_protocol, "Monitor every TLM socket");
  add_count(command, "--random-stalls", run.modes.random_stalls,
            "Test mode: freeze units at random, from this seed");
  add_count(command, "--shuffle-units", run.modes.shuffle_units,
            "Test mode: build the units in the order that this seed gives");
  command.add_flag("--never-sleep", run.modes.never_sleep,
                   "Test mode: step every unit in every cycle");
  return [arguments] { return run_command(*arguments); };
}

}  // namespace lacuna

#include <algorithm>
#include <iostream>
#include <memory>
#include <thread>

#include "software/base/shipped.h"
#include "software/base/text.h"
#include "software/cli/commands.h"
#include "software/study/run_sweep.h"

namespace lacuna {
namespace {

struct SweepArguments {
  std::string file;
  std::string out;
  std::optional<std::filesystem::path> relative_to;
  bool is_task = false;
  bool timing_only = false;
  bool on_slurm = false;
  study::SlurmOptions slurm;
};

int sweep_command(const SweepArguments& arguments) {
  if (arguments.is_task) {
    return study::run_slurm_task(arguments.file);
  }
  if (arguments.out.empty()) {
    throw InputError("--out is missing: a sweep needs a folder for its results");
  }
  const study::SweepOptions options{
      .out = arguments.out,
      .program = std::filesystem::read_symlink("/proc/self/exe"),
      .jobs = arguments.slurm.jobs.value_or(std::max(1U, std::thread::hardware_concurrency())),
      .slurm = arguments.on_slurm ? std::optional(arguments.slurm) : std::nullopt};
  study::Sweep sweep =
      study::read_sweep(own_or_shipped(arguments.file, "sweeps"), arguments.relative_to);
  if (arguments.timing_only) {
    sweep.make_timing_only();
  }
  return run_sweep(sweep, options, std::cout);
}

}  // namespace

Command declare_sweep(CLI::App& command) {
  const auto arguments = std::make_shared<SweepArguments>();
  study::SlurmOptions& slurm = arguments->slurm;
  command.add_option("sweep", arguments->file, "A sweep in YAML, or a shipped study's name")
      ->type_name("FILE")
      ->required();
  command
      .add_option("--out", arguments->out, "The folder for the results; finished points are kept")
      ->type_name("DIR");
  command
      .add_option("--relative-to", arguments->relative_to,
                  "Where the files that the sweep names are (beside it)")
      ->type_name("DIR");
  command.add_flag("--timing-only", arguments->timing_only,
                   "Run every point with --timing-only: the same cycles sooner, and no check");
  add_count(command, "--jobs", slurm.jobs, "Points at a time (one for each core; on Slurm, all)", 1,
            study::kMostPoints);
  CLI::Option* on_slurm =
      command.add_flag("--slurm", arguments->on_slurm, "Run the points as a job array, and wait");
  for (const std::string name : {"--partition", "--account", "--time"}) {
    const auto pass_on = [name, &slurm](const std::string& text) {
      slurm.sbatch.push_back(fmt::format("{}={}", name, text));
    };
    command.add_option_function<std::string>(name, pass_on, "As for sbatch, for each point")
        ->needs(on_slurm);
  }
  command
      .add_option_function<std::vector<std::string>>(
          "--sbatch",
          [&slurm](const std::vector<std::string>& options) {
            for (const std::string& option : options) {
              if (option.starts_with("--clusters") || option.starts_with("-M")) {
                throw InputError(
                    "--sbatch={}: set SLURM_CLUSTERS instead, so that squeue and scancel ask that "
                    "cluster too",
                    option);
              }
              slurm.sbatch.push_back(option);
            }
          },
          "Any other option for sbatch, as in --sbatch=--mem=4G")
      ->type_name("OPTION")
      ->allow_extra_args(false)
      ->needs(on_slurm);
  add_count(command, "--array-size", slurm.array_size, "Points in one array (the cluster's limit)",
            1, study::kMostPoints)
      ->needs(on_slurm);
  command.add_flag("--task", arguments->is_task)->group("");  // For the job script alone.
  return [arguments] { return sweep_command(*arguments); };
}

}  // namespace lacuna

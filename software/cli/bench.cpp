#include <spdlog/spdlog.h>

#include <algorithm>
#include <iostream>
#include <memory>

#include "software/analysis/writers.h"
#include "software/base/result_folder.h"
#include "software/base/shipped.h"
#include "software/base/table.h"
#include "software/cli/commands.h"
#include "software/runtime/run_folder.h"
#include "software/simulator/bench/run_bench.h"
#include "software/simulator/driver.h"
#include "software/simulator/lockstep/selection.h"

namespace lacuna {
namespace {

constexpr const char* kOwnUnit = "own";

struct BenchArguments {
  std::filesystem::path file;
  std::vector<std::string> settings;
  std::filesystem::path out = "lacuna-out";
  bench::Options options;
};

void print_verdict(const bench::Verdict& verdict, const std::filesystem::path& waveform) {
  const RunRecord& record = verdict.record;
  std::cout << fmt::format("{}: {} in {} cycles; checks: {}\n", record.workload,
                           record.status == Status::kOk ? "passed" : "failed", record.cycles,
                           verdict.checks);
  if (!verdict.fault.empty()) {
    std::cout << "Ended by a " << verdict.fault << '\n';
  }
  for (const RtlRecord& rtl : record.rtl) {
    std::cout << fmt::format("RTL of {}: {} cycles compared, {} mismatches\n", rtl.unit,
                             with_commas(rtl.cycles_compared), rtl.mismatches);
  }
  std::cout << "Waveform: " << waveform.string() << '\n';
  for (const std::string& failure : verdict.failures) {
    spdlog::error("{}", failure);
  }
}

int bench_command(BenchArguments& arguments) {
  const std::filesystem::path file = own_or_shipped(arguments.file, "benches");
  const bench::Bench bench(file, arguments.settings);
  bench::Options& options = arguments.options;
  std::ranges::replace(options.rtl.units, std::string(kOwnUnit), bench.unit);
  check_rtl_covers(bench.machine, options.rtl);
  options.rtl.waveform = arguments.out / "rtl-mismatch.vcd";
  const std::filesystem::path waveform =
      options.waveform.file.value_or(arguments.out / kDefaultWaveform);
  options.waveform.file = waveform;
  expect_distinct({file}, {waveform});

  RunFolder folder(arguments.out);
  folder.spare(waveform);
  catch_interrupts();
  bench::Verdict verdict = bench::run_bench(bench, options);
  verdict.record.workload = file.stem().string();
  folder.add("stats.json",
             [&](std::ostream& out) { write_stats_json(out, verdict.record, {}, bench.machine); });
  folder.commit();
  print_verdict(verdict, waveform);
  return exit_code(verdict.record.status);
}

}  // namespace

Command declare_bench(CLI::App& command) {
  const auto arguments = std::make_shared<BenchArguments>();
  command.add_option("bench", arguments->file, "A bench in YAML, or a shipped bench's name")
      ->type_name("FILE")
      ->required();
  command.add_option("--set", arguments->settings, "One parameter, in place of the bench's")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
  command
      .add_option("--out", arguments->out,
                  "The folder for the waveform and stats.json (lacuna-out)")
      ->type_name("DIR");
  declare_waveform_file(command, arguments->options.waveform, "Write the waveform there instead");
  declare_lockstep(command, arguments->options.rtl);
  command.get_option("--rtl")
      ->description(
          "Compare with the RTL in every cycle: of the bench's own unit, all, or those named")
      ->expected(0, 1)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
      ->default_str(kOwnUnit);
  return [arguments] { return bench_command(*arguments); };
}

}  // namespace lacuna

#include "software/simulator/traffic/traffic.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <bit>
#include <iostream>
#include <memory>

#include "software/analysis/writers.h"
#include "software/base/result_folder.h"
#include "software/base/text.h"
#include "software/cli/commands.h"
#include "software/frontends/trace_line.h"
#include "software/runtime/run_folder.h"

namespace lacuna {
namespace {

struct TrafficArguments {
  std::string target = "dram";
  std::optional<std::string> pattern;
  MachineOptions machine;
  TrafficOptions traffic;
  std::filesystem::path out = "lacuna-out";
};

template <class Value>
CLI::Option* add_real(CLI::App& command, const std::string& name, Value& value,
                      const std::string& description, double least, double most) {
  const auto parse = [=, &value](const std::string& text) {
    const std::optional<double> number = parse_real(text);
    if (!number || !(*number >= least && *number <= most)) {
      throw InputError("{}: found {}, expected a number from {} to {}", name, excerpt(text), least,
                       most);
    }
    value = *number;
  };
  return command.add_option_function<std::string>(name, parse, description)->type_name("X");
}

CLI::Option* declare_pattern(CLI::App& command, TrafficArguments& arguments) {
  PatternOptions& pattern = arguments.traffic.pattern;
  const std::vector<std::string> names(kPatternNames.begin(), kPatternNames.end());
  CLI::Option* const kind =
      command.add_option("--pattern", arguments.pattern, "Make the requests, without a file")
          ->transform(CLI::IsMember(names, CLI::ignore_case));
  for (CLI::Option* option : {
           add_count(command, "--steps", pattern.steps,
                     "Raise the load in so many steps, and draw latency against bandwidth", 1,
                     1000),
           add_real(command, "--load", pattern.gb_per_second,
                    "The GB/s offered (all at once), or with --steps the last (the peak)", 1e-6,
                    1e9),
           add_count(command, "--requests", pattern.requests,
                     "Requests at each load (enough for 20 us, and at least 50000)", 1,
                     std::size_t{1} << 40),
           add_real(command, "--writes", pattern.write_share,
                    "The share of writes, from 0 to 1 (0)", 0, 1),
           add_count(command, "--footprint", pattern.footprint_bytes,
                     "Addresses stay below so many bytes (the whole memory)", 1),
           add_count(command, "--stride", pattern.stride_bytes,
                     "For strided: bytes from one request to the next (4096)", 1),
           add_real(command, "--exponent", pattern.exponent,
                    "For zipf: the k-th most frequent block has a chance of k^-X (1)", 0, 100),
           add_count(command, "--seed", pattern.seed, "For the random addresses and writes (0)"),
       }) {
    option->needs(kind);
  }
  return kind;
}

void complete_traffic(TrafficArguments& arguments, const CLI::App& command) {
  TrafficOptions& traffic = arguments.traffic;
  if (!traffic.trace && !arguments.pattern) {
    throw InputError("a trace is required, or --pattern");
  }
  if (!std::has_single_bit(traffic.request_bytes)) {
    throw InputError("--request-bytes: found {}, expected a power of two", traffic.request_bytes);
  }
  traffic.to_scratchpad = arguments.target == "scratchpad";
  if (arguments.pattern) {
    traffic.pattern.kind = static_cast<PatternKind>(
        std::ranges::find(kPatternNames, *arguments.pattern) - kPatternNames.begin());
  }
  for (const auto& [option, name] : {std::pair{"--stride", "strided"}, {"--exponent", "zipf"}}) {
    if (command.count(option) > 0 && arguments.pattern != name) {
      throw InputError("{} is for --pattern {}", option, name);
    }
  }
}

int play_traffic(const TrafficArguments& arguments) {
  const TrafficOptions& traffic = arguments.traffic;
  Machine machine;
  arguments.machine.apply(machine);
  expect_distinct({traffic.trace, arguments.machine.file}, {traffic.waveform.file});
  RunFolder folder(arguments.out);
  folder.spare(traffic.waveform.file);
  const RunRecord record = run_traffic(machine, traffic);
  if (!traffic.trace) {
    folder.add("report.html",
               [&](std::ostream& out) { write_traffic_report(out, record, machine); });
  }
  folder.add("stats.json", [&](std::ostream& out) { write_stats_json(out, record, {}, machine); });
  folder.commit();
  write_traffic_summary(std::cout, record, machine);
  if (!record.message.empty()) {
    spdlog::error("{}", record.message);
  }
  return exit_code(record.status);
}

}  // namespace

Command declare_traffic(CLI::App& command) {
  const auto arguments = std::make_shared<TrafficArguments>();
  TrafficOptions& traffic = arguments->traffic;
  CLI::Option* const trace =
      command
          .add_option("trace", traffic.trace,
                      "Requests in the form of DRAMsim3, DRAMSys or Ramulator; may be a pipe")
          ->type_name("FILE");
  command.add_flag("--fold", traffic.fold, "Take the trace's addresses modulo the memory's size")
      ->needs(trace);
  add_real(command, "--trace-mhz", traffic.trace_mhz,
           "The clock of the trace's cycles (the memory's)", 1e-3, 1e6)
      ->needs(trace);
  declare_pattern(command, *arguments)->excludes(trace);
  add_count(command, "--request-bytes", traffic.request_bytes,
            "A request without a length of its own: a power of two (64)", 1, kLongestTraceRequest);
  command.add_option("--target", arguments->target, "The memory (dram)")
      ->transform(CLI::IsMember({"dram", "scratchpad"}, CLI::ignore_case));
  arguments->machine.declare(command);
  command
      .add_option("--out", arguments->out,
                  "The folder for stats.json, and a pattern's report.html (lacuna-out)")
      ->type_name("DIR");
  declare_waveform(command, traffic.waveform);
  command.add_flag("--check-protocol", traffic.check_protocol, "Monitor the TLM socket");
  return [arguments, &command] {
    complete_traffic(*arguments, command);
    return play_traffic(*arguments);
  };
}

}  // namespace lacuna

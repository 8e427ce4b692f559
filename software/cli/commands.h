#pragma once

#include <CLI/CLI.hpp>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "models/arch/machine.h"
#include "software/base/text.h"
#include "software/simulator/lockstep/options.h"
#include "software/simulator/waveform_options.h"

namespace lacuna {

// Runs a command whose options are parsed, and returns the exit code.
using Command = std::function<int()>;

// Each declares its options on its subcommand.
Command declare_run(CLI::App& command);
Command declare_bench(CLI::App& command);
Command declare_traffic(CLI::App& command);
Command declare_sweep(CLI::App& command);
Command declare_diff(CLI::App& command);
Command declare_rtl(CLI::App& command);
Command declare_config(CLI::App& command);
Command declare_describe(CLI::App& command);
Command declare_glossary(CLI::App& command);
Command declare_instructions(CLI::App& command);

// --config and --set.
struct MachineOptions {
  void declare(CLI::App& command);
  void apply(Machine& machine) const;

  std::optional<std::string> file;
  std::vector<std::string> settings;
};

// Adds an option that takes a whole decimal number, which CLI11 alone would let wrap round.
template <class Value>
CLI::Option* add_count(CLI::App& command, const std::string& name, Value& value,
                       const std::string& description, std::size_t least = 0,
                       std::size_t most = INT64_MAX) {
  const auto parse = [=, &value](const std::string& text) {
    value = expect_count(text, name, least, most);
  };
  return command.add_option_function<std::string>(name, parse, description)->type_name("N");
}

// --vcd and --fst.
void declare_waveform_file(CLI::App& command, WaveformOptions& options,
                           const std::string& description);

// Those, --trace-cycles and --trace-scope.
void declare_waveform(CLI::App& command, WaveformOptions& options);

// --rtl, --rtl-source and --rtl-coverage.
void declare_lockstep(CLI::App& command, LockstepOptions& options);

}  // namespace lacuna

#include <cstdint>

#include "software/base/shipped.h"
#include "software/base/text.h"
#include "software/cli/commands.h"
#include "software/frontends/config.h"

namespace lacuna {

void MachineOptions::declare(CLI::App& command) {
  command
      .add_option(
          "--config", file,
          "A YAML file of what differs from the defaults, a named machine or SCALE-Sim's .cfg")
      ->type_name("FILE");
  command.add_option("--set", settings, "One parameter; `lacuna config` lists them")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
}

void MachineOptions::apply(Machine& machine) const {
  configure(machine, file ? std::optional(own_or_shipped(*file, "hardware")) : std::nullopt,
            settings);
}

void declare_waveform_file(CLI::App& command, WaveformOptions& options,
                           const std::string& description) {
  const auto add = [&](const std::string& name, bool fst, const std::string& text) {
    const auto choose = [fst, &options](const std::string& file) { options.write_to(file, fst); };
    return command.add_option_function<std::string>(name, choose, text)->type_name("FILE");
  };
  CLI::Option* const vcd = add("--vcd", false, description);
  add("--fst", true, "The same in gtkwave's compressed format, FST")->excludes(vcd);
}

void declare_waveform(CLI::App& command, WaveformOptions& options) {
  declare_waveform_file(command, options, "Write a waveform, with a gtkwave save file beside it");
  command.add_option("--trace-cycles", options.cycles, "Trace only these cycles")
      ->type_name("FIRST:LAST");
  command
      .add_option("--trace-scope", options.scopes, "Trace only the scopes or signals that match")
      ->type_name("GLOB")
      ->allow_extra_args(false);
}

}  // namespace lacuna

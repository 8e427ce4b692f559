#include <spdlog/sinks/ostream_sink.h>
#include <spdlog/spdlog.h>
#include <sys/prctl.h>

#include <csignal>
#include <cstdlib>
#include <iostream>
#include <map>
#include <new>
#include <systemc>

#include "models/arch/errors.h"
#include "software/base/terminal.h"
#include "software/cli/commands.h"
#include "software/cli/heap.h"
#include "software/runtime/run_record.h"

namespace lacuna {
namespace {

void log_systemc_report(const sc_core::sc_report& report, const sc_core::sc_actions& actions) {
  if ((actions & sc_core::SC_THROW) != 0) {
    throw report;  // NOLINT(misc-throw-by-value-catch-by-reference)
  }
  spdlog::warn("SystemC: {}", report.what());
}

// Before the libraries' own initialisers, of which SystemC's clear 3 MiB.
[[gnu::section(".preinit_array"), gnu::used]] void (*const kFirstOfAll)() = prepare_heap;

int dispatch(int argc, char** argv) {
  CLI::App app("A cycle-accurate model of a sparse neural-network accelerator", "lacuna");
  app.set_version_flag("--version", LACUNA_VERSION);
  app.require_subcommand(0, 1);
  std::map<const CLI::App*, Command> commands;
  const auto add = [&](const char* name, Command (*declare)(CLI::App&), const char* description) {
    CLI::App* command = app.add_subcommand(name, description);
    commands[command] = declare(*command);
  };
  add("run", declare_run, "Run a workload and check it against the reference");
  add("bench", declare_bench, "Run one unit's testbench, written in YAML");
  add("traffic", declare_traffic, "Play a trace or a pattern of requests to one memory alone");
  add("sweep", declare_sweep, "Run every combination of workloads and parameters");
  add("diff", declare_diff, "Show what changed between two runs or sweeps");
  add("rtl", declare_rtl, "Print the top, parameters and files of one unit's RTL for a machine");
  add("config", declare_config, "Print every parameter, resolved and described, as YAML");
  add("describe", declare_describe, "Print the operators, parameters and options, as JSON");
  add("glossary", declare_glossary, "Print every counter, stall cause and signal");
  add("instructions", declare_instructions, "Print the encoding of every instruction");
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kBadInput;
  }
  if (app.get_subcommands().empty()) {
    std::cerr << app.help();
    return kBadInput;
  }
  return commands.at(app.get_subcommands().front())();
}

}  // namespace
}  // namespace lacuna

int sc_main(int argc, char** argv) {
  const lacuna::TerminalFilter output(std::cout);
  const lacuna::TerminalFilter errors(std::cerr);
  spdlog::set_default_logger(spdlog::create<spdlog::sinks::ostream_sink_mt>("lacuna", std::cerr));
  spdlog::set_pattern("%n: %l: %v");
  sc_core::sc_report_handler::set_handler(lacuna::log_systemc_report);
  try {
    return lacuna::dispatch(argc, argv);
  } catch (const std::bad_alloc&) {
    spdlog::error("this computer has too little memory for the run");
  } catch (const lacuna::InputError& error) {
    spdlog::error("{}", error.what());
  } catch (const std::filesystem::filesystem_error& error) {
    spdlog::error("{}: {}", error.path1().string(), error.code().message());
  } catch (const std::exception& error) {
    spdlog::critical("{}", error.what());
    return 3;
  }
  return lacuna::kBadInput;
}

int main(int argc, char** argv) {
  // Set by the Python package, so that an interpreter that is killed leaves no run behind.
  constexpr const char* kEndsWithCaller = "LACUNA_ENDS_WITH_CALLER";
  setenv("SYSTEMC_DISABLE_COPYRIGHT_MESSAGE", "1", 1);
  std::signal(SIGXFSZ, SIG_IGN);  // A file past its size limit is then a failed write.
  if (getenv(kEndsWithCaller) != nullptr) {
    unsetenv(kEndsWithCaller);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
  }
  return sc_core::sc_elab_and_sim(argc, argv);
}

#include <fmt/core.h>

#include <iostream>

#include "models/kernel/component.h"
#include "software/cli/commands.h"
#include "software/simulator/platform.h"

namespace lacuna {
namespace {

constexpr std::string_view kGlossaryPreface = R"(# Glossary

Every stall cause, counter and signal of the default machine with a cache and a codec.
docs/reference/results.md defines the figures that are derived from them.

In each cycle a component is `busy`, `idle` or stalled for one cause. In a waveform each has the
signals `busy`, which is 1 in the cycles that count as busy, and `state`, which names the state.
)";

std::string table_cell(std::string_view text) {
  std::string cell;
  for (const char letter : text) {
    cell.append(letter == '|' || letter == '<' || letter == '*' ? "\\" : "").push_back(letter);
  }
  return cell;
}

std::string values_of(const Probe& probe) {
  std::string text;
  for (const std::string& label : probe.labels()) {
    text += fmt::format("{}`{}`", text.empty() ? ": " : ", ", label);
  }
  return text;
}

void print_glossary_table(std::string_view header, const std::string& rows) {
  if (!rows.empty()) {
    std::cout << '\n' << header << rows;
  }
}

std::string price_of(const Price& price, const Machine& machine) {
  if (price.parameter == nullptr) {
    return "none";
  }
  return fmt::format("{}`{}`", price.times == 1 ? "" : fmt::format("{} x ", price.times),
                     (machine.energy.*price.parameter).key());
}

void print_glossary_entry(const Component& component, const Machine& machine) {
  const ComponentStatistics statistics = component.statistics();
  std::string stalls;
  for (const StallCycles& stall : statistics.stalls) {
    stalls += fmt::format("| `{}` | {} |\n", stall.cause, table_cell(stall.description));
  }
  std::string counters;
  for (const CounterValue& counter : statistics.counters) {
    counters += fmt::format("| `{}` | {} | {} | {} |\n", counter.name, counter.unit,
                            table_cell(counter.description), price_of(counter.price, machine));
  }
  std::string signals;
  for (const Probe* probe : component.probes()) {
    if (probe->name() != "busy" && probe->name() != "state") {
      signals += fmt::format("| `{}` | {} | {}{} |\n", probe->name(), probe->bits(),
                             table_cell(probe->description()), values_of(*probe));
    }
  }
  std::cout << "\n## " << component.path() << '\n';
  print_glossary_table("| Stall cause | Meaning |\n|---|---|\n", stalls);
  print_glossary_table("| Counter | Unit | Meaning | Energy |\n|---|---|---|---|\n", counters);
  print_glossary_table("| Signal | Bits | Meaning |\n|---|---|---|\n", signals);
}

}  // namespace

Command declare_glossary(CLI::App& /*command*/) {
  return [] {
    Machine machine;
    machine.set("dma.cache_kib", "64");
    machine.set("dma.compression", "true");
    machine.resolve();
    const Platform platform(machine, {});
    std::cout << kGlossaryPreface;
    for (const Component* component : platform.context.components()) {
      print_glossary_entry(*component, machine);
    }
    return 0;
  };
}

}  // namespace lacuna

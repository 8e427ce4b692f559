#include "software/analysis/wording.h"

#include <fmt/core.h>

#include <algorithm>

#include "software/base/table.h"

namespace lacuna {

std::string describe(const Bottleneck& bottleneck, const Machine& machine) {
  std::string text(bottleneck.limit.words);
  for (const Parameter* parameter : machine.parameters()) {
    if (parameter->key() == bottleneck.remedy.key) {
      text += fmt::format("; {} {} (now {})", bottleneck.remedy.verb, parameter->key(),
                          parameter->text());
    }
  }
  return text;
}

std::string describe(const Bound& bound, Cycle cycles) {
  if (bound.cycles == 0) {
    return "0 cycles";
  }
  return fmt::format(
      "{} cycles, {}; the run takes {:.2f} times that", with_commas(bound.cycles),
      bound.by == "dram" ? "the least time at DRAM" : fmt::format("the work of {}", bound.by),
      ratio(cycles, bound.cycles));
}

std::string describe(const Machine& machine) {
  Machine defaults;
  defaults.dram.preset.set(machine.dram.preset);
  defaults.resolve();
  defaults.dram.preset.set(DramPreset::kDdr4);  // It is named, but not all that follows from it.
  const auto own = machine.parameters();
  const auto usual = defaults.parameters();
  std::string text;
  for (std::size_t index = 0; index < own.size(); ++index) {
    if (own[index]->text() != usual[index]->text()) {
      text += fmt::format("{} {}={}", text.empty() ? ", but for" : ",", own[index]->key(),
                          own[index]->text());
    }
  }
  return fmt::format("The default machine{}.", text);
}

std::string evidence(const RunRecord& run, const Diagnosis& diagnosis, const Machine& machine) {
  if (diagnosis.limits.empty()) {
    return "No instruction ran.";
  }
  const Tally& counts = run.usage.counts;
  std::string text = fmt::format("It takes {} of the critical path.",
                                 percent(diagnosis.whole.bottleneck.critical_cycles, run.cycles));
  if (counts["mac.busy"] > 0) {
    text += fmt::format(
        " The array multiplies in {} of the cycles, and {} of its multipliers then have a non-zero "
        "weight.",
        percent(counts["mac.busy"], run.cycles),
        percent(counts["mac.effectual_macs"], counts["mac.issued_macs"]));
  }
  if (!machine.memory.ideal && run.usage.least.bytes() > 0) {
    const double bytes =
        (counts["dram.read_bursts"] + counts["dram.write_bursts"]) * machine.dram.burst_bytes;
    text += fmt::format(
        " DRAM runs at {} of its peak, and moves {:.2f} times the least possible bytes.",
        percent(bytes / dram_bytes_per_cycle(machine), run.cycles),
        ratio(dram_bytes(run.usage), run.usage.least.bytes()));
  }
  return text;
}

}  // namespace lacuna

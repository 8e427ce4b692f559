#include <fmt/core.h>

#include <algorithm>

#include "software/analysis/energy.h"
#include "software/analysis/figures.h"
#include "software/analysis/folding.h"
#include "software/analysis/token_writers.h"
#include "software/analysis/wording.h"
#include "software/analysis/writers.h"
#include "software/base/table.h"
#include "software/base/terminal.h"

namespace lacuna {
namespace {

constexpr std::size_t kSummaryLayers = 30;
constexpr std::size_t kSummarySteps = 10;  // Of a language model.

void write_layers(std::ostream& out, const RunRecord& run, const Diagnosis& diagnosis,
                  const Machine& machine, std::size_t most) {
  constexpr std::size_t kLongestName = 32;
  const bool ran = run.status != Status::kDryRun;
  std::vector<TableRow> rows{{"Layer", "Operator", "Result", "Dense MACs"}};
  if (ran) {
    rows.back().insert(rows.back().end(), {"Cycles", "Bound", "Array", "DRAM bytes", "Bottleneck"});
  }
  for (const LayerRecord* layer : longest_layers(run, ran ? most : SIZE_MAX)) {
    rows.push_back({shortened(layer->name, kLongestName), layer->op,
                    fmt::format("{} {}", name_of(layer->dtype), describe(layer->output_shape)),
                    with_commas(layer->dense_macs)});
    if (ran) {
      const Usage& usage = layer->usage;
      const Verdict& verdict = diagnosis.of(*layer, run);
      rows.back().insert(
          rows.back().end(),
          {with_commas(usage.cycles), with_commas(verdict.bound.cycles),
           percent(array_utilisation(usage, machine), 1), with_commas(dram_bytes(usage)),
           layer->timed ? std::string(verdict.bottleneck.limit.key) : "not timed"});
    }
  }
  if (rows.size() - 1 < run.layers.size()) {
    out << fmt::format("The {} longest of {} layers; layers.csv has them all.\n", most,
                       run.layers.size());
  }
  if (run.status == Status::kOk && std::ranges::any_of(run.layers, [](const LayerRecord& layer) {
        return layer.usage.cycles == 0 && layer.end_cycle > layer.start_cycle;
      })) {
    out << "A layer with 0 cycles ran wholly beside others.\n";
  }
  write_table(out, "<<<>>>>><", rows);
}

std::vector<TableRow> unit_table(const RunRecord& run, const Diagnosis& diagnosis) {
  std::vector<TableRow> rows{
      {"Unit", "Busy", "Stalled", "Idle", "Critical path", "Mostly waits for"}};
  for (std::size_t index = 0; index < run.units.size(); ++index) {
    const auto& unit =
        *std::ranges::find(run.components, run.units[index].name, &ComponentStatistics::name);
    const auto worst = std::ranges::max_element(unit.stalls, {}, &StallCycles::cycles);
    const Cycle stalled = run.cycles - unit.busy - unit.idle;
    rows.push_back({unit.name, percent(unit.busy, run.cycles), percent(stalled, run.cycles),
                    percent(unit.idle, run.cycles),
                    percent(diagnosis.whole.critical_cycles[index], run.cycles),
                    stalled > 0 ? worst->cause : ""});
  }
  return rows;
}

std::vector<TableRow> memory_table(const RunRecord& run) {
  std::vector<TableRow> rows{{"Memory", "Bytes read", "Bytes written", "GB/s"}};
  for (const ComponentStatistics& memory : run.components) {
    if (is_memory(memory)) {
      const std::uint64_t read = counter_value(run, memory.name, "read_bytes");
      const std::uint64_t written = counter_value(run, memory.name, "write_bytes");
      rows.push_back({memory.name, with_commas(read), with_commas(written),
                      fmt::format("{:.2f}", gb_per_second(run, memory))});
    }
  }
  return rows;
}

void write_distances(std::ostream& out, const RunRecord& run) {
  for (const Distance& each : run.distances) {
    out << fmt::format("Distance of '{}' from its expected values: {:.3g} ({})\n", each.output,
                       each.distance,
                       run.reason_to_differ ? "only reported: " + *run.reason_to_differ
                                            : fmt::format("tolerance {:.3g}", each.tolerance));
  }
}

}  // namespace

void write_summary(std::ostream& out, const RunRecord& run, const Diagnosis& diagnosis,
                   const Machine& machine) {
  if (run.generation) {
    const FoldedRun folded = fold_blocks(run, diagnosis, machine);
    out << "A layer here is the sum over the identical blocks and the passes of its phase.\n";
    write_layers(out, folded.run, folded.diagnosis, machine, kSummarySteps);
  } else if (!run.layers.empty()) {
    write_layers(out, run, diagnosis, machine, kSummaryLayers);
  }
  for (const std::string& note : run.notes) {
    out << fmt::format("Note: {}\n", printable(note));
  }
  if (run.status == Status::kDryRun) {
    if (run.generation) {
      write_token_summary(out, run, machine);
    }
    out << fmt::format("{}: {} layers; nothing was simulated\n", printable(run.workload),
                       run.layers.size());
    return;
  }
  if (const auto units = unit_table(run, diagnosis); units.size() > 1) {
    write_table(out, "<>>>><", units);
  }
  write_table(out, "<>>>", memory_table(run));
  out << fmt::format("{}: {}, {} cycles, {:.1f} us at {} MHz{}\n", printable(run.workload),
                     name_of(run.status), with_commas(run.cycles), run.seconds * 1e6,
                     machine.clock.mhz(),
                     run.check_passed.value_or(false) ? ", equal to the reference"
                     : run.timing_only                ? ", timing only"
                                                      : "");
  for (const RtlRecord& rtl : run.rtl) {
    out << fmt::format("RTL of {}: {} cycles compared, {}\n", rtl.unit,
                       with_commas(rtl.cycles_compared),
                       rtl.mismatches == 0 ? "no mismatch" : "and the last one differs");
  }
  write_distances(out, run);
  if (!diagnosis.limits.empty()) {
    const EnergyMeter meter(machine);
    const cost::Chip chip(machine);
    out << fmt::format("Area (an estimate): {:.3g} mm2 at {} nm, for up to {} MHz\n", chip.area_mm2,
                       machine.technology.node.text(), chip.max_clock_mhz);
    out << fmt::format("Energy (an estimate): {}, at {:.0f} mW\nBound: {}\nLimited by {}\n",
                       joules(meter(run.usage).total_pj()), meter.power_mw(run),
                       describe(diagnosis.whole.bound, run.cycles),
                       describe(diagnosis.whole.bottleneck, machine));
  }
  if (run.generation) {
    write_token_summary(out, run, machine);
  }
}

}  // namespace lacuna

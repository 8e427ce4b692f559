#include <fmt/format.h>

#include <algorithm>

#include "models/arch/fit_design.h"
#include "software/analysis/energy.h"
#include "software/analysis/figures.h"
#include "software/analysis/folding.h"
#include "software/analysis/html/floor_plan.h"
#include "software/analysis/html/page.h"
#include "software/analysis/run_charts.h"
#include "software/analysis/token_writers.h"
#include "software/analysis/wording.h"
#include "software/analysis/writers.h"
#include "software/base/table.h"

namespace lacuna {
namespace {

void add_verdict(html::Page& page, const RunRecord& run, const Diagnosis& diagnosis,
                 const Machine& machine) {
  constexpr std::size_t kLongestMessage = 20'000;
  if (run.status != Status::kOk) {
    page.preformatted(fmt::format("Status: {}\n{}", name_of(run.status),
                                  shortened(run.message, kLongestMessage)));
  }
  page.headline(fmt::format("Limited by {}.", describe(diagnosis.whole.bottleneck, machine)));
  page.paragraph(evidence(run, diagnosis, machine) +
                 (diagnosis.limits.size() > 1 ? fmt::format(" The next limit is {}.",
                                                            describe(diagnosis.limits[1], machine))
                                              : ""));
  for (const std::string& note : run.notes) {
    page.paragraph("Note: " + shortened(note, kLongestMessage));
  }
  const std::string check = run.check_passed.value_or(false) ? "equal" : "differs";
  page.add(html::facts(
      {{"cycles", with_commas(run.cycles)},
       {fmt::format("bound, set by {}", diagnosis.whole.bound.by),
        with_commas(diagnosis.whole.bound.cycles)},
       {fmt::format("at {} MHz", machine.clock.mhz()), fmt::format("{:.2f} us", run.seconds * 1e6)},
       {"array utilisation", percent(array_utilisation(run.usage, machine), 1)},
       {"DRAM traffic",
        fmt::format("{:.1f} GB/s", ratio(dram_bytes(run.usage), run.seconds * 1e9))},
       {"energy, estimated", joules(EnergyMeter(machine)(run.usage).total_pj())},
       {"area, estimated", fmt::format("{:.3g} mm²", cost::Chip(machine).area_mm2)},
       {"against the reference", run.check_passed ? check : "not checked"}}));
}

// Without the layer's number.
std::vector<std::string> layer_headings() {
  return {"Layer",      "Operator",    "Cycles",         "Share",
          "Bound",      "Dense MACs",  "Effectual MACs", "Array utilisation",
          "DRAM bytes", "Least bytes", "Bank conflicts", "Energy",
          "Bottleneck", "Relieved by"};
}

std::vector<html::Cell> layer_cells(const LayerRecord& layer, const Verdict& verdict,
                                    const RunRecord& run, const Machine& machine,
                                    const EnergyMeter& meter) {
  const auto count = [](std::uint64_t value) { return html::Cell{with_commas(value), value}; };
  const auto rounded = [](double value) { return html::Cell{html::brief(value), value}; };
  const auto share = [](double value) { return html::Cell{percent(value, 1), value}; };
  const Usage& usage = layer.usage;
  const double picojoules = meter(usage).total_pj();
  return {{shortened(layer.name, kLongestShownName)},
          {layer.op},
          count(usage.cycles),
          share(ratio(usage.cycles, run.cycles)),
          count(verdict.bound.cycles),
          rounded(layer.dense_macs),
          rounded(usage.counts["mac.effectual_macs"]),
          share(array_utilisation(usage, machine)),
          rounded(dram_bytes(usage)),
          rounded(usage.least.bytes()),
          rounded(usage.counts.conflicts("")),
          {joules(picojoules), picojoules},
          {layer.timed ? std::string(verdict.bottleneck.limit.key) : "not timed"},
          {std::string(verdict.bottleneck.remedy.key)}};
}

html::Markup layers_table(const std::vector<const LayerRecord*>& layers, const RunRecord& run,
                          const Diagnosis& diagnosis, const Machine& machine) {
  const EnergyMeter meter(machine);
  std::vector<std::vector<html::Cell>> rows;
  for (const LayerRecord* layer : layers) {
    const std::size_t number = layer - run.layers.data();
    auto& row =
        rows.emplace_back(layer_cells(*layer, diagnosis.of(*layer, run), run, machine, meter));
    row.insert(row.begin(), {with_commas(number), number});
  }
  std::vector<std::string> headings = layer_headings();
  headings.insert(headings.begin(), "#");
  return html::table(headings, rows);
}

html::Markup groups_table(const FoldedRun& folded, const Machine& machine) {
  const EnergyMeter meter(machine);
  const RunRecord& run = folded.run;
  std::vector<std::vector<std::vector<html::Cell>>> groups;
  for (const FoldedRun::Group& group : folded.groups) {
    auto& rows = groups.emplace_back();
    rows.push_back(layer_cells(group.sum, group.verdict, run, machine, meter));
    for (const std::size_t layer : group.layers) {
      if (run.mapping.layers[layer].runs_as != "view") {
        rows.push_back(
            layer_cells(run.layers[layer], folded.diagnosis.layers[layer], run, machine, meter));
      }
    }
  }
  return html::folded_table(layer_headings(), groups);
}

html::Markup mappings_table(const std::vector<const LayerRecord*>& layers, const RunRecord& run) {
  const auto fused_with = run.mapping.fused_with();
  std::vector<std::vector<html::Cell>> rows;
  for (const LayerRecord* layer : layers) {
    const std::size_t index = layer - run.layers.data();
    const compiler::LayerMapping& mapping = run.mapping.layers[index];
    std::string tile;
    for (const auto& [key, size] : mapping.tile) {
      tile += fmt::format("{}{} {}", tile.empty() ? "" : ", ", key, size);
    }
    rows.push_back(
        {{with_commas(index), index},
         {shortened(layer->name, kLongestShownName)},
         {mapping.runs_as},
         {shortened(fmt::format("{}", fmt::join(fused_with[index], ", ")), kLongestShownName)},
         {mapping.loop_order},
         {tile},
         {mapping.stays},
         {mapping.result},
         {html::brief(static_cast<double>(mapping.spilled_bytes)), mapping.spilled_bytes}});
  }
  return html::table({"#", "Layer", "Runs as", "Fused with", "Loop order", "Tile", "Stays on chip",
                      "Result", "Spilled bytes"},
                     rows);
}

void add_floor_plan(html::Page& page, const RunRecord& run, const Machine& machine) {
  const cost::Chip chip(machine);
  std::vector<html::Parcel> parcels;
  for (const cost::UnitCost& unit : chip.units) {
    html::Parcel& parcel = parcels.emplace_back(html::Parcel{unit.name, unit.area_mm2});
    for (const cost::BlockCost& block : unit.blocks) {
      parcel.parts.push_back({block.name, block.area_mm2, block.sram_bytes > 0});
    }
  }
  page.section("Floor plan", fmt::format("{:.3g} mm² at {} nm, to scale; SRAM is paler. It draws "
                                         "{:.0f} mW with DRAM, of which {:.1f} mW leak. "
                                         "The highest clock is about {} MHz, set by {}. {}",
                                         chip.area_mm2, machine.technology.node.text(),
                                         EnergyMeter(machine).power_mw(run), chip.leakage_mw,
                                         chip.max_clock_mhz, chip.slowest, cost::kAreaNote));
  page.add(html::floor_plan(parcels));
  if (chip.clock_warning) {
    page.paragraph(fmt::format("Warning: {}.", *chip.clock_warning));
  }
}

void add_details(html::Page& page, const RunRecord& run, const Diagnosis& diagnosis,
                 const Machine& machine, bool is_folded) {
  const std::vector<const LayerRecord*> layers = longest_layers(run, kMostShownLayers);
  add_limit_charts(page, run, diagnosis, layers);
  add_time_charts(page, run, diagnosis, machine);
  add_layer_charts(page, run, diagnosis, layers, machine);
  add_floor_plan(page, run, machine);

  if (!is_folded) {
    page.section(
        "Layers",
        layers.size() < run.layers.size()
            ? fmt::format("The {} longest of {}, here and in the charts; layers.csv has them all.",
                          layers.size(), with_commas(run.layers.size()))
            : "Click a heading to sort. layers.csv has the exact figures.");
    page.add(layers_table(layers, run, diagnosis, machine));
  }

  page.section("Mappings",
               "What the compiler chose for the longest layers. stats.json has them all, and "
               "--mapping forces them.");
  page.add(mappings_table(longest_layers(run, kMostShownLayers / 4), run));

  page.section("Machine");
  page.paragraph(describe(machine));
  if (run.usage.counts["fit.busy"] > 0) {
    const FitAccuracy accuracy = fit_accuracy(machine.fit);
    page.paragraph(fmt::format(
        "The function-fitting unit has a table of {} bytes, and a worst relative error of {:.2e}.",
        with_commas(accuracy.table_bytes), accuracy.worst_relative_error));
  }
}

}  // namespace

void write_report_html(std::ostream& out, const RunRecord& run, const Diagnosis& diagnosis,
                       const Machine& machine) {
  html::Page page(out, shortened(run.workload, kLongestShownName));
  add_verdict(page, run, diagnosis, machine);
  if (run.generation) {
    add_token_sections(page, run, machine);
    const FoldedRun folded = fold_blocks(run, diagnosis, machine);
    page.section(
        "Layers",
        "Click a row's name to open it. Here and in the charts a layer is the sum over the "
        "identical blocks and the passes of its phase; layers.csv has each one.");
    page.add(groups_table(folded, machine));
    add_details(page, folded.run, folded.diagnosis, machine, true);
  } else {
    add_details(page, run, diagnosis, machine, false);
  }
  page.finish();
}

}  // namespace lacuna

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "models/arch/tile.h"
#include "software/analysis/energy.h"
#include "software/analysis/figures.h"
#include "software/analysis/html/charts.h"
#include "software/analysis/run_charts.h"
#include "software/base/table.h"

namespace lacuna {
namespace {

constexpr std::size_t kMostBars = 13;

double useful_operations(const Tally& counts, const RunRecord& run) {
  std::uint64_t operations = 0;
  for (const UnitRecord& unit : run.units) {
    for (const std::string_view counter : unit.description->useful_work) {
      operations += counts.of(unit.name, counter);
    }
  }
  return static_cast<double>(operations);
}

// A layer that ran beside others took longer than its own cycles.
double working_cycles(const Usage& usage, const Verdict& verdict, const Machine& machine) {
  return std::max<double>(std::max(usage.cycles, verdict.bound.cycles),
                          dram_bytes(usage) / dram_bytes_per_cycle(machine));
}

html::Markup roofline(const RunRecord& run, const Diagnosis& diagnosis,
                      const std::vector<const LayerRecord*>& layers, const Machine& machine) {
  const double peak =
      multipliers(machine) *
      std::max({machine.mac.int8_rate(), machine.mac.int4_rate(), machine.mac.fp8_rate()});
  const double bandwidth = dram_bytes_per_cycle(machine);
  const double ridge = machine.memory.ideal ? 1 : peak / bandwidth;
  double left = ridge / 10;
  double right = ridge * 10;
  for (const LayerRecord* layer : layers) {
    const double intensity =
        ratio(useful_operations(layer->usage.counts, run), dram_bytes(layer->usage));
    left = intensity > 0 ? std::min(left, intensity) : left;
    right = std::max(right, 2 * intensity);
  }
  std::vector<html::Series> series;
  for (const std::string& limit : ranked_limits(diagnosis)) {
    series.push_back({limit, {}, html::Series::Style::kDots});
  }
  for (const LayerRecord* layer : layers) {
    const Usage& usage = layer->usage;
    const double operations = useful_operations(usage.counts, run);
    const Verdict& verdict = diagnosis.of(*layer, run);
    const double bytes = dram_bytes(usage);
    series[rank_of(verdict, diagnosis)].points.push_back(
        {bytes > 0 ? operations / bytes : right,
         ratio(operations, working_cycles(usage, verdict, machine)),
         shortened(layer->name, kLongestShownName)});
  }
  series.push_back({"peak of DRAM and of the array",
                    {{left, std::min(peak, left * bandwidth)}, {ridge, peak}, {right, peak}},
                    html::Series::Style::kGuide});
  return html::plot({"operations per DRAM byte", true}, {"operations per cycle", true}, series,
                    true);
}

// The rows with the largest sums, in the workload's order.
template <class RowOf>
std::vector<html::Row> largest_rows(const std::vector<const LayerRecord*>& layers, RowOf row_of) {
  std::vector<html::Row> rows;
  for (const LayerRecord* layer : layers) {
    if (html::Row row = row_of(layer->usage); row.total() > 0) {
      row.label = shortened(layer->name, kLongestShownName);
      rows.push_back(std::move(row));
    }
  }
  while (rows.size() > kMostBars) {
    rows.erase(std::ranges::min_element(rows, {}, &html::Row::total));
  }
  return rows;
}

std::vector<std::string> rising_modes() {
  std::vector<std::string> names(kTileModeNames.begin(), kTileModeNames.end());
  std::ranges::sort(names);
  return names;
}

html::Row tiles_row(const Usage& usage) {
  html::Row row;
  for (const std::string& mode : rising_modes()) {
    row.values.push_back(usage.counts["mac.tiles_" + mode]);
  }
  row.note = html::brief(row.total());
  return row;
}

html::Row stored_bytes_row(const Usage& usage) {
  const double stored = stored_weight_bytes(usage);
  const double dense = usage.counts["mac.dense_weight_bytes"];
  const double masks = usage.counts["decompress.mask_bytes"];
  const double headers =
      usage.counts["decompress.header_bytes"] + usage.counts["decompress.scale_bytes"];
  return {"",
          {stored - masks - headers, masks, headers, std::max(dense - stored, 0.0)},
          fmt::format("{} of {}B", percent(stored, dense), html::brief(dense))};
}

void add_weight_charts(html::Page& page, const RunRecord& run,
                       const std::vector<const LayerRecord*>& layers) {
  if (const html::Row all = tiles_row(run.usage); all.total() > 0) {
    page.section(
        "Tiles by mode",
        fmt::format("{} in all; the layers with the most. Mode m merges m blocks.", all.note),
        true);
    page.add(html::bars(rising_modes(), largest_rows(layers, tiles_row), true));
    page.section("Stored bytes against dense",
                 fmt::format("Weights as the array takes them: {} in all.",
                             stored_bytes_row(run.usage).note),
                 true);
    const bool has_scales = run.usage.counts["decompress.scale_bytes"] > 0;
    page.add(html::bars({"values", "masks", has_scales ? "headers and scales" : "headers", "saved"},
                        largest_rows(layers, stored_bytes_row), true, 1));
  }
}

void add_energy_charts(html::Page& page, const RunRecord& run,
                       const std::vector<const LayerRecord*>& layers, const Machine& machine) {
  const EnergyMeter meter(machine);
  const Energy whole = meter(run.usage);
  const std::vector<std::string>& parts = whole.parts;
  std::vector<html::Row> units;
  for (std::size_t part = 0; part < parts.size(); ++part) {
    const double picojoules = whole.parts_pj[part];
    units.push_back(
        {parts[part], std::vector<double>(part),
         fmt::format("{}, {}", joules(picojoules), percent(picojoules, whole.total_pj()))});
    units.back().values.push_back(picojoules);
  }
  page.section("Energy by unit", kEnergyNote, true);
  page.add(html::bars(std::vector<std::string>(parts.size()), units, true));
  page.section("Energy by layer", "The same estimate, for the layers that take the most.", true);
  const auto energy_row = [&](const Usage& usage) {
    const Energy energy = meter(usage);
    return html::Row{"", energy.parts_pj, joules(energy.total_pj())};
  };
  page.add(html::bars(parts, largest_rows(layers, energy_row), true));
}

html::Row traffic_row(const Usage& usage) {
  const double moved = dram_bytes(usage);
  const double least = std::min<double>(usage.least.bytes(), moved);
  const double unspilled = std::min<double>(usage.unspilled.bytes(), moved);
  return {"", {least, moved - unspilled, unspilled - least}, html::brief(moved) + "B"};
}

}  // namespace

void add_layer_charts(html::Page& page, const RunRecord& run, const Diagnosis& diagnosis,
                      const std::vector<const LayerRecord*>& layers, const Machine& machine) {
  page.section(
      "Roofline",
      "A point for each layer that computes: its effectual MACs, or its elements. One that "
      "stays on chip is at the right edge.",
      true);
  page.add(roofline(run, diagnosis, layers, machine));
  page.section("DRAM bytes against the least possible",
               "The layers that move the most. The excess is what was read again or spilled; more "
               "scratchpad.kib may save it.",
               true);
  page.add(html::bars({"least possible", "excess", "weights and caches that never stay on chip"},
                      largest_rows(layers, traffic_row), true));
  add_weight_charts(page, run, layers);
  add_energy_charts(page, run, layers, machine);
}

}  // namespace lacuna

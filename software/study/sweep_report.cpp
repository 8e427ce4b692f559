#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "software/analysis/energy.h"
#include "software/base/table.h"
#include "software/base/text.h"
#include "software/study/fronts.h"
#include "software/study/plots.h"

namespace lacuna::study {
namespace {

constexpr std::size_t kMostTableRows = 1000;
constexpr std::size_t kMostFrontPlots = 24;

html::Cell result_cell(const Results& results, std::size_t point, const std::string& column) {
  const std::string text = results.text(point, column);
  const bool is_plain_number =
      column.ends_with("speedup") || column == "area_mm2" || column == "power_mw";
  if (!column.ends_with("cycles") && column != "energy_pj" && !is_plain_number) {
    return {text};
  }
  const double value = parse_real(text).value_or(0);
  if (text.empty() || is_plain_number) {
    return {text.empty() ? "" : fmt::format("{:.2f}", value), value};
  }
  return {
      column.ends_with("cycles") ? with_commas(static_cast<std::uint64_t>(value)) : joules(value),
      value};
}

void add_points_table(html::Page& page, std::string_view heading, std::vector<std::size_t> points,
                      const Sweep& sweep, const Results& results) {
  std::vector<std::string> columns;
  for (const Axis& axis : sweep.axes) {
    if (axis.values.size() > 1) {
      columns.push_back(axis.name);
    }
  }
  columns.insert(columns.end(), {"status", "cycles", "speedup", "area_mm2", "energy_pj", "power_mw",
                                 "bottleneck", "point"});
  if (results.extrapolates()) {
    columns.insert(std::ranges::find(columns, "area_mm2"),
                   {"extrapolated.cycles", "extrapolated.speedup"});
  }
  if (sweep.baseline.empty()) {
    std::erase(columns, "speedup");
    std::erase(columns, "extrapolated.speedup");
  }
  page.section(heading, points.size() > kMostTableRows
                            ? fmt::format("The first {}; results.csv has all.", kMostTableRows)
                            : "Click a heading to sort.");
  points.resize(std::min(points.size(), kMostTableRows));
  std::vector<std::vector<html::Cell>> rows;
  for (const std::size_t point : points) {
    std::vector<html::Cell>& row = rows.emplace_back();
    for (const std::string& column : columns) {
      row.push_back(result_cell(results, point, column));
    }
  }
  std::ranges::replace(columns, std::string("energy_pj"), std::string("energy"));
  page.add(html::table(columns, rows));
}

std::string fixed_settings(const Sweep& sweep) {
  std::string text;
  for (const Axis& axis : sweep.axes) {
    if (axis.values.size() == 1) {
      text += fmt::format("{} {}={}", text.empty() ? "At every point:" : ",", axis.name,
                          axis.values[0].text);
    }
  }
  return text;
}

void add_failures(html::Page& page, const Sweep& sweep, const Results& results) {
  std::vector<std::size_t> failures = results.failures();
  if (failures.empty()) {
    return;
  }
  failures.resize(std::min(failures.size(), kMostTableRows));
  std::string text;
  for (const std::size_t point : failures) {
    text += fmt::format("{}\n  {}: {}\n", sweep.label(point), results.text(point, "status"),
                        results.text(point, "reason"));
  }
  page.section("Points that failed", "The plots leave them out.");
  page.preformatted(text);
}

}  // namespace

void write_sweep_report(std::ostream& out, const Sweep& sweep, const Results& results) {
  const std::size_t workloads = sweep.axes[0].values.size();
  const std::size_t failed = results.failures().size();
  html::Page page(out, sweep.name);
  page.add(html::facts({{"points", with_commas(sweep.points())},
                        {"equal to the reference", with_commas(results.count("ok"))},
                        {"skipped", with_commas(results.count("skipped"))},
                        {"failed", with_commas(failed)}}));
  std::vector<std::string> best = best_points(sweep, results);
  best.resize(std::min(best.size(), kMostFrontPlots));
  for (const std::string& sentence : best) {
    best.size() == 1 ? page.headline(sentence + ".") : page.paragraph(sentence + ".");
  }
  page.paragraph(fixed_settings(sweep));
  if (sweep.is_timing_only()) {
    page.paragraph(kTimingOnlyNote);
  }
  if (results.extrapolates()) {
    page.paragraph(kExtrapolationNote);
  }
  add_failures(page, sweep, results);
  if (results.count("ok") > 0) {
    for (const Plot& plot : sweep.plots) {
      add_plot(page, plot, sweep, results);
    }
    for (std::size_t axis = 0; axis < sweep.axes.size(); ++axis) {
      if (sweep.axes[axis].values.size() > 1) {
        add_plot(page, plot_of_axis(sweep, axis), sweep, results);
      }
    }
    if (workloads > 1) {
      add_fronts(page, std::nullopt, sweep, results);
    }
    std::vector<std::size_t> fronts;
    for (std::size_t workload = 0; workload < workloads; ++workload) {
      if (workload < kMostFrontPlots) {
        add_fronts(page, workload, sweep, results);
      }
      std::ranges::copy(points_on_fronts(sweep, results, workload), std::back_inserter(fronts));
    }
    add_points_table(page, "The front", fronts, sweep, results);
  }
  std::vector<std::size_t> all(sweep.points());
  std::iota(all.begin(), all.end(), 0);
  add_points_table(page, "All points", all, sweep, results);
  page.paragraph(fmt::format("Energy: {} Area: {}", kEnergyNote, cost::kAreaNote));
  page.finish();
}

}  // namespace lacuna::study

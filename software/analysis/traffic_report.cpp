#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>
#include <vector>

#include "software/analysis/energy.h"
#include "software/analysis/html/charts.h"
#include "software/analysis/html/page.h"
#include "software/analysis/wording.h"
#include "software/analysis/writers.h"
#include "software/base/table.h"
#include "software/base/terminal.h"

namespace lacuna {
namespace {

const TableRow kLoadHeadings{"Offered GB/s", "Delivered GB/s", "Mean ns", "p50 ns", "p99 ns"};

TableRow load_row(const LoadStep& step) {
  const auto& offered = step.offered_gb_per_second;
  return {offered ? fmt::format("{:.2f}", *offered) : "all at once",
          fmt::format("{:.2f}", step.gb_per_second), fmt::format("{:.1f}", step.mean_latency_ns),
          fmt::format("{:.1f}", step.p50_latency_ns), fmt::format("{:.1f}", step.p99_latency_ns)};
}

void write_memory_counters(std::ostream& out, const ComponentStatistics& memory) {
  std::vector<TableRow> counters{{"Counter", "Value"}};
  std::vector<TableRow> latencies{{"Latency", "Least", "p50", "p90", "p99", "Greatest"}};
  for (const CounterValue& counter : memory.counters) {
    if (counter.unit == "cycles") {
      latencies.push_back({counter.name});
      for (const Reading& reading : counter.readings) {
        latencies.back().push_back(with_commas(reading.value));
      }
    } else if (counter.readings.front().label.empty()) {
      counters.push_back({counter.name, with_commas(counter.readings.front().value)});
    }
  }
  write_table(out, "<>", std::move(counters));
  write_table(out, "<>>>>>", std::move(latencies));
}

html::Markup latency_curve(const TrafficRecord& traffic) {
  std::vector<html::Series> series{{"mean"}, {"99th percentile"}};
  double lowest = INFINITY;
  double highest = 0;
  for (const LoadStep& step : traffic.steps) {
    const TableRow row = load_row(step);
    const std::string note = fmt::format("offered {}, delivered {} GB/s: mean {} ns, p99 {} ns",
                                         row[0], row[1], row[2], row[4]);
    series[0].points.push_back({step.gb_per_second, step.mean_latency_ns, note});
    series[1].points.push_back({step.gb_per_second, step.p99_latency_ns, note});
    lowest = std::min(lowest, step.mean_latency_ns);
    highest = std::max(highest, step.p99_latency_ns);
  }
  if (const auto& peak = traffic.peak_gb_per_second) {
    series.push_back({"peak", {{*peak, lowest}, {*peak, highest}}, html::Series::Style::kGuide});
  }
  return html::plot({"delivered GB/s"}, {"latency, ns", true}, series, true);
}

html::Markup loads_table(const TrafficRecord& traffic) {
  std::vector<std::vector<html::Cell>> rows;
  for (const LoadStep& step : traffic.steps) {
    TableRow row = load_row(step);
    rows.push_back({{row[0], step.offered_gb_per_second.value_or(0)},
                    {row[1], step.gb_per_second},
                    {row[2], step.mean_latency_ns},
                    {row[3], step.p50_latency_ns},
                    {row[4], step.p99_latency_ns}});
  }
  return html::table(kLoadHeadings, rows);
}

html::Markup traffic_facts(const RunRecord& run, const Machine& machine) {
  const TrafficRecord& traffic = *run.traffic;
  const double most = std::ranges::max(traffic.steps, {}, &LoadStep::gb_per_second).gb_per_second;
  std::vector<html::Fact> facts{
      {"most delivered", fmt::format("{:.1f} GB/s", most)},
      {"mean latency at the first load",
       fmt::format("{:.1f} ns", traffic.steps.front().mean_latency_ns)},
      {"energy, estimated", joules(traffic_energy(run, machine).total_pj())}};
  if (const auto& peak = traffic.peak_gb_per_second) {
    facts.insert(facts.begin() + 1,
                 {fmt::format("of the peak of {:.1f} GB/s", *peak), percent(most, *peak)});
  }
  return html::facts(facts);
}

}  // namespace

void write_traffic_summary(std::ostream& out, const RunRecord& run, const Machine& machine) {
  const ComponentStatistics& memory = run.components.front();
  const TrafficRecord& traffic = *run.traffic;
  out << fmt::format("Played {}.\n", traffic.description);
  write_memory_counters(out, memory);
  if (!traffic.from_trace) {
    std::vector<TableRow> loads{kLoadHeadings};
    std::ranges::transform(traffic.steps, std::back_inserter(loads), load_row);
    write_table(out, ">>>>>", std::move(loads));
  }
  out << fmt::format("Energy (an estimate): {}\n{}: {}, {} {} cycles, {:.1f} us, {:.2f} GB/s\n",
                     joules(traffic_energy(run, machine).total_pj()), printable(run.workload),
                     name_of(run.status), with_commas(run.cycles), memory.name, run.seconds * 1e6,
                     gb_per_second(run, memory));
}

void write_traffic_report(std::ostream& out, const RunRecord& run, const Machine& machine) {
  const TrafficRecord& traffic = *run.traffic;
  const std::string& memory = run.components.front().name;
  html::Page page(out, fmt::format("{} traffic on {}", run.workload,
                                   memory == "dram" ? machine.dram.preset.text() : memory));
  if (run.status != Status::kOk) {
    page.preformatted(fmt::format("Status: {}\n{}", name_of(run.status), run.message));
  }
  page.paragraph(fmt::format("Played {}.", traffic.description));
  if (!traffic.steps.empty()) {
    page.add(traffic_facts(run, machine));
  }
  page.section("Latency against bandwidth",
               traffic.steps.size() > 1
                   ? "A point for each load. A read's latency runs from its sending to its answer."
                   : "One load gives one point. --steps raises the load to draw the curve.",
               true);
  page.add(latency_curve(traffic));
  page.section("Loads", "Each begins when the one before it is answered.", true);
  page.add(loads_table(traffic));
  page.section("Machine");
  page.paragraph(describe(machine));
  page.finish();
}

}  // namespace lacuna

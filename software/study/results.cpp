#include "software/study/results.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>
#include <tuple>
#include <utility>

#include "software/base/csv_writer.h"
#include "software/base/table.h"
#include "software/base/text.h"

namespace lacuna::study {
namespace {

// Figures that come once for each bank, channel or layer would give every machine other columns.
bool is_result_column(const RunStats::Entry& entry) {
  constexpr std::array kLeftOut{"config.", "parameters.", ".settings.", "layers.",
                                "host.",   "_by_",        ".parts."};
  return entry.is_number && entry.key != "version" && entry.key != "seed" &&
         std::ranges::none_of(
             kLeftOut, [&](const char* part) { return entry.key.find(part) != std::string::npos; });
}

// A negative number is no formula.
std::string csv_row(const std::vector<std::string>& cells) {
  std::string row;
  for (const std::string& cell : cells) {
    const bool is_number =
        cell.find_first_not_of("-.0123456789e") == std::string::npos && parse_real(cell);
    row += (is_number ? cell : csv_text(cell)) + ',';
  }
  return row;
}

// A quoted field may hold line ends.
bool read_csv_row(std::istream& in, std::string& row) {
  std::getline(in, row);
  for (std::string more; std::ranges::count(row, '"') % 2 == 1 && std::getline(in, more);) {
    row += '\n' + more;
  }
  return !in.fail();
}

}  // namespace

Results::Results(const Sweep& sweep, std::span<const PointTask> tasks, const Skips& skips,
                 const Launch& launch)
    : out_(launch.out()), rows_(tasks.size()) {
  for (const Axis& axis : sweep.axes) {
    index_.axes.push_back(axis.name);
    place_of(axis.name);
  }
  for (const std::string& column :
       split_words(fmt::format("status cycles {} seconds energy_pj dram_bytes bottleneck reason "
                               "point host_seconds area_mm2 power_mw",
                               sweep.baseline.empty() ? "" : "speedup"))) {
    place_of(column);
  }
  for (std::size_t point = 0; point < tasks.size(); ++point) {
    const PointTask& task = tasks[point];
    SweepIndex::Point& entry = index_.points.emplace_back();
    entry = {
        .id = task.id,
        .finished = !skips.contains(point) && std::filesystem::exists(point_folder(out_, task.id))};
    for (std::size_t axis = 0; axis < sweep.axes.size(); ++axis) {
      set(point, index_.axes[axis], entry.values.emplace_back(sweep.value(point, axis).text));
    }
    if (entry.finished) {
      const RunStats stats = read_stats(point_folder(out_, task.id) / "stats.json");
      entry.outcome = stats.outcome();
      add_figures(point, stats);
    } else if (const auto skip = skips.find(point); skip != skips.end()) {
      entry.outcome = {"skipped", skip->second.reason};
      set(point, "area_mm2", fmt::format("{}", skip->second.area_mm2));
    } else {
      entry.outcome = launch.outcome(task);
    }
    constexpr std::size_t kLongestReason = 1000;
    const std::string& reason = entry.outcome.reason;
    entry.outcome.reason = shortened(reason.substr(0, reason.find('\n')), kLongestReason);
    set(point, "status", entry.outcome.status);
    set(point, "reason", entry.outcome.reason);
    set(point, "point", entry.finished ? "points/" + task.id : "");
  }
  add_speedups(sweep);
}

// A run that was cut short or is wrong must not pass for a fast one.
void Results::add_figures(std::size_t point, const RunStats& stats) {
  set(point, "host_seconds", stats.text("host.seconds"));
  if (!is_ok(point)) {
    return;
  }
  if (stats.text("timing_only") == "true") {
    set(point, "timing_only", "true");
    std::string names = stats.text("assumed_counters");  // A list, as JSON spells it.
    std::erase_if(names,
                  [](char letter) { return letter == '[' || letter == ']' || letter == '"'; });
    std::ranges::replace(names, ',', ' ');
    set(point, "assumed_counters", names);
  }
  set(point, "bottleneck", stats.text("bottleneck"));
  for (const RunStats::Entry& entry : stats.entries) {
    if (is_result_column(entry)) {
      const bool is_total = entry.key == "energy_pj.total" || entry.key == "area_mm2.total";
      set(point, is_total ? entry.key.substr(0, entry.key.find('.')) : entry.key, entry.text);
    }
  }
  const double dram_bytes = number(point, "memory.dram.read_bytes").value_or(0) +
                            number(point, "memory.dram.write_bytes").value_or(0);
  set(point, "dram_bytes", fmt::format("{:.0f}", dram_bytes));
}

void Results::add_speedups(const Sweep& sweep) {
  for (std::size_t point = 0; point < rows_.size() && !sweep.baseline.empty(); ++point) {
    for (const std::string prefix : {"", "extrapolated."}) {
      const auto own = number(point, prefix + "cycles");
      const auto base = number(sweep.moved(point, sweep.baseline), prefix + "cycles");
      if (own && base) {
        set(point, prefix + "speedup", fmt::format("{:.4f}", ratio(*base, *own)));
      }
    }
  }
}

std::size_t Results::place_of(const std::string& column) {
  const auto [place, is_new] = places_.try_emplace(column, columns_.size());
  if (is_new) {
    columns_.push_back(column);
  }
  return place->second;
}

void Results::set(std::size_t point, const std::string& column, std::string text) {
  const std::size_t place = place_of(column);
  rows_[point].resize(columns_.size());
  rows_[point][place] = std::move(text);
}

bool Results::extrapolates() const { return places_.contains("extrapolated.cycles"); }

std::size_t Results::count(std::string_view status) const {
  return std::ranges::count_if(index_.points, [&](const SweepIndex::Point& point) {
    return point.outcome.status == status;
  });
}

std::vector<std::size_t> Results::failures() const {
  std::vector<std::size_t> points;
  for (std::size_t point = 0; point < rows_.size(); ++point) {
    if (!is_ok(point) && index_.points[point].outcome.status != "skipped") {
      points.push_back(point);
    }
  }
  return points;
}

std::string Results::text(std::size_t point, const std::string& column) const {
  const auto place = places_.find(column);
  return place == places_.end() || place->second >= rows_[point].size()
             ? ""
             : rows_[point][place->second];
}

std::optional<double> Results::number(std::size_t point, const std::string& column) const {
  return is_ok(point) ? parse_real(text(point, column)) : std::nullopt;
}

void Results::write_csv(std::ostream& out) const {
  out << csv_row(columns_) << "version\n";
  for (std::vector<std::string> row : rows_) {
    row.resize(columns_.size());
    out << csv_row(row) << kResultsVersion << '\n';
  }
}

void Results::write_layers_csv(std::ostream& out) const {
  bool has_header = false;
  for (std::size_t point = 0; point < rows_.size(); ++point) {
    if (!is_ok(point)) {
      continue;
    }
    std::ifstream layers(point_folder(out_, index_.points[point].id) / "layers.csv");
    std::string row;
    read_csv_row(layers, row);
    if (!std::exchange(has_header, true)) {
      if (const std::size_t dtype = row.find(",dtype,"); dtype != std::string::npos) {
        row.insert(dtype + 1, "output_");  // An axis may have that name.
      }
      out << csv_row(index_.axes) << row << '\n';
    }
    while (read_csv_row(layers, row)) {
      out << csv_row(index_.points[point].values) << row << '\n';
    }
  }
  if (!has_header) {
    out << csv_row(index_.axes) << "version\n";
  }
}

}  // namespace lacuna::study

#include "software/study/run_sweep.h"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "software/analysis/energy.h"
#include "software/base/result_folder.h"
#include "software/base/table.h"
#include "software/base/terminal.h"
#include "software/runtime/run_record.h"
#include "software/study/fronts.h"
#include "software/study/results.h"

namespace lacuna::study {
namespace {

constexpr std::size_t kMostSummaryRows = 20;

void write_sweep_files(const Sweep& sweep, const Results& results, const Launch& launch) {
  ResultFolder files(launch.folder());
  files.add("results.csv", [&](std::ostream& out) { results.write_csv(out); });
  files.add("layers.csv", [&](std::ostream& out) { results.write_layers_csv(out); });
  files.add("report.html", [&](std::ostream& out) { write_sweep_report(out, sweep, results); });
  files.commit();
  write_record(launch.folder() / kIndexFile, results.index());
}

void write_front_table(std::ostream& out, const Sweep& sweep, const Results& results) {
  std::vector<TableRow> rows{
      {"Best in cycles, area or energy", "Cycles", "mm2", "Energy", "Bottleneck"}};
  for (std::size_t workload = 0; workload < sweep.axes[0].values.size(); ++workload) {
    for (const std::size_t point : points_on_fronts(sweep, results, workload)) {
      rows.push_back({sweep.label(point), with_commas(std::stoull(results.text(point, "cycles"))),
                      fmt::format("{:.2f}", results.number(point, "area_mm2").value_or(0)),
                      joules(results.number(point, "energy_pj").value_or(0)),
                      results.text(point, "bottleneck")});
    }
  }
  if (rows.size() > kMostSummaryRows + 1) {
    rows[kMostSummaryRows] = {fmt::format("and {} more", rows.size() - kMostSummaryRows)};
    rows.resize(kMostSummaryRows + 1);
  }
  if (rows.size() > 1) {
    write_table(out, "<>>><", std::move(rows));
  }
  std::vector<std::string> best = best_points(sweep, results);
  best.resize(std::min(best.size(), kMostSummaryRows));
  for (const std::string& sentence : best) {
    out << printable(sentence) << '\n';
  }
  if (sweep.is_timing_only()) {
    out << kTimingOnlyNote << '\n';
  }
  if (results.extrapolates()) {
    out << kExtrapolationNote << '\n';
  }
}

void log_failures(const Sweep& sweep, const Results& results) {
  std::vector<std::size_t> failures = results.failures();
  failures.resize(std::min(failures.size(), kMostSummaryRows));
  for (const std::size_t point : failures) {
    spdlog::error("{}: {}: {}", printable(sweep.label(point)), results.text(point, "status"),
                  results.text(point, "reason"));
  }
}

void retire_old_points(const SweepFolder& folder, const std::string& program,
                       const std::filesystem::path& out) {
  const auto retired = folder.retire_points_not_of(program);
  if (!retired) {
    return;
  }
  const std::filesystem::path earlier = out / retired->folder;
  spdlog::warn(
      "another version or build of lacuna made {} of the points here. Its model may differ, so "
      "none of those is kept; they are now in {}{}",
      retired->points, printable(earlier.string()),
      exists(earlier / kIndexFile) ? ", which `lacuna diff` compares with the new ones" : "");
}

}  // namespace

int run_sweep(const Sweep& sweep, const SweepOptions& options, std::ostream& summary) {
  Interrupts interrupts;
  const std::vector<PointTask> tasks = plan_tasks(sweep, options.program);
  SweepFolder folder(options.out);
  const Launch& launch = folder.launch();
  std::ranges::for_each(folder.abandoned(), cancel_slurm_jobs);
  retire_old_points(folder, tasks.front().program, options.out);
  const Skips skips = screen(sweep);
  std::vector<PointTask> wanted;
  for (std::size_t point = 0; point < tasks.size(); ++point) {
    if (!skips.contains(point)) {
      wanted.push_back(tasks[point]);
    }
  }
  const std::vector<PointTask> missing = folder.missing(wanted);
  const std::size_t kept = wanted.size() - missing.size();
  spdlog::info("{}: {} to run, {} kept", printable(sweep.name), missing.size(), kept);
  if (options.slurm && !missing.empty()) {
    run_on_slurm(missing, launch, *options.slurm, interrupts);
  } else {
    run_here(missing, launch, options.jobs, interrupts);
  }

  const Results results(sweep, tasks, skips, launch);
  write_sweep_files(sweep, results, launch);
  folder.publish_results();
  const std::size_t failed = results.failures().size();
  if (interrupts.requested()) {
    spdlog::error("interrupted with {} of {} points done; the same command continues",
                  tasks.size() - failed, tasks.size());
    return exit_code(Status::kInterrupted);
  }
  write_front_table(summary, sweep, results);
  summary << fmt::format("Points: {} ({} run, {} kept{}), {} failed\nResults: {}\nReport: {}\n",
                         tasks.size(), missing.size(), kept,
                         skips.empty() ? "" : fmt::format(", {} skipped", skips.size()), failed,
                         printable((options.out / "results.csv").string()),
                         printable((options.out / "report.html").string()));
  log_failures(sweep, results);
  return failed > 0 ? 1 : 0;
}

}  // namespace lacuna::study

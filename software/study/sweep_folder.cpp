#include "software/study/sweep_folder.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <fstream>
#include <random>

#include "models/arch/errors.h"
#include "software/base/result_folder.h"
#include "software/runtime/run_record.h"

namespace lacuna::study {
namespace {

namespace fs = std::filesystem;

constexpr const char* kWorkFolder = ".lacuna-work";
constexpr const char* kAliveFile = "alive";
constexpr const char* kPointFile = "point.json";
constexpr std::array kKeptOfARun{"stats.json", "layers.csv", "report.html"};
constexpr std::array kSweepResults{"layers.csv", "report.html", kIndexFile, "results.csv"};

std::string new_launch_name() {
  std::random_device random;
  return fmt::format("lacuna-{:08x}{:08x}", random(), random());
}

bool is_current(const fs::path& point, const PointTask& task) {
  try {
    read_stats(point / "stats.json");
    return read_task(point / kPointFile).fingerprint == task.fingerprint &&
           fs::exists(point / "layers.csv");
  } catch (const InputError&) {
    return false;
  }
}

bool is_of_another_program(const fs::path& point, const std::string& program) {
  try {
    return read_task(point / kPointFile).program != program;
  } catch (const InputError&) {
    return false;
  }
}

std::vector<fs::path> entries_of(const fs::path& folder) {
  return {fs::directory_iterator(folder), fs::directory_iterator()};
}

}  // namespace

std::vector<std::string> Launch::command(const PointTask& task) const {
  std::vector<std::string> words = task.command;
  words.push_back("--out=" + (folder_ / task.id).string());
  return words;
}

void Launch::conclude(const PointTask& task, const Process::Exit& exit) const {
  if (!fs::exists(folder_ / kAliveFile)) {
    return;
  }
  const std::string said = last_words(log(task));
  if (const auto file = changed_input(task)) {
    fail(task, {"interrupted", *file + " changed after the sweep began"});
  } else if (exit.signal != 0) {
    fail(task, {"crashed", fmt::format("ended by signal {} ({}){}{}", exit.signal,
                                       strsignal(exit.signal), said.empty() ? "" : ": ", said)});
  } else if (exit.code == exit_code(Status::kInterrupted)) {
    fail(task, {"interrupted", "its process was told to stop"});
  } else if (exit.code == kBadInput) {
    fail(task, {"refused", said});
  } else if (!fs::exists(folder_ / task.id / "stats.json")) {
    fail(task, {"crashed", fmt::format("exit {}: {}", exit.code, said)});
  } else {
    publish(task);
  }
}

void Launch::publish(const PointTask& task) const {
  const fs::path run = folder_ / task.id;
  for (const fs::path& entry : entries_of(run)) {
    if (std::ranges::find(kKeptOfARun, entry.filename().string()) == kKeptOfARun.end()) {
      fs::remove_all(entry);
    }
  }
  write_record(run / kPointFile, task);
  fs::rename(run, point_folder(out(), task.id));
}

void Launch::fail(const PointTask& task, const Outcome& outcome) const {
  fs::remove_all(folder_ / task.id);
  write_record(failure(task), outcome);
}

bool Launch::has_ended(const PointTask& task) const {
  return fs::exists(point_folder(out(), task.id)) || fs::exists(failure(task));
}

Outcome Launch::outcome(const PointTask& task) const {
  if (const fs::path point = point_folder(out(), task.id); fs::exists(point)) {
    return read_stats(point / "stats.json").outcome();
  }
  return fs::exists(failure(task)) ? read_outcome(failure(task))
                                   : Outcome{"interrupted", "the sweep stopped before this point"};
}

SweepFolder::SweepFolder(const fs::path& out)
    : results_(out, "sweep"), launch_(fs::absolute(out) / kWorkFolder / new_launch_name()) {
  if (fs::exists(out / "stats.json")) {
    throw InputError("{}: found the results of a run, expected a new folder or that of a sweep",
                     out.string());
  }
  expect_own_folder(out, kSweepResults, "points", "a sweep");
  fs::create_directories(out / "points");
  fs::create_directories(out / kWorkFolder);
  const std::vector<fs::path> earlier = entries_of(out / kWorkFolder);
  fs::create_directory(launch_.folder());
  for (const fs::path& folder : earlier) {
    fs::rename(folder, abandoned_.emplace_back(launch_.folder() / folder.filename()).folder());
  }
  const std::ofstream alive(launch_.folder() / kAliveFile);
}

SweepFolder::~SweepFolder() {
  std::error_code ignored;  // The next launch clears what is left.
  fs::remove(launch_.folder() / kAliveFile, ignored);
  fs::remove_all(launch_.folder().parent_path(), ignored);
}

std::optional<SweepFolder::Retired> SweepFolder::retire_points_not_of(
    const std::string& program) const {
  const fs::path out = launch_.out();
  std::vector<fs::path> points = entries_of(out / "points");
  std::erase_if(points,
                [&](const fs::path& point) { return !is_of_another_program(point, program); });
  if (points.empty()) {
    return std::nullopt;
  }
  fs::path earlier;
  for (std::size_t number = 1; earlier.empty() || fs::exists(out / earlier); ++number) {
    earlier = fs::path("earlier") / std::to_string(number);
  }
  fs::create_directories(out / earlier / "points");
  for (const char* name : kSweepResults) {
    if (fs::exists(out / name)) {
      fs::rename(out / name, out / earlier / name);
    }
  }
  for (const fs::path& point : points) {
    fs::rename(point, point_folder(out / earlier, point.filename()));
  }
  return Retired{earlier, points.size()};
}

std::vector<PointTask> SweepFolder::missing(const std::vector<PointTask>& tasks) const {
  std::vector<PointTask> missing;
  std::ranges::copy_if(tasks, std::back_inserter(missing), [&](const PointTask& task) {
    return !is_current(point_folder(launch_.out(), task.id), task);
  });
  if (!missing.empty()) {
    for (const char* name : kSweepResults) {
      fs::remove(launch_.out() / name);
    }
  }
  for (const PointTask& task : missing) {
    if (const fs::path point = point_folder(launch_.out(), task.id); fs::exists(point)) {
      fs::rename(point, launch_.folder() / (task.id + ".old"));
    }
  }
  return missing;
}

void SweepFolder::publish_results() {
  for (const char* name : kSweepResults) {
    results_.adopt(name, launch_.folder() / name);
  }
  results_.commit();
}

}  // namespace lacuna::study

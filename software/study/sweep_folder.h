#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "software/base/owned_folder.h"
#include "software/base/process.h"
#include "software/study/records.h"

namespace lacuna::study {

constexpr const char* kIndexFile = "sweep.json";

inline std::filesystem::path point_folder(const std::filesystem::path& out, const std::string& id) {
  return out / "points" / id;
}

// One start of a sweep, and the hidden folder that holds all its unfinished work. A point becomes a
// result by one rename out of that folder. Several processes may share a launch.
class Launch {
 public:
  explicit Launch(std::filesystem::path folder) : folder_(std::move(folder)) {}

  const std::filesystem::path& folder() const { return folder_; }
  std::string name() const { return folder_.filename(); }
  std::filesystem::path out() const { return folder_.parent_path().parent_path(); }

  // What runs the task, and the file for that command's standard error.
  std::vector<std::string> command(const PointTask& task) const;
  std::filesystem::path log(const PointTask& task) const { return folder_ / (task.id + ".log"); }

  // Once that command has ended: publishes the point, or notes why there is none.
  void conclude(const PointTask& task, const Process::Exit& exit) const;
  void fail(const PointTask& task, const Outcome& outcome) const;

  bool has_ended(const PointTask& task) const;
  Outcome outcome(const PointTask& task) const;  // "interrupted" for a task that has not ended.

 private:
  void publish(const PointTask& task) const;
  std::filesystem::path failure(const PointTask& task) const {
    return folder_ / (task.id + ".json");
  }

  std::filesystem::path folder_;
};

// The folder of a sweep's results, which one sweep at a time may write.
class SweepFolder {
 public:
  // Throws an InputError if it cannot be written, holds a run, or is in use.
  explicit SweepFolder(const std::filesystem::path& out);
  SweepFolder(const SweepFolder&) = delete;
  SweepFolder& operator=(const SweepFolder&) = delete;
  ~SweepFolder();

  const Launch& launch() const { return launch_; }

  // Launches that were killed. They have been moved aside, and can publish no more.
  const std::vector<Launch>& abandoned() const { return abandoned_; }

  struct Retired {
    std::filesystem::path folder;  // Relative to the results.
    std::size_t points = 0;
  };

  // Moves the points that another program made, with the tables and the report, to a new folder
  // under earlier/. Its model may differ, so they cannot be kept, but nor can they be made again.
  std::optional<Retired> retire_points_not_of(const std::string& program) const;

  // The tasks that have no whole and current point. What is out of date is removed.
  std::vector<PointTask> missing(const std::vector<PointTask>& tasks) const;

  // Moves the tables and the report from the launch's folder to the results, in one step.
  void publish_results();

 private:
  OwnedFolder results_;
  Launch launch_;
  std::vector<Launch> abandoned_;
};

}  // namespace lacuna::study

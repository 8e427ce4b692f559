#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "software/study/sweep.h"

namespace lacuna::study {

// All that is needed to run one point, here or on another machine.
struct PointTask {
  std::string id;  // The name of its folder. It depends on the values of the axes alone.
  std::string label;
  std::string fingerprint;  // Of the program, and of the contents of every file that it reads.
  std::string program;      // Of the program alone. The first release left it out.
  std::vector<std::string> command;
  std::map<std::string, std::string> stamps;  // The size and time of each of those files.
};

// A task for each point, in order.
std::vector<PointTask> plan_tasks(const Sweep& sweep, const std::filesystem::path& program);

// A file that has been written since the task was planned.
std::optional<std::string> changed_input(const PointTask& task);

}  // namespace lacuna::study

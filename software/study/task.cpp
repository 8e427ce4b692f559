#include "software/study/task.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "models/arch/random.h"
#include "software/base/input_file.h"
#include "software/base/text.h"
#include "software/frontends/workload_files.h"
#include "software/study/axes.h"

namespace lacuna::study {
namespace {

std::string digest_of(std::string_view text) {
  return fmt::format("{:016x}", Random(0, text).next());
}

std::string stamp_of(const std::filesystem::path& file) {
  std::error_code ignored;  // A file that is gone has a stamp of its own.
  return fmt::format("{} {}", std::filesystem::file_size(file, ignored),
                     std::filesystem::last_write_time(file, ignored).time_since_epoch().count());
}

// std::hash is fast enough for checkpoints of gigabytes. It may differ between builds, but then so
// does the program, which is part of every fingerprint.
std::string digest_of_file(const std::filesystem::path& path) {
  constexpr std::size_t kBlockBytes = 1 << 20;
  InputFile file(path);
  std::string hashes;
  while (file.bytes_left() > 0) {
    const std::string block = file.read(std::min(kBlockBytes, file.bytes_left()));
    hashes += fmt::format("{:x} ", std::hash<std::string>{}(block));
  }
  return digest_of(hashes);
}

// Each file is read once, however many points need it.
class KnownInputs {
 public:
  void add_to(PointTask& task, const std::filesystem::path& file) {
    auto [known, is_new] = inputs_.try_emplace(file.string());
    if (is_new) {
      known->second.stamp = stamp_of(file);
      known->second.digest = located(file.string(), [&] { return digest_of_file(file); });
    }
    task.stamps[known->first] = known->second.stamp;
    task.fingerprint = digest_of(task.fingerprint + known->second.digest);
  }

  const std::string& digest(const std::filesystem::path& added) const {
    return inputs_.at(added.string()).digest;
  }

  // A file that is missing is for the run to refuse.
  void add_named_by_parameters(PointTask& task, const std::filesystem::path& workload) {
    const std::vector<std::string> parameters = parameters_among(task.command);
    if (parameters.empty()) {
      return;
    }
    auto [named, is_new] = named_.try_emplace({workload, parameters});
    if (is_new) {
      named->second = workload_files(workload, parameters);
    }
    for (const std::filesystem::path& file : named->second) {
      if (std::filesystem::is_regular_file(file)) {
        add_to(task, file);
      }
    }
  }

 private:
  struct Input {
    std::string stamp;
    std::string digest;
  };

  std::map<std::string, Input> inputs_;
  std::map<std::pair<std::filesystem::path, std::vector<std::string>>,
           std::vector<std::filesystem::path>>
      named_;
};

}  // namespace

std::vector<PointTask> plan_tasks(const Sweep& sweep, const std::filesystem::path& program) {
  KnownInputs inputs;
  std::vector<PointTask> tasks;
  for (std::size_t point = 0; point < sweep.points(); ++point) {
    PointTask task{.label = sweep.label(point),
                   .fingerprint = fmt::format("{}", fmt::join(sweep.arguments, " ")),
                   .command = {program, "run"}};
    inputs.add_to(task, program);
    task.program = inputs.digest(program);
    std::set<std::string> settings;  // Sorted, so that the order of the axes does not matter.
    for (std::size_t axis = 0; axis < sweep.axes.size(); ++axis) {
      const AxisValue& value = sweep.value(point, axis);
      settings.insert(fmt::format("{}={:?}", sweep.axes[axis].name, value.text));
      std::ranges::copy(value.arguments, std::back_inserter(task.command));
      for (const std::filesystem::path& file : value.files) {
        inputs.add_to(task, file);
      }
    }
    inputs.add_named_by_parameters(task, sweep.value(point, 0).arguments.front());
    std::ranges::copy(sweep.arguments, std::back_inserter(task.command));
    task.id = digest_of(fmt::format("{}", fmt::join(settings, " ")));
    tasks.push_back(std::move(task));
  }
  return tasks;
}

std::optional<std::string> changed_input(const PointTask& task) {
  for (const auto& [file, stamp] : task.stamps) {
    if (stamp_of(file) != stamp) {
      return file;
    }
  }
  return std::nullopt;
}

}  // namespace lacuna::study

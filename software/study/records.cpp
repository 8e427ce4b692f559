#include "software/study/records.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "software/base/input_file.h"
#include "software/base/limits.h"
#include "software/base/result_folder.h"
#include "software/base/table.h"
#include "software/base/terminal.h"
#include "software/base/text.h"

namespace lacuna::study {

// NOLINTBEGIN(readability-identifier-naming)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PointTask, id, label, fingerprint, command, stamps)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Outcome, status, reason)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SweepIndex::Point, id, values, outcome, finished)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SweepIndex, axes, points)
// NOLINTEND(readability-identifier-naming)

namespace {

using nlohmann::json;

template <class Convert>
auto read_record(const std::filesystem::path& file, const Convert& convert) {
  constexpr std::size_t kMostBytes = std::size_t{1} << 30;
  const std::string text = read_file(file, kMostBytes);
  const auto limit_nesting = [](int depth, json::parse_event_t /*event*/, json& /*value*/) {
    if (depth > static_cast<int>(limits::kNesting)) {
      throw InputError("found more than {} levels of nesting", limits::kNesting);
    }
    return true;
  };
  return located(file.string(), [&] {
    try {
      const json root = json::parse(text, limit_nesting);
      if (root.at("version") != kResultsVersion) {
        throw InputError("version: found {}, expected {}, the version that this program reads",
                         excerpt(root.at("version").dump()), kResultsVersion);
      }
      return convert(root);
    } catch (const json::exception& error) {
      const std::string_view what = error.what();  // "[json.exception.NAME] CAUSE"
      throw InputError("expected a file as lacuna writes it: {}",
                       printable(shortened(what.substr(what.find(' ') + 1), 200)));
    }
  });
}

void write_versioned(const std::filesystem::path& file, json root) {
  root["version"] = kResultsVersion;
  ResultFolder folder(file.parent_path());
  folder.add(file.filename(), [&](std::ostream& out) {
    out << root.dump(2, ' ', false, json::error_handler_t::replace) << '\n';
  });
  folder.commit();
}

void flatten_into(RunStats& stats, const std::string& key, const json& value) {
  if (key == "layers") {
    std::map<std::string, std::size_t> uses;
    for (const json& layer : value) {
      const std::string name = layer.at("name");
      const std::size_t use = ++uses[name];
      flatten_into(stats, "layers." + (use > 1 ? fmt::format("{}#{}", name, use) : name), layer);
    }
  } else if (value.is_object()) {
    for (const auto& item : value.items()) {
      flatten_into(stats, key.empty() ? item.key() : key + "." + item.key(), item.value());
    }
  } else if (value.is_number_float()) {
    stats.entries.push_back({key, fmt::format("{}", value.get<double>()), true});
  } else if (!value.is_null()) {
    stats.entries.push_back(
        {key, value.is_string() ? value.get<std::string>() : value.dump(), value.is_number()});
  }
}

}  // namespace

std::string RunStats::text(std::string_view key) const {
  const auto found = std::ranges::find(entries, key, &Entry::key);
  return found == entries.end() ? "" : found->text;
}

RunStats read_stats(const std::filesystem::path& file) {
  return read_record(file, [](const json& root) {
    if (!root.at("status").is_string() || parse_whole(root.at("cycles").dump()).value_or(-1) < 0) {
      throw InputError("expected a word for 'status' and a whole number for 'cycles'");
    }
    RunStats stats;
    flatten_into(stats, "", root);
    return stats;
  });
}

PointTask read_task(const std::filesystem::path& file) {
  return read_record(file, [](const json& root) {
    auto task = root.get<PointTask>();
    task.program = root.value("program", "");
    return task;
  });
}

Outcome read_outcome(const std::filesystem::path& file) {
  return read_record(file, [](const json& root) { return root.get<Outcome>(); });
}

SweepIndex read_index(const std::filesystem::path& file) {
  return read_record(file, [](const json& root) {
    auto index = root.get<SweepIndex>();
    for (const SweepIndex::Point& point : index.points) {
      if (point.values.size() != index.axes.size()) {
        throw InputError("point {}: found {} values, expected one for each of {} axes",
                         excerpt(point.id), point.values.size(), index.axes.size());
      }
    }
    return index;
  });
}

void write_record(const std::filesystem::path& file, const PointTask& task) {
  json root = task;
  root["program"] = task.program;
  write_versioned(file, std::move(root));
}

void write_record(const std::filesystem::path& file, const Outcome& outcome) {
  write_versioned(file, outcome);
}

void write_record(const std::filesystem::path& file, const SweepIndex& index) {
  write_versioned(file, index);
}

}  // namespace lacuna::study

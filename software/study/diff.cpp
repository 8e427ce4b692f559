#include "software/study/diff.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "software/base/table.h"
#include "software/base/terminal.h"
#include "software/base/text.h"
#include "software/study/changes.h"
#include "software/study/sweep_folder.h"

namespace lacuna::study {
namespace {

namespace fs = std::filesystem;

bool holds_sweep(const fs::path& folder) {
  if (fs::is_regular_file(folder / "stats.json")) {
    return false;
  }
  if (fs::is_regular_file(folder / kIndexFile)) {
    return true;
  }
  if (fs::exists(folder / "points")) {
    throw InputError("{}: found a sweep that has not ended; run it again first", folder.string());
  }
  throw InputError("{}: found {}, expected the --out folder of a run or a sweep", folder.string(),
                   fs::is_directory(folder) ? "neither stats.json nor sweep.json" : "no folder");
}

std::string shown_text(const std::string& text) { return text.empty() ? "-" : text; }

std::string shown_value(const std::string& text) {
  const auto number = parse_real(text);
  if (number && *number >= 0 && *number < 1e18 &&
      (*number >= 1e4 || *number == std::floor(*number))) {
    return with_commas(std::llround(*number));
  }
  return number ? fmt::format("{:.6g}", *number) : shortened(shown_text(text), 60);
}

std::string shown_size(const Change& change) {
  if (change.size == 0) {
    return "";
  }
  return std::abs(change.size) < 5e-5 ? fmt::format("{:+.1g}%", 100 * change.size)
                                      : fmt::format("{:+.2f}%", 100 * change.size);
}

// Two points with the same values, of which one may be missing.
struct PointPair {
  // Of the changes that the tolerance judges.
  double weight() const {
    return largest.kind == Change::Kind::kStatus ? INFINITY : std::abs(largest.size);
  }

  std::string label;
  std::array<const SweepIndex::Point*, 2> points{};
  Change cycles;
  Change largest;
};

// An axis that has one value in both sweeps is part of their configuration, and may differ.
std::vector<PointPair> pair_points(const std::array<SweepIndex, 2>& sweeps) {
  std::set<std::string> varied;
  for (const SweepIndex& sweep : sweeps) {
    for (const SweepIndex::Point& point : sweep.points) {
      for (std::size_t axis = 0; axis < sweep.axes.size(); ++axis) {
        if (point.values[axis] != sweep.points.front().values[axis]) {
          varied.insert(sweep.axes[axis]);
        }
      }
    }
  }
  std::map<std::string, std::size_t> places;
  std::vector<PointPair> pairs;
  for (std::size_t side = 0; side < 2; ++side) {
    const std::vector<std::string>& axes = sweeps[side].axes;
    for (const SweepIndex::Point& point : sweeps[side].points) {
      std::string label;
      for (const std::string& name : varied) {
        if (const auto axis = std::ranges::find(axes, name); axis != axes.end()) {
          label += (label.empty() ? "" : ", ") + name + "=" + point.values[axis - axes.begin()];
        }
      }
      const auto [place, is_new] = places.try_emplace(label, pairs.size());
      if (is_new) {
        pairs.push_back({label.empty() ? "the only point" : label});
      }
      pairs[place->second].points[side] = &point;
    }
  }
  return pairs;
}

class DiffWriter {
 public:
  DiffWriter(std::ostream& out, const DiffOptions& options) : out_(out), options_(options) {}

  void compare_runs() {
    const std::vector<Change> changes = changes_of_runs(options_.before, options_.after);
    judge(changes);
    write_changes(changes);
  }

  void compare_sweeps() {
    const std::array sweeps{read_index(options_.before / kIndexFile),
                            read_index(options_.after / kIndexFile)};
    std::vector<PointPair> pairs = pair_points(sweeps);
    const std::size_t total = pairs.size();
    for (PointPair& pair : pairs) {
      weigh(pair);
    }
    std::erase_if(pairs, [](const PointPair& pair) { return pair.largest.key.empty(); });
    std::ranges::stable_sort(pairs, std::greater{}, &PointPair::weight);

    std::vector<TableRow> settings{{"Configuration", "A", "B", "Points"}};
    for (const auto& [row, points] : settings_) {
      settings.emplace_back(row).push_back(std::to_string(points));
    }
    write_rows("<>>>", std::move(settings), true);
    write_pairs(pairs);
    out_ << fmt::format("{} of {} points differ.\n", pairs.size(), total);
  }

  bool conclude() {
    if (!left_out_.empty()) {
      out_ << fmt::format(
          "Different versions of lacuna wrote A and B, so the model may differ too.\n"
          "Parameters that only one has, and that are at their default: {}; --all lists them.\n",
          left_out_.size());
    }
    if (beyond_) {
      out_ << fmt::format("Results differ by more than the tolerance of {}.\n", options_.tolerance);
    } else if (differs_) {
      out_ << fmt::format("Results are within the tolerance of {}.\n", options_.tolerance);
    } else {
      out_ << "Results are the same.\n";
    }
    return beyond_;
  }

 private:
  void judge(const std::vector<Change>& changes) {
    for (const Change& change : changes) {
      differs_ = differs_ || change.exceeds(0);
      beyond_ = beyond_ || change.exceeds(options_.tolerance);
    }
  }

  std::vector<Change> changes_of_runs(const fs::path& before, const fs::path& after) {
    std::vector<Change> changes =
        changes_between(read_stats(before / "stats.json"), read_stats(after / "stats.json"));
    std::erase_if(changes, [&](const Change& change) {
      const bool is_left_out = !options_.all && is_default_of_one_version(change);
      if (is_left_out) {
        left_out_.insert(change.key);
      }
      return is_left_out;
    });
    return changes;
  }

  std::vector<Change> changes_of(const PointPair& pair) {
    const auto [before, after] = pair.points;
    const auto status = [](const auto* point) { return point ? point->outcome.status : "absent"; };
    // Nothing is known of a point that crashed or was interrupted, so it never passes.
    if (before == nullptr || after == nullptr || status(before) != status(after) ||
        (!before->finished && status(before) != "refused" && status(before) != "skipped")) {
      return {{Change::Kind::kStatus, "status", status(before), status(after)}};
    }
    if (!before->finished || !after->finished) {
      return {};
    }
    return changes_of_runs(point_folder(options_.before, before->id),
                           point_folder(options_.after, after->id));
  }

  void weigh(PointPair& pair) {
    const std::vector<Change> changes = changes_of(pair);
    judge(changes);
    for (const Change& change : changes) {
      if (change.kind == Change::Kind::kConfiguration) {
        ++settings_[row_of(change)];
      } else if (pair.largest.key.empty() || (change.kind != Change::Kind::kCounters &&
                                              std::abs(change.size) > pair.weight())) {
        pair.largest = change;
      }
      if (change.key == "cycles" || change.key == "status") {
        pair.cycles = change;
      }
    }
  }

  void write_pairs(const std::vector<PointPair>& pairs) {
    std::vector<TableRow> rows{{"Point", "Cycles in A", "in B", "Change", "Largest change", ""}};
    for (const PointPair& pair : pairs) {
      const Change& cycles = pair.cycles;
      rows.push_back({pair.label, shown_value(cycles.before), shown_value(cycles.after),
                      shown_size(cycles), pair.largest.key, shown_size(pair.largest)});
    }
    write_rows("<>>><>", std::move(rows), false);
    const auto worst = std::ranges::find_if(
        pairs, [](const PointPair& pair) { return std::isfinite(pair.weight()); });
    if (worst != pairs.end()) {
      out_ << "At " << printable(worst->label) << ":\n\n";
      std::vector<Change> changes = changes_of(*worst);
      std::erase_if(changes, [](const Change& change) { return !change.exceeds(0); });
      write_changes(changes);
    }
  }

  static TableRow row_of(const Change& change) {
    std::string_view key = change.key;
    if (key.starts_with("config.")) {
      key.remove_prefix(key.find('.') + 1);
    }
    if (change.kind == Change::Kind::kConfiguration) {
      return {std::string(key), shown_text(change.before), shown_text(change.after)};
    }
    return {shortened(key, 80), shown_value(change.before), shown_value(change.after),
            shown_size(change)};
  }

  void write_changes(const std::vector<Change>& changes) {
    for (std::size_t kind = 0; kind < kChangeKindNames.size(); ++kind) {
      const bool is_sized = static_cast<Change::Kind>(kind) > Change::Kind::kStatus;
      std::vector<TableRow> rows{
          {std::string(kChangeKindNames[kind]), "A", "B", is_sized ? "Change" : ""}};
      for (const Change& change : changes) {
        if (change.kind == static_cast<Change::Kind>(kind)) {
          rows.push_back(row_of(change));
        }
      }
      write_rows("<>>>", std::move(rows), !is_sized);
    }
  }

  void write_rows(std::string_view alignment, std::vector<TableRow> rows, bool whole) {
    constexpr std::size_t kMostRows = 12;
    if (!whole && !options_.all && rows.size() > kMostRows + 1) {
      rows[kMostRows] = {fmt::format("{} more with --all", rows.size() - kMostRows)};
      rows.resize(kMostRows + 1);
    }
    if (rows.size() > 1) {
      write_table(out_, alignment, std::move(rows));
    }
  }

  std::ostream& out_;
  const DiffOptions& options_;
  std::map<TableRow, std::size_t> settings_;  // Of two sweeps: at how many points each differs.
  std::set<std::string> left_out_;
  bool differs_ = false;
  bool beyond_ = false;
};

}  // namespace

bool write_diff(std::ostream& out, const DiffOptions& options) {
  const bool sweeps = holds_sweep(options.before);
  if (sweeps != holds_sweep(options.after)) {
    throw InputError("found a sweep in {} and a run in {}, expected two runs or two sweeps",
                     (sweeps ? options.before : options.after).string(),
                     (sweeps ? options.after : options.before).string());
  }
  out << fmt::format("A: {}\nB: {}\n\n", printable(options.before.string()),
                     printable(options.after.string()));
  DiffWriter writer(out, options);
  if (sweeps) {
    writer.compare_sweeps();
  } else {
    writer.compare_runs();
  }
  return writer.conclude();
}

}  // namespace lacuna::study

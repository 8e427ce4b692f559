#include <sstream>

#include "software/runtime/run_folder.h"
#include "software/study/diff.h"
#include "software/study/records.h"
#include "testbenches/fuzz/harness.h"

namespace lacuna::fuzz {
namespace {

constexpr std::string_view kPlainStats = R"({"version": 1, "status": "ok", "cycles": 9})";

bool differ(const Path& before, const Path& after) {
  std::ostringstream text;
  const bool beyond = study::write_diff(text, {before, after});
  require(text.str().find('\x1b') == std::string::npos, "a control character is printed");
  return beyond;
}

// Both `lacuna diff` and the next run into the same folder read it.
void fuzz_stats(const Path& path) {
  const Path folder = path.parent_path();
  const RunFolder next_run(folder);
  require(!differ(folder, folder), "a run differs from itself");
  write_file(folder / "other/stats.json", kPlainStats);
  differ(folder, folder / "other");
  differ(folder / "other", folder);
}

void fuzz_sweep_index(const Path& path) {
  const Path folder = path.parent_path();
  write_file(folder / "points/a/stats.json", kPlainStats);
  write_file(folder / "other/points/a/stats.json",
             R"({"version": 1, "status": "ok", "cycles": 0})");
  write_file(folder / "other/sweep.json", R"({"version": 1, "axes": ["seed"], "points": [
    {"id": "a", "values": ["1"], "outcome": {"status": "ok", "reason": ""}, "finished": true}]})");
  differ(folder, folder);
  require(differ(folder, folder / "other") == differ(folder / "other", folder),
          "two sweeps differ in one direction only");
}

// A point's record, which is also what an element of a Slurm array is given.
void fuzz_point(const Path& path) {
  const study::PointTask task = study::read_task(path);
  study::changed_input(task);
  study::write_record(path, task);
  require(study::read_task(path).command == task.command, "a point is written as another");
}

const Target kStatsTarget("stats", "stats.json", fuzz_stats);
const Target kSweepIndexTarget("sweep_index", "sweep.json", fuzz_sweep_index);
const Target kPointTarget("point", "point.json", fuzz_point);

}  // namespace
}  // namespace lacuna::fuzz

#include "software/study/sweep.h"

#include "software/study/screen.h"
#include "testbenches/fuzz/harness.h"

namespace lacuna::fuzz {
namespace {

constexpr std::size_t kMostScreened = 8;

void fuzz_sweep(const Path& path) {
  refuse_paths(path);
  write_file(path.parent_path() / "net.csv", "Layer, M, N, K,\nfc, 1, 2, 3,\n");
  write_file(path.parent_path() / "net.yaml",
             "{parameters: {n: 2}, tensors: {x: {shape: [$n]}}, outputs: [x]}");
  write_file(path.parent_path() / "model.json",
             R"({"model_type": "gpt2", "vocab_size": 9, "n_embd": 4, "n_head": 2, "n_layer": 1})");
  const study::Sweep sweep = study::read_sweep(path);
  require(sweep.points() >= 1 && sweep.points() <= study::kMostPoints, "the limit on points");
  require(sweep.moved(0, sweep.baseline) < sweep.points(), "the baseline is not a point");
  sweep.label(sweep.points() - 1);
  if (sweep.points() <= kMostScreened) {
    require(study::screen(sweep).size() <= sweep.points(), "more points are skipped than exist");
  }
}

const Target kSweepTarget("sweep", "x.yaml", fuzz_sweep);

}  // namespace
}  // namespace lacuna::fuzz

#include <algorithm>

#include "software/compiler/compile.h"
#include "software/frontends/load.h"
#include "testbenches/fuzz/harness.h"

namespace lacuna::fuzz {
namespace {

bool is_quick_to_compile(const Workload& workload) {
  constexpr std::size_t kMostLayers = 24;
  constexpr std::size_t kMostElements = 1 << 10;
  return workload.layers.size() <= kMostLayers &&
         std::ranges::all_of(workload.tensors, [](const TensorSpec& tensor) {
           return element_count(tensor.shape) <= kMostElements;
         });
}

void fuzz_workload(const Path& path) {
  refuse_paths(path);
  const Workload workload = load_workload(path, {});
  check(workload);
  if (is_quick_to_compile(workload)) {
    compiler::compile(workload, default_machine());
  }
}

const Target kWorkloadTarget("workload", "x.yaml", fuzz_workload);

}  // namespace
}  // namespace lacuna::fuzz

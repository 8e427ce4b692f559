#include "software/compiler/mapping.h"

#include "software/compiler/compile.h"
#include "software/frontends/yaml_workload.h"
#include "testbenches/fuzz/harness.h"

namespace lacuna::fuzz {
namespace {

// A layer for each kind of tile.
constexpr const char* kMappedWorkload = R"(
tensors:
  x: {shape: [1, 4, 4, 4], role: input}
  w: {shape: [8, 4, 3, 3], sparsity: 0.5}
  v: {shape: [6, 4]}
  table: {shape: [9, 6]}
  i: {values: [[0, 8], [3, 3]]}
ops:
  - {op: conv2d, input: x, weight: w, padding: 1, output: c}
  - {op: relu, input: c, output: r}
  - {op: maxpool, input: r, kernel: 2, output: p}
  - {op: reshape, input: p, shape: [2, 4, 4], output: q}
  - {op: attention, query: q, key: q, value: q, output: a}
  - {op: linear, input: a, weight: v, output: l}
  - {op: softmax, input: l, output: s}
  - {op: topk, input: s, k: 2, output: t}
  - {op: embedding_bag, table: table, indices: i, output: e}
  - {op: exp, input: e, output: y}
)";

// Only the compiler can tell whether a mapping's sizes are of use, so it gets each.
void fuzz_mapping(const Path& path) {
  static const Workload kWorkload = read_graph(Yaml::parse(kMappedWorkload, "net"), "net", {});
  const compiler::Mapping mapping = compiler::read_mapping(path, kWorkload);
  compiler::compile(kWorkload, default_machine(), {.forced = &mapping});
}

const Target kMappingTarget("mapping", "x.yaml", fuzz_mapping);

}  // namespace
}  // namespace lacuna::fuzz

#include "software/compiler/passes/passes.h"

#include <fmt/format.h>

#include "testbenches/unit/frontends/files.h"

namespace lacuna::compiler {
namespace {

using testing::Each;

class PassTest : public WithFiles {
 protected:
  PassTest() { machine.resolve(); }

  template <class... Passes>
  Graph after(const std::string& yaml, Passes... passes) {
    Graph graph = translate(workload_ = load(yaml), machine, true);
    ((graph = passes(std::move(graph), CompileTarget(machine))), ...);
    return graph;
  }

  // "y = map(a, b)" for each node.
  static std::vector<std::string> nodes_of(const Graph& graph) {
    std::vector<std::string> lines;
    for (const Node& node : graph.nodes) {
      std::vector<std::string> inputs;
      for (const ValueId input : node.inputs) {
        if (input != kNone) {
          inputs.push_back(graph.values[input].name);
        }
      }
      lines.push_back(fmt::format("{} = {}({})", graph.values[node.output].name, name_of(node.work),
                                  fmt::join(inputs, ", ")));
    }
    return lines;
  }

  static const Value& value(const Graph& graph, const std::string& name) {
    return *std::ranges::find(graph.values, name, &Value::name);
  }

  Machine machine;

 private:
  Workload workload_;
};

constexpr const char* kTwoProducts = R"(
tensors: {x: {shape: [4, 8], role: input}, w: {shape: [8, 8]}}
ops:
  - {output: a, op: linear, input: x, weight: w}
  - {output: b, op: linear, input: x, weight: w}
  - {output: c, op: add, a: a, b: b}
  - {output: d, op: reshape, input: c, shape: [4, 8]}
  - {output: e, op: max, a: d, b: 0}
)";

TEST_F(PassTest, TranslationConvertsForEachUse) {
  EXPECT_THAT(
      nodes_of(after(kTwoProducts)),
      ElementsAre("x.bf16 = map(x)", "a = product(x.bf16, w)", "x.bf16 = map(x)",
                  "b = product(x.bf16, w)", "c = map(a, b)", "d = reshape(c)", "e = map(d, e.b)"));
}

TEST_F(PassTest, CanonicalisingDropsRepeatsAndInlinesNumbers) {
  EXPECT_THAT(nodes_of(after(kTwoProducts, canonicalise)),
              ElementsAre("x.bf16 = map(x)", "a = product(x.bf16, w)", "b = product(x.bf16, w)",
                          "c = map(a, b)", "e = map(c)"));
}

TEST_F(PassTest, TheLaterProductTakesTheResidualAndTheClamp) {
  const Graph graph = after(kTwoProducts, canonicalise, fuse);
  EXPECT_THAT(nodes_of(graph), ElementsAre("x.bf16 = map(x)", "a = product(x.bf16, w)",
                                           "e = product(x.bf16, w, a)"));
  EXPECT_EQ(graph.nodes.back().as<work::Product>()->finish->low, 0);
}

TEST_F(PassTest, WhatOnlyTheArrayReadsIsWrittenAsBf16) {
  const Graph graph = after(R"(
tensors: {x: {shape: [4, 8]}, w: {shape: [8, 4]}}
ops:
  - {output: a, op: softmax, input: x}
  - {output: b, op: transpose, input: a}
  - {output: c, op: linear, input: b, weight: w}
)",
                            fuse);
  EXPECT_THAT(nodes_of(graph),
              ElementsAre("a = softmax(x)", "b = transpose(a)", "c = product(b, w)"));
  EXPECT_EQ(value(graph, "a").dtype, DType::kBf16);
}

TEST_F(PassTest, ADeadChannelBecomesPartOfTheNextBias) {
  const Graph graph = after(R"(
tensors:
  x: {values: [[1, 2]], dtype: int8}
  w: {values: [[1, 1], [0, 0], [0, 0]], dtype: int8}
  bias: {values: [0, 5, -5]}
  v: {values: [[1, 7, 9]], dtype: int8}
ops:
  - {output: a, op: linear, input: x, weight: w, bias: bias, dtype: int8}
  - {output: b, op: relu, input: a}
  - {output: c, op: linear, input: b, weight: v}
)",
                            remove_dead_work);
  EXPECT_EQ(value(graph, "b").shape(), (Shape{1, 1}));
  EXPECT_THAT(values_of(*value(graph, "v").constant->dense()), ElementsAre(1));
  EXPECT_THAT(values_of(*value(graph, "c.bias").constant->dense()), ElementsAre(35));
}

TEST_F(PassTest, AProducerWritesSoThatAReshapeIsFree) {
  const Graph graph = after(R"(
tensors: {x: {shape: [2, 3, 16]}}
ops:
  - {output: a, op: softmax, input: x}
  - {output: b, op: transpose, input: a, axes: [1, 0, 2]}
  - {output: c, op: reshape, input: b, shape: [3, 32]}
  - {output: d, op: softmax, input: c}
)",
                            lay_out);
  EXPECT_THAT(nodes_of(graph), ElementsAre("a = softmax(x)", "d = softmax(c)"));
  EXPECT_EQ(value(graph, "a").view.strides, (Shape{16, 32, 1}));
}

// Four MiB, from one softmax to the next.
constexpr const char* kLargeChain = R"(
tensors: {x: {shape: [1024, 1024]}}
ops:
  - {output: a, op: softmax, input: x}
  - {output: b, op: reshape, input: a, shape: [512, 2048]}
  - {output: c, op: layernorm, input: b}
)";

TEST_F(PassTest, APlanHasFiveTasksForEachTileOfASoftmax) {
  EXPECT_EQ(after(kLargeChain, lay_out, plan).nodes.front().tasks.size(), 5 * 1024 / 4);
}

TEST_F(PassTest, BandsEndWhereNoTileReachesAcross) {
  const Graph graph = after(kLargeChain, lay_out, plan, page);
  EXPECT_EQ(graph.buffers[value(graph, "a").buffer].bands.size(), 256);
  EXPECT_EQ(graph.bands.front().bytes.size(), 16384);
}

TEST_F(PassTest, ALargeResultIsReadLongBeforeItIsWhole) {
  const Graph graph = after(kLargeChain, lay_out, plan, page, schedule);
  const auto first_read =
      std::ranges::find(graph.steps, graph.nodes.back().tasks.first, &Step::task);
  EXPECT_LT(first_read - graph.steps.begin(), 100);
}

TEST_F(PassTest, ItThenTakesNoSpaceInDram) {
  const Graph graph = after(kLargeChain, lay_out, plan, page, schedule, allocate);
  EXPECT_THAT(graph.buffers, Each(testing::Field(&Buffer::spilled_bytes, 0)));
  EXPECT_EQ(graph.dram_bytes, (8 << 20) + 1024);
}

}  // namespace
}  // namespace lacuna::compiler

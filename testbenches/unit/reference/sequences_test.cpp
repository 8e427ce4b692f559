#include "testbenches/unit/reference/bench.h"

namespace lacuna::reference {
namespace {

using Sequences = Bench;

TEST_F(Sequences, RmsNormKeepsTheMean) {
  const op::LayerNorm norm{.input = computed(kFp32, {2}, {1, 7}), .epsilon = 0, .centred = false};
  expect_only(norm, kFp32, {2}, {0.2, 1.4}, 1e-5);
}

TEST_F(Sequences, RopeTurnsTheSecondPairMoreSlowly) {
  const op::Rope rope{computed(kFp32, {1, 4}, {1, 0, 0, 2}), 3, 100};
  expect_only(rope, kFp32, {1, 4},
              {std::cos(3), -2 * std::sin(0.3), std::sin(3), 2 * std::cos(0.3)}, 1e-5);
}

TEST_F(Sequences, AppendChangesOnlyItsRows) {
  const op::Append append{computed(kInt8, {2, 3, 1}, {1, 2, 3, 4, 5, 6}),
                          computed(kFp32, {2, 1, 1}, {0.7, -2}), 1, 10};
  expect_only(append, kInt8, {2, 3, 1}, {1, 7, 3, 4, -20, 6});
}

// The scores of the first head are all equal. Those of the second are 0, ln 3 and 0.
TEST_F(Sequences, AttentionSeesOnlyItsWindowOfTheLiveKeys) {
  op::Attention attention{.query = computed(kFp32, {2, 2, 1}, {0, 0, 1, 1}),
                          .key = computed(kFp32, {1, 4, 1}, {0, 1, 0, kNan}),
                          .value = computed(kFp32, {1, 4, 1}, {2, 6, 10, kNan}),
                          .length = 3,
                          .scale = std::log(3)};
  expect_only(attention, kFp32, {2, 2, 1}, {4, 6, 5, 6}, 0.05);
  attention.window = 2;
  expect_only(attention, kFp32, {2, 2, 1}, {4, 8, 5, 7}, 0.05);
}

TEST_F(Sequences, TopKGivesTiesToTheFirst) {
  op::TopK top{computed(kFp32, {4}, {3, 5, 5, -1}), 3};
  expect_only(top, kFp32, {3}, {5, 5, 3});
  top.indices = true;
  expect_only(top, kInt32, {3}, {1, 2, 0});
  top.largest = false;
  expect_only(top, kInt32, {3}, {3, 0, 1});
}

TEST_F(Sequences, ComputedIndicesChooseRowsAndExperts) {
  const TensorId indices = computed(kInt32, {2, 1}, {1, 0});
  expect_only(op::Embedding{constant(kInt8, {2, 2}, {1, 2, 3, 4}), indices}, kInt8, {2, 1, 2},
              {3, 4, 1, 2});
  const op::ExpertLinear linear{computed(kFp32, {2, 1}, {2, 3}),
                                {constant(kFp32, {1, 1}, {10}), constant(kFp32, {1, 1}, {100})},
                                indices};
  expect_only(linear, kFp32, {2, 1, 1}, {200, 30}, 1e-3);
}

}  // namespace
}  // namespace lacuna::reference

#include "software/reference/checker.h"

#include <gmock/gmock.h>

#include "models/arch/errors.h"
#include "software/graph/source.h"
#include "software/reference/check.h"
#include "software/reference/examiner.h"
#include "testbenches/unit/frontends/files.h"

namespace lacuna {
namespace {

class CheckerTest : public WithFiles {
 protected:
  static Tensor pair(std::int8_t first, std::int8_t second) {
    return {
        DType::kInt8, {2}, {static_cast<std::uint8_t>(first), static_cast<std::uint8_t>(second)}};
  }

  const Workload workload = load(R"(
tensors: {x: {values: [-3, 5], dtype: int8}}
ops:
  - {name: first, op: relu, input: x, output: y}
  - {name: second, op: relu, input: y, output: z}
outputs: [z]
)");
  Checker checker{workload, reference::kOneUlp};
};

TEST_F(CheckerTest, ResultsMayComeInAnyOrder) {
  checker.take(1, pair(0, 6));
  checker.catch_up();
  EXPECT_EQ(checker.mismatch(), std::nullopt);
  checker.take(0, pair(0, 5));
  checker.catch_up();
  EXPECT_THAT(checker.mismatch().value_or(""), testing::HasSubstr("second"));
}

TEST_F(CheckerTest, AnotherThreadFindsTheSameFirstDifference) {
  const auto verdict = [&](bool has_thread) {
    Examiner examiner(workload, checker, has_thread);
    examiner.take(1, pair(0, 7));
    examiner.keep_pace();
    examiner.take(0, pair(0, 6));
    examiner.finish();
    EXPECT_EQ(examiner.checked_layers(), 2);
    return examiner.checker()->mismatch().value_or("");
  };
  EXPECT_THAT(verdict(true), testing::StartsWith("layer 'first'"));
  EXPECT_EQ(verdict(true), verdict(false));
}

TEST_F(CheckerTest, WhatAnotherThreadThrowsReachesTheCallerAndEndsTheChecks) {
  Workload lost = workload;
  lost.tensors[lost.layers[0].inputs[0]] =
      constant_tensor("x", {DType::kInt8, {2}, []() -> Values { throw InputError("lost"); }});
  Examiner examiner(lost, Checker(lost, reference::kOneUlp), true);
  examiner.take(0, pair(0, 5));
  examiner.take(1, pair(0, 5));
  EXPECT_THROW(examiner.finish(), InputError);
  examiner.finish();
  EXPECT_EQ(examiner.checked_layers(), 0);
}

TEST_F(CheckerTest, AFusedGroupIsCheckedThroughEachRounding) {
  const Workload chain = load(R"(
tensors: {x: {values: [[100, 7]], dtype: bf16}, w: {values: [[1, 0], [0, 1]], dtype: bf16}}
ops:
  - {output: a, op: linear, input: x, weight: w}
  - {output: b, op: mul, a: a, b: 1.3, dtype: int8}
  - {output: c, op: sub, a: b, b: 20, dtype: int8}
)");
  const auto verdict = [&](const Tensor& values) {
    Checker fused(chain, reference::kOneUlp, {{.hidden = true}, {.hidden = true}, {}});
    fused.take(2, {values.dtype, {1, 2}, values.bytes});
    fused.catch_up();
    EXPECT_TRUE(fused.is_done());
    return fused.mismatch().value_or("right");
  };
  EXPECT_EQ(verdict(pair(107, -11)), "right");
  EXPECT_THAT(verdict(pair(110, -11)),
              testing::HasSubstr("fused with 'a', 'b'): c[0, 0] is 110, expected 107"));
}

TEST_F(CheckerTest, AttentionIsCheckedFromItsScores) {
  const Workload attention = load(R"(
tensors: {s: {values: [[0.0, 0.0]]}, v: {values: [[2.0], [4.0]]}}
ops:
  - {output: p, op: softmax, input: s}
  - {output: y, op: matmul, a: p, b: v}
)");
  const auto passes = [&](float value) {
    Checker fused(attention, reference::kOneUlp, {{.hidden = true}, {}});
    fused.take(1, Tensor::of(DType::kFp32, {1, 1}, std::vector{value}));
    fused.catch_up();
    return !fused.mismatch();
  };
  EXPECT_TRUE(passes(3.01F));
  EXPECT_FALSE(passes(3.02F));
}

TEST_F(CheckerTest, AnOutputThatChangedOnItsWayToDramIsAMismatch) {
  checker.take(0, pair(0, 5));
  checker.take(1, pair(0, 5));
  checker.catch_up();
  checker.check_output(workload.outputs[0], pair(0, 5));
  EXPECT_EQ(checker.mismatch(), std::nullopt);
  checker.check_output(workload.outputs[0], pair(5, 0));
  EXPECT_THAT(checker.mismatch().value_or(""), testing::HasSubstr("output 'z'"));
}

}  // namespace
}  // namespace lacuna

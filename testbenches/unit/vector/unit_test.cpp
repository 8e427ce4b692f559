#include <gmock/gmock.h>

#include <cmath>
#include <limits>
#include <numeric>

#include "models/vector/vector_unit.h"
#include "testbenches/unit/support/simd_rig.h"

namespace lacuna {
namespace {

using testing::ElementsAre;
using testing::IsNan;

constexpr Address kA = 0;
constexpr Address kB = 0x10100;
constexpr Address kOut = 0x20200;
constexpr float kNan = std::numeric_limits<float>::quiet_NaN();

std::vector<float> ramp(std::size_t count) {
  std::vector<float> values(count);
  std::iota(values.begin(), values.end(), 0);
  return values;
}

// a + b, `steps` times over.
VectorOperation addition(std::size_t length, std::size_t steps = 1) {
  return {.program{.steps = std::vector(steps, LaneProgram::Step{Opcode::kAdd, 2, {0, 1}})},
          .length = length,
          .operands{{kA}, {kB}},
          .result = VectorAccess{kOut}};
}

class VectorTest : public SimdRig<VectorUnit, &Machine::vector> {
 protected:
  Cycle run(const VectorOperation& operation) {
    rig->emit(Engine::kVector, operation);
    return rig->run();
  }
};

// Issue in 0, read in 1, add in 3, write in 7, acknowledgement in 9, token in 10.
TEST_F(VectorTest, OneBeatTakesTenCycles) {
  build();
  put<float>(kA, {1, 2, 3});
  put<float>(kB, {10, 20, 30, 40});
  EXPECT_EQ(run(addition(3)), 10);
  EXPECT_THAT(get<float>(kOut, 4), ElementsAre(11, 22, 33, 0));
  EXPECT_EQ(unit->statistics().busy, 1);
  EXPECT_EQ(stalled(*unit, "scratchpad_read"), 2);
  EXPECT_EQ(stalled(*unit, "pipeline"), 3);
  EXPECT_EQ(stalled(*unit, "scratchpad_write"), 2);
}

TEST_F(VectorTest, EachFurtherBeatAddsACycleAcrossInstructions) {
  build();
  rig->emit(Engine::kVector, addition(160));
  EXPECT_EQ(run(addition(161)), 9 + 10 + 11);
  EXPECT_EQ(counter(*unit, "elements"), 321);
}

struct VectorTiming {
  const char* key;
  const char* value;
  std::size_t steps;
  Cycle cycles;
};

class VectorTimingTest : public VectorTest, public testing::WithParamInterface<VectorTiming> {};

TEST_P(VectorTimingTest, OfAHundredAndSixtyElements) {
  machine.set(GetParam().key, GetParam().value);
  build();
  EXPECT_EQ(run(addition(160, GetParam().steps)), GetParam().cycles);
}

INSTANTIATE_TEST_SUITE_P(Parameters, VectorTimingTest,
                         testing::Values(VectorTiming{"vector.lanes", "7", 1, 9 + 23},
                                         VectorTiming{"vector.alus", "2", 5, 9 + 3 * 10},
                                         VectorTiming{"vector.alus", "5", 5, 9 + 10},
                                         VectorTiming{"vector.reads", "1", 1, 9 + 2 * 10},
                                         VectorTiming{"vector.latency_cycles", "1", 1, 6 + 10},
                                         VectorTiming{"vector.requests", "1", 1, 8 + 4 * 10},
                                         VectorTiming{"memory.ideal", "false", 1, 11 + 10}));

TEST_F(VectorTest, AnOperandThatDoesNotMoveIsReadOnce) {
  build();
  put(kA, ramp(40));
  put<float>(kB, {100, 200});
  VectorOperation operation = addition(20);
  operation.repeats = {2, 1, 1};
  operation.operands = {{kA, DType::kFp32, {80}}, {kB, DType::kFp32, {4}, true}};
  operation.result = {kOut, DType::kFp32, {80}};
  run(operation);
  EXPECT_THAT(get<float>(kOut + 18 * 4, 4), ElementsAre(118, 119, 220, 221));
  EXPECT_EQ(counter(rig->scratchpad, "read_bytes"), 160 + 8);
}

TEST_F(VectorTest, EachOpcodeComputesAndCounts) {
  build();
  put<float>(kA, {4, -1, kNan});
  for (std::size_t code = 0; code <= static_cast<std::size_t>(Opcode::kSelect); ++code) {
    rig->emit(
        Engine::kVector,
        VectorOperation{.program{{{1, 2}, {2, 7}}, {{static_cast<Opcode>(code), 3, {0, 1, 2}}}},
                        .length = 3,
                        .operands{{kA}},
                        .result = VectorAccess{kOut + 12 * code}});
  }
  rig->run();
  const auto nan = IsNan();
  EXPECT_THAT(get<float>(kOut, 15), ElementsAre(6, 1, nan, 2, -3, nan, 8, -2, nan,  // + - *
                                                2, -0.5, nan, 4, 2, nan));          // / max
  EXPECT_THAT(get<float>(kOut + 60, 15), ElementsAre(2, -1, nan, 15, 5, nan,        // min mul_add
                                                     0.5, nan, nan, 4, 1, nan, 7, 2, 7));
  EXPECT_EQ(counter(*unit, "fp32_adds"), 7 * 3);
  EXPECT_EQ(counter(*unit, "fp32_multiplies"), 2 * 3);
  EXPECT_EQ(counter(*unit, "divides"), 2 * 3);
  EXPECT_EQ(probe(*unit, "opcode").text(), "select");
}

TEST_F(VectorTest, ComparesRoundsAndSplits) {
  build();
  put<float>(kA, {6.5, -2.5, 2, 0});
  const auto first = static_cast<std::size_t>(Opcode::kWhere);
  for (std::size_t code = first; code <= static_cast<std::size_t>(Opcode::kSignificand); ++code) {
    rig->emit(
        Engine::kVector,
        VectorOperation{.program{{{1, 2}, {2, 7}}, {{static_cast<Opcode>(code), 3, {0, 1, 2}}}},
                        .length = 4,
                        .operands{{kA}},
                        .result = VectorAccess{kOut + 16 * (code - first)}});
  }
  rig->run();
  const auto of = [&](Opcode opcode) {
    return get<float>(kOut + 16 * (static_cast<std::size_t>(opcode) - first), 4);
  };
  EXPECT_THAT(of(Opcode::kWhere), ElementsAre(2, 2, 2, 7));
  EXPECT_THAT(of(Opcode::kLess), ElementsAre(0, 1, 0, 1));
  EXPECT_THAT(of(Opcode::kLessEqual), ElementsAre(0, 1, 1, 1));
  EXPECT_THAT(of(Opcode::kEqual), ElementsAre(0, 0, 1, 0));
  EXPECT_THAT(of(Opcode::kRound), ElementsAre(6, -2, 2, 0));
  EXPECT_THAT(of(Opcode::kFloor), ElementsAre(6, -3, 2, 0));
  EXPECT_THAT(of(Opcode::kCeil), ElementsAre(7, -2, 2, 0));
  EXPECT_THAT(of(Opcode::kTrunc), ElementsAre(6, -2, 2, 0));
  EXPECT_THAT(of(Opcode::kQuotient), ElementsAre(3, -1, 1, 0));
  EXPECT_THAT(of(Opcode::kSqrt), ElementsAre(2.5495098F, IsNan(), 1.4142135F, 0));
  EXPECT_THAT(of(Opcode::kExponent), ElementsAre(3, 1, 1, -INFINITY));
  EXPECT_THAT(of(Opcode::kSignificand), ElementsAre(0.8125, IsNan(), 1, 1));
  EXPECT_EQ(counter(*unit, "fp32_adds"), 10 * 4);
  EXPECT_EQ(counter(*unit, "divides"), 2 * 4);
}

TEST_F(VectorTest, IntegersAreExactAndSaturate) {
  build();
  put<std::int32_t>(kA, {16'777'217, 2'000'000'000, -2'000'000'000});
  run({.program{{{1, 3}, {2, 1}}, {{Opcode::kMulAdd, 3, {0, 1, 2}}}, true},
       .length = 3,
       .operands{{kA, DType::kInt32}},
       .result = VectorAccess{kOut, DType::kInt32}});
  EXPECT_THAT(get<std::int32_t>(kOut, 3), ElementsAre(50'331'652, INT32_MAX, INT32_MIN));
  EXPECT_EQ(counter(*unit, "int32_adds"), 3);
  EXPECT_EQ(counter(*unit, "int32_multiplies"), 3);
}

// The product lies halfway between two fp32 values, and the addend is too small for fp64 to keep.
TEST_F(VectorTest, AMultiplyAddRoundsOnce) {
  build();
  put<float>(kA, {0x1p-60, 0, -0x1p-60});
  run({.program{{{1, 1 + 0x1p-12}}, {{Opcode::kMulAdd, 2, {1, 1, 0}}}},
       .length = 3,
       .operands{{kA}},
       .result = Stream{kOut}});
  EXPECT_THAT(get<float>(kOut, 3), ElementsAre(1 + 0x1p-11 + 0x1p-23, 1 + 0x1p-11, 1 + 0x1p-11));
}

TEST_F(VectorTest, ConversionRoundsToEvenAndSaturates) {
  build();
  put<float>(kA, {0.5, 1.5, -2.5, 127.5, -1e30, kNan});
  run({.length = 6, .operands{{kA}}, .result = VectorAccess{kOut, DType::kInt8}});
  EXPECT_THAT(get<std::int8_t>(kOut, 6), ElementsAre(0, 2, -2, 127, -128, 0));
}

TEST_F(VectorTest, AFoldGoesOnFromAnInstructionWithoutAResult) {
  build();
  put(kA, ramp(100));
  const Fold mean{.across_row = true, .divisor = 100};
  rig->emit(Engine::kVector, VectorOperation{.length = 97, .operands{{kA}}, .fold = mean});
  rig->emit(Engine::kVector, addition(16));
  run({.length = 3, .operands{{kA + 97 * 4}}, .result = VectorAccess{kB}, .fold = mean});
  EXPECT_THAT(get<float>(kB, 2), ElementsAre(49.5, 0));
  EXPECT_EQ(counter(*unit, "divides"), 1);
  EXPECT_EQ(counter(*unit, "fp32_adds"), 100 + 16);
}

class VectorModeTest : public VectorTest, public testing::WithParamInterface<TestModes> {};

// The maximum of 2 x 2 pixels, at two places of a 2 x 4 image of 20 channels.
TEST_P(VectorModeTest, AWindowFoldsEachLaneByItself) {
  build(GetParam());
  put(kA, ramp(160));
  const Cycle cycles = run({.length = 20,
                            .repeats{2, 1, 1},
                            .operands{{kA, DType::kFp32, {160}, false, {80, 320}}},
                            .result = VectorAccess{kOut, DType::kFp32, {80}},
                            .fold = Fold{Fold::Kind::kMax},
                            .window{2, 2}});
  EXPECT_THAT(get<float>(kOut + 18 * 4, 4), ElementsAre(118, 119, 140, 141));
  EXPECT_EQ(unit->statistics().busy, 16);
  if (!GetParam().random_stalls) {
    EXPECT_EQ(cycles, 9 + 16);
    EXPECT_EQ(stalled(*unit, "pipeline"), 3);
  }
}

INSTANTIATE_TEST_SUITE_P(Modes, VectorModeTest,
                         testing::Values(TestModes{}, TestModes{.never_sleep = true},
                                         TestModes{.random_stalls = 3}));

TEST_F(VectorTest, AStepThatOverwritesAnOperandIsAFault) {
  build();
  VectorOperation operation = addition(1);
  operation.program.steps[0].target = 1;
  rig->emit(Engine::kVector, operation);
  expect_fault("not one that it can execute");
}

// The second row begins where the short last beat of the first did.
TEST_F(VectorTest, ALongerBeatAtTheSameAddressIsReadAgain) {
  build();
  const std::vector<float> values = ramp(36);
  put(kA, values);
  run({.length = 20,
       .repeats{2, 1, 1},
       .operands{{kA, DType::kFp32, {64}}},
       .result = VectorAccess{kOut, DType::kFp32, {80}}});
  EXPECT_EQ(get<float>(kOut + 80, 20), std::vector(values.begin() + 16, values.end()));
}

VectorOperation rounding(Opcode opcode, Address result) {
  return {.program{.steps{{opcode, 1, {0}}}},
          .length = 2,
          .operands{{kA}},
          .result = VectorAccess{result}};
}

TEST_F(VectorTest, AStepRoundsToEachType) {
  build();
  put<float>(kA, {257, 2.5});
  rig->emit(Engine::kVector, rounding(Opcode::kToInt8, kOut));
  rig->emit(Engine::kVector, rounding(Opcode::kToInt32, kOut + 8));
  rig->emit(Engine::kVector, rounding(Opcode::kToBf16, kOut + 16));
  run(rounding(Opcode::kToFp32, kOut + 24));
  EXPECT_THAT(get<float>(kOut, 8), ElementsAre(127, 2, 257, 2, 256, 2.5, 257, 2.5));
}

TEST_F(VectorTest, RoundingInLanesThatCannotIsAFault) {
  machine.set("vector.converts", "false");
  build();
  rig->emit(Engine::kVector, rounding(Opcode::kToBf16, kOut));
  expect_fault("not one that it can execute");
}

TEST_F(VectorTest, AnOperandMayBeOfAWideType) {
  build();
  put<double>(kA, {1.5, -3});
  put<std::int64_t>(kB, {10, 20});
  VectorOperation operation = addition(2);
  operation.operands = {{kA, DType::kFp64}, {kB, DType::kInt64}};
  run(operation);
  EXPECT_THAT(get<float>(kOut, 2), ElementsAre(11.5, 17));
}

}  // namespace
}  // namespace lacuna

#include <gmock/gmock.h>

#include "testbenches/unit/support/weight_path_rig.h"

namespace lacuna {
namespace {

using testing::Each;
using testing::ElementsAre;

// A 2 x 8 array on 4-byte words that never conflict. Every operand is 1, and weights are plain, so
// that a tile is read in one cycle.
class MacArrayTest : public WeightPathTest {
 protected:
  static constexpr Address kResults = 4096;

  void build_small(const MachineSettings& changes = {}, bool never_sleep = false) {
    MachineSettings settings{{"mac.outputs", "2"},           {"mac.inputs", "8"},
                             {"scratchpad.word_bytes", "4"}, {"scratchpad.ports", "64"},
                             {"decompress.words", "4"},      {"memory.ideal", "true"}};
    settings.insert(settings.end(), changes.begin(), changes.end());
    build(settings, {.check_protocol = true, .never_sleep = never_sleep});
    put(Bytes(1024, 1));
  }

  // Emits the Decompress, and returns the Multiply that goes with it.
  Multiply product(std::size_t rows, std::size_t first, std::size_t end,
                   DType dtype = DType::kInt8) {
    rig->emit(Engine::kDecompress, Decompress{0, 0, dtype, PlainMatrix{64, 2, first, end}});
    return {dtype,
            ceil_div(end - first, 8),
            rows,
            0,
            64,
            first,
            end,
            rows * 2 * (end - first),
            OutputStage{kResults, 8, 2}};
  }
};

TEST_F(MacArrayTest, ItsCountersAreUpToDateInTheMiddleOfAPass) {
  build_small();
  rig->emit(Engine::kMac, product(8, 0, 24));
  while (array->statistics().busy < 11) {
    rig->step();
  }
  EXPECT_EQ(counter(*array, "effectual_macs"), 11 * 2 * 8);
  rig->run();
  EXPECT_EQ(counter(*array, "effectual_macs"), 24 * 2 * 8);
}

struct ArrayTiming {
  const char* name;
  MachineSettings settings;
  Cycle cycles;
  Cycle activation_stalls;
  std::size_t rows = 8;
};

class ArrayTimingTest : public MacArrayTest,
                        public testing::WithParamInterface<std::tuple<ArrayTiming, bool>> {};

TEST_P(ArrayTimingTest, ThreeTiles) {
  const auto& [timing, never_sleep] = GetParam();
  build_small(timing.settings, never_sleep);
  rig->emit(Engine::kMac, product(timing.rows, 0, 24));
  EXPECT_EQ(rig->run(), timing.cycles);
  EXPECT_EQ(array->statistics().busy, 3 * timing.rows);
  EXPECT_EQ(stalled(*array, "activations"), timing.activation_stalls);
  EXPECT_THAT(get<int>(kResults, 2 * timing.rows), Each(24));
}

// The first row is multiplied in cycle 11, and the token arrives 13 cycles after the last: 4 to
// finish its sums, 6 in the output stage, and 3 for the write and the token. Real
// memory adds a cycle to each of the three accesses on the way.
std::vector<ArrayTiming> array_timings() {
  const std::pair<std::string, std::string> real{"memory.ideal", "false"};
  const std::pair<std::string, std::string> roomy{"mac.tile_buffers", "3"};
  return {{"Ideal", {}, 47, 2},
          {"RealMemory", {real}, 47 + 3, 3},
          {"NoTileBehind", {{"mac.tile_buffers", "1"}}, 47 + 2, 2 + 2},
          {"LongPipeline", {{"mac.latency_cycles", "9"}}, 47 + 5, 2},
          {"NoFinishingStage", {{"mac.residual_words", "0"}}, 47 - 2, 2},
          {"NoFetchAhead", {{"mac.activation_requests", "1"}}, 47 + 23, 2 + 23},
          {"OneWriteInFlight", {{"mac.output_requests", "1"}}, 47 + 7, 2},
          {"NarrowActivations", {real, {"mac.activation_words", "1"}}, 50 + 24, 3 + 24},
          {"NarrowResults", {real, {"mac.output_words", "1"}}, 50 + 8, 3},
          {"OneTileOnItsWay", {roomy, {"decompress.queue_depth", "1"}}, 30, 6, 1},
          {"ThreeTilesOnTheirWay", {roomy, {"decompress.queue_depth", "3"}}, 28, 4, 1}};
}

INSTANTIATE_TEST_SUITE_P(Parameters, ArrayTimingTest,
                         testing::Combine(testing::ValuesIn(array_timings()), testing::Bool()),
                         [](const auto& test) {
                           return std::string(std::get<0>(test.param).name) +
                                  (std::get<1>(test.param) ? "Awake" : "");
                         });

// Instructions of one tile and two rows are multiplied from cycle 11 on.
class ShortInstructionsTest : public MacArrayTest {
 protected:
  Cycle run(const MachineSettings& settings) {
    build_small(settings);
    for (int instruction = 0; instruction < 6; ++instruction) {
      rig->emit(Engine::kMac, product(2, 0, 8));
    }
    return rig->run();
  }
};

TEST_F(ShortInstructionsTest, FollowEachOtherWithoutAGap) {
  EXPECT_EQ(run({}), 22 + 13);
  EXPECT_EQ(stalled(*array, "accumulator"), 0);
}

// The first retires in 12 + 12, when the fourth could have begun in 17.
TEST_F(ShortInstructionsTest, WaitForARetirementIfTooManyAreInFlight) {
  EXPECT_EQ(run({{"mac.instructions", "3"}}), 22 + 13 + 7);
  EXPECT_EQ(stalled(*array, "accumulator"), 7);
}

// With one write in flight a row leaves in every second cycle, from 21 on. The output stage holds 6
// and the queue 24, so row 50 is multiplied when row 20 is written, and those behind it wait.
TEST_F(MacArrayTest, RowsWaitForAPlaceAmongTheFinishedSums) {
  build_small({{"mac.accumulator_rows", "24"}, {"mac.output_requests", "1"}});
  for (int instruction = 0; instruction < 4; ++instruction) {
    rig->emit(Engine::kMac, product(15, 0, 8));
  }
  EXPECT_EQ(rig->run(), 21 + 2 * 59 + 3);
  EXPECT_EQ(stalled(*array, "accumulator"), 9);
}

struct AdderTiming {
  const char* adders;
  std::size_t rows;
  Cycle stalls;
  Cycle tail;  // From the last multiplication to the token.
};

class AdderTimingTest : public MacArrayTest, public testing::WithParamInterface<AdderTiming> {};

TEST_P(AdderTimingTest, ThreeTilesOfBf16) {
  const auto [adders, rows, stalls, tail] = GetParam();
  build_small({{"mac.float_adders", adders}, {"decompress.words", "8"}});
  rig->emit(Engine::kMac, product(rows, 0, 24, DType::kBf16));
  EXPECT_EQ(rig->run(), 10 + 3 * rows + stalls + tail);
  EXPECT_EQ(stalled(*array, "adders"), stalls);
}

// A row comes round every 8 cycles at most in a chain of 8 adders. A tree has 3 levels.
INSTANTIATE_TEST_SUITE_P(Adders, AdderTimingTest,
                         testing::Values(AdderTiming{"chain", 8, 0, 13 + 7},
                                         AdderTiming{"chain", 7, 2, 13 + 7},
                                         AdderTiming{"chain", 3, 10, 13 + 7},
                                         AdderTiming{"tree", 3, 0, 13 + 3}));

// The partial sum takes one more cycle at the end, and no row waits for the chain.
TEST_F(MacArrayTest, TilesThatAreAddedApartFollowEachOther) {
  build_small({{"decompress.words", "8"}});
  Multiply multiply = product(3, 0, 24, DType::kBf16);
  multiply.apart = true;
  rig->emit(Engine::kMac, multiply);
  EXPECT_EQ(rig->run(), 10 + 3 * 3 + 13 + 7 + 1);
  EXPECT_EQ(stalled(*array, "adders"), 0);
}

TEST_F(MacArrayTest, OtherRowsWaitForThoseThatAreAddedApart) {
  build_small({{"decompress.words", "8"}});
  Multiply first = product(4, 0, 8, DType::kBf16);
  first.apart = true;
  rig->emit(Engine::kMac, first);
  rig->emit(Engine::kMac, product(4, 0, 8, DType::kBf16));
  rig->run();
  EXPECT_EQ(stalled(*array, "adders"), 8);
}

// They are asked for when the instruction is accepted, and are here before its tile is.
TEST_F(MacArrayTest, ZeroPointsAreTakenOffBothOperands) {
  build_small();
  Multiply multiply = product(8, 0, 24);
  const Address zeros = put(Bytes{3, 5, 251});
  multiply.activation_zero = zeros;
  multiply.weight_zeros = {zeros + 1, 2};
  rig->emit(Engine::kMac, multiply);
  EXPECT_EQ(rig->run(), 47);
  EXPECT_THAT(get<int>(kResults, 2), ElementsAre(24 * -2 * -4, 24 * -2 * 6));
}

TEST_F(MacArrayTest, IntegersDoNotOvertakeFloats) {
  build_small({{"decompress.words", "8"}});
  rig->emit(Engine::kMac, product(4, 0, 8, DType::kBf16));
  rig->emit(Engine::kMac, product(4, 0, 8));
  rig->run();
  EXPECT_EQ(stalled(*array, "adders"), 7);
  EXPECT_THAT(get<int>(kResults, 8), Each(8));
}

// The first write is acknowledged in 11 + 12, and the three behind it follow one by one.
TEST_F(MacArrayTest, OneInstructionRetiresInACycle) {
  build_small();
  rig->emit(Engine::kMac, product(1, 0, 8));
  for (int instruction = 0; instruction < 3; ++instruction) {
    rig->emit(Engine::kMac, Multiply{.rows = 1});
  }
  EXPECT_EQ(rig->run(), 11 + 13 + 3);
}

TEST_F(MacArrayTest, AnOutputWithoutTilesMovesTheSumsThatAreThere) {
  build_small();
  Multiply first = product(5, 0, 8);
  const Multiply second{.rows = 5, .output = std::exchange(first.output, std::nullopt)};
  rig->emit(Engine::kMac, first);
  rig->emit(Engine::kMac, second);
  EXPECT_EQ(rig->run(), 15 + 5 + 13);
  EXPECT_EQ(array->statistics().busy, 5);
  EXPECT_THAT(get<int>(kResults, 10), Each(8));
}

TEST_F(MacArrayTest, AFloatBiasMeetsIntegerSumsInFp64) {
  build_small();
  Multiply multiply = product(3, 0, 8);
  multiply.output->bias = put({0, 0, 0xC0, 0x3F, 0, 0, 0xC0, 0xBF});  // 1.5 and -1.5
  multiply.output->float_bias = true;
  rig->emit(Engine::kMac, multiply);
  rig->run();
  EXPECT_THAT(get<int>(kResults, 2), ElementsAre(10, 6));
  EXPECT_EQ(counter(*array, "fp64_adds"), 6);
}

TEST_F(MacArrayTest, SumsStayForTheNextInstruction) {
  build_small();
  Multiply first = product(3, 0, 16);
  first.output.reset();
  Multiply second = product(3, 16, 21);
  second.output->bias = put({100, 0, 0, 0, 200, 0, 0, 0});
  second.output->scale = 2;
  rig->emit(Engine::kMac, first);
  rig->emit(Engine::kMac, Multiply{.rows = 3});
  rig->emit(Engine::kMac, second);
  rig->run();
  EXPECT_THAT(get<int>(kResults, 7), ElementsAre(242, 442, 242, 442, 242, 442, 0));
  EXPECT_EQ(counter(*array, "dense_macs"), 3 * 2 * 21);
  EXPECT_EQ(counter(*array, "issued_macs"), 3 * 2 * 24);
  EXPECT_EQ(counter(*array, "int8_multiplies"), 3 * 2 * 21);
  EXPECT_EQ(counter(*array, "int32_adds"), 3 * 2 * (21 + 1));
  EXPECT_EQ(counter(*array, "fp64_multiplies"), 3 * 2);
  EXPECT_EQ(counter(*array, "accumulator_bytes"), 3 * 8 * (1 + 2 * 2 + 1));
  EXPECT_EQ(counter(rig->scratchpad, "read_bytes"), (2 + 3) * 21 + 8);
}

TEST_F(MacArrayTest, FloatWorkHasItsOwnCounters) {
  build_small();
  Multiply multiply = product(3, 0, 5, DType::kBf16);
  multiply.output->scale = 2;
  rig->emit(Engine::kMac, multiply);
  rig->run();
  EXPECT_EQ(counter(*array, "bf16_multiplies"), 30);
  EXPECT_EQ(counter(*array, "fp32_adds"), 30);
  EXPECT_EQ(counter(*array, "fp32_multiplies"), 6);
  EXPECT_EQ(counter(*array, "skew_steps"), 6 * (1 + 2 + 3 + 4));
  EXPECT_EQ(counter(*array, "int8_multiplies") + counter(*array, "fp64_multiplies"), 0);
}

TEST_F(MacArrayTest, WithoutTilesEachResultIsItsOwnBias) {
  build_small({{"memory.ideal", "false"}, {"scratchpad.latency_cycles", "9"}});
  for (std::uint8_t index = 0; index < 5; ++index) {
    OutputStage stage{kResults + 2 * index, 1, 1, DType::kInt8};
    if (index != 1) {
      stage.bias = put({static_cast<std::uint8_t>(index + 1), 0, 0, 0});
    }
    rig->emit(Engine::kMac, Multiply{.rows = 2, .output = stage});
  }
  rig->run();
  EXPECT_THAT(get<std::int8_t>(kResults, 10), ElementsAre(1, 1, 0, 0, 3, 3, 4, 4, 5, 5));
  EXPECT_EQ(array->statistics().busy, 0);
}

class ResidualTest : public MacArrayTest {
 protected:
  // Three tiles and eight rows, whose results replace their residuals: 24 + 0, 24 + 1 and so on.
  Cycle run(const MachineSettings& settings) {
    build_small(settings);
    Bytes residuals(64);
    for (int index = 0; index < 16; ++index) {
      store(residuals.data(), index, index);
    }
    rig->scratchpad.storage().write(kResults, residuals);
    Multiply multiply = product(8, 0, 24);
    multiply.output->finish = {.residual = Finish::Residual{kResults, 8}, .high = 36};
    rig->emit(Engine::kMac, multiply);
    const Cycle cycles = rig->run();
    EXPECT_THAT(get<int>(kResults, 16),
                ElementsAre(24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 36, 36, 36));
    return cycles;
  }
};

TEST_F(ResidualTest, IsReadAheadAndReplacedInPlace) {
  EXPECT_EQ(run({}), 47);
  EXPECT_EQ(counter(*array, "finished_results"), 16);
  EXPECT_EQ(counter(*array, "int32_adds"), 16 * (24 + 2));
}

TEST_F(ResidualTest, RowsWaitForTheirResiduals) {
  EXPECT_EQ(run({{"mac.output_requests", "1"}}), 47 + 7);
}

TEST_F(MacArrayTest, AnArrayWithoutAFinishingStageRefusesOne) {
  build_small({{"mac.residual_words", "0"}});
  Multiply multiply = product(1, 0, 8);
  multiply.output->finish = Finish{};
  rig->emit(Engine::kMac, multiply);
  expect_fault("mac.residual_words is 0");
}

TEST_F(MacArrayTest, SumsOfAnotherShapeAreAFault) {
  build_small();
  rig->emit(Engine::kMac, Multiply{.rows = 3});
  rig->emit(Engine::kMac, Multiply{.rows = 2});
  expect_fault("found 2 rows of int8, but the partial sums are those of 3");
}

struct BadMultiply {
  void (*spoil)(Multiply&);
  const char* message;
};

class BadMultiplyTest : public MacArrayTest, public testing::WithParamInterface<BadMultiply> {};

TEST_P(BadMultiplyTest, IsAFault) {
  build_small({{"mac.accumulator_rows", "4"}});
  Multiply multiply = product(4, 8, 16);
  GetParam().spoil(multiply);
  rig->emit(Engine::kMac, multiply);
  expect_fault(GetParam().message);
}

constexpr std::array<BadMultiply, 7> kBadMultiplies{{
    {[](Multiply& bad) { bad.rows = 5; }, "found 5 rows, expected 1 to mac.accumulator_rows (4)"},
    {[](Multiply& bad) { bad.rows = 0; }, "found 0 rows"},
    {[](Multiply& bad) { bad.dtype = DType::kFp32; }, "found fp32 operands"},
    {[](Multiply& bad) { bad.dtype = DType::kBf16; }, "found a tile of int8"},
    {[](Multiply& bad) { bad.first_position = 9; }, "at position 8"},
    {[](Multiply& bad) { bad.end_position = 8; }, "at position 8"},
    {[](Multiply& bad) { bad.output->outputs = 3; }, "found 3 outputs"},
}};

INSTANTIATE_TEST_SUITE_P(Fields, BadMultiplyTest, testing::ValuesIn(kBadMultiplies));

}  // namespace
}  // namespace lacuna

#include <gmock/gmock.h>

#include <cstdint>
#include <vector>

#include "testbenches/unit/dma/dma_rig.h"

namespace lacuna {
namespace {

using testing::ElementsAre;

// Source row i, in DRAM, is the byte 10 + i.
class PickTest : public DmaRig {
 protected:
  static constexpr Address kIndices = 1024;
  static constexpr Address kTarget = 4096;

  Pick start(Pick::Way way, const std::vector<std::int32_t>& indices) {
    machine.memory.ideal.set(true);
    build();
    fill<std::uint8_t>(dram->storage(), 0, {10, 11, 12, 13, 14, 15});
    fill(rig->scratchpad.storage(), kIndices, indices);
    return {.way = way,
            .source = {Space::kDram, 0},
            .target = {Space::kScratchpad, kTarget},
            .row_bytes = 1,
            .source_pitch = 1,
            .target_pitch = 1,
            .indices = kIndices,
            .count = indices.size(),
            .limit = 6};
  }

  // Copies one byte if the first index, as a count, is above `first`.
  void emit_guarded(std::size_t first) {
    rig->emit(Engine::kLoad, Copy{{Space::kDram, first}, {Space::kScratchpad, kTarget + first}, 1},
              {}, Guard{kIndices, first});
  }
};

// The indices are read in 1 and taken in 3, when the row is read. From there it is a copy.
TEST_F(PickTest, ALookUpTakesTwoCyclesMoreThanACopy) {
  const Pick pick = start(Pick::Way::kLookUp, {4});
  rig->emit(Engine::kMove, pick);
  EXPECT_EQ(rig->run(), 6 + 2);
  EXPECT_THAT(get<std::uint8_t>(kTarget, 2), ElementsAre(14, 0));
}

TEST_F(PickTest, CollectsSomeOfTheMatches) {
  Pick pick = start(Pick::Way::kCollect, {2, 0, 1, 2, 0, 1, 2, 3, 2, 4});
  pick.key = pick.rows = pick.share = 2;
  pick.first = 1;
  rig->emit(Engine::kMove, pick);
  rig->run();
  EXPECT_THAT(get<std::uint8_t>(kTarget, 3), ElementsAre(11, 13, 0));
}

TEST_F(PickTest, SpreadsRowsToTheMatches) {
  Pick pick = start(Pick::Way::kSpread, {1, 0, 0, 1});
  pick.key = 1;
  pick.rows = 5;
  rig->emit(Engine::kMove, pick);
  rig->run();
  EXPECT_THAT(get<std::uint8_t>(kTarget, 5), ElementsAre(10, 0, 0, 11, 0));
}

TEST_F(PickTest, CountsOverSeveralPieces) {
  Pick pick = start(Pick::Way::kCount, std::vector<std::int32_t>(100, 3));
  pick.key = 3;
  pick.rows = 100;
  rig->emit(Engine::kMove, pick);
  rig->run();
  EXPECT_THAT(get<std::uint32_t>(kTarget, 1), ElementsAre(100));
}

TEST_F(PickTest, PicksWithoutAMatchRetire) {
  Pick pick = start(Pick::Way::kCollect, {1});
  pick.rows = 1;
  rig->emit(Engine::kMove, pick);
  rig->emit(Engine::kMove, pick);
  rig->run();
  EXPECT_EQ(counter(*dma, "move_bytes"), 0);
  EXPECT_FALSE(rig->context.fault());
}

TEST_F(PickTest, AnIndexAtTheLimitIsAFault) {
  const Pick pick = start(Pick::Way::kLookUp, {5, 6});
  rig->emit(Engine::kMove, pick);
  expect_fault("found the index 6, which is out of range: expected 0 to 5");
}

// The count is asked for in 0 and is there in 2. The token of the skipped copy comes in 3.
TEST_F(PickTest, ASkippedInstructionTakesThreeCycles) {
  start(Pick::Way::kCount, {0});
  emit_guarded(0);
  EXPECT_EQ(rig->run(), 3);
  EXPECT_EQ(counter(*dma, "load_bytes"), 0);
}

TEST_F(PickTest, AGuardPassesOnlyWhatTheCountIsAbove) {
  start(Pick::Way::kCount, {2});
  for (const std::size_t first : {0, 2, 3, 1}) {
    emit_guarded(first);
  }
  rig->run();
  EXPECT_THAT(get<std::uint8_t>(kTarget, 4), ElementsAre(10, 11, 0, 0));
  EXPECT_EQ(counter(rig->sequencer, "skipped"), 2);
  EXPECT_EQ(counter(rig->sequencer, "instructions"), 4);
}

}  // namespace
}  // namespace lacuna

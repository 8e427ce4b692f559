#include <gmock/gmock.h>

#include "testbenches/unit/support/weight_path_rig.h"

namespace lacuna {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::Ge;
using testing::HasSubstr;
using testing::Le;

// A 2 x 4 array, whose tiles have one record.
class DecompressUnitTest : public WeightPathTest {
 protected:
  void build_small(MachineSettings settings = {}, bool never_sleep = false) {
    settings.insert(settings.begin(),
                    {{"mac.outputs", "2"}, {"mac.inputs", "4"}, {"memory.ideal", "true"}});
    build(settings, {.check_protocol = true, .never_sleep = never_sleep});
  }

  void emit_stored(const Bytes& stored) {
    rig->emit(Engine::kDecompress, Decompress{put(stored), stored.size()});
  }

  void emit_multiply(std::size_t tiles, std::size_t rows = 1) {
    rig->emit(Engine::kMac, Multiply{DType::kInt8, tiles, rows, put({1, 2, 3, 4, 5, 6, 7, 8}), 0, 0,
                                     8, 0, OutputStage{kResults, 0, 2}});
  }

  static constexpr Address kResults = 4096;

  // The record of docs/design/decompress.md: block 0, mode 2, two_stage.
  Bytes example{0, 0, 0, 0, 2, 2, 5, 7, 3, 9, 0b1100'1010, 0b0100'0111, 0b0001'0111};
};

TEST_F(DecompressUnitTest, TheWorkedExampleShowsInCountersProbesAndSums) {
  build_small();
  emit_stored(example);
  emit_multiply(1);
  rig->run();
  EXPECT_THAT(get<int>(kResults, 2), ElementsAre(5 * 2 + 7 * 7, 3 * 3 + 9 * 5));
  EXPECT_EQ(counter(*unit, "header_bytes"), 6);
  EXPECT_EQ(counter(*unit, "value_bytes"), 4);
  EXPECT_EQ(counter(*unit, "mask_bytes"), 3);
  EXPECT_EQ(probe(*unit, "tile_mode").text(), "mode2");
  EXPECT_EQ(probe(*unit, "format").text(), "two_stage");
  EXPECT_EQ(probe(*unit, "first_mask").value(), example[10]);
  EXPECT_EQ(probe(*unit, "second_mask_a").value(), example[11]);
  EXPECT_EQ(probe(*unit, "second_mask_b").value(), example[12]);
}

TEST_F(DecompressUnitTest, RecordsAreCountedByFormat) {
  build_small();
  const std::array<Bytes, 4> tiles{
      Bytes{0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0},
      Bytes{0, 0, 0, 0, 2, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0x0F, 0xF0}, example,
      Bytes{0, 0, 0, 0, 2, 3, 1, 1, 1, 1, 0b0011'0101, 0b1100}};
  for (std::size_t format = 0; format < tiles.size(); ++format) {
    for (std::size_t copy = 0; copy <= format; ++copy) {
      emit_stored(tiles[format]);
    }
  }
  emit_multiply(10);
  rig->run();
  EXPECT_EQ(rig->context.fault(), std::nullopt);
  EXPECT_THAT(get<int>(kResults, 2), ElementsAre(8 + 3 * 59 + 4 * 3, 2 * 5 + 3 * 54 + 4 * 11));
  EXPECT_EQ(counter(*unit, "tiles"), 10);
  EXPECT_EQ(counter(*unit, "records_dense"), 1);
  EXPECT_EQ(counter(*unit, "records_bitmask"), 2);
  EXPECT_EQ(counter(*unit, "records_two_stage"), 3);
  EXPECT_EQ(counter(*unit, "records_two_stage_pairs"), 4);
}

// Two tiles fit in the array and two in the queue. A tile is three cuts, from cycle 4 on, so the
// fifth is whole from 21. It has room from 33 on: the first tile's rows end in 32, and the third
// then leaves the queue.
TEST_F(DecompressUnitTest, AFullQueueHoldsItBack) {
  build_small();
  for (int tile = 0; tile < 5; ++tile) {
    emit_stored(example);
  }
  emit_multiply(5, 20);
  rig->run();
  EXPECT_EQ(stalled(*unit, "array"), 33 - 21);
}

// Each row of each block is a request, and two are taken in a cycle. The first header needs no
// bytes and is cut in cycle 2, the rows are cut in 4 and 6, and the second tile leaves in 9.
TEST_F(DecompressUnitTest, PlainRowsAreReadBlockByBlock) {
  build_small();
  const Address rows = put({1, 1, 1, 1, 1, 9, 9, 0, 0, 0, 0, 2, 9});
  rig->emit(Engine::kDecompress, Decompress{rows, 0, DType::kInt8, PlainMatrix{7, 2, 0, 5}});
  emit_multiply(2);
  rig->run();
  EXPECT_THAT(get<int>(kResults, 2), ElementsAre(15, 10));
  EXPECT_EQ(unit->statistics().busy, 8);
  EXPECT_EQ(counter(*unit, "plain_bytes"), 10);
  EXPECT_EQ(counter(*unit, "value_bytes"), 0);
  EXPECT_EQ(counter(*array, "tiles_dense"), 2);
}

// On the default machine, with tiles in mode 1 whose records all have one format.
class DecompressRateTest
    : public DecompressUnitTest,
      public testing::WithParamInterface<std::tuple<RecordFormat, std::size_t, Cycle>> {};

TEST_P(DecompressRateTest, ThePortOrTheCutterSetsThePace) {
  const auto [format, mask_bytes, cycles] = GetParam();
  constexpr std::size_t kTiles = 128;
  build({{"memory.ideal", "true"}});
  Bytes tile{0, 0, 0, 0, 1};
  tile.insert(tile.end(), 4, static_cast<int>(format) * 0b0101'0101);
  tile.insert(tile.end(), format == RecordFormat::kDense ? 1024 : 512, 1);
  tile.insert(tile.end(), mask_bytes, 0x0F);
  Bytes stored;
  for (std::size_t copy = 0; copy < kTiles; ++copy) {
    stored.insert(stored.end(), tile.begin(), tile.end());
  }
  emit_stored(stored);
  rig->emit(Engine::kMac, Multiply{DType::kInt8, kTiles, 1, 0, 0, 0, 32});
  rig->run();
  EXPECT_EQ(counter(*unit, "tiles"), kTiles);
  EXPECT_THAT(unit->statistics().busy, AllOf(Ge(cycles), Le(cycles + 8)));
  EXPECT_EQ(stalled(*unit, "scratchpad"), 2);
  EXPECT_EQ(stalled(*unit, "array"), 0);
}

// The port takes 128 bytes a cycle, so 128 tiles take as many cycles as one has bytes. The cutter
// needs 5 for each, which is more than the 585 bytes of a tile of pairs.
INSTANTIATE_TEST_SUITE_P(Formats, DecompressRateTest,
                         testing::Values(std::tuple(RecordFormat::kDense, 0, 1033),
                                         std::tuple(RecordFormat::kTwoStage, 128, 649),
                                         std::tuple(RecordFormat::kTwoStagePairs, 64, 5 * 128)));

struct DecompressTiming {
  const char* key;
  const char* value;
  Cycle cycles;
  Cycle busy;
  Cycle scratchpad_stalls;
};

class DecompressTimingTest
    : public DecompressUnitTest,
      public testing::WithParamInterface<std::tuple<DecompressTiming, bool>> {};

// 13 bytes are four 4-byte words, and the first is taken in cycle 3. The header ends in the second,
// the values in the third and the masks in the fourth. The tile leaves 3 cycles after its last cut,
// and the array needs 17 more.
TEST_P(DecompressTimingTest, OneTile) {
  const auto& [timing, never_sleep] = GetParam();
  build_small({{"scratchpad.word_bytes", "4"}, {timing.key, timing.value}}, never_sleep);
  emit_stored(example);
  emit_multiply(1);
  EXPECT_EQ(rig->run(), timing.cycles);
  EXPECT_EQ(unit->statistics().busy, timing.busy);
  EXPECT_EQ(stalled(*unit, "scratchpad"), timing.scratchpad_stalls);
}

constexpr std::array<DecompressTiming, 5> kDecompressTimings{{
    {"decompress.words", "1", 7 + 20, 8, 2},
    {"decompress.words", "2", 6 + 20, 7, 2},
    {"decompress.words", "4", 6 + 20, 7, 2},
    {"decompress.requests", "1", 7 + 20, 8, 2},
    {"decompress.latency_cycles", "7", 6 + 20 + 5, 7, 2},
}};

INSTANTIATE_TEST_SUITE_P(Parameters, DecompressTimingTest,
                         testing::Combine(testing::ValuesIn(kDecompressTimings), testing::Bool()));

struct DamagedTile {
  std::size_t byte;
  std::uint8_t value;
  const char* message;
};

class DamagedTileTest : public DecompressUnitTest,
                        public testing::WithParamInterface<DamagedTile> {};

TEST_P(DamagedTileTest, IsAFaultThatNamesItsAddress) {
  build_small({{"mac.max_merge", "4"}});
  Bytes stored = example;
  example[GetParam().byte] = GetParam().value;
  stored.insert(stored.end(), example.begin(), example.end());
  emit_stored(stored);
  emit_multiply(2);
  expect_fault("decompress: bad tile at 0xd");
  EXPECT_THAT(rig->context.fault().value_or(""), HasSubstr(GetParam().message));
  EXPECT_EQ(counter(*unit, "tiles"), 1);
}

constexpr std::array<DamagedTile, 8> kDamagedTiles{{
    {4, 9, "mode code is 9"},
    {4, 5, "mode 3, but mac.max_merge is 4 and mac.merge_counts is powers"},
    {4, 4, "mode 8, but mac.max_merge is 4"},
    {4, 3, "bytes end before the tile does"},
    {5, 6, "formats for more than 1 records"},
    {10, 0x1F, "in record 0 (two_stage), the first mask has 5 of its 8 bits set, expected 4"},
    {11, 0x07, "second mask of set A has 3"},
    {12, 0x00, "second mask of set B has 0"},
}};

INSTANTIATE_TEST_SUITE_P(Bytes, DamagedTileTest, testing::ValuesIn(kDamagedTiles));

class BadDecompressTest : public DecompressUnitTest,
                          public testing::WithParamInterface<std::pair<Decompress, const char*>> {};

TEST_P(BadDecompressTest, IsAFault) {
  build_small();
  rig->emit(Engine::kDecompress, GetParam().first);
  expect_fault(GetParam().second);
}

constexpr std::array<std::pair<Decompress, const char*>, 6> kBadDecompresses{{
    {{}, "nothing to read"},
    {{.bytes = 3}, "bytes end before the tile does"},
    {{.bytes = 13, .dtype = DType::kFp32}, "found fp32 weights"},
    {{.plain = PlainMatrix{8, 2, 4, 4}}, "nothing to read"},
    {{.plain = PlainMatrix{8, 3, 0, 4}}, "found 3 plain rows"},
    {{.plain = PlainMatrix{8, 2, 1, 4}}, "from position 1"},
}};

INSTANTIATE_TEST_SUITE_P(Fields, BadDecompressTest, testing::ValuesIn(kBadDecompresses));

}  // namespace
}  // namespace lacuna

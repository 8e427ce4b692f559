#include "software/compiler/kernels/product/packing.h"

#include <gmock/gmock.h>

#include <string>
#include <utility>

#include "models/arch/machine.h"
#include "models/arch/stored_tile.h"

namespace lacuna::compiler {
namespace {

using testing::ElementsAre;

// Two lanes of four multipliers. Rows are drawn with an x for each non-zero.
class PackingTest : public testing::Test {
 protected:
  using Walk = std::vector<std::string>;

  PackingTest() {
    machine.set("mac.outputs", "2");
    machine.set("mac.inputs", "4");
  }

  // "FIRST_BLOCK:MODE" of each tile.
  Walk pack(const std::vector<std::string>& drawing, DType dtype = DType::kInt8) {
    machine.resolve();
    std::vector<Bytes> rows(drawing.size());
    WeightRows weights{dtype};
    for (std::size_t lane = 0; lane < drawing.size(); ++lane) {
      for (const char mark : drawing[lane]) {
        rows[lane].insert(rows[lane].end(), mark == ' ' ? 0 : size_of(dtype), mark == 'x' ? 1 : 0);
      }
      weights.rows.emplace_back(rows[lane]);
    }
    Bytes stored;
    const TileGeometry geometry(machine.mac, machine.decompress);
    Walk walk;
    const std::vector<PackedTile> tiles =
        pack_group(weights, machine.mac, machine.decompress, stored);
    ByteView rest = stored;
    for (const PackedTile& tile : tiles) {
      read_header(geometry, false, rest, header);
      size = stored_size(geometry, {dtype}, header);
      EXPECT_EQ(tile.first_block, header.first_block);
      EXPECT_EQ(tile.blocks, blocks_in(header.mode));
      EXPECT_EQ(tile.bytes, size.bytes());
      walk.push_back(std::to_string(tile.first_block) + ":" +
                     std::string(kTileModeNames[static_cast<std::size_t>(header.mode)]));
      rest = rest.subspan(tile.bytes);
    }
    EXPECT_TRUE(rest.empty());
    EXPECT_EQ(count_tiles(weights, machine.mac, machine.decompress), tiles.size());
    return walk;
  }

  Machine machine;
  TileHeader header;  // Of the last tile.
  StoredSize size;
};

TEST_F(PackingTest, EmptyBlocksAreSkippedAndFullOnesAreDense) {
  EXPECT_EQ(pack({".... xxx. .... xx.. x...", ".... xx.. .... xx.. ...."}),
            (Walk{"1:dense", "3:mode1", "4:mode1"}));
  EXPECT_EQ(pack({".... ....", ".... ...."}), Walk{});
}

TEST_F(PackingTest, FullFillMergesTwoOfFourAndHalfFillDoesNot) {
  const std::vector<std::string> two_of_four{"xx.. .x.x", "x..x ..xx"};
  EXPECT_EQ(pack(two_of_four), (Walk{"0:mode1", "1:mode1"}));
  machine.set("mac.fill", "full");
  EXPECT_EQ(pack(two_of_four), Walk{"0:mode2"});
}

TEST_F(PackingTest, OneCrowdedLaneStopsAMerge) {
  machine.set("mac.fill", "full");
  EXPECT_EQ(pack({"xxx. xx.. ....", ".... .... ...."}), (Walk{"0:mode1", "1:mode2"}));
}

TEST_F(PackingTest, SmallerSetsTightenTheRule) {
  const std::vector<std::string> clustered{"xxx. ....", ".... ...x"};
  EXPECT_EQ(pack(clustered), Walk{"0:mode2"});
  machine.set("decompress.n", "2");
  EXPECT_EQ(pack(clustered), (Walk{"0:mode1", "1:mode1"}));
}

TEST_F(PackingTest, TheEndTakesTheSmallestModeThatCoversIt) {
  const Walk modes{"0:mode1", "0:mode2", "0:mode4", "0:mode4", "0:mode8"};
  for (std::size_t blocks = 1; blocks <= modes.size(); ++blocks) {
    EXPECT_THAT(pack({"x" + std::string(4 * blocks - 2, '.')}), ElementsAre(modes[blocks - 1]));
  }
}

TEST_F(PackingTest, MaxMergeCapsTheModeAndAtOneSkipsNothing) {
  const std::vector<std::string> sparse{"x... .... .... ...x"};
  machine.set("mac.max_merge", "2");
  EXPECT_EQ(pack(sparse), (Walk{"0:mode2", "3:mode1"}));
  machine.set("mac.max_merge", "1");
  EXPECT_EQ(pack(sparse), (Walk{"0:mode1", "1:mode1", "2:mode1", "3:mode1"}));
}

TEST_F(PackingTest, EachRecordHasItsOwnFormat) {
  using enum RecordFormat;
  machine.set("mac.outputs", "5");
  const std::vector<std::string> mixed{"xx.. x...", "x... x...", "x.x. ....", "x... ....",
                                       "xx.. ...."};
  pack(mixed);
  EXPECT_THAT(header.formats, ElementsAre(kBitmask, kTwoStage, kTwoStagePairs));
  EXPECT_EQ(size.header_bytes, 6);
  EXPECT_EQ(size.value_bytes, 8 + 4 + 4);
  EXPECT_EQ(size.mask_bytes, ceil_div(16 + 24 + 12, 8));

  pack(mixed, DType::kBf16);
  EXPECT_EQ(size.value_bytes, 2 * 16);
  EXPECT_EQ(size.mask_bytes, 7);

  machine.set("decompress.format", "two_stage_pairs");
  pack(mixed);
  EXPECT_THAT(header.formats, ElementsAre(kBitmask, kBitmask, kTwoStagePairs));

  machine.set("decompress.format", "dense");
  pack(mixed);
  EXPECT_EQ(size.value_bytes, 3 * 16);
  EXPECT_EQ(size.mask_bytes, 0);
}

}  // namespace
}  // namespace lacuna::compiler

#include <gmock/gmock.h>

#include <bit>

#include "software/compiler/kernels/product/packing.h"
#include "testbenches/unit/support/random_weights.h"
#include "testbenches/unit/support/weight_path_rig.h"

namespace lacuna {
namespace {

// A whole layer, from the packer through both units, against a plain triple loop.
class PackedLayerTest : public WeightPathTest {
 protected:
  void make_layer(DType operands, std::size_t m, std::size_t n, std::size_t k) {
    dtype = operands;
    rows = m;
    outputs = n;
    length = k;
    x = random_weights(random, dtype, rows * length, 1);
    x_address = put(x, 1);
    y_address = put(Bytes(rows * outputs * 4), 4);
  }

  // The density changes along K and from one output to the next, so that every mode occurs.
  void make_patchy_weights() {
    const std::size_t patch = 1 + random.below(12 * machine.mac.inputs);
    std::vector<double> densities;
    for (std::size_t first = 0; first < length; first += patch) {
      densities.push_back(std::array{0., .02, .05, .1, .2, .4, 1.}[random.below(7)]);
    }
    for (std::size_t output = 0; output < outputs; ++output) {
      for (std::size_t first = 0; first < length; first += patch) {
        const Bytes part = random_weights(random, dtype, std::min(patch, length - first),
                                          densities[first / patch], 1 + output / 4 % 2);
        w.insert(w.end(), part.begin(), part.end());
      }
    }
  }

  void emit_layer(bool plain = false) {
    const std::size_t pitch = length * size_of(dtype);
    for (std::size_t first = 0; first < outputs; first += machine.mac.outputs) {
      const std::size_t lanes = std::min(machine.mac.outputs(), outputs - first);
      const std::size_t count = plain ? emit_plain(first, lanes) : emit_packed(first, lanes);
      tiles += count;
      rig->emit(Engine::kMac,
                Multiply{dtype, count, rows, x_address, pitch, 0, length, rows * lanes * length,
                         OutputStage{y_address + 4 * first, 4 * outputs, lanes,
                                     dtype == DType::kInt8 ? DType::kInt32 : DType::kFp32}});
    }
  }

  std::size_t emit_packed(std::size_t first, std::size_t lanes) {
    const std::size_t pitch = length * size_of(dtype);
    compiler::WeightRows group{dtype};
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      group.rows.push_back(ByteView(w).subspan((first + lane) * pitch, pitch));
    }
    Bytes stored;
    const std::size_t count = pack_group(group, machine.mac, machine.decompress, stored).size();
    stored_bytes += stored.size();
    if (count > 0) {
      rig->emit(Engine::kDecompress, Decompress{put(stored, 1), stored.size(), dtype});
    }
    return count;
  }

  std::size_t emit_plain(std::size_t first, std::size_t lanes) {
    const std::size_t pitch = length * size_of(dtype);
    const Address address = put({&w[first * pitch], w.data() + (first + lanes) * pitch}, 1);
    rig->emit(Engine::kDecompress,
              Decompress{address, 0, dtype, PlainMatrix{pitch, lanes, 0, length}});
    return ceil_div(length, machine.mac.inputs);
  }

  std::uint32_t expected_bits(std::size_t row, std::size_t output) const {
    std::int32_t whole = 0;
    float real = 0;
    for (std::size_t k = 0; k < length; ++k) {
      if (dtype == DType::kInt8) {
        whole += load<std::int8_t>(x.data(), row * length + k) *
                 load<std::int8_t>(w.data(), output * length + k);
      } else {
        real += from_bf16(load<std::uint16_t>(x.data(), row * length + k)) *
                from_bf16(load<std::uint16_t>(w.data(), output * length + k));
      }
    }
    return dtype == DType::kInt8 ? whole : std::bit_cast<std::uint32_t>(real);
  }

  Cycle run_and_check() {
    const Cycle cycles = rig->run();
    EXPECT_EQ(rig->context.fault().value_or(""), "");
    std::vector<std::uint32_t> expected(rows * outputs);
    for (std::size_t index = 0; index < expected.size(); ++index) {
      expected[index] = expected_bits(index / outputs, index % outputs);
    }
    EXPECT_EQ(get<std::uint32_t>(y_address, expected.size()), expected);
    EXPECT_EQ(array->statistics().busy, tiles * rows);
    EXPECT_EQ(counter(*array, "dense_macs"), rows * outputs * length);
    EXPECT_EQ(counter(*array, "effectual_macs"),
              rows * count_nonzeros(dtype, w.data(), outputs * length));
    EXPECT_EQ(counter(*unit, "header_bytes") + counter(*unit, "value_bytes") +
                  counter(*unit, "mask_bytes"),
              stored_bytes);
    return cycles;
  }

  Random random{1};
  DType dtype = DType::kInt8;
  std::size_t rows = 0, outputs = 0, length = 0, tiles = 0, stored_bytes = 0;
  Bytes x, w;
  Address x_address = 0, y_address = 0;
};

class RandomMachineTest : public PackedLayerTest, public testing::WithParamInterface<int> {
 protected:
  std::string pick(const std::vector<int>& values) {
    return std::to_string(values[random.below(values.size())]);
  }
};

TEST_P(RandomMachineTest, GivesTheProductBitForBit) {
  random = Random(GetParam());
  const int n = std::stoi(pick({1, 2, 3, 4, 8, 32, 34}));
  const std::array formats{"auto", "dense", "bitmask", "two_stage", "two_stage_pairs"};
  TestModes modes{.check_protocol = true};
  if (GetParam() % 3 == 0) {
    modes.random_stalls = GetParam();
  }
  build({{"mac.outputs", pick({1, 2, 5, 8, 32, 33})},
         {"mac.inputs", pick({n, n, 2 * n, 3 * n})},
         {"decompress.n", std::to_string(n)},
         {"mac.max_merge", pick({1, 2, 4, 8, 8, 8})},
         {"mac.fill", random.below(2) == 0 ? "half" : "full"},
         {"decompress.format", formats[GetParam() % formats.size()]},
         {"decompress.words", pick({1, 2, 64})},
         {"decompress.requests", pick({1, 16})},
         {"decompress.queue_depth", pick({1, 2})},
         {"mac.tile_buffers", pick({1, 2, 3})},
         {"mac.latency_cycles", pick({1, 4, 30})},
         {"mac.activation_requests", pick({1, 16})},
         {"mac.output_requests", pick({1, 16})},
         {"scratchpad.word_bytes", pick({4, 64})},
         {"scratchpad.queue_depth", pick({1, 4})},
         {"scratchpad.banks", pick({1, 3, 16})}},
        modes);
  make_layer(random.below(2) == 0 ? DType::kInt8 : DType::kBf16, 1 + random.below(6),
             1 + random.below(3 * machine.mac.outputs), 1 + random.below(30 * machine.mac.inputs));
  make_patchy_weights();
  emit_layer(GetParam() % 7 == 0);
  run_and_check();
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomMachineTest, testing::Range(0, 120));

// The first tile's 1033 bytes end in the 9th piece, which is taken in 3 + 8 and cut in 12. That
// tile leaves in 15, is loaded in 17, and multiplies from 19 on. The last row is written 10 cycles
// after its own, and retires in 2.
TEST_F(PackedLayerTest, DenseTilesAndInstructionsFollowWithoutABubble) {
  build({{"memory.ideal", "true"}});
  make_layer(DType::kInt8, 9, 128, 64);
  w = random_weights(random, dtype, outputs * length, 1);
  emit_layer();
  EXPECT_EQ(run_and_check(), 19 + (8 * 9 - 1) + 10 + 2 + 1);
  EXPECT_EQ(counter(*array, "tiles_dense"), 8);
}

class HandCountTest : public PackedLayerTest, public testing::WithParamInterface<std::size_t> {};

// As docs/design/mac-array.md counts them.
TEST_P(HandCountTest, ASmallCubeTakesTwentyNineCyclesAndOneForEachRow) {
  build({{"memory.ideal", "true"}});
  make_layer(DType::kInt8, GetParam(), GetParam(), GetParam());
  w = random_weights(random, dtype, outputs * length, 1);
  emit_layer();
  std::string states;
  for (bool running = true; running;) {
    running = rig->step();
    states += probe(*array, "state").text()[0];
  }
  EXPECT_EQ(states, "iwwwwwwwwwwwwwwaa" + std::string(rows, 'b') + "oooooooooooii");
  EXPECT_EQ(states.size() - 1, 29 + rows);
  EXPECT_EQ(stored_bytes, 585);
  EXPECT_EQ(get<std::uint32_t>(y_address, 1)[0], expected_bits(0, 0));
}

INSTANTIATE_TEST_SUITE_P(Sides, HandCountTest, testing::Values(1, 4));

TEST_F(PackedLayerTest, TilesAreCountedByMode) {
  build({{"mac.outputs", "1"}, {"mac.inputs", "2"}});
  w = {1, 1, 1, 1, 1, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1};
  w.resize(w.size() + 15);
  make_layer(DType::kInt8, 2, 1, w.size());
  emit_layer();
  run_and_check();
  EXPECT_EQ(counter(*array, "tiles_dense"), 2);
  for (const char* name : {"tiles_mode1", "tiles_mode2", "tiles_mode4", "tiles_mode8"}) {
    EXPECT_EQ(counter(*array, name), 1) << name;
  }
  EXPECT_EQ(probe(*array, "tile_mode").text(), "mode8");
  EXPECT_EQ(probe(*array, "first_block").value(), 9);
  EXPECT_EQ(probe(*array, "second_mask").value(), 0b11);
}

TEST_F(PackedLayerTest, AnAllZeroLayerNeedsNoTile) {
  build({});
  make_layer(DType::kBf16, 3, 100, 64);
  w.resize(outputs * length * 2);
  rig->scratchpad.storage().write(y_address, Bytes(rows * outputs * 4, 0xFF));
  emit_layer();
  run_and_check();
  EXPECT_EQ(tiles, 0);
}

}  // namespace
}  // namespace lacuna

#include <gmock/gmock.h>

#include <bit>
#include <limits>

#include "models/arch/simd.h"
#include "models/mac_array/output_stage.h"
#include "models/mac_array/placed_tile.h"
#include "testbenches/unit/support/random_weights.h"

namespace lacuna {
namespace {

using testing::Each;
using testing::ElementsAre;

constexpr float kInfiniteSum = std::numeric_limits<float>::infinity();

template <class T>
std::uint8_t* bytes_of(std::vector<T>& values) {
  return reinterpret_cast<std::uint8_t*>(values.data());
}

// A dense tile of 34 x 37 weights, on each SIMD target that the host has.
class RowProductTest : public testing::TestWithParam<int> {
 protected:
  static constexpr std::size_t kLanes = 34;
  static constexpr std::size_t kPositions = 37;

  RowProductTest() { simd_in_use = static_cast<Simd>(GetParam()); }
  ~RowProductTest() override { simd_in_use = widest_simd(); }

  template <class Sum>
  std::vector<Sum> multiply(DType dtype, const Bytes& weights, const Bytes& row, Sum start) {
    return multiply({.dtype = dtype, .sets = weights}, FloatAdders::kChain, row, start);
  }

  template <class Sum>
  std::vector<Sum> multiply(const Tile& weights, FloatAdders adders, const Bytes& row, Sum start) {
    MacParameters mac;
    DecompressParameters decompress;
    mac.outputs.set(kLanes);
    mac.inputs.set(kPositions);
    decompress.resolve(mac);
    PlacedTile tile;
    tile.place(weights, {mac, decompress}, blocks_in(weights.mode) * kPositions, weights.dtype,
               adders);
    std::vector<Sum> sums(padded_lanes(kLanes), start);
    tile.multiply(row.data(), bytes_of(sums));
    sums.resize(kLanes);
    return sums;
  }

  Random random{3};
};

TEST_P(RowProductTest, TheMostNegativeOperandsAreExactAndSumsWrap) {
  const Bytes lowest(kLanes * kPositions, 0x80);
  EXPECT_THAT(multiply(DType::kInt8, lowest, lowest, 5), Each(5 + 37 * 16384));
  EXPECT_THAT(multiply(DType::kInt8, lowest, lowest, INT32_MAX), Each(INT32_MIN + 37 * 16384 - 1));
}

TEST_P(RowProductTest, IntegersEqualAPlainLoop) {
  const Bytes weights = random_weights(random, DType::kInt8, kLanes * kPositions, 0.8);
  const Bytes row = random_weights(random, DType::kInt8, kPositions, 1);
  std::vector<std::int32_t> expected(kLanes);
  for (std::size_t index = 0; index < weights.size(); ++index) {
    expected[index / kPositions] += load<std::int8_t>(weights.data(), index) *
                                    load<std::int8_t>(row.data(), index % kPositions);
  }
  EXPECT_EQ(multiply(DType::kInt8, weights, row, 0), expected);
}

TEST_P(RowProductTest, FloatsAreAddedInOrderAndZeroWeightsIgnoreInfinity) {
  const Bytes weights = random_weights(random, DType::kBf16, kLanes * kPositions, 0.3);
  Bytes row = random_weights(random, DType::kBf16, kPositions, 1);
  for (const float seventh : {3.0F, kInfiniteSum}) {
    store(row.data(), 7, to_bf16(seventh));
    std::vector<float> expected(kLanes, 1000.1F);
    for (std::size_t index = 0; index < kLanes * kPositions; ++index) {
      if (const float weight = from_bf16(load<std::uint16_t>(weights.data(), index)); weight != 0) {
        expected[index / kPositions] +=
            weight * from_bf16(load<std::uint16_t>(row.data(), index % kPositions));
      }
    }
    EXPECT_EQ(multiply(DType::kBf16, weights, row, 1000.1F), expected);
  }
}

TEST_P(RowProductTest, ATreeAddsBySlotsWhateverPositionsTheySelect) {
  for (const std::size_t blocks : {1, 2}) {
    Tile tile{.dtype = DType::kBf16,
              .mode = mode_of(blocks),
              .sets = random_weights(random, DType::kBf16, kLanes * kPositions, 0.8)};
    const Bytes row = random_weights(random, DType::kBf16, blocks * kPositions, 1);
    std::vector<float> expected;
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      std::vector<float> nodes(std::bit_ceil(kPositions));
      for (std::size_t slot = 0; slot < kPositions; ++slot) {
        const std::size_t choice = random.below(blocks);
        if (blocks > 1) {
          tile.second_masks.append(1U << choice, blocks);
        }
        nodes[slot] = from_bf16(load<std::uint16_t>(tile.sets.data(), lane * kPositions + slot)) *
                      from_bf16(load<std::uint16_t>(row.data(), blocks * slot + choice));
      }
      for (std::size_t gap = 1; gap < nodes.size(); gap *= 2) {
        for (std::size_t slot = 0; slot < nodes.size(); slot += 2 * gap) {
          nodes[slot] += nodes[slot + gap];
        }
      }
      expected.push_back(0.1F + nodes[0]);
    }
    EXPECT_EQ(multiply(tile, FloatAdders::kTree, row, 0.1F), expected);
  }
}

INSTANTIATE_TEST_SUITE_P(Targets, RowProductTest,
                         testing::Range(0, static_cast<int>(widest_simd()) + 1));

// 2^24 swallows each 1 that comes alone, but not two that were added first.
TEST(FloatAdders, ATreeAddsNeighboursFirstAndTheSumLast) {
  MacParameters mac;
  DecompressParameters decompress;
  mac.outputs.set(2);
  mac.inputs.set(5);
  decompress.resolve(mac);
  const auto bf16 = [](const std::vector<float>& values) {
    Bytes bytes(2 * values.size());
    for (std::size_t index = 0; index < values.size(); ++index) {
      store(bytes.data(), index, to_bf16(values[index]));
    }
    return bytes;
  };
  const auto sums = [&](FloatAdders adders) {
    PlacedTile tile;
    tile.place({.dtype = DType::kBf16, .sets = bf16({0x1p24F, 1, 1, 1, 0, 1, 1, 1, 1, 0})},
               {mac, decompress}, 5, DType::kBf16, adders);
    std::vector<float> all(padded_lanes(2));
    all[1] = 0x1p24F;
    tile.multiply(bf16({1, 1, 1, 1, kInfiniteSum}).data(), bytes_of(all));
    return std::vector{all[0], all[1]};
  };
  EXPECT_THAT(sums(FloatAdders::kChain), ElementsAre(0x1p24F, 0x1p24F));
  EXPECT_THAT(sums(FloatAdders::kTree), ElementsAre(0x1p24F + 2, 0x1p24F + 4));
}

template <class Result, class Sum>
std::vector<Result> finished(OutputStage stage, std::vector<Sum> sums, std::vector<Sum> bias = {}) {
  stage.outputs = sums.size();
  std::vector<Result> results(sums.size());
  finish_sums(stage, std::is_integral_v<Sum> ? DType::kInt8 : DType::kBf16, bytes_of(sums),
              bias.empty() ? nullptr : bytes_of(bias), bytes_of(results));
  return results;
}

TEST(OutputStage, RoundsToEvenAndSaturates) {
  EXPECT_THAT((finished<std::int8_t, int>({.dtype = DType::kInt8, .scale = 0.5},
                                          {1, 3, 5, -1, -3, 255, -257, 9999, -9999})),
              ElementsAre(0, 2, 2, 0, -2, 127, -128, 127, -128));
}

TEST(OutputStage, AnIntegerBiasDoesNotWrap) {
  EXPECT_THAT((finished<int, int>({}, {INT32_MAX, INT32_MIN, 16777217}, {1, -1, 2})),
              ElementsAre(INT32_MAX, INT32_MIN, 16777219));
}

TEST(OutputStage, BiasComesBeforeScaleAndReluAfter) {
  const OutputStage stage{.dtype = DType::kFp32, .scale = -2, .relu = true};
  EXPECT_THAT((finished<float, float>(stage, {1, 1}, {-4, 4})), ElementsAre(6, 0));
  EXPECT_THAT((finished<float, int>(stage, {1, 1}, {-4, 4})), ElementsAre(6, 0));
}

TEST(OutputStage, NanAndInfinityHaveFixedResults) {
  const std::vector sums{std::bit_cast<float>(0xFFC1'2345), kInfiniteSum, -kInfiniteSum, 257.0F};
  EXPECT_THAT(finished<std::int8_t>({.dtype = DType::kInt8}, sums), ElementsAre(0, 127, -128, 127));
  EXPECT_THAT(finished<std::uint16_t>({.dtype = DType::kBf16}, sums),
              ElementsAre(0x7FC0, 0x7F80, 0xFF80, 0x4380));
  EXPECT_THAT(finished<std::uint32_t>({.dtype = DType::kFp32, .relu = true}, sums),
              ElementsAre(0x7FC0'0000, 0x7F80'0000, 0, 0x4380'8000));
}

template <class Result, class Sum, class Addend = int>
std::vector<Result> with_finish(DType converted, const Finish& finish, std::vector<Sum> sums,
                                std::vector<Addend> residual = {}) {
  std::vector<Result> results(sums.size());
  finish_sums({.outputs = sums.size(), .dtype = converted, .finish = finish},
              std::is_integral_v<Sum> ? DType::kInt8 : DType::kBf16, bytes_of(sums), nullptr,
              bytes_of(results), bytes_of(residual));
  return results;
}

TEST(Finish, IntegersAreExactAndSaturate) {
  Finish finish{.residual = Finish::Residual{}};
  const std::vector sums{16777217, INT32_MAX, INT32_MIN, 200};
  const std::vector residual{2, 999, -999, -100};
  EXPECT_THAT(with_finish<int>(DType::kInt32, finish, sums, residual),
              ElementsAre(16777219, INT32_MAX, INT32_MIN, 100));
  EXPECT_THAT(with_finish<int>(DType::kInt8, finish, sums, residual),
              ElementsAre(129, 1126, -1127, 27));
  finish.dtype = DType::kFp32;
  finish.low = -5;
  EXPECT_THAT(with_finish<float>(DType::kInt32, finish, sums, residual),
              ElementsAre(16777220.0F, 0x1p31F, -5, 100));
}

TEST(Finish, FloatsAreRoundedBeforeAndAfterTheResidual) {
  const Finish finish{.residual = Finish::Residual{.dtype = DType::kFp32}, .dtype = DType::kFp32};
  EXPECT_THAT(with_finish<float>(DType::kBf16, finish, std::vector{257.0F}, std::vector{0.5F}),
              ElementsAre(256.5F));
  EXPECT_THAT(with_finish<float>(DType::kInt32, finish, std::vector{16777217}, std::vector{1.0F}),
              ElementsAre(16777216.0F));
}

TEST(Finish, NanAndNegativeZeroPassTheClamp) {
  const Finish finish{.low = 0, .high = 6, .dtype = DType::kBf16};
  const std::vector sums{std::bit_cast<float>(0xFFC1'2345), -1.0F, 1.0F, kInfiniteSum, -1e-45F};
  EXPECT_THAT(with_finish<std::uint16_t>(DType::kBf16, finish, sums),
              ElementsAre(0x7FC0, 0, 0x3F80, 0x40C0, 0x8000));
}

}  // namespace
}  // namespace lacuna

#include "models/sparse_reduce/arithmetic.h"

#include <gtest/gtest.h>

#include <bit>
#include <limits>
#include <vector>

#include "models/arch/random.h"
#include "models/arch/simd.h"

namespace lacuna::reduce {
namespace {

std::uint8_t* bytes_of(std::vector<float>& values) {
  return reinterpret_cast<std::uint8_t*>(values.data());
}

TEST(ReduceArithmetic, EverySimdTargetRoundsTheProductAndThenTheSum) {
  Random random(1);
  for (int simd = 0; simd <= static_cast<int>(widest_simd()); ++simd) {
    simd_in_use = static_cast<Simd>(simd);
    for (std::size_t lanes = 4; lanes <= 256; lanes *= 2) {
      std::vector<float> sum(lanes + 1, 7);
      std::vector<float> entry(lanes);
      std::vector<float> expected = sum;
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        sum[lane] = random.fraction();
        entry[lane] = random.fraction();
        expected[lane] = sum[lane] + -0.7F * entry[lane];
      }
      multiply_add(bytes_of(sum), bytes_of(sum), -0.7F, bytes_of(entry), lanes);
      EXPECT_EQ(sum, expected) << simd;
    }
  }
}

TEST(ReduceArithmetic, EveryNanIsTheSame) {
  constexpr float kInfinity = std::numeric_limits<float>::infinity();
  const auto marked = std::bit_cast<float>(0xFF80'1234);
  std::vector<float> sum{marked, 1, kInfinity, marked};
  std::vector<float> entry{1, marked, -kInfinity, -marked};
  multiply_add(bytes_of(sum), bytes_of(sum), 1, bytes_of(entry), 4);
  for (const float lane : sum) {
    EXPECT_EQ(std::bit_cast<std::uint32_t>(lane), 0x7FC0'0000);
  }
}

// One after another, each 1 would be lost against 2^24.
TEST(ReduceArithmetic, TheTreeAddsNeighboursFirst) {
  std::vector<float> words;
  for (const float value : {0x1p24F, 0.0F, 1.0F, 1.0F, 4.0F}) {
    words.insert(words.end(), 4, value);
  }
  add_tree(bytes_of(words), 5, 4);
  EXPECT_EQ(words[3], 0x1p24F + 6);
}

}  // namespace
}  // namespace lacuna::reduce

#include "models/arch/record.h"

#include <gmock/gmock.h>

#include <string>

#include "models/arch/errors.h"
#include "models/arch/machine.h"
#include "testbenches/unit/support/random_weights.h"

namespace lacuna {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr RecordShape kFourOfEight{DType::kInt8, 4, 8};

// Position 0 is on the left.
std::string spelled(const BitString& bits) {
  BitReader reader(bits.bytes());
  std::string text;
  for (std::size_t index = 0; index < bits.size(); ++index) {
    text += reader.take(1) != 0 ? '1' : '0';
  }
  return text;
}

RecordPositions halves(const Bytes& both) { return {both.data(), &both[both.size() / 2]}; }

struct PackedRecord {
  PackedRecord(RecordFormat wanted, const RecordShape& shape, const Bytes& both)
      : format(choose_format(wanted, shape, halves(both))) {
    pack_record(format, shape, halves(both), values, masks);
  }

  RecordFormat format;
  Bytes values;
  BitString masks;
};

TEST(Record, TheWorkedExample) {
  const Bytes both{0, 5, 0, 0, 0, 0, 7, 0, 0, 0, 3, 0, 9, 0, 0, 0};
  const PackedRecord record(RecordFormat::kAuto, kFourOfEight, both);
  EXPECT_EQ(record.format, RecordFormat::kTwoStage);
  EXPECT_THAT(record.values, ElementsAre(5, 7, 3, 9));
  EXPECT_EQ(spelled(record.masks), std::string("01010011") + "11100010" + "11101000");

  Bytes sets(8);
  BitString second_masks;
  BitReader masks(record.masks.bytes());
  unpack_record(record.format, kFourOfEight, record.values.data(), masks, sets.data(),
                second_masks);
  EXPECT_THAT(sets, ElementsAre(0, 5, 0, 7, 0, 0, 3, 9));
  EXPECT_EQ(spelled(second_masks), std::string("11100010") + "11101000");
}

TEST(Record, AnUnevenSplitIsMadeUpWithZeros) {
  const PackedRecord record(RecordFormat::kTwoStage, kFourOfEight,
                            {0, 0, 0, 1, 0, 2, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0});
  EXPECT_THAT(record.values, ElementsAre(0, 1, 2, 3));
  EXPECT_EQ(spelled(record.masks), std::string("11110000") + "10010101" + "11110000");
}

TEST(Record, OneBitCoversAPair) {
  const PackedRecord record(RecordFormat::kAuto, kFourOfEight,
                            {0, 0, 0, 0, 5, 6, 0, 0, 0, 0, 0, 0, 0, 0, 0, 9});
  EXPECT_EQ(record.format, RecordFormat::kTwoStagePairs);
  EXPECT_THAT(record.values, ElementsAre(5, 6, 0, 9));
  EXPECT_EQ(spelled(record.masks), std::string("0101") + "1010" + "1001");
}

TEST(Record, TwoOfFourAsBitmaskIsTenSixteenthsOfDense) {
  const PackedRecord record(RecordFormat::kTwoStage, {DType::kInt8, 2, 4},
                            {1, 0, 2, 0, 0, 3, 0, 4});
  EXPECT_EQ(record.format, RecordFormat::kBitmask);
  EXPECT_EQ(8 * record.values.size() + record.masks.size(), 64 * 10 / 16);
}

TEST(Record, ANegativeZeroTakesNoSlot) {
  const Bytes both{0, 0x80, 0x80, 0x3F, 0, 0x80, 0, 0x80};
  EXPECT_EQ(choose_format(RecordFormat::kAuto, {DType::kBf16, 1, 2}, halves(both)),
            RecordFormat::kTwoStage);
}

std::size_t formula_bits(RecordFormat format, const RecordShape& shape) {
  const auto [dtype, n, m] = shape;
  const std::size_t w = 8 * size_of(dtype);
  const std::size_t second = m == n ? 0 : m;
  return std::array{2 * m * w, 2 * n * w + 2 * second, n * w + 2 * n + 2 * second,
                    n * w + n + second}[static_cast<std::size_t>(format)];
}

Bytes random_set(Random& random, const RecordShape& shape) {
  const std::size_t run = 1 + random.below(2);
  const double density = random.fraction() * shape.n / shape.m;
  for (;;) {
    Bytes set = random_weights(random, shape.dtype, shape.m, density, run);
    if (count_nonzeros(shape.dtype, set.data(), shape.m) <= shape.n) {
      return set;
    }
  }
}

TEST(Record, EveryFormatRoundTripsAtTheSizeOfItsFormula) {
  using enum RecordFormat;
  Random random(2);
  std::array<int, 4> chosen{};
  for (int trial = 0; trial < 2000; ++trial) {
    const std::size_t n = std::array{1, 2, 3, 4, 6, 32, 33, 70}[random.below(8)];
    const RecordShape shape{trial % 2 == 0 ? DType::kInt8 : DType::kBf16, n, n << random.below(4)};
    Bytes both = random_set(random, shape);
    const Bytes second = random_set(random, shape);
    both.insert(both.end(), second.begin(), second.end());

    const RecordFormat smallest = choose_format(kAuto, shape, halves(both));
    ++chosen[static_cast<std::size_t>(smallest)];
    for (const RecordFormat wanted : {kDense, kBitmask, kTwoStage, kTwoStagePairs, kAuto}) {
      const PackedRecord record(wanted, shape, both);
      const std::size_t bits = formula_bits(record.format, shape);
      ASSERT_TRUE(record.format == wanted || record.format == kBitmask || wanted == kAuto);
      ASSERT_EQ(8 * record.values.size() + record.masks.size(), bits);
      ASSERT_EQ(8 * shape.value_bytes(record.format) + shape.mask_bits(record.format), bits);
      ASSERT_LE(formula_bits(smallest, shape), bits);
      BitReader masks(record.masks.bytes());
      ASSERT_EQ(expand_record(record.format, shape, record.values.data(), masks), both);
    }
  }
  EXPECT_THAT(chosen, testing::Each(testing::Gt(50)));
}

TEST(Record, ValuesOfFourBitsLieTwoInAByte) {
  const RecordShape shape{DType::kInt4, 3, 6};
  const Bytes both{0, 0xF8, 0, 0, 0, 7, 0, 0, 0xFF, 0, 0, 0};
  const PackedRecord record(RecordFormat::kAuto, shape, both);
  EXPECT_EQ(record.format, RecordFormat::kTwoStage);
  EXPECT_THAT(record.values, ElementsAre(0x78, 0x0F));
  BitReader masks(record.masks.bytes());
  EXPECT_EQ(expand_record(record.format, shape, record.values.data(), masks), both);
}

TEST(Record, AFirstMaskSavesNothingOfOneByte) {
  const Bytes both{0, 5, 0, 0};
  EXPECT_EQ(choose_format(RecordFormat::kAuto, {DType::kInt4, 1, 2}, halves(both)),
            RecordFormat::kBitmask);
  EXPECT_EQ(choose_format(RecordFormat::kAuto, {DType::kFp8E4m3, 1, 2}, halves(both)),
            RecordFormat::kTwoStage);
}

TEST(Record, AnyOneFlippedMaskBitIsAFault) {
  const Bytes both{0, 0, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 9, 1, 0, 0};
  for (const RecordFormat format :
       {RecordFormat::kBitmask, RecordFormat::kTwoStage, RecordFormat::kTwoStagePairs}) {
    const PackedRecord record(format, kFourOfEight, both);
    for (std::size_t bit = 0; bit < record.masks.size(); ++bit) {
      Bytes damaged(record.masks.bytes().begin(), record.masks.bytes().end());
      damaged[bit / 8] ^= 1 << bit % 8;
      BitReader masks(damaged);
      EXPECT_THAT([&] { expand_record(format, kFourOfEight, record.values.data(), masks); },
                  ThrowsMessage<HardwareFault>(HasSubstr("bits set, expected")));
    }
  }
}

TEST(Record, WhatTheSetsCannotHoldIsAFault) {
  const Bytes ones(16, 1);
  BitReader masks(ones);
  EXPECT_THAT([&] { expand_record(RecordFormat::kDense, kFourOfEight, ones.data(), masks); },
              ThrowsMessage<HardwareFault>(HasSubstr("8 non-zeros for its 4 slots")));
  const RecordShape odd{DType::kInt8, 3, 6};
  EXPECT_THAT([&] { expand_record(RecordFormat::kTwoStagePairs, odd, ones.data(), masks); },
              ThrowsMessage<HardwareFault>(HasSubstr("sets of 3")));
}

TEST(WeightPathParameters, SetsDefaultToWholeLanesAndMustDivideThem) {
  Machine machine;
  machine.set("mac.inputs", "12");
  machine.resolve();
  EXPECT_EQ(machine.decompress.n(), 12);
  machine.set("decompress.n", "8");
  EXPECT_THAT([&] { machine.resolve(); },
              ThrowsMessage<InputError>(
                  HasSubstr("decompress.n: found 8, expected a divisor of mac.inputs (12)")));
}

TEST(WeightPathParameters, AModeOfThreeNeedsAnyMergeCount) {
  Machine machine;
  machine.set("mac.max_merge", "3");
  machine.resolve();
  EXPECT_EQ(machine.mac.merge_counts(), MergeCounts::kAny);
  machine.set("mac.merge_counts", "powers");
  EXPECT_THAT([&] { machine.resolve(); },
              ThrowsMessage<InputError>(HasSubstr("mac.max_merge: found 3")));
}

}  // namespace
}  // namespace lacuna

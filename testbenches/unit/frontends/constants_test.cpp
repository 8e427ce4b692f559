#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <sstream>

#include "software/frontends/formats/npy.h"
#include "testbenches/unit/frontends/files.h"

namespace lacuna {
namespace {

using Constants = WithFiles;

std::vector<double> converted_values(const std::vector<double>& values, DType dtype) {
  return values_of(convert(Tensor::of(DType::kFp64, {values.size()}, values), dtype));
}

TEST(Convert, RoundsToEvenAndSaturates) {
  EXPECT_THAT(converted_values({0.5, 1.5, -2.5, 127.5, -1e30, std::nan("")}, DType::kInt8),
              ElementsAre(0, 2, -2, 127, -128, 0));
  EXPECT_THAT(converted_values({1e30, -1e30}, DType::kInt64), ElementsAre(0x1p63, -0x1p63));
  EXPECT_THAT(converted_values({257, 259}, DType::kBf16), ElementsAre(256, 260));
  EXPECT_THAT(converted_values({2049, 0x1p-24, 65520}, DType::kFp16),
              ElementsAre(2048, 0x1p-24, std::numeric_limits<double>::infinity()));
}

TEST_F(Constants, AreReadOnFirstUseAndAgainAfterRelease) {
  const auto save = [&](std::int8_t value) {
    std::ostringstream bytes;
    write_npy(bytes, Tensor::of(DType::kInt8, {1}, std::vector{value}));
    write("x.npy", bytes.str());
  };
  save(1);
  const auto constant = tensor("{file: x.npy}").constant;
  save(2);
  EXPECT_THAT(values_of(*constant->dense()), ElementsAre(2));
  save(3);
  EXPECT_THAT(values_of(*constant->dense()), ElementsAre(2));
  constant->release();
  EXPECT_THAT(values_of(*constant->dense()), ElementsAre(3));
}

// SplitMix64 from seed 0, mixed with the name "x", computed apart from this code.
TEST_F(Constants, SeededValuesAreTheSameOnEveryMachine) {
  EXPECT_THAT(values("{shape: [8], dtype: int8}"),
              ElementsAre(-121, 61, 70, -34, -76, -19, -46, 32));
}

TEST_F(Constants, SeededValuesDependOnTheSeedAndTheNameAlone) {
  const Workload both = load("tensors: {w: {shape: [99]}, x: {shape: [99]}}\noutputs: x");
  const Bytes alone = tensor("{shape: [99]}").constant->dense()->bytes;
  EXPECT_EQ(both.tensors[1].constant->dense()->bytes, alone);
  EXPECT_NE(both.tensors[0].constant->dense()->bytes, alone);
  EXPECT_NE(tensor("{shape: [99]}", 1).constant->dense()->bytes, alone);
}

TEST_F(Constants, SeededTensorsHaveExactlyTheZerosAskedFor) {
  for (const std::string_view dtype : std::span(kDTypeNames).first(7)) {
    for (const auto& [sparsity, zeros] : std::vector<std::pair<std::string, int>>{
             {"0", 0}, {"0.9", 18'000}, {"99.9%", 19'980}, {"1", 20'000}, {"1:4", 15'000}}) {
      const auto entry =
          fmt::format("{{shape: [5, 4000], dtype: {}, sparsity: {}}}", dtype, sparsity);
      EXPECT_EQ(std::ranges::count(values(entry), 0), zeros) << entry;
    }
  }
}

TEST_F(Constants, ASeededRowOfFloatsHasUnitLength) {
  const std::vector<double> rows = values("{shape: [50, 40, 3, 3]}");
  EXPECT_NEAR(std::inner_product(rows.begin(), rows.end(), rows.begin(), 0.0) / 50, 1, 0.03);
}

TEST_F(Constants, RangesStepsAndListsGiveWhatTheySay) {
  const std::vector<double> drawn = values("{shape: [999], dtype: int32, range: [-2, 3]}");
  EXPECT_EQ(std::ranges::min(drawn), -2);
  EXPECT_EQ(std::ranges::max(drawn), 3);
  EXPECT_THAT(values("{shape: [3], step: 64}"), ElementsAre(0, 64, 128));
  EXPECT_THAT(values("{values: [0.25, -1], dtype: fp32, scale: 2}"), ElementsAre(0.5, -2));
  EXPECT_THAT(tensor("{values: [[1, 2, 3], [4, 5, 6]]}").shape, ElementsAre(2, 3));
  EXPECT_EQ(tensor("{values: [1, 2]}").dtype, DType::kInt32);
  EXPECT_EQ(tensor("{values: [1, -.inf]}").dtype, DType::kFp32);
}

TEST_F(Constants, AHugeSparseMatrixIsNeverExpanded) {
  write("a.mtx",
        "%%MatrixMarket matrix coordinate real general\n2000000 2000000 2\n1 1 0\n9 7 5\n");
  EXPECT_THAT(tensor("{file: a.mtx, dtype: fp32}").constant->sparse()->values, ElementsAre(5));
  const auto seeded = tensor("{shape: [2000000, 2000000], nonzeros: 1000}").constant;
  EXPECT_EQ(seeded->sparse()->values.size(), 1000);
  EXPECT_THAT([&] { seeded->dense(); }, refuses_with("tensor 'x': fp32 values of shape"));
}

TEST_F(Constants, PruningKeepsTheLargestAndOfEqualsTheEarlier) {
  const auto pruned = [&](const std::string& how) {
    return values("{values: [[3, -3, 3, 1, 2, 9], [1, -8, 5, 5, 0, 1]], prune: " + how + "}");
  };
  EXPECT_THAT(pruned("0.5"), ElementsAre(3, -3, 0, 0, 0, 9, 0, -8, 5, 5, 0, 0));
  EXPECT_THAT(pruned("2:4"), ElementsAre(3, -3, 0, 0, 2, 9, 0, -8, 5, 0, 0, 1));
  EXPECT_THAT(pruned("0.5 pairs"), ElementsAre(0, 0, 0, 0, 2, 9, 1, -8, 5, 5, 0, 0));
  EXPECT_THAT(pruned("1:2 pairs"), ElementsAre(3, -3, 0, 0, 2, 9, 0, 0, 5, 5, 0, 1));
}

TEST_F(Constants, AFilterIsPrunedAcrossItsChannels) {
  EXPECT_THAT(values("{values: [9, 8, 1, 2], shape: [1, 2, 1, 2], prune: 1:2}"),
              ElementsAre(9, 8, 0, 0));
}

TEST_F(Constants, ARefusalNamesTheKey) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"{shape: [4], sparsty: 0.5}", "did you mean 'sparsity'"},
      {"{shape: [4], sparsity: 90}", "tensors.x.sparsity: found '90'"},
      {"{shape: [4], prune: 4:2}", "tensors.x.prune: found '4:2'"},
      {"{shape: [4, -1]}", "tensors.x.shape[1]: found '-1'"},
      {"{shape: [4], dtype: int3}", "tensors.x.dtype: found 'int3'"},
      {"{shape: [4], dtype: int8, range: [0, 255]}", "expected a whole number from -128 to 127"},
      {"{shape: [4], nonzeros: 5}", "no room for 5"},
      {"{shape: [4], step: 100, dtype: int8}", "reaches 300"},
      {"{values: [[1, 2], [3]]}", "values[1]: found a list of 1, expected a list of 2"},
      {"{file: x.npy, sparsity: 0.5}", "does not apply to a tensor from a file"},
      {"{file: x.pt}", "expected a file that ends in .npy"},
      {"{dtype: int8}", "expected 'file', 'shape' or 'values'"},
  };
  for (const auto& test : cases) {
    EXPECT_THAT([&] { tensor(test.first); }, refuses_with(test.second));
  }
}

}  // namespace
}  // namespace lacuna

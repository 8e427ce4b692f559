#include "testbenches/unit/frontends/files.h"

namespace lacuna {
namespace {

constexpr const char* kOperands = R"(
tensors:
  image: {shape: [2, 4, 7, 9], dtype: int8}
  filters: {shape: [6, 2, 3, 2], dtype: int8}
  rows: {shape: [3, 5, 8], dtype: int8}
  weight: {shape: [4, 8], dtype: fp16}
  table: {shape: [8, 4], dtype: int8}
  ids: {values: [7, 0, 3, 3], dtype: int64}
  grid: {values: [[1, 2, 3], [4, 5, 6]]}
  starts: {values: [0, 1, 1, 4]}
  falling: {values: [0, 3, 2]}
  wild: {values: [0, 1, 8]}
  none: {shape: [0, 8]}
  7: {shape: [1]}
ops:
)";

class Operators : public WithFiles {
 protected:
  Workload one(const std::string& fields) const {
    return load(fmt::format("{}  - {{{}, output: y}}", kOperands, fields));
  }
};

TEST_F(Operators, InferTypeShapeAndMacs) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"op: linear, input: rows, weight: weight", "fp32 [3, 5, 4] 480"},
      {"op: matmul, a: rows, b: table", "int32 [3, 5, 4] 480"},
      {"op: matmul, a: rows, b: table, bias: ids, dtype: bfloat16", "bf16 [3, 5, 4] 480"},
      {"op: conv2d, input: image, weight: filters, groups: 2", "int32 [2, 6, 5, 8] 5760"},
      {"op: conv2d, input: image, weight: filters, groups: 2, stride: [2, 3], dilation: 2, "
       "padding: [1, 0, 3, 3]",
       "int32 [2, 6, 4, 4] 2304"},
      {"op: maxpool, input: image, kernel: 2", "int8 [2, 4, 3, 4] 0"},
      {"op: avgpool, input: image, kernel: 2, ceil_mode: true", "fp32 [2, 4, 4, 5] 0"},
      {"op: maxpool, input: image, kernel: 2, padding: 1, ceil_mode: true", "int8 [2, 4, 4, 5] 0"},
      {"op: sparse_reduce, matrix: weight, input: table", "fp32 [4, 4] 0"},
      {"op: embedding_bag, table: table, indices: ids, offsets: starts", "fp32 [4, 4] 0"},
      {"op: embedding_bag, table: table, indices: ids, offsets: starts, include_last_offset: true",
       "fp32 [3, 4] 0"},
      {"op: embedding_bag, table: table, indices: grid, weights: grid", "fp32 [2, 4] 0"},
      {"op: add, a: ids, b: table", "int32 [8, 4] 0"},
      {"op: sub, a: 1, b: table", "int32 [8, 4] 0"},
      {"op: mul, a: table, b: 2.0", "fp32 [8, 4] 0"},
      {"op: max, a: table, b: '7'", "fp32 [8, 4] 0"},
      {"op: div, a: table, b: 2", "fp32 [8, 4] 0"},
      {"op: relu, input: weight", "fp16 [4, 8] 0"},
      {"op: layernorm, input: table, weight: ids", "fp32 [8, 4] 0"},
      {"op: convert, input: weight, dtype: int8", "int8 [4, 8] 0"},
      {"op: reshape, input: rows, shape: [-1, 2, 6]", "int8 [10, 2, 6] 0"},
      {"op: transpose, input: rows", "int8 [8, 5, 3] 0"},
      {"op: transpose, input: rows, axes: [-1, 0, 1]", "int8 [8, 3, 5] 0"},
      {"op: slice, input: rows, axis: -1, start: -7, stop: 99, step: 3", "int8 [3, 5, 3] 0"},
      {"op: concat, inputs: [ids, wild, ids]", "int32 [11] 0"},
  };
  for (const auto& [fields, expected] : cases) {
    const Workload workload = one(fields);
    const TensorSpec& result = workload.tensors[workload.layers[0].output];
    EXPECT_EQ(fmt::format("{} {} {}", name_of(result.dtype), describe(result.shape),
                          workload.layers[0].dense_macs),
              expected)
        << fields;
  }
}

TEST_F(Operators, ARefusalNamesTheFieldAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"op: lineer, input: rows", "net.yaml:16: ops[0].op: found 'lineer'; did you mean 'linear'"},
      {"op: linear, input: rows, wieght: weight", "did you mean 'weight'"},
      {"op: linear, input: rows", "'weight' is missing"},
      {"op: linear, input: row, weight: weight", "unknown tensor 'row'; did you mean 'rows'"},
      {"op: linear, input: rows, weight: table",
       "ops[0].weight: 'table' is int8 [8, 4], expected the shape [N, 8], because 'rows' is"},
      {"op: linear, input: rows, weight: weight, bias: wild", "expected the shape [4]"},
      {"op: linear, input: rows, weight: weight, dtype: int4", "expected int8, uint8, int32"},
      {"op: linear, input: none, weight: weight", "a tensor that is not empty"},
      {"op: relu, input: rows, Input: rows", "the key 'input' is repeated"},
      {"op: conv2d, input: image, weight: filters", "expected the shape [N, 4, R, S]"},
      {"op: conv2d, input: image, weight: filters, groups: 2, stride: 0", "stride: found '0'"},
      {"op: maxpool, input: image, kernel: 8", "a window that spans 8 x 8"},
      {"op: maxpool, input: image, kernel: 2, padding: 2", "less than the 2 that the window"},
      {"op: embedding_bag, table: table, indices: wild, offsets: starts", "index 8 at position 2"},
      {"op: embedding_bag, table: table, indices: ids, offsets: falling", "offset 2 at position 2"},
      {"op: embedding_bag, table: table, indices: ids, offsets: wild", "at most 4, the number of"},
      {"op: embedding_bag, table: table, indices: ids, offsets: ids", "the first offset to be 0"},
      {"op: embedding_bag, table: table, indices: grid, mode: max", "'max' is not supported"},
      {"op: embedding_bag, table: table, indices: weight", "expected integers"},
      {"op: add, a: table, b: wild", "a shape that broadcasts"},
      {"op: add, a: table, b: 7", "both a number and a tensor's name"},
      {"op: softmax, input: rows, axis: 0", "expected the last axis"},
      {"op: reshape, input: rows, shape: [-1, 7]", "a shape of 120 elements"},
      {"op: transpose, input: rows, axes: [0, 0, 1]", "each axis once"},
      {"op: slice, input: rows, start: 3", "is empty"},
      {"op: concat, inputs: [table, weight]", "differs only along axis 0"},
      {"op: relu, input: y", "cycle: 'y' needs 'y'"},
  };
  for (const auto& test : cases) {
    EXPECT_THAT([&] { one(test.first); }, refuses_with(test.second));
  }
}

TEST_F(Operators, EachRowOfIndicesIsABag) {
  const Workload workload = one("op: embedding_bag, table: table, indices: grid");
  const auto& bag = std::get<op::EmbeddingBag>(workload.layers[0].op);
  EXPECT_THAT(values_of(*workload.tensors[bag.offsets].constant->dense()), ElementsAre(0, 3));
  EXPECT_THAT(workload.tensors[bag.indices].constant->dense()->shape, ElementsAre(6));
  EXPECT_THAT(workload.layers[0].inputs,
              testing::UnorderedElementsAre(bag.table, bag.indices, bag.offsets));
}

TEST_F(Operators, FollowWhatTheyNeedAndOtherwiseKeepTheirOrder) {
  const Workload workload = load(std::string(kOperands) + R"(
  - {op: add, a: c, b: b, output: sum}
  - {op: relu, input: rows, output: b}
  - {op: relu, input: b, output: c}
  - {op: exp, input: b, output: last, name: named})");
  std::vector<std::string> names;
  for (const Layer& layer : workload.layers) {
    names.push_back(layer.name);
  }
  EXPECT_THAT(names, ElementsAre("b", "c", "sum", "named"));
  EXPECT_THAT(workload.outputs, ElementsAre(workload.layers[2].output, workload.layers[3].output));
}

TEST_F(Operators, ATensorIsDefinedOnce) {
  EXPECT_THAT([&] { load(std::string(kOperands) + "- {op: relu, input: rows, output: ids}"); },
              refuses_with("the tensor 'ids' is already defined"));
}

}  // namespace
}  // namespace lacuna

// The operators that find positions, and those that such positions steer.

#include <algorithm>
#include <array>
#include <limits>

#include "software/base/limits.h"
#include "software/frontends/operators/reader.h"

namespace lacuna {
namespace {

Operand read_ranked_rows(OperatorReader& reader) {
  constexpr std::size_t kLongest = std::numeric_limits<std::int32_t>::max();
  Operand input = reader.operand("input");
  if (input.shape.empty() || input.shape.back() > kLongest) {
    input.reject(fmt::format("the shape [..., N], with N at most {}", kLongest));
  }
  reader.expect_last_axis(input.shape.size());
  return input;
}

Inferred read_argmax(OperatorReader& reader) {
  const Operand input = read_ranked_rows(reader);
  const Shape rows(input.shape.begin(), input.shape.end() - 1);
  return {op::TopK{.input = input.id, .indices = true}, DType::kInt32,
          rows.empty() ? Shape{1} : rows};
}

Inferred read_topk(OperatorReader& reader) {
  const Operand input = read_ranked_rows(reader);
  const auto gives = reader.entry().find("gives");
  const bool indices = gives && gives->choice(split_words("values indices")) == 1;
  Shape shape = input.shape;
  shape.back() = reader.entry().at("k").whole(
      1, static_cast<std::int64_t>(std::min(shape.back(), limits::kTopK)));
  return {op::TopK{input.id, shape.back(), indices, reader.flag("largest", true)},
          indices ? DType::kInt32 : moved_type(input.dtype), shape};
}

Inferred read_embedding(OperatorReader& reader) {
  const Operand table = reader.operand("table");
  const Operand indices = reader.operand("indices");
  if (table.shape.empty() || table.shape.size() + indices.shape.size() > limits::kAxes + 1) {
    table.reject(
        fmt::format("the shape [rows, ...], and a result of at most {} axes", limits::kAxes));
  }
  check_indices(indices, table.shape[0], table.description());
  Shape shape = indices.shape;
  shape.insert(shape.end(), table.shape.begin() + 1, table.shape.end());
  return {op::Embedding{table.id, indices.id}, moved_type(table.dtype), shape};
}

// Returns the first.
Operand read_expert_weights(OperatorReader& reader, const Operand& input,
                            std::vector<TensorId>& ids) {
  const Yaml field = reader.entry().at("weights");
  std::optional<Operand> first;
  for (const Yaml& name : field.items()) {
    const Operand weight = reader.operand(name);
    if (!weight.is_weight()) {
      weight.reject("a weight under 'tensors', without a role");
    }
    if (weight.shape.size() != 2 || weight.shape[1] != input.shape.back()) {
      weight.reject(
          fmt::format("the shape [N, {}], because {}", input.shape.back(), input.description()));
    }
    if (!first) {
      first = weight;
    } else if (weight.shape != first->shape || weight.dtype != first->dtype) {
      weight.reject(fmt::format("the same for every expert: {}", first->description()));
    }
    ids.push_back(weight.id);
  }
  if (!first) {
    field.fail("expected a weight for each expert, and at least one");
  }
  return *first;
}

Inferred read_expert_linear(OperatorReader& reader) {
  const Operand input = reader.operand("input");
  const Operand experts = reader.operand("experts");
  if (experts.shape.empty()) {
    experts.reject("the shape [..., k]");
  }
  const Shape rows(input.shape.begin(), input.shape.end() - (input.shape.empty() ? 0 : 1));
  const Shape tokens(experts.shape.begin(), experts.shape.end() - 1);
  if (input.shape.empty() || is_integer(input.dtype) || (rows != tokens && rows != experts.shape)) {
    input.reject(fmt::format("floats of the shape [..., K] or [..., k, K], because {}",
                             experts.description()));
  }
  op::ExpertLinear linear{.input = input.id, .experts = experts.id};
  const Operand weight = read_expert_weights(reader, input, linear.weights);
  const std::size_t count = linear.weights.size();
  check_indices(experts, count, fmt::format("there are {} weights", count));
  if (experts.shape.back() > count) {
    experts.reject(fmt::format("at most {} different experts in a row", count));
  }
  const DType dtype = reader.result_type(DType::kFp32);
  if (dtype != DType::kFp32 && dtype != DType::kBf16) {
    reader.entry().at("dtype").reject("bf16 or fp32");
  }
  Shape shape = experts.shape;
  shape.push_back(weight.shape[0]);
  return {linear, dtype, shape, weight.shape[1]};
}

}  // namespace

std::span<const OperatorKind> selection_operators() {
  static constexpr auto kKinds = std::to_array<OperatorKind>({
      {"argmax", "input", "axis:whole", read_argmax},
      {"topk", "input", "k:whole! gives:word largest:flag axis:whole", read_topk},
      {"embedding", "table indices", "", read_embedding},
      {"expert_linear", "input weights:tensors experts", "dtype:word", read_expert_linear},
  });
  return kKinds;
}

}  // namespace lacuna

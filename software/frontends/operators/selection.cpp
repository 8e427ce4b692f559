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
  const auto axis = reader.entry().find("axis");
  if (axis && read_axis(*axis, input.shape.size()) != input.shape.size() - 1) {
    axis->reject("the last axis; transpose the input to use another");
  }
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

}  // namespace

std::span<const OperatorKind> selection_operators() {
  static constexpr auto kKinds = std::to_array<OperatorKind>({
      {"argmax", "input", "axis:whole", read_argmax},
      {"topk", "input", "k:whole! gives:word largest:flag axis:whole", read_topk},
      {"embedding", "table indices", "", read_embedding},
  });
  return kKinds;
}

}  // namespace lacuna

#include <algorithm>
#include <array>
#include <cmath>

#include "software/base/limits.h"
#include "software/frontends/operators/reader.h"

namespace lacuna {
namespace {

double positive_real(const Yaml& field) {
  if (field.finite() <= 0) {
    field.reject("a positive number");
  }
  return field.finite();
}

op::Rope::Scaling read_rope_scaling(const Yaml& field) {
  field.allow_keys("factor low_freq_factor high_freq_factor original_max_position_embeddings");
  op::Rope::Scaling scaling{positive_real(field.at("factor"))};
  if (field.entries().size() > 1) {
    scaling.low_freq_factor = positive_real(field.at("low_freq_factor"));
    scaling.high_freq_factor = positive_real(field.at("high_freq_factor"));
    scaling.original_positions =
        field.at("original_max_position_embeddings").whole(1, limits::kPositions);
    if (scaling.high_freq_factor <= scaling.low_freq_factor) {
      field.at("high_freq_factor").reject("more than low_freq_factor");
    }
  }
  return scaling;
}

Inferred read_rope(OperatorReader& reader) {
  const Operand input = reader.operand("input");
  if (input.shape.size() < 2 || input.shape.back() % 2 != 0) {
    input.reject("the shape [..., T, D], with an even D");
  }
  op::Rope rope{input.id};
  if (const auto position = reader.entry().find("position")) {
    rope.position = position->whole(0, limits::kPositions);
  }
  if (const auto theta = reader.entry().find("theta")) {
    rope.theta = positive_real(*theta);
  }
  if (const auto scaling = reader.entry().find("scaling")) {
    rope.scaling = read_rope_scaling(*scaling);
  }
  return {rope, reader.result_type(DType::kFp32), input.shape};
}

// Whether two shapes of one rank differ at most along the axes that are so far from the end.
bool agree_but_for(const Shape& a, Shape b, std::initializer_list<std::size_t> behind) {
  if (a.size() != b.size()) {
    return false;
  }
  for (const std::size_t back : behind) {
    b[b.size() - back] = a[a.size() - back];
  }
  return a == b;
}

Inferred read_append(OperatorReader& reader) {
  const Operand cache = reader.operand("cache");
  const Operand input = reader.operand("input");
  if (cache.shape.size() < 2) {
    cache.reject("the shape [..., S, D]");
  }
  const std::size_t capacity = cache.shape.end()[-2];
  if (!agree_but_for(cache.shape, input.shape, {2}) || input.shape.end()[-2] > capacity) {
    input.reject(fmt::format("the cache's shape with at most {} rows, because {}", capacity,
                             cache.description()));
  }
  const auto last = static_cast<std::int64_t>(capacity - input.shape.end()[-2]);
  const std::size_t position = reader.entry().at("position").whole(0, last);
  return {op::Append{cache.id, input.id, position, reader.real("scale", 1)},
          moved_type(cache.dtype), cache.shape};
}

void check_attention_shapes(const Operand& query, const Operand& key, const Operand& value) {
  if (query.shape.size() < 3) {
    query.reject("the shape [..., heads, T, D]");
  }
  if (!agree_but_for(query.shape, key.shape, {2, 3}) ||
      query.shape.end()[-3] % key.shape.end()[-3] != 0) {
    key.reject(fmt::format("the shape [..., heads, S, {}], whose heads divide {}, because {}",
                           query.shape.back(), query.shape.end()[-3], query.description()));
  }
  if (!agree_but_for(key.shape, value.shape, {1})) {
    value.reject(fmt::format("the same shape but for the last axis as {}", key.description()));
  }
  if (key.shape.end()[-2] > limits::kPositions) {
    key.reject(fmt::format("at most {} rows", limits::kPositions));
  }
}

Inferred read_attention(OperatorReader& reader) {
  const Operand query = reader.operand("query");
  const Operand key = reader.operand("key");
  const Operand value = reader.operand("value");
  check_attention_shapes(query, key, value);
  const std::size_t depth = query.shape.back();
  op::Attention attention{.query = query.id,
                          .key = key.id,
                          .value = value.id,
                          .length = key.shape.end()[-2],
                          .causal = reader.flag("causal", true),
                          .scale = reader.real("scale", 1 / std::sqrt(static_cast<double>(depth))),
                          .key_scale = reader.real("key_scale", 1),
                          .value_scale = reader.real("value_scale", 1)};
  const std::size_t fewest = attention.causal ? query.shape.end()[-2] : 1;
  if (attention.length < fewest) {
    key.reject(fmt::format("a row for each causal query, because {}", query.description()));
  }
  if (const auto length = reader.entry().find("length")) {
    attention.length = length->whole(static_cast<std::int64_t>(fewest),
                                     static_cast<std::int64_t>(attention.length));
  }
  if (const auto window = reader.entry().find("window")) {
    if (!attention.causal) {
      window->fail("a window ends at its query, so it needs 'causal: true'");
    }
    attention.window = window->whole(1, limits::kPositions);
  }
  Shape shape = query.shape;
  Shape scores = query.shape;
  shape.back() = value.shape.back();
  scores.back() = attention.length;
  return {attention, reader.result_type(DType::kFp32), shape, depth + shape.back(), scores};
}

}  // namespace

std::span<const OperatorKind> attention_operators() {
  static constexpr auto kKinds = std::to_array<OperatorKind>({
      {"rope", "input", "position:whole theta:real scaling dtype:word", read_rope},
      {"append", "cache input", "position:whole! scale:real", read_append},
      {"attention", "query key value",
       "length:whole causal:flag window:whole scale:real key_scale:real value_scale:real "
       "dtype:word",
       read_attention},
  });
  return kKinds;
}

}  // namespace lacuna

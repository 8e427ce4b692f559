#include "software/frontends/operators/reader.h"

#include <algorithm>

#include "models/arch/codes.h"
#include "software/frontends/dtype_names.h"

namespace lacuna {

std::string Operand::description() const {
  return fmt::format("{} is {} {}", excerpt(name), name_of(dtype), describe(shape));
}

void Operand::reject(std::string_view expected) const {
  field.fail("{}, expected {}", description(), expected);
}

Operand OperatorReader::operand_or_empty(const Yaml& field) {
  const TensorId id = names_.at(field.text());
  inputs_.push_back(id);
  return {workload_.tensors[id], id, field};
}

Operand OperatorReader::operand(const Yaml& field) {
  Operand found = operand_or_empty(field);
  if (element_count(found.shape) == 0) {
    found.reject("a tensor that is not empty");
  }
  return found;
}

std::optional<TensorId> OperatorReader::optional_vector(std::string_view key, std::size_t length) {
  if (!entry_.find(key)) {
    return std::nullopt;
  }
  const Operand vector = operand(key);
  if (vector.shape != Shape{length}) {
    vector.reject(fmt::format("the shape [{}]", length));
  }
  return vector.id;
}

Operand OperatorReader::add_constant(const Yaml& field, std::string_view role, Source source) {
  std::string name = fmt::format("{}.{}", entry_.at("output").text(), role);
  while (names_.contains(name)) {
    name += '_';
  }
  inputs_.push_back(workload_.tensors.size());
  workload_.tensors.push_back(constant_tensor(name, std::move(source)));
  return {workload_.tensors.back(), inputs_.back(), field};
}

Operand OperatorReader::replace(const Operand& operand, std::string_view role, Source source) {
  inputs_.erase(std::ranges::find(inputs_, operand.id));
  return add_constant(operand.field, role, std::move(source));
}

bool OperatorReader::flag(std::string_view key, bool otherwise) const {
  const auto field = entry_.find(key);
  return field ? field->flag() : otherwise;
}

double OperatorReader::real(std::string_view key, double otherwise) const {
  const auto field = entry_.find(key);
  return field ? field->finite() : otherwise;
}

std::size_t OperatorReader::axis(std::size_t rank) const {
  const auto field = entry_.find("axis");
  return field ? read_axis(*field, rank) : 0;
}

void OperatorReader::expect_last_axis(std::size_t rank) const {
  if (const auto field = entry_.find("axis"); field && read_axis(*field, rank) != rank - 1) {
    field->reject("the last axis; transpose the input to use another");
  }
}

DType OperatorReader::result_type(DType otherwise) const {
  const auto field = entry_.find("dtype");
  const auto dtype = field ? parse_dtype(field->text()) : otherwise;
  if (!dtype || *dtype != moved_type(*dtype)) {
    const bool is_for_weights = dtype && is_code_type(*dtype);
    field->reject(
        fmt::format("int8, uint8, int32, fp8_e4m3, fp8_e5m2, bf16, fp16 or fp32{}",
                    is_for_weights ? "; only weights and tables have 4 bits or scales" : ""));
  }
  return *dtype;
}

const std::vector<OperatorKind>& operator_kinds() {
  static const std::vector<OperatorKind> kKinds = [] {
    std::vector<OperatorKind> kinds;
    for (const auto family : {
             product_operators(),
             window_operators(),
             reduce_operators(),
             elementwise_operators(),
             host_operators(),
             layout_operators(),
             attention_operators(),
             selection_operators(),
         }) {
      kinds.insert(kinds.end(), family.begin(), family.end());
    }
    return kinds;
  }();
  return kKinds;
}

const OperatorKind& find_operator_kind(const Yaml& entry) {
  std::vector<std::string> names;
  for (const OperatorKind& kind : operator_kinds()) {
    names.emplace_back(kind.name);
  }
  return operator_kinds()[entry.at("op").choice(names)];
}

std::size_t read_axis(const Yaml& field, std::size_t rank) {
  const auto axes = static_cast<std::int64_t>(rank);
  const std::int64_t axis = field.whole(-axes, axes - 1);
  return axis < 0 ? axis + axes : axis;
}

std::optional<Shape> broadcast(std::span<const std::size_t> a, std::span<const std::size_t> b) {
  if (a.size() < b.size()) {
    std::swap(a, b);
  }
  Shape shape(a.begin(), a.end());
  for (std::size_t i = 0; i < b.size(); ++i) {
    std::size_t& extent = shape[a.size() - b.size() + i];
    if (extent != b[i] && extent != 1 && b[i] != 1) {
      return std::nullopt;
    }
    extent = std::max(extent, b[i]);
  }
  return shape;
}

}  // namespace lacuna

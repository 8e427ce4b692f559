#include <fmt/format.h>

#include <bit>
#include <vector>

#include "models/arch/encoding/encoding.h"
#include "models/arch/encoding/field.h"

namespace lacuna {
namespace {

std::string leaf_text(const Field& field, std::uint64_t head) {
  switch (field.kind) {
    case Field::Kind::kAddress:
      return fmt::format("{:#x}", head);
    case Field::Kind::kStride:
      return fmt::to_string(static_cast<std::int64_t>(head));
    case Field::Kind::kReal:
      return fmt::to_string(std::bit_cast<double>(head));
    case Field::Kind::kFlag:
      return head != 0 ? "true" : "false";
    default:
      return head < field.words.size() ? std::string(field.words[head]) : fmt::to_string(head);
  }
}

bool same_value(const FieldOf& one, const FieldOf& other) {
  bool same = one.head() == other.head();
  for (std::size_t place = 0; same && place < one.places(); ++place) {
    same = !one.present(place) || same_value(one.part(place), other.part(place));
  }
  return same;
}

std::string field_text(const FieldOf& object, const FieldOf& usual);

std::string keyed_text(const FieldOf& object, const FieldOf& usual) {
  if (object.field().kind == Field::Kind::kVariant) {
    usual.set_head(object.head());
    return keyed_text(object.part(object.head()), usual.part(object.head()));
  }
  return fmt::format("{}: {}", object.field().name, field_text(object, usual));
}

// `usual` is the same field at its default. It is given the shape of `object` on the way.
std::string field_text(const FieldOf& object, const FieldOf& usual) {
  const Field& field = object.field();
  if (field.is_leaf()) {
    return leaf_text(field, object.head());
  }
  if (field.kind == Field::Kind::kOptional) {
    usual.set_head(1);
    return field_text(object.part(0), usual.part(0));
  }
  std::vector<std::string> parts;
  if (field.kind == Field::Kind::kRecord) {
    for (std::size_t place = 0; place < object.places(); ++place) {
      const FieldOf part = object.part(place);
      const Field::Kind kind = part.field().kind;
      if (kind == Field::Kind::kChoice || kind == Field::Kind::kVariant ||
          !same_value(part, usual.part(place))) {
        parts.push_back(keyed_text(part, usual.part(place)));
      }
    }
    return fmt::format("{{{}}}", fmt::join(parts, ", "));
  }
  std::size_t places = object.places();
  if (field.kind == Field::Kind::kList) {
    usual.set_head(places);
  } else if (!field.parts[0].is_leaf()) {
    while (places > 0 && same_value(object.part(places - 1), usual.part(places - 1))) {
      --places;
    }
  }
  for (std::size_t place = 0; place < places; ++place) {
    parts.push_back(field_text(object.part(place), usual.part(place)));
  }
  return fmt::format("[{}]", fmt::join(parts, ", "));
}

}  // namespace

std::string disassemble(const Instruction& instruction) {
  Operation operation = instruction.operation;
  Operation usual;
  std::string text = keyed_text({operation_field(), &operation}, {operation_field(), &usual});
  std::vector<std::string> waits;
  for (std::size_t engine = 0; engine < kEngines; ++engine) {
    if (instruction.waits[engine] != 0) {
      waits.push_back(fmt::format("{}: {}", kEngineNames[engine], instruction.waits[engine]));
    }
  }
  if (!waits.empty()) {
    text += fmt::format(", waits: {{{}}}", fmt::join(waits, ", "));
  }
  if (const auto& guard = instruction.guard) {
    text += fmt::format(", guard: {{count: {:#x}, first: {}}}", guard->count, guard->first);
  }
  if (instruction.layer != 0) {
    text += fmt::format(", layer: {}", instruction.layer);
  }
  return '{' + text + '}';
}

}  // namespace lacuna

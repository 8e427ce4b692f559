#include "software/runtime/bench/instructions.h"

#include <fmt/format.h>

#include <bit>

#include "models/arch/encoding/encoding.h"
#include "models/arch/encoding/field.h"
#include "models/arch/words.h"
#include "software/compiler/builder.h"
#include "software/frontends/dtype_names.h"

namespace lacuna::bench {
namespace {

// Sets the fields that a bench names. The others keep their defaults.
class FieldReader {
 public:
  explicit FieldReader(const Contents& contents) : contents_(contents) {}

  // A variant has no key of its own: its parts are keys of the map that holds it.
  void read_variant(const Yaml& map, const FieldOf& variant) const {
    const auto words = variant.field().words;
    std::vector<std::pair<std::size_t, Yaml>> found;
    for (const auto& [key, value] : map.entries()) {
      if (const auto word = std::ranges::find(words, lower_case(key)); word != words.end()) {
        found.emplace_back(word - words.begin(), value);
      }
    }
    if (found.size() != 1) {
      map.fail("expected exactly one of {}", fmt::join(words, ", "));
    }
    variant.set_head(found[0].first);
    read(found[0].second, variant.part(found[0].first));
  }

  void read(const Yaml& value, const FieldOf& object) const {
    const Field& field = object.field();
    if (field.is_leaf()) {
      set(object, read_leaf(value, field), value);
    } else if (field.kind == Field::Kind::kOptional) {
      object.set_head(1);
      read(value, object.part(0));
    } else if (field.type == "location" && !value.is_map()) {
      const Location location = contents_.location(value);
      object.part(0).set_head(static_cast<std::uint64_t>(location.space));
      set(object.part(1), location.address, value);
    } else if (field.kind == Field::Kind::kRecord) {
      read_record(value, object);
    } else {
      read_sequence(value, object);
    }
  }

 private:
  static void set(const FieldOf& object, std::uint64_t head, const Yaml& place) {
    located(place.place(), [&] { object.set_head(head); });
  }

  std::uint64_t read_leaf(const Yaml& value, const Field& field) const {
    switch (field.kind) {
      case Field::Kind::kReal:
        return std::bit_cast<std::uint64_t>(read_real(value));
      case Field::Kind::kFlag:
        return value.flag() ? 1 : 0;
      case Field::Kind::kChoice:
        if (const auto dtype = parse_dtype(value.text()); dtype && field.type == "dtype") {
          return static_cast<std::uint64_t>(*dtype);  // Also one that its unit will fault on.
        }
        return value.choice(std::vector<std::string>(field.words.begin(), field.words.end()));
      case Field::Kind::kStride:
        return contents_.number(value);
      default:
        return contents_.count(value);
    }
  }

  // A disassembly has inf and nan without YAML's dot.
  static double read_real(const Yaml& value) {
    const auto bare = parse_number<double>(value.text());
    return bare ? *bare : value.real();
  }

  void read_record(const Yaml& map, const FieldOf& record) const {
    std::vector<std::string> keys;
    for (const Field& field : record.field().parts) {
      if (field.kind == Field::Kind::kVariant) {
        keys.insert(keys.end(), field.words.begin(), field.words.end());
      } else {
        keys.emplace_back(field.name);
      }
    }
    map.allow_keys(keys);
    for (std::size_t place = 0; place < record.places(); ++place) {
      const FieldOf part = record.part(place);
      if (part.field().kind == Field::Kind::kVariant) {
        read_variant(map, part);
      } else if (const auto value = map.find(part.field().name)) {
        read(*value, part);
      }
    }
  }

  void read_sequence(const Yaml& list, const FieldOf& sequence) const {
    const std::vector<Yaml> items = list.items();
    if (sequence.field().kind == Field::Kind::kList) {
      set(sequence, items.size(), list);
    } else if (items.size() > sequence.places()) {
      list.reject(fmt::format("at most {}", sequence.places()));
    }
    for (std::size_t place = 0; place < items.size(); ++place) {
      read(items[place], sequence.part(place));
    }
  }

  const Contents& contents_;
};

struct UsualEngine {
  Engine operator()(const Gather& /*gather*/) const { return Engine::kGather; }
  Engine operator()(const Decompress& /*tiles*/) const { return Engine::kDecompress; }
  Engine operator()(const Multiply& /*product*/) const { return Engine::kMac; }
  Engine operator()(const Reduce& /*stream*/) const { return Engine::kReduce; }
  Engine operator()(const Fit& /*fit*/) const { return Engine::kFit; }
  Engine operator()(const VectorOperation& /*operation*/) const { return Engine::kVector; }

  template <class Transfer>
  Engine operator()(const Transfer& transfer) const {
    return compiler::channel_between(transfer.source, transfer.target);
  }
};

}  // namespace

void add_instruction(const Yaml& entry, const Contents& contents, Program& program) {
  const std::vector<std::string> engines(kEngineNames.begin(), kEngineNames.end());
  std::vector<std::string> keys(operation_field().words.begin(), operation_field().words.end());
  keys.insert(keys.end(), {"engine", "waits", "guard", "layer"});
  entry.allow_keys(keys);

  Instruction instruction;
  FieldReader(contents).read_variant(entry, {operation_field(), &instruction.operation});
  if (const auto waits = entry.find("waits")) {
    waits->allow_keys(engines);
    for (std::size_t engine = 0; engine < kEngines; ++engine) {
      if (const auto tokens = waits->find(engines[engine])) {
        instruction.waits[engine] = tokens->whole(0, UINT32_MAX);
      }
    }
  }
  if (const auto guard = entry.find("guard")) {
    FieldReader(contents).read(*guard, {guard_field(), &instruction.guard.emplace()});
  }
  if (const auto layer = entry.find("layer")) {
    instruction.layer = layer->whole(0, UINT32_MAX);
  }
  located(entry.place(), [&] { encode(instruction); });
  const auto engine = entry.find("engine");
  program[engine ? engine->choice(engines)
                 : index_of(std::visit(UsualEngine(), instruction.operation))]
      .push_back(std::move(instruction));
}

}  // namespace lacuna::bench

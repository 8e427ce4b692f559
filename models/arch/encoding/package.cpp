#include <fmt/format.h>

#include <cctype>
#include <set>

#include "models/arch/encoding/encoding.h"
#include "models/arch/encoding/field.h"

namespace lacuna {
namespace {

constexpr std::string_view kPackagePreface =
    R"(// Generated from models/arch/encoding/table.cpp by scripts/instructions. Do not edit.
//
// Each struct has the bits that follow an instruction's header and waits. A part that is absent is
// zeros. An operation of variable length has no struct. docs/reference/instructions.md gives the format.
package instructions_pkg;
)";

std::string camel_case(std::string_view name) {
  std::string camel;
  char before = '_';
  for (const char letter : name) {
    if (letter != '_') {
      camel += before == '_' ? static_cast<char>(std::toupper(letter)) : letter;
    }
    before = letter;
  }
  return camel;
}

class PackageWriter {
 public:
  // Declares the field's type, after those that it is made of.
  void declare(const Field& field) {
    for (const Field& part : field.parts) {
      declare(part);
    }
    if (field.type.empty() || !declared_.insert(field.type).second) {
      return;
    }
    if (field.kind == Field::Kind::kRecord) {
      declare_struct(field);
    } else {
      declare_enum(field);
    }
  }

  void declare_enum(const Field& field) {
    std::vector<std::string> items;
    for (const std::string_view word : field.words) {
      items.push_back(fmt::format("    {}{} = {}'d{}", camel_case(field.type), camel_case(word),
                                  field.bits, items.size()));
    }
    text += fmt::format("\n  typedef enum logic [{}:0] {{\n{}\n  }} {}_e;\n", field.bits - 1,
                        fmt::join(items, ",\n"), field.type);
  }

  std::string text;

 private:
  static std::string type_of(const Field& field, const std::string& dimensions = "") {
    if (field.kind == Field::Kind::kArray) {
      return type_of(field.parts[0], fmt::format("{}[{}:0]", dimensions, field.length - 1));
    }
    if (!field.type.empty()) {
      return fmt::format("{}_{}{}{}", field.type, field.kind == Field::Kind::kRecord ? 't' : 'e',
                         dimensions.empty() ? "" : " ", dimensions);
    }
    return field.kind == Field::Kind::kFlag
               ? "logic"
               : fmt::format("logic {}[{}:0]", dimensions, field.bits - 1);
  }

  // A packed struct begins with its highest bits.
  void declare_struct(const Field& record) {
    std::string members;
    const auto add = [&](const std::string& type, std::string_view name, std::string_view meaning) {
      members.insert(0, fmt::format("    {} {};  // {}\n", type, name, meaning));
    };
    for (const Field& field : record.parts) {
      if (field.kind == Field::Kind::kOptional) {
        add("logic", fmt::format("has_{}", field.name), "Whether it is there");
        add(type_of(field.parts[0]), field.name, field.meaning);
        continue;
      }
      add(type_of(field), field.name, field.meaning);
      if (field.kind == Field::Kind::kVariant) {
        for (const Field& part : field.parts) {
          add(type_of(part), part.name, part.type_meaning);
        }
      }
    }
    text += fmt::format("\n  // {}. {} bits.\n  typedef struct packed {{\n{}  }} {}_t;\n",
                        record.type_meaning, record.total_bits(), members, record.type);
  }

  std::set<std::string_view> declared_;
};

}  // namespace

std::string instructions_package() {
  PackageWriter writer;
  writer.declare_enum(operation_field());
  writer.declare(header_field());
  for (const Field& operation : operation_field().parts) {
    if (!operation.holds_list()) {
      writer.declare(operation);
    }
  }
  return fmt::format("{}{}\nendpackage\n", kPackagePreface, writer.text);
}

}  // namespace lacuna

#include "software/frontends/declared_fields.h"

#include "software/base/text.h"

namespace lacuna {
namespace {

std::vector<DeclaredField> parse_declaration(std::string_view declaration,
                                             const DeclaredField& usual) {
  std::vector<DeclaredField> fields;
  for (std::string word : split_words(declaration)) {
    DeclaredField& field = fields.emplace_back(usual);
    if (word.ends_with('?') || word.ends_with('!')) {
      field.required = word.ends_with('!');
      word.pop_back();
    }
    const std::size_t colon = word.find(':');
    field.name = word.substr(0, colon);
    if (colon != std::string::npos) {
      field.type = word.substr(colon + 1);
    }
  }
  return fields;
}

}  // namespace

std::vector<DeclaredField> declared_operands(std::string_view declaration) {
  return parse_declaration(declaration, {.type = "tensor", .required = true});
}

std::vector<DeclaredField> declared_settings(std::string_view declaration) {
  return parse_declaration(declaration, {});
}

std::vector<std::string> declared_names(std::string_view declaration) {
  std::vector<std::string> names;
  for (DeclaredField& field : declared_settings(declaration)) {
    names.push_back(std::move(field.name));
  }
  return names;
}

}  // namespace lacuna

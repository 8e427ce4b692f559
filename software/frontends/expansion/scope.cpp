#include "software/frontends/expansion/scope.h"

#include <cmath>
#include <vector>

#include "models/arch/words.h"
#include "software/base/text.h"
#include "software/frontends/expansion/arithmetic.h"

namespace lacuna {
namespace {

// Before and after it is filled in. This also bounds the recursion.
constexpr std::size_t kLongestFilledText = 1000;

void check_filled_length(std::string_view text) {
  if (text.size() > kLongestFilledText) {
    throw InputError("found {}, but the limit for a value with parameters is {} characters",
                     excerpt(text), kLongestFilledText);
  }
}

// Whole numbers give a whole number, and 2 * 0.5 gives 1.0, since an operand's type follows that.
std::string spelled_result(double value, bool from_reals) {
  if (value != std::floor(value)) {
    return fmt::format("{:.15g}", value);
  }
  return fmt::format("{}{}", static_cast<std::int64_t>(value), from_reals ? ".0" : "");
}

// The length of the bracket with which `text` begins, both ends included.
std::size_t bracket_length(std::string_view text) {
  const char closing = text[0] == '(' ? ')' : '}';
  std::size_t depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    depth += text[at] == text[0] ? 1 : 0;
    if (text[at] == closing && --depth == 0) {
      return at + 1;
    }
  }
  throw InputError("found {}, expected a '{}' to close it", excerpt(text), closing);
}

}  // namespace

void ParameterScope::declare(const std::string& name, std::string value) {
  if (name.empty() || leading_name(name) != name) {
    throw InputError("found {}, expected a name of letters, digits and '_', with no digit first",
                     excerpt(name));
  }
  if (!values_.emplace(name, std::move(value)).second) {
    throw InputError("the name {} is taken by a parameter or an index", excerpt(name));
  }
}

std::string ParameterScope::filled(std::string_view text) const {
  if (text.find('$') == std::string_view::npos) {
    return std::string(text);
  }
  check_filled_length(text);
  const Filling filling = interpolated(text);
  if (!filling.numbers_only || parse_real(filling.text)) {
    return filling.text;
  }
  const auto value = evaluate_arithmetic(filling.text, [](auto) { return std::nullopt; });
  return value ? spelled_result(*value, filling.text.find('.') != std::string::npos) : filling.text;
}

ParameterScope::Filling ParameterScope::interpolated(std::string_view text) const {
  Filling filling;
  for (std::size_t mark = 0; (mark = text.find('$')) != std::string_view::npos;) {
    filling.text += text.substr(0, mark);
    text.remove_prefix(mark + 1);
    std::size_t length = leading_name(text).size();
    std::string value = "$";
    if (length > 0) {
      value = value_of(text.substr(0, length));
    } else if (text.starts_with('(') || text.starts_with('{')) {
      length = bracket_length(text);
      value = bracketed(trim(text.substr(1, length - 2)));
    } else if (text.starts_with('$')) {
      length = 1;
    }
    text.remove_prefix(length);
    filling.text += value;
    filling.numbers_only = filling.numbers_only && parse_real(value);
    check_filled_length(filling.text);
  }
  filling.text += text;
  return filling;
}

std::string ParameterScope::bracketed(std::string_view text) const {
  if (!text.empty() && leading_name(text) == text) {
    return value_of(text);
  }
  const Filling filling = interpolated(text);
  bool from_reals = filling.text.find('.') != std::string::npos;
  const auto value = evaluate_arithmetic(filling.text, [&](std::string_view name) {
    from_reals = from_reals || value_of(name).find('.') != std::string::npos;
    return parse_real(value_of(name));
  });
  if (!value || !filling.numbers_only) {
    throw InputError("found {}, expected arithmetic on numbers, with + - * / // % and brackets",
                     excerpt(filling.text));
  }
  return spelled_result(*value, from_reals);
}

const std::string& ParameterScope::value_of(std::string_view name) const {
  const auto found = values_.find(name);
  if (found == values_.end()) {
    std::vector<std::string> known;
    known.reserve(values_.size());
    for (const auto& [declared, value] : values_) {
      known.push_back(declared);
    }
    throw InputError("unknown parameter {}; {} (a '$' of its own is written '$$')", excerpt(name),
                     known.empty() ? "none is declared before it" : suggestion(name, known));
  }
  return found->second;
}

}  // namespace lacuna

#include "software/frontends/expansion/arithmetic.h"

#include <cctype>
#include <charconv>
#include <cmath>

#include "software/base/text.h"

namespace lacuna {
namespace {

// Each rule gives NaN for text that it cannot read, which every operation passes on.
class ArithmeticParser {
 public:
  ArithmeticParser(std::string_view text, const NamedNumbers& names)
      : text_(text), rest_(text), names_(names) {}

  double all() {
    const double value = sum();
    return trim(rest_).empty() ? value : NAN;
  }

 private:
  bool take(std::string_view mark) {
    rest_ = trim(rest_);
    const bool found = rest_.starts_with(mark);
    rest_.remove_prefix(found ? mark.size() : 0);
    return found;
  }

  double sum() {
    for (double value = product();; value = exact(value)) {
      if (take("+")) {
        value += product();
      } else if (take("-")) {
        value -= product();
      } else {
        return value;
      }
    }
  }

  double product() {
    for (double value = exact(factor());; value = exact(value)) {
      if (take("*")) {
        value *= factor();
      } else if (take("//")) {
        const double by = divisor();
        value = std::round((value - remainder_of(value, by)) / by);
      } else if (take("/")) {
        value /= divisor();
      } else if (take("%")) {
        value = remainder_of(value, divisor());
      } else {
        return value;
      }
    }
  }

  double factor() {
    if (take("-")) {
      return -factor();
    }
    if (take("(")) {
      const double value = sum();
      return take(")") ? value : NAN;
    }
    if (const std::string_view name = leading_name(rest_); !name.empty()) {
      rest_.remove_prefix(name.size());
      return names_(name).value_or(NAN);
    }
    double value = NAN;
    const char* end = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value).ptr;
    rest_.remove_prefix(end - rest_.data());
    return value;
  }

  double divisor() {
    const double value = exact(factor());
    if (value == 0) {
      throw InputError("{} divides by zero", excerpt(text_));
    }
    return value;
  }

  // With the divisor's sign.
  static double remainder_of(double value, double by) {
    const double rest = std::fmod(value, by);
    return rest != 0 && (rest < 0) != (by < 0) ? rest + by : rest;
  }

  double exact(double value) const {
    if (std::abs(value) >= 0x1p53) {
      throw InputError("{} reaches 2^53, the limit of arithmetic", excerpt(text_));
    }
    return value;
  }

  std::string_view text_;
  std::string_view rest_;
  const NamedNumbers& names_;
};

}  // namespace

std::optional<double> evaluate_arithmetic(std::string_view text, const NamedNumbers& names) {
  const double value = ArithmeticParser(text, names).all();
  return std::isnan(value) ? std::nullopt : std::optional(value);
}

std::string_view leading_name(std::string_view text) {
  const auto belongs = [&](std::size_t at) {
    const auto letter = static_cast<unsigned char>(text[at]);
    return letter == '_' || (at == 0 ? std::isalpha(letter) : std::isalnum(letter)) != 0;
  };
  std::size_t length = 0;
  while (length < text.size() && belongs(length)) {
    ++length;
  }
  return text.substr(0, length);
}

}  // namespace lacuna

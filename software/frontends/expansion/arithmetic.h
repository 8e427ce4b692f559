#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace lacuna {

// The number that a name stands for, if any.
using NamedNumbers = std::function<std::optional<double>(std::string_view)>;

// The value of numbers and names joined by + - * / // % and brackets, as in Python. Nothing if
// `text` is not that. Throws an InputError for a division by zero and for a value beyond 2^53.
std::optional<double> evaluate_arithmetic(std::string_view text, const NamedNumbers& names);

// The letters, digits and underscores with which `text` begins, unless the first is a digit.
std::string_view leading_name(std::string_view text);

}  // namespace lacuna

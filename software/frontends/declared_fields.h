#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lacuna {

// A key of an entry in a workload. The readers allow just the declared ones, and `lacuna describe`
// lists them.
struct DeclaredField {
  std::string name;
  std::string type;  // Empty if the declaration does not say.
  bool required = false;
};

// "input weight bias?": fields that name a tensor, which are required unless they end in '?'.
// "inputs:tensors" names a list of them.
std::vector<DeclaredField> declared_operands(std::string_view declaration);

// "kernel:wholes! relu:flag": other fields, which are optional unless they end in '!'. The types
// are flag, whole, wholes (one or a list), real, reals, word, and alternatives such as wholes|word.
std::vector<DeclaredField> declared_settings(std::string_view declaration);

// The names alone, of either kind.
std::vector<std::string> declared_names(std::string_view declaration);

}  // namespace lacuna

#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace lacuna {

// The parameters, and the indices of the repeated blocks, that a place in a workload can use.
class ParameterScope {
 public:
  // Throws an InputError for a name that is taken, or that `$` could not refer to.
  void declare(const std::string& name, std::string value);

  void set(const std::string& name, std::string value) { values_.at(name) = std::move(value); }
  void forget(const std::string& name) { values_.erase(name); }

  // Fills in `$name`, `${name}`, `$(arithmetic)` and `$$`. If what results is arithmetic, it gives
  // its value. Throws an InputError.
  std::string filled(std::string_view text) const;

 private:
  struct Filling {
    std::string text;
    bool numbers_only = true;
  };

  Filling interpolated(std::string_view text) const;
  std::string bracketed(std::string_view text) const;
  const std::string& value_of(std::string_view name) const;

  std::map<std::string, std::string, std::less<>> values_;
};

}  // namespace lacuna

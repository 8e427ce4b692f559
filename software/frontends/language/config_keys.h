#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "software/base/yaml.h"

namespace lacuna::language {

// The keys of a config.json, or of an object in it. It remembers which were asked for.
class ConfigKeys {
 public:
  explicit ConfigKeys(Yaml map) : map_(std::move(map)) {}

  const Yaml& map() const { return map_; }

  // The first of several spellings that has a value.
  std::optional<Yaml> find(std::string_view spellings);

  // Whether it is there and null, which some keys tell from being left out.
  bool is_null(std::string_view key) const;

  std::size_t count(std::string_view spellings, std::size_t otherwise, std::size_t most,
                    std::size_t least = 1);
  double positive(std::string_view spellings, std::optional<double> otherwise);
  bool flag(std::string_view spellings, bool otherwise);

  void ignore(std::string_view keys);

  // Of the keys that nobody asked for, refuses one that may change the result, and warns of the
  // others. A key that is null, false, 0 or empty switches nothing on.
  void judge_the_rest(std::string_view model_type, bool all_matter = false) const;

 private:
  Yaml map_;
  std::set<std::string> known_;
};

}  // namespace lacuna::language

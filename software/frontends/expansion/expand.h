#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "software/base/yaml.h"

namespace lacuna {

struct ExpandedWorkload {
  Yaml root;                                                    // Has neither of the two.
  std::vector<std::pair<std::string, std::string>> parameters;  // With the values that were used.
};

// Fills in a workload's `parameters`, of which `settings` change some as NAME=VALUE, and writes out
// each `repeat`. A workload that has neither stays as it is. Throws an InputError.
ExpandedWorkload expand_workload(const Yaml& root, std::span<const std::string> settings);

}  // namespace lacuna

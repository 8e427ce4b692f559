#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "software/frontends/language/options.h"
#include "software/graph/workload.h"

namespace lacuna {

struct LoadOptions {
  std::uint64_t seed = 0;
  std::optional<std::string> dtype;     // As typed after --dtype.
  std::optional<std::string> sparsity;  // As typed after --sparsity.
  std::vector<std::string> parameters;  // As typed after each --param.
  LanguageOptions language;
};

// Reads a workload in YAML, a SCALE-Sim topology or a language model. Throws an InputError.
Workload load_workload(const std::filesystem::path& path, const LoadOptions& options);

// The built-in recommendation model.
Workload demo_workload(const LoadOptions& options);

}  // namespace lacuna

#pragma once

#include <filesystem>
#include <vector>

#include "software/base/yaml.h"
#include "software/frontends/load.h"

namespace lacuna::language {

// Whether a document is the configuration of a model, of any type.
bool is_model_config(const Yaml& root);

// From a model's folder with its weights, or from its configuration with seeded ones. Throws an
// InputError.
Workload load_model(const std::filesystem::path& path, const LoadOptions& options);

// What load_model() may read of a folder.
std::vector<std::filesystem::path> model_files(const std::filesystem::path& folder);

}  // namespace lacuna::language

#include "software/frontends/workload_files.h"

#include <map>
#include <optional>

#include "software/base/yaml.h"
#include "software/frontends/expansion/expand.h"
#include "software/frontends/formats/safetensors_index.h"
#include "software/frontends/language/model.h"

namespace lacuna {
namespace {

namespace fs = std::filesystem;

struct NamedFiles {
  // The `file` of a tensor or an operator, and those of the scales and zero points of its codes.
  void add(const Yaml& entry) {
    if (const auto file = entry.find("file")) {
      const fs::path path = paths.emplace_back(fs::absolute(file->path()));
      if (SafetensorsIndex::is_named_as_one(path)) {
        const SafetensorsIndex& index = indices.try_emplace(path, path).first->second;
        const auto key = entry.find("key");
        paths.push_back(index.shard_of(key ? std::optional(key->text()) : std::nullopt));
      }
    }
    for (const auto& [key, numbers] : entry.entries_under("dequantize")) {
      if (numbers.is_map()) {
        add(numbers);
      }
    }
  }

  std::vector<fs::path> paths;
  std::map<fs::path, SafetensorsIndex> indices;
};

}  // namespace

std::vector<fs::path> workload_files(const fs::path& workload,
                                     std::span<const std::string> parameters) {
  if (fs::is_directory(workload)) {
    return language::model_files(workload);
  }
  try {
    const Yaml root = expand_workload(Yaml::read(workload), parameters).root;
    NamedFiles files{{workload}};
    for (const auto& [name, tensor] : root.entries_under("tensors")) {
      files.add(tensor);
    }
    for (const Yaml& op : root.items_under("ops")) {
      files.add(op);
    }
    for (const auto& [name, entry] : root.entries_under("expected")) {
      files.paths.push_back(fs::absolute((entry.is_map() ? entry.at("file") : entry).path()));
    }
    return files.paths;
  } catch (const InputError&) {
    return {workload};
  }
}

}  // namespace lacuna

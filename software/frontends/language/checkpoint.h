#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "software/frontends/formats/safetensors.h"
#include "software/frontends/formats/safetensors_index.h"

namespace lacuna::language {

// The safetensors of a model's folder, in one file or in shards. InputErrors name the file.
class Checkpoint {
 public:
  // Nothing if the folder has no weights. Refuses those in another format.
  static std::optional<Checkpoint> find(const std::filesystem::path& folder);

  bool contains(const std::string& key) const;

  // Refuses a tensor of another shape, or of integers. Only its own shard has to be there.
  Source open(const std::string& key, const Shape& shape);

  // Those that are there.
  std::vector<std::filesystem::path> files() const;

 private:
  explicit Checkpoint(std::filesystem::path path);

  std::filesystem::path path_;
  std::optional<SafetensorsIndex> index_;
  std::map<std::filesystem::path, SafetensorsFile> files_;
};

}  // namespace lacuna::language

#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace lacuna {

// The index of a sharded checkpoint, model.safetensors.index.json. InputErrors name the file.
class SafetensorsIndex {
 public:
  static bool is_named_as_one(const std::filesystem::path& path);

  explicit SafetensorsIndex(std::filesystem::path path);

  // The file that holds a tensor. The other shards need not be there.
  std::filesystem::path shard_of(const std::optional<std::string>& key) const;

  const std::map<std::string, std::filesystem::path>& shards() const { return shards_; }

 private:
  std::filesystem::path path_;
  std::map<std::string, std::filesystem::path> shards_;
};

}  // namespace lacuna

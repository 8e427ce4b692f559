#include "software/frontends/language/checkpoint.h"

#include <algorithm>
#include <set>

#include "software/base/text.h"

namespace lacuna::language {

namespace fs = std::filesystem;

std::optional<Checkpoint> Checkpoint::find(const fs::path& folder) {
  std::error_code ignored;  // A file's reader reports what is wrong with it.
  for (const char* name : {"model.safetensors", "model.safetensors.index.json"}) {
    if (fs::exists(fs::symlink_status(folder / name, ignored))) {
      return Checkpoint(folder / name);
    }
  }
  std::set<fs::path> others;
  const std::vector<std::string> extensions =
      split_words(".safetensors .bin .pt .pth .gguf .h5 .msgpack .onnx");
  for (const auto& entry : fs::directory_iterator(folder, ignored)) {
    if (std::ranges::count(extensions, entry.path().extension().string()) > 0) {
      others.insert(entry.path().filename());
    }
  }
  if (!others.empty()) {
    throw InputError(
        "{}: found {}, expected model.safetensors or model.safetensors.index.json; name its "
        "config.json to run with seeded weights",
        folder.string(), excerpt(others.begin()->string()));
  }
  return std::nullopt;
}

Checkpoint::Checkpoint(fs::path path) : path_(std::move(path)) {
  if (SafetensorsIndex::is_named_as_one(path_)) {
    index_.emplace(path_);
  } else {
    files_.try_emplace(path_, path_);
  }
}

bool Checkpoint::contains(const std::string& key) const {
  return index_ ? index_->shards().contains(key) : files_.at(path_).entries().contains(key);
}

Source Checkpoint::open(const std::string& key, const Shape& shape) {
  if (!contains(key)) {
    throw InputError("{}: found no tensor {}, which config.json calls for", path_.string(),
                     excerpt(key));
  }
  const fs::path path = index_ ? index_->shard_of(key) : path_;
  Source source = files_.try_emplace(path, path).first->second.open(key);
  if (source.shape != shape || is_integer(source.dtype)) {
    throw InputError("{}: {} is {} {}, but config.json calls for floats of the shape {}",
                     path.string(), excerpt(key), name_of(source.dtype), describe(source.shape),
                     describe(shape));
  }
  return source;
}

std::vector<fs::path> Checkpoint::files() const {
  std::set<fs::path> paths{path_};
  if (index_) {
    for (const auto& [key, shard] : index_->shards()) {
      paths.insert(path_.parent_path() / shard);
    }
  }
  std::erase_if(paths, [](const fs::path& path) { return !fs::exists(path); });
  return {paths.begin(), paths.end()};
}

}  // namespace lacuna::language

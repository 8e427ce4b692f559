#include "software/compiler/mapping.h"

#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "software/base/yaml.h"

namespace lacuna::compiler {
namespace {

constexpr int kMappingVersion = 1;
constexpr std::int64_t kLargest = std::int64_t{1} << 40;

LayerMapping read_layer(const Yaml& entry, const Workload& workload, std::size_t index) {
  entry.allow_keys(
      "name runs_as runs_in loop_order tile stays sorted permuted result spilled_bytes");
  LayerMapping layer{.name = entry.at("name").text(), .runs_in = index};
  if (layer.name != workload.layers[index].name) {
    entry.at("name").reject(fmt::format("{}, which is layer {} of the workload",
                                        excerpt(workload.layers[index].name), index));
  }
  if (const auto group = entry.find("runs_in")) {
    layer.runs_in = group->whole(0, std::ssize(workload.layers) - 1);
  }
  if (const auto tile = entry.find("tile")) {
    const auto keys = split_words(
        "rows outputs positions panel slices elements columns images channels lookups keys");
    tile->allow_keys(keys);
    for (const std::string& key : keys) {
      if (const auto size = tile->find(key)) {
        layer.tile.emplace_back(key, size->whole(1, kLargest));
      }
    }
  }
  const auto word = [&](std::string_view key, std::string_view words) {
    const auto field = entry.find(key);
    const std::vector<std::string> choices = split_words(words);
    return field ? choices[field->choice(choices)] : "";
  };
  layer.stays = word("stays", "rows weights nothing");
  layer.result = word("result", "scratchpad spilled dram fused");
  layer.sorted = entry.find("sorted") && entry.at("sorted").flag();
  layer.permuted = entry.find("permuted") && entry.at("permuted").flag();
  return layer;
}

}  // namespace

std::optional<std::size_t> LayerMapping::size(const std::string& key) const {
  const auto found = std::ranges::find(tile, key, &std::pair<std::string, std::size_t>::first);
  return found == tile.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::vector<std::string>> Mapping::fused_with() const {
  std::vector<std::vector<std::size_t>> groups(layers.size());
  for (std::size_t layer = 0; layer < layers.size(); ++layer) {
    groups[layers[layer].runs_in].push_back(layer);
  }
  std::vector<std::vector<std::string>> names(layers.size());
  for (std::size_t layer = 0; layer < layers.size(); ++layer) {
    for (const std::size_t other : groups[layers[layer].runs_in]) {
      if (other != layer) {
        names[layer].push_back(layers[other].name);
      }
    }
  }
  return names;
}

void write_mapping(std::ostream& out, const Mapping& mapping) {
  YAML::Emitter yaml(out);
  const auto put = [&](const char* key, const auto& value) {
    yaml << YAML::Key << key << YAML::Value << value;
  };
  yaml << YAML::BeginMap;
  put("version", kMappingVersion);
  put("scratchpad_bytes", mapping.scratchpad_bytes);
  put("layers", YAML::BeginSeq);
  for (const LayerMapping& layer : mapping.layers) {
    yaml << YAML::BeginMap << YAML::Key << "name" << YAML::Value << YAML::DoubleQuoted
         << layer.name;
    put("runs_as", layer.runs_as);
    put("runs_in", layer.runs_in);
    if (!layer.tile.empty()) {
      put("loop_order", layer.loop_order);
      yaml << YAML::Key << "tile" << YAML::Value << YAML::Flow << YAML::BeginMap;
      for (const auto& [key, size] : layer.tile) {
        put(key.c_str(), size);
      }
      yaml << YAML::EndMap;
    }
    if (!layer.stays.empty()) {
      put("stays", layer.stays);
      put("sorted", layer.sorted);
      put("permuted", layer.permuted);
    }
    put("result", layer.result);
    put("spilled_bytes", layer.spilled_bytes);
    yaml << YAML::EndMap;
  }
  yaml << YAML::EndSeq << YAML::EndMap << YAML::Newline;
}

Mapping read_mapping(const std::filesystem::path& path, const Workload& workload) {
  const Yaml root = Yaml::read(path);
  root.check_version(kMappingVersion);
  root.allow_keys("version scratchpad_bytes layers");
  Mapping mapping;
  if (const auto bytes = root.find("scratchpad_bytes")) {
    mapping.scratchpad_bytes = bytes->whole(1024, kLargest);
  }
  const std::vector<Yaml> entries = root.at("layers").items();
  if (entries.size() != workload.layers.size()) {
    root.at("layers").fail("found {} layers, and the workload has {}", entries.size(),
                           workload.layers.size());
  }
  for (const Yaml& entry : entries) {
    mapping.layers.push_back(read_layer(entry, workload, mapping.layers.size()));
  }
  return mapping;
}

}  // namespace lacuna::compiler

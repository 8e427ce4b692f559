#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "software/base/yaml.h"

// Changed copies of the values of a YAML document. They keep their places, for messages.
namespace lacuna::yaml_edits {

using Node = std::shared_ptr<const YamlNode>;

Node scalar(std::string text, int line);
Node collection(YamlNode::Kind kind, std::vector<Node> children, int line);

// The map without those keys, in whatever letter case.
Yaml without(const Yaml& map, std::string_view keys);

// The map with that value for the key, in the place of any that it has.
Yaml with(const Yaml& map, const std::string& key, Node value);
Yaml with(const Yaml& map, const std::string& key, std::string text);

}  // namespace lacuna::yaml_edits

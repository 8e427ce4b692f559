#include "software/frontends/expansion/edits.h"

#include <algorithm>

#include "models/arch/words.h"

namespace lacuna::yaml_edits {

Node scalar(std::string text, int line) {
  return std::make_shared<const YamlNode>(YamlNode{YamlNode::Kind::kPlain, line, std::move(text)});
}

Node collection(YamlNode::Kind kind, std::vector<Node> children, int line) {
  return std::make_shared<const YamlNode>(YamlNode{kind, line, "", std::move(children)});
}

Yaml without(const Yaml& map, std::string_view keys) {
  const std::vector<std::string> unwanted = split_words(keys);
  const std::vector<Node>& all = map.node()->children;
  std::vector<Node> kept;
  for (std::size_t i = 0; i < all.size(); i += 2) {
    if (std::ranges::count(unwanted, lower_case(all[i]->text)) == 0) {
      kept.insert(kept.end(), {all[i], all[i + 1]});
    }
  }
  return map.holding(collection(YamlNode::Kind::kMap, std::move(kept), map.node()->line));
}

Yaml with(const Yaml& map, const std::string& key, Node value) {
  std::vector<Node> entries = without(map, key).node()->children;
  entries.push_back(scalar(key, value->line));
  entries.push_back(std::move(value));
  return map.holding(collection(YamlNode::Kind::kMap, std::move(entries), map.node()->line));
}

Yaml with(const Yaml& map, const std::string& key, std::string text) {
  return with(map, key, scalar(std::move(text), map.line()));
}

}  // namespace lacuna::yaml_edits

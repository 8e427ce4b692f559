#include "software/base/yaml.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <set>

#include "models/arch/words.h"
#include "software/base/input_file.h"
#include "software/base/limits.h"

namespace lacuna {
namespace {

// YAML spells infinity and NaN with a dot.
std::optional<double> parse_yaml_real(std::string_view text) {
  std::string word = lower_case(trim(text));
  if (word.ends_with(".inf") || word == ".nan") {
    word.erase(word.size() - 4, 1);
  } else if (word.find('n') != std::string::npos) {
    return std::nullopt;
  }
  return parse_real(word);
}

}  // namespace

Yaml Yaml::read(const std::filesystem::path& path) {
  return parse(read_file(path, limits::kDocumentBytes), path.string());
}

Yaml Yaml::parse(const std::string& text, const std::string& file) {
  const auto root = parse_yaml_tree(text, file);
  return {root, std::make_shared<const std::string>(file), "", root->line};
}

bool Yaml::is_number() const {
  return node_->kind == YamlNode::Kind::kPlain && parse_yaml_real(node_->text);
}

bool Yaml::is_integer() const {
  return is_number() && node_->text.find_first_not_of("+-0123456789") == std::string::npos;
}

std::size_t Yaml::entry_count() const {
  if (!is_map() && !is_null()) {
    reject("keys and values, as in 'key: value'");
  }
  return node_->children.size() / 2;
}

const std::string& Yaml::key_of(std::size_t entry) const {
  return node_->children[2 * entry]->text;
}

Yaml Yaml::value_of(std::size_t entry) const {
  constexpr std::size_t kLongestKey = 100;
  return {node_->children[2 * entry + 1], file_,
          key_ + (key_.empty() ? "" : ".") + key_of(entry).substr(0, kLongestKey),
          node_->children[2 * entry]->line};
}

void Yaml::allow_keys(std::span<const std::string> keys) const {
  std::set<std::string> seen;
  for (std::size_t entry = 0; entry < entry_count(); ++entry) {
    const std::string key = lower_case(key_of(entry));
    if (std::ranges::find(keys, key) == keys.end()) {
      value_of(entry).fail("unknown key {}; {}", excerpt(key_of(entry)), suggestion(key, keys));
    }
    if (!seen.insert(key).second) {
      value_of(entry).fail("the key '{}' is repeated", key);
    }
  }
}

void Yaml::check_version(std::int64_t version) const {
  if (const auto found = find("version"); found && parse_whole(found->text()) != version) {
    found->reject(fmt::format("{}, the version that this program reads", version));
  }
}

std::optional<Yaml> Yaml::find(std::string_view key) const {
  for (std::size_t entry = 0; entry < entry_count(); ++entry) {
    if (lower_case(key_of(entry)) == key && !value_of(entry).is_null()) {
      return value_of(entry);
    }
  }
  return std::nullopt;
}

Yaml Yaml::at(std::string_view key) const {
  const auto found = find(key);
  if (!found) {
    fail("'{}' is missing", key);
  }
  return *found;
}

std::vector<std::pair<std::string, Yaml>> Yaml::entries() const {
  std::vector<std::pair<std::string, Yaml>> entries;
  for (std::size_t entry = 0; entry < entry_count(); ++entry) {
    entries.emplace_back(key_of(entry), value_of(entry));
  }
  return entries;
}

std::vector<Yaml> Yaml::items() const {
  if (!is_list() && !is_null()) {
    return {*this};
  }
  std::vector<Yaml> items;
  items.reserve(node_->children.size());
  for (const auto& child : node_->children) {
    items.push_back({child, file_, fmt::format("{}[{}]", key_, items.size()), child->line});
  }
  return items;
}

std::vector<Yaml> Yaml::items_under(std::string_view key) const {
  const auto list = find(key);
  return list ? list->items() : std::vector<Yaml>();
}

std::vector<std::pair<std::string, Yaml>> Yaml::entries_under(std::string_view key) const {
  const auto map = find(key);
  return map ? map->entries() : std::vector<std::pair<std::string, Yaml>>();
}

std::pair<std::vector<std::size_t>, std::vector<Yaml>> Yaml::nested_items() const {
  std::vector<std::size_t> shape;
  std::vector<Yaml> level{*this};
  while (!level.empty() && level.front().is_list()) {
    const std::size_t length = shape.emplace_back(level.front().node_->children.size());
    for (const Yaml& list : std::exchange(level, {})) {
      if (!list.is_list() || list.node_->children.size() != length) {
        list.reject(fmt::format("a list of {}, like the first", length));
      }
      std::ranges::move(list.items(), std::back_inserter(level));
    }
  }
  return {std::move(shape), std::move(level)};
}

const std::string& Yaml::text() const {
  if (is_null() || is_list() || is_map()) {
    reject("a single value");
  }
  return node_->text;
}

std::int64_t Yaml::whole(std::int64_t least, std::int64_t most) const {
  const auto value = parse_whole(trim(node_->text));
  if (!value || *value < least || *value > most) {
    reject(fmt::format("a whole number from {} to {}", least, most));
  }
  return *value;
}

double Yaml::real() const {
  const auto value = parse_yaml_real(node_->text);
  if (!value) {
    reject("a number");
  }
  return *value;
}

double Yaml::finite() const {
  if (!std::isfinite(real())) {
    reject("a finite number");
  }
  return real();
}

bool Yaml::flag() const {
  const auto value = parse_flag(node_->text);
  if (!value) {
    reject("true or false");
  }
  return *value;
}

std::size_t Yaml::choice(std::span<const std::string> words) const {
  const auto found = std::ranges::find(words, lower_case(trim(text())));
  if (found == words.end()) {
    fail("found {}; {}", excerpt(text()), suggestion(text(), words));
  }
  return found - words.begin();
}

std::filesystem::path Yaml::path() const {
  return std::filesystem::path(*file_).parent_path() / text();
}

std::string Yaml::place() const {
  return fmt::format("{}:{}{}{}", *file_, line_, key_.empty() ? "" : ": ", key_);
}

void Yaml::reject(std::string_view expected) const {
  if (is_list()) {
    fail("found a list of {}, expected {}", node_->children.size(), expected);
  }
  fail("found {}, expected {}", is_map() ? "keys and values" : excerpt(node_->text), expected);
}

}  // namespace lacuna

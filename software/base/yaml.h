#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "software/base/text.h"
#include "software/base/yaml_tree.h"

namespace lacuna {

// A value in a user's YAML file. Every accessor throws an InputError that names the file, the line,
// the key, what was found and what was expected.
class Yaml {
 public:
  static Yaml read(const std::filesystem::path& path);
  static Yaml parse(const std::string& text, const std::string& file);

  bool is_null() const { return node_->kind == YamlNode::Kind::kNull; }
  bool is_list() const { return node_->kind == YamlNode::Kind::kList; }
  bool is_map() const { return node_->kind == YamlNode::Kind::kMap; }
  bool is_number() const;   // And not in quotes.
  bool is_integer() const;  // Written with digits alone.

  // A map. Keys are found in any letter case, and one with no value counts as absent.
  void allow_keys(std::span<const std::string> keys) const;
  void allow_keys(std::string_view keys) const { allow_keys(split_words(keys)); }
  void check_version(std::int64_t version) const;  // The key `version` may be left out.
  std::optional<Yaml> find(std::string_view key) const;
  Yaml at(std::string_view key) const;
  std::vector<std::pair<std::string, Yaml>> entries() const;

  // A list. A lone value is a list of one.
  std::vector<Yaml> items() const;

  // Those of what a map has under `key`, or none if it is absent.
  std::vector<Yaml> items_under(std::string_view key) const;
  std::vector<std::pair<std::string, Yaml>> entries_under(std::string_view key) const;

  // Lists within lists, of one length at each depth: their shape, and their values in order.
  std::pair<std::vector<std::size_t>, std::vector<Yaml>> nested_items() const;

  const std::string& text() const;
  std::int64_t whole(std::int64_t least, std::int64_t most) const;
  double real() const;  // May be infinite or NaN.
  double finite() const;
  bool flag() const;
  std::size_t choice(std::span<const std::string> words) const;  // In any letter case.
  std::filesystem::path path() const;                            // Relative to the file.

  // For rewriting a document: the value itself, and another in its place.
  const std::shared_ptr<const YamlNode>& node() const { return node_; }
  Yaml holding(std::shared_ptr<const YamlNode> node) const {
    return {std::move(node), file_, key_, line_};
  }

  // "net.yaml:12: ops[3].weight"
  std::string place() const;
  int line() const { return line_; }

  template <class... Args>
  [[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) const {
    throw InputError("{}: {}", place(), fmt::format(format, std::forward<Args>(args)...));
  }
  [[noreturn]] void reject(std::string_view expected) const;

 private:
  Yaml(std::shared_ptr<const YamlNode> node, std::shared_ptr<const std::string> file,
       std::string key, int line)
      : node_(std::move(node)), file_(std::move(file)), key_(std::move(key)), line_(line) {}

  std::size_t entry_count() const;
  const std::string& key_of(std::size_t entry) const;
  Yaml value_of(std::size_t entry) const;

  std::shared_ptr<const YamlNode> node_;
  std::shared_ptr<const std::string> file_;
  std::string key_;
  int line_;
};

}  // namespace lacuna

#pragma once

#include <fmt/core.h>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "software/frontends/operators/reader.h"

namespace lacuna::language {

// One field of an operator, as a workload file would have it. Tensors go by their names.
struct Field {
  template <class Value>
  Field(std::string_view key, const Value& value) : key(key), value(node_of(value)) {}

  std::string_view key;
  std::shared_ptr<const YamlNode> value;  // Null leaves the field out.

  template <class Value>
  static std::shared_ptr<const YamlNode> node_of(const Value& value) {
    return std::make_shared<YamlNode>(
        YamlNode{.kind = YamlNode::Kind::kPlain, .text = fmt::format("{}", value)});
  }
  template <class Value>
  static std::shared_ptr<const YamlNode> node_of(const std::optional<Value>& value) {
    return value ? node_of(*value) : nullptr;
  }
  template <class Value>
  static std::shared_ptr<const YamlNode> node_of(const std::vector<Value>& values) {
    YamlNode list{.kind = YamlNode::Kind::kList};
    for (const Value& value : values) {
      list.children.push_back(node_of(value));
    }
    return std::make_shared<YamlNode>(std::move(list));
  }
  static std::shared_ptr<const YamlNode> node_of(const std::vector<Field>& fields);
};

// Makes a workload with the readers of workload files, so that shapes are inferred and checked in
// one place.
class GraphBuilder {
 public:
  explicit GraphBuilder(Yaml origin) : origin_(std::move(origin)) {}

  bool has(const std::string& name) const { return names_.contains(name); }
  TensorId id_of(const std::string& name) const { return names_.at(name); }
  TensorSpec& tensor(const std::string& name) { return workload.tensors[id_of(name)]; }

  void define(TensorSpec tensor);
  void add(std::string_view op, const std::string& output, const std::vector<Field>& fields);

  Workload workload;

 private:
  Yaml origin_;  // The place that messages name.
  TensorNames names_;
};

}  // namespace lacuna::language

#include "software/frontends/expansion/expand.h"

#include <algorithm>
#include <map>

#include "models/arch/words.h"
#include "software/base/limits.h"
#include "software/frontends/expansion/block.h"
#include "software/frontends/expansion/edits.h"
#include "software/frontends/expansion/scope.h"

namespace lacuna {
namespace {

using NamedValues = std::vector<std::pair<std::string, Yaml>>;

bool is_repeat(const Yaml& op) { return op.is_map() && !op.find("op") && op.find("repeat"); }

std::map<std::string, std::string> parse_parameter_settings(const Yaml& root,
                                                            std::span<const std::string> settings) {
  std::vector<std::string> declared;
  for (const auto& [name, field] : root.entries_under("parameters")) {
    declared.push_back(name);
  }
  std::map<std::string, std::string> given;
  for (const std::string_view setting : settings) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string_view::npos || trim(setting.substr(equals + 1)).empty()) {
      throw InputError("--param: found {}, expected NAME=VALUE", excerpt(setting));
    }
    const std::string name(trim(setting.substr(0, equals)));
    if (std::ranges::count(declared, name) == 0) {
      root.fail(
          "--param: unknown parameter {}; {}", excerpt(name),
          declared.empty() ? "the workload declares no 'parameters'" : suggestion(name, declared));
    }
    given[name] = trim(setting.substr(equals + 1));
  }
  return given;
}

class WorkloadExpander {
 public:
  ExpandedWorkload expand(const Yaml& root, const std::map<std::string, std::string>& given) {
    ExpandedWorkload expanded{root};
    for (const auto& entry : root.entries_under("parameters")) {
      const std::string& name = entry.first;
      const std::string usual = filled(entry.second.text(), entry.second);
      const std::string& value = given.contains(name) ? given.at(name) : usual;
      located(entry.second.place(), [&] { scope_.declare(name, value); });
      expanded.parameters.emplace_back(name, value);
    }
    const WorkloadBlock block = block_of(root);
    std::vector<yaml_edits::Node> tensors;
    for (const auto& [name, entry] : block.tensors) {
      tensors.insert(tensors.end(), {yaml_edits::scalar(name, entry.line()), entry.node()});
    }
    std::vector<yaml_edits::Node> ops(block.ops.size());
    std::ranges::transform(block.ops, ops.begin(), &Yaml::node);

    using Kind = YamlNode::Kind;
    Yaml& result = expanded.root = filled(yaml_edits::without(root, "parameters tensors ops"));
    result = yaml_edits::with(result, "tensors", yaml_edits::collection(Kind::kMap, tensors, 1));
    result = yaml_edits::with(result, "ops", yaml_edits::collection(Kind::kList, ops, 1));
    return expanded;
  }

 private:
  WorkloadBlock block_of(const Yaml& map) {
    WorkloadBlock block{filled(map.entries_under("tensors"))};
    for (const Yaml& op : map.items_under("ops")) {
      if (is_repeat(op)) {
        block.append(repeated(op));
      } else {
        block.ops.push_back(filled(op));
      }
    }
    return block;
  }

  WorkloadBlock repeated(const Yaml& entry) {
    entry.allow_keys("repeat index carry tensors ops");
    const std::size_t count = filled(entry.at("repeat")).whole(1, limits::kCopies);
    const NamedValues carry = filled(entry.entries_under("carry"));
    const auto index = entry.find("index");
    if (entry.items_under("ops").empty()) {
      entry.fail("found nothing to repeat, expected 'ops'");
    }
    if (carry.empty() && !index) {
      entry.fail(
          "'carry' is missing: 'carry: {{x: y}}' makes each copy read the y of the copy before in "
          "place of x");
    }
    if (index) {
      const std::string& name = index->text();
      located(index->place(), [&] { scope_.declare(name, ""); });
    }
    std::vector<WorkloadBlock> copies;
    while (copies.size() < count) {
      if (index) {
        scope_.set(index->text(), std::to_string(copies.size()));
      }
      copies.push_back(block_of(entry));
    }
    if (index) {
      scope_.forget(index->text());
    }
    return stack_copies(std::move(copies), carry);
  }

  NamedValues filled(NamedValues entries) {
    for (auto& [name, value] : entries) {
      name = filled(name, value);
      value = filled(value);
    }
    return entries;
  }

  Yaml filled(const Yaml& value) {
    YamlNode node{value.node()->kind, value.node()->line, filled(value.node()->text, value)};
    if (value.is_map()) {
      for (const auto& [key, child] : filled(value.entries())) {
        node.children.insert(node.children.end(),
                             {yaml_edits::scalar(key, child.line()), child.node()});
      }
    } else if (value.is_list()) {
      for (const Yaml& item : value.items()) {
        node.children.push_back(filled(item).node());
      }
    } else if (node.text != value.node()->text) {
      node.kind = YamlNode::Kind::kPlain;  // "$gain" is a number, as JSON has to write it.
    }
    return value.holding(std::make_shared<const YamlNode>(std::move(node)));
  }

  // Every key and value passes here, so this is where they are counted.
  std::string filled(const std::string& text, const Yaml& place) {
    std::string result =
        located([&] { return place.place(); }, [&] { return scope_.filled(text); });
    values_ += 1 + std::max(text.size(), result.size()) / limits::kYamlValueBytes;
    if (values_ > limits::kYamlValues) {
      place.fail("too many values: the limit is {}, with every 'repeat' written out",
                 limits::kYamlValues);
    }
    return result;
  }

  ParameterScope scope_;
  std::size_t values_ = 0;
};

}  // namespace

ExpandedWorkload expand_workload(const Yaml& root, std::span<const std::string> settings) {
  const auto given = parse_parameter_settings(root, settings);
  if (!root.find("parameters") && std::ranges::none_of(root.items_under("ops"), is_repeat)) {
    return {root};
  }
  return WorkloadExpander().expand(root, given);
}

}  // namespace lacuna

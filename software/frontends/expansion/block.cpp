#include "software/frontends/expansion/block.h"

#include <algorithm>
#include <map>
#include <set>

#include "models/arch/words.h"
#include "software/frontends/declared_fields.h"
#include "software/frontends/expansion/edits.h"
#include "software/frontends/operators/reader.h"

namespace lacuna {
namespace {

using NameSet = std::set<std::string>;
using Renames = std::map<std::string, std::string>;

std::vector<std::string> operand_keys(const Yaml& op) {
  return declared_names(find_operator_kind(op).operands);
}

std::string layer_name_of(const Yaml& op) {
  return op.find("name").value_or(op.at("output")).text();
}

NameSet layer_names(const WorkloadBlock& block) {
  NameSet names;
  std::ranges::transform(block.ops, std::inserter(names, names.end()), layer_name_of);
  return names;
}

NameSet names_defined(const WorkloadBlock& block) {
  NameSet names;
  for (const auto& [name, entry] : block.tensors) {
    names.insert(name);
  }
  for (const Yaml& op : block.ops) {
    names.insert(op.at("output").text());
  }
  return names;
}

NameSet names_read(const WorkloadBlock& block) {
  NameSet names;
  for (const Yaml& op : block.ops) {
    for (const std::string& key : operand_keys(op)) {
      for (const Yaml& name : op.items_under(key)) {
        names.insert(name.text());
      }
    }
  }
  return names;
}

// A name that has the index in it is in one copy alone.
NameSet in_several(const std::vector<WorkloadBlock>& copies,
                   NameSet (*names_of)(const WorkloadBlock&)) {
  NameSet seen;
  NameSet again;
  for (const WorkloadBlock& copy : copies) {
    for (const std::string& name : names_of(copy)) {
      if (!seen.insert(name).second) {
        again.insert(name);
      }
    }
  }
  return again;
}

std::string renamed(const std::string& name, const Renames& renames) {
  const auto found = renames.find(name);
  return found == renames.end() ? name : found->second;
}

// The field names one tensor, or a list of them.
void rename_field(Yaml& entry, const std::string& key, const Renames& renames) {
  const auto field = entry.find(key);
  if (!field) {
    return;
  }
  std::vector<yaml_edits::Node> names;
  for (const Yaml& name : field->items()) {
    names.push_back(renames.contains(name.text())
                        ? yaml_edits::scalar(renames.at(name.text()), name.line())
                        : name.node());
  }
  entry = yaml_edits::with(entry, key,
                           field->is_list()
                               ? yaml_edits::collection(YamlNode::Kind::kList, names, field->line())
                               : names[0]);
}

void rename_tensors(WorkloadBlock& block, const Renames& renames) {
  for (auto& [name, entry] : block.tensors) {
    name = renamed(name, renames);
    rename_field(entry, "update", renames);
  }
  for (Yaml& op : block.ops) {
    for (const std::string& key : operand_keys(op)) {
      rename_field(op, key, renames);
    }
    rename_field(op, "output", renames);
  }
}

void check_carry(const WorkloadBlock& block, const std::string& input, const Yaml& result) {
  const NameSet defined = names_defined(block);
  if (!defined.contains(result.text())) {
    result.fail("the block does not define {}; {}", excerpt(result.text()),
                suggestion(result.text(), std::vector(defined.begin(), defined.end())));
  }
  if (defined.contains(input) || !names_read(block).contains(input)) {
    result.fail("found {}, expected a tensor that the block reads and does not define",
                excerpt(input));
  }
}

}  // namespace

void WorkloadBlock::append(WorkloadBlock other) {
  std::ranges::move(other.tensors, std::back_inserter(tensors));
  std::ranges::move(other.ops, std::back_inserter(ops));
  depth = std::max(depth, other.depth);
}

WorkloadBlock stack_copies(std::vector<WorkloadBlock> copies,
                           const std::vector<std::pair<std::string, Yaml>>& carry) {
  for (const auto& [input, result] : carry) {
    check_carry(copies.front(), input, result);
  }
  const NameSet common_tensors = in_several(copies, names_defined);
  const NameSet common_layers = in_several(copies, layer_names);

  WorkloadBlock stack{.depth = copies.front().depth + 1};
  Renames carried;
  for (std::size_t index = 0; index < copies.size(); ++index) {
    WorkloadBlock& copy = copies[index];
    const std::string suffix = std::string(stack.depth, '@') + std::to_string(index);
    Renames renames = carried;
    for (const std::string& name : names_defined(copy)) {
      if (index + 1 < copies.size() && common_tensors.contains(name)) {
        renames[name] = name + suffix;
      }
    }
    for (Yaml& op : copy.ops) {
      if (const std::string name = layer_name_of(op); common_layers.contains(name)) {
        op = yaml_edits::with(op, "name", name + suffix);
      }
    }
    rename_tensors(copy, renames);
    for (const auto& [input, result] : carry) {
      carried[input] = renamed(result.text(), renames);
    }
    stack.append(std::move(copy));
  }
  return stack;
}

}  // namespace lacuna

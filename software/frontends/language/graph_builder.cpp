#include "software/frontends/language/graph_builder.h"

#include <algorithm>

#include "software/frontends/yaml_workload.h"

namespace lacuna::language {

std::shared_ptr<const YamlNode> Field::node_of(const std::vector<Field>& fields) {
  YamlNode map{.kind = YamlNode::Kind::kMap};
  for (const Field& field : fields) {
    if (field.value) {
      map.children.push_back(node_of(field.key));
      map.children.push_back(field.value);
    }
  }
  return std::make_shared<YamlNode>(std::move(map));
}

void GraphBuilder::define(TensorSpec tensor) {
  names_.emplace(tensor.name, workload.tensors.size());
  workload.tensors.push_back(std::move(tensor));
}

void GraphBuilder::add(std::string_view op, const std::string& output,
                       const std::vector<Field>& fields) {
  std::vector<Field> all = fields;
  all.emplace_back("output", output);
  define({output});
  const auto kind = std::ranges::find(operator_kinds(), op, &OperatorKind::name);
  add_layer(origin_.holding(Field::node_of(all)), *kind, id_of(output), names_, workload);
}

}  // namespace lacuna::language

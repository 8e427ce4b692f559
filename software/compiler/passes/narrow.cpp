#include <algorithm>

#include "software/compiler/passes/passes.h"

// An fp32 result that only the array reads, even through views, is written as bf16 at once.
namespace lacuna::compiler {
namespace {

bool is_view(const Node& node) {
  return node.is<work::Reshape, work::Transpose, work::Slice, work::Concat>();
}

bool rounds_for_the_array(const Node& node, const Graph& graph) {
  return node.layers.empty() && node.is<work::Map>() &&
         graph.values[node.output].dtype == DType::kBf16;
}

// Integer sums have to pass through fp32 still, which takes the second half of the output stage.
bool can_write_bf16(const Node& node, const Machine& machine) {
  return node.is<work::Product>()
             ? !is_integer(node.as<work::Product>()->dtype) || machine.mac.residual_words > 0
             : !node.is<work::RowSums, work::LookUp, work::Append, work::TopK>() &&
                   machine.vector.converts;
}

}  // namespace

Graph narrow(Graph graph, const CompileTarget& target) {
  // Forwards: whether all that flows into a value can be narrowed.
  std::vector<bool> narrows(graph.values.size());
  const auto follows = [&](ValueId input) {
    return narrows[input] || graph.values[input].is_weight();
  };
  for (const Node& node : graph.nodes) {
    const Value& value = graph.values[node.output];
    narrows[node.output] = value.dtype == DType::kFp32 && !value.kept &&
                           (is_view(node) ? std::ranges::all_of(node.inputs, follows)
                                          : can_write_bf16(node, target.machine));
  }
  // A value that has to stay as it is holds back its views, and what it is a view of.
  const auto readers = graph.readers();
  const auto writers = graph.writers();
  std::vector<ValueId> held;
  const auto hold = [&](ValueId value) {
    if (narrows[value]) {
      narrows[value] = false;
      held.push_back(value);
    }
  };
  for (const Node& node : graph.nodes) {
    if (readers[node.output].empty()) {
      hold(node.output);
    }
    for (const ValueId input : node.inputs) {
      if (input != kNone &&
          !(is_view(node) ? narrows[node.output] : rounds_for_the_array(node, graph))) {
        hold(input);
      }
    }
  }
  while (!held.empty()) {
    const ValueId value = held.back();
    held.pop_back();
    for (const NodeId reader : readers[value]) {
      if (is_view(graph.nodes[reader])) {
        hold(graph.nodes[reader].output);
      }
    }
    if (const Node& writer = graph.nodes[writers[value]]; is_view(writer)) {
      std::ranges::for_each(writer.inputs, hold);
    }
  }

  std::vector<ValueId> same = row_major(graph.values.size());
  std::vector<bool> gone;
  for (Node& node : graph.nodes) {
    gone.push_back(rounds_for_the_array(node, graph) && narrows[node.inputs[0]]);
    same[node.output] = gone.back() ? node.inputs[0] : node.output;
    for (ValueId& input : node.inputs) {
      input = input == kNone ? kNone : same[input];
      if (narrows[node.output] && is_view(node)) {
        graph.values[input].dtype = DType::kBf16;
      }
    }
    if (narrows[node.output]) {
      graph.values[node.output].dtype = DType::kBf16;
      auto* product = node.as<work::Product>();
      if (product != nullptr && !product->finish && is_integer(product->dtype)) {
        product->finish = {DType::kFp32};
      }
    }
  }
  graph.remove_nodes(gone);
  return graph;
}

}  // namespace lacuna::compiler

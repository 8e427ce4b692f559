#include <algorithm>
#include <map>
#include <utility>

#include "software/compiler/passes/passes.h"

namespace lacuna::compiler {
namespace {

using work::Map;

// Null unless the node is one step, as all are before they are fused.
Map::Step* only_step(Node& node) {
  Map* map = node.as<Map>();
  return map != nullptr && map->steps.size() == 1 ? map->steps.data() : nullptr;
}

// A weight of one element becomes a constant of the lane program, and the second term if it can.
void inline_number(Node& node, const Graph& graph) {
  Map::Step* step = only_step(node);
  if (step == nullptr || node.inputs.size() != 2 || step->opcode == Opcode::kWhere) {
    return;
  }
  for (const std::size_t side : {1, 0}) {
    const Value& value = graph.values[node.inputs[side]];
    if (value.is_weight() && value.view.elements() == 1) {
      const Tensor held = *prepared(value, row_major(value.view.rank()));
      const double number =
          convert(step->integers ? held : convert(held, DType::kFp32), DType::kFp64)
              .as<double>()[0];
      const bool commutes = step->opcode == Opcode::kAdd || step->opcode == Opcode::kMul ||
                            step->opcode == Opcode::kMax || step->opcode == Opcode::kMin;
      step->a = Map::input(0);
      step->b = Map::number(number);
      if (side == 0 && !commutes) {
        std::swap(step->a, step->b);
      }
      node.inputs.erase(node.inputs.begin() + side);
      return;
    }
  }
}

bool is_float_step(Node& node, Opcode opcode) {
  const Map::Step* step = only_step(node);
  return step != nullptr && step->opcode == opcode && !step->integers &&
         step->b.kind == Map::Term::Kind::kNumber;
}

bool negates(Node& node) {
  return is_float_step(node, Opcode::kMul) && only_step(node)->b.number == -1;
}

// -max(-x, c) is min(x, -c), which the array's output stage can do.
void find_minima(Graph& graph, const CompileTarget& target) {
  const auto readers = graph.readers();
  const auto writers = graph.writers();
  std::vector<bool> gone(graph.nodes.size());
  const auto private_producer = [&](const Node& node) {
    const ValueId input = node.inputs[0];
    const Value& value = graph.values[input];
    const bool inner = readers[input].size() == 1 && !value.kept && value.dtype == DType::kFp32 &&
                       value.shape() == graph.values[node.output].shape();
    return inner && writers[input] != kNone && may_fuse(graph.nodes[writers[input]], node, target)
               ? writers[input]
               : kNone;
  };
  for (Node& last : graph.nodes) {
    const NodeId middle = negates(last) ? private_producer(last) : kNone;
    if (middle == kNone || !is_float_step(graph.nodes[middle], Opcode::kMax)) {
      continue;
    }
    const NodeId first = private_producer(graph.nodes[middle]);
    if (first == kNone || !negates(graph.nodes[first])) {
      continue;
    }
    only_step(last)->opcode = Opcode::kMin;
    only_step(last)->b.number = -only_step(graph.nodes[middle])->b.number;
    last.inputs = graph.nodes[first].inputs;
    for (const NodeId node : {first, middle}) {
      last.layers.insert(last.layers.end(), graph.nodes[node].layers.begin(),
                         graph.nodes[node].layers.end());
      gone[node] = true;
    }
  }
  graph.remove_nodes(gone);
}

// A node whose result is its input, or that of an equal conversion, gives way to that value. An
// input that thereby loses a reader is kept from fusion: the check of that reader needs it.
void drop_repeats(Graph& graph) {
  const auto readers = graph.readers();
  std::vector<ValueId> same = row_major(graph.values.size());
  std::map<std::pair<ValueId, DType>, ValueId> conversions;
  std::vector<bool> gone;
  for (Node& node : graph.nodes) {
    for (ValueId& input : node.inputs) {
      input = input == kNone ? kNone : same[input];
    }
    Value& output = graph.values[node.output];
    Value& input = graph.values[node.inputs[0]];
    const bool converts = only_step(node) != nullptr && !only_step(node)->opcode;
    if ((converts || node.is<work::Reshape>()) && !input.constant && input.dtype == output.dtype &&
        input.shape() == output.shape()) {
      same[node.output] = node.inputs[0];
      input.kept |= readers[node.output].empty();
    } else if (converts && !input.is_weight()) {
      const auto known = conversions.try_emplace({node.inputs[0], output.dtype}, node.output).first;
      same[node.output] = node.layers.empty() ? known->second : node.output;
      input.kept |= node.layers.empty() && !graph.values[known->second].layers.empty();
    }
    gone.push_back(same[node.output] != node.output);
    if (gone.back()) {
      Value& heir = graph.values[same[node.output]];
      heir.layers.insert(heir.layers.end(), output.layers.begin(), output.layers.end());
      heir.kept |= output.kept;
      output.layers.clear();
    }
  }
  for (ValueId& output : graph.outputs) {
    output = same[output];
  }
  for (Graph::Update& update : graph.updates) {
    update.value = same[update.value];
  }
  graph.remove_nodes(gone);
}

}  // namespace

Graph canonicalise(Graph graph, const CompileTarget& target) {
  if (target.machine.compiler.canonicalise) {
    drop_repeats(graph);
    for (Node& node : graph.nodes) {
      inline_number(node, graph);
    }
    find_minima(graph, target);
  }
  return graph;
}

}  // namespace lacuna::compiler

#include <algorithm>

#include "software/compiler/passes/homes.h"
#include "software/compiler/passes/passes.h"

// The new value of a state goes straight to the old one's place in DRAM if nothing reads that any
// more. Otherwise it is copied there at the end.
namespace lacuna::compiler {
namespace {

// Whether input `index` is read only for the very elements that the node puts in their place.
bool keeps_its_place(const Graph& graph, const Node& node, std::size_t index) {
  const Value& input = graph.values[node.inputs[index]];
  const Value& output = graph.values[node.output];
  if (const auto* concat = node.as<work::Concat>()) {
    return input.view == place_of_part(*concat, index, input, output);
  }
  return node.is<work::Map>() && input.view == output.view;
}

bool can_overwrite(const Graph& graph, BufferId old, BufferId fresh) {
  bool begun = false;
  for (const Node& node : graph.nodes) {
    const bool writes = graph.values[node.output].buffer == fresh;
    for (std::size_t index = 0; index < node.inputs.size(); ++index) {
      if (node.inputs[index] != kNone && graph.values[node.inputs[index]].buffer == old &&
          (begun || writes) && !(writes && keeps_its_place(graph, node, index))) {
        return false;
      }
    }
    begun |= writes;
  }
  return begun && graph.buffers[fresh].replaces == kNone;
}

// Parts of the old state that the new one has in the same place are not moved at all.
void leave_unchanged_parts(Graph& graph, BufferId old, BufferId fresh) {
  for (Node& node : graph.nodes) {
    if (node.is<work::Concat>() && graph.values[node.output].buffer == fresh) {
      for (ValueId& input : node.inputs) {
        if (input != kNone && graph.values[input].buffer == old) {
          input = kNone;
          graph.buffers[fresh].is_patch = true;
        }
      }
    }
  }
}

// At the start of a chain of appends.
BufferId place_taken_by(const Graph& graph, BufferId cache) {
  while (graph.buffers[cache].replaces != kNone) {
    cache = graph.buffers[cache].replaces;
  }
  return cache;
}

}  // namespace

Graph update_in_place(Graph graph) {
  for (Graph::Update& update : graph.updates) {
    const BufferId old = graph.values[update.state].buffer;
    BufferId fresh = graph.values[update.value].buffer;
    if (graph.buffers[fresh].is_cache && place_taken_by(graph, fresh) == old) {
      continue;
    }
    if (can_overwrite(graph, old, fresh)) {
      leave_unchanged_parts(graph, old, fresh);
    } else {
      const Value from = graph.values[update.value];
      const std::uint32_t layer = graph.buffers[fresh].layer;
      fresh = graph.add(Buffer{.bytes = from.bytes(), .layer = layer, .is_result = true});
      const ValueId copy =
          graph.add(Value{{from.dtype, Strided::packed(from.shape()), fresh}, from.name + ".copy"});
      graph.nodes.push_back({work::Concat{}, {update.value}, copy, layer});
      std::ranges::replace(graph.outputs, update.value, copy);
      const auto is_there = [&](ValueId value) {
        return graph.values[value].buffer == from.buffer;
      };
      update.value = copy;
      Buffer& copied = graph.buffers[from.buffer];
      copied.is_result = copied.is_cache || copied.is_shared ||
                         std::ranges::any_of(graph.outputs, is_there) ||
                         std::ranges::any_of(graph.updates, is_there, &Graph::Update::value);
    }
    graph.buffers[fresh].replaces = old;
  }
  return graph;
}

}  // namespace lacuna::compiler

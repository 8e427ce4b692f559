#include <map>
#include <utility>

#include "software/compiler/passes/passes.h"

// The result of an append takes its cache's place in DRAM. If the cache is still needed as it was,
// it takes that of a copy.
namespace lacuna::compiler {
namespace {

using work::Append;

// For each buffer that an append may overwrite, the buffer of that append's result.
std::map<BufferId, BufferId> heirs_of(const Graph& graph) {
  std::map<BufferId, BufferId> heirs;
  for (const Node& node : graph.nodes) {
    for (std::size_t index = 0; index < node.inputs.size(); ++index) {
      if (node.inputs[index] == kNone) {
        continue;
      }
      const Value& input = graph.values[node.inputs[index]];
      heirs.erase(input.buffer);
      if (node.is<Append>() && index == Append::kCache && input.view.is_packed() &&
          input.bytes() == graph.buffers[input.buffer].bytes) {
        heirs[input.buffer] = graph.values[node.output].buffer;
      }
    }
  }
  for (const ValueId output : graph.outputs) {
    heirs.erase(graph.values[output].buffer);
  }
  for (const Graph::Update& update : graph.updates) {
    heirs.erase(graph.values[update.value].buffer);
  }
  return heirs;
}

// A state may be overwritten only by appends that lead, all in place, to its update.
void mark_states(Graph& graph, const std::map<BufferId, BufferId>& heirs,
                 std::vector<bool>& may_change) {
  for (const Graph::Update& update : graph.updates) {
    const BufferId state = graph.values[update.state].buffer;
    BufferId last = state;
    while (heirs.contains(last)) {
      last = heirs.at(last);
    }
    may_change[state] = last == graph.values[update.value].buffer;
  }
}

}  // namespace

Graph append_in_place(Graph graph) {
  const std::map<BufferId, BufferId> heirs = heirs_of(graph);
  std::vector<bool> may_change(graph.buffers.size());
  mark_states(graph, heirs, may_change);
  for (Node& node : std::exchange(graph.nodes, {})) {
    if (node.is<Append>()) {
      ValueId& cache = node.inputs[Append::kCache];
      const Value from = graph.values[cache];
      const BufferId fresh = graph.values[node.output].buffer;
      BufferId old = from.buffer;
      if (!may_change[old] || !heirs.contains(old) || heirs.at(old) != fresh) {
        old = graph.add(Buffer{
            .bytes = from.bytes(), .layer = node.layer, .is_result = true, .is_cache = true});
        const Array whole{from.dtype, Strided::packed(from.shape()), old};
        const ValueId copy = graph.add(Value{whole, from.name + ".copy"});
        graph.nodes.push_back({work::Concat{}, {std::exchange(cache, copy)}, copy, node.layer});
      }
      Buffer& result = graph.buffers[fresh];
      result.replaces = old;
      result.is_result = result.is_cache = true;
      may_change[fresh] = true;
    }
    graph.nodes.push_back(std::move(node));
  }
  return graph;
}

}  // namespace lacuna::compiler

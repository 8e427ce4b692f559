#include <algorithm>

#include "software/compiler/passes/passes.h"

// The scheduler can take attention through the scratchpad in whole rows of scores, while those and
// the keys and values of one head fit. Beyond that it becomes one node, with a running softmax.
namespace lacuna::compiler {
namespace {

using work::Product;

bool is_plain_matmul(const Node& node, const Graph& graph) {
  const auto* product = node.as<Product>();
  return product != nullptr && product->kind == Product::Kind::kMatmul && !product->relu &&
         node.inputs[Product::kBias] == kNone && !product->finish && !is_quantised(node) &&
         graph.values[node.inputs[0]].dtype == product->dtype &&
         bits_of(graph.values[node.inputs[1]].dtype) >= 8 &&
         !graph.values[node.inputs[1]].quantised;
}

bool adds_two_tensors(const Node& node) {
  const auto* map = node.as<work::Map>();
  return map != nullptr && node.inputs.size() == 2 && map->steps[0].opcode == Opcode::kAdd;
}

bool whole_rows_fit(const Value& scores, const Value& queries, const Value& result,
                    const CompileTarget& target) {
  constexpr std::size_t kFewestRows = 32;
  constexpr std::size_t kBytesInFlight = 20;  // For each score, from one product to the other.
  const std::size_t rows = std::min(scores.shape()[scores.view.rank() - 2], kFewestRows);
  const std::size_t operand_bytes = 2 * (queries.shape().back() + result.shape().back());
  const std::size_t keys = scores.shape().back();
  // Keys and values that meet all the queries at once are read once anyway.
  const std::size_t staying = rows < kFewestRows ? 0 : keys * operand_bytes;
  return keys * rows * kBytesInFlight + staying <= target.scratchpad_bytes * 3 / 4;
}

// The smallest block: one query, and as many keys as the array has lanes.
bool blocks_fit(const Value& queries, const Value& result, const CompileTarget& target) {
  const std::size_t width = std::max(queries.shape().back(), result.shape().back());
  return 8 * (width + target.word_bytes) * std::max<std::size_t>(target.machine.mac.outputs, 8) <=
         target.scratchpad_bytes;
}

}  // namespace

Graph fuse_attention(Graph graph, const CompileTarget& target) {
  const auto readers = graph.readers();
  const auto writers = graph.writers();
  std::vector<bool> gone(graph.nodes.size());
  for (Node& last : graph.nodes) {
    if (!is_plain_matmul(last, graph) || graph.values[last.inputs[0]].dtype != DType::kBf16) {
      continue;
    }
    const Shape shape = graph.values[last.inputs[0]].shape();
    std::vector<NodeId> group;
    const auto step_back = [&](ValueId id, DType dtype) -> const Node* {
      const Value& value = graph.values[id];
      if (writers[id] == kNone || readers[id].size() != 1 || value.kept || value.dtype != dtype ||
          value.shape() != shape || value.layers.size() > 1 ||
          !may_fuse(graph.nodes[writers[id]], last, target)) {
        return nullptr;
      }
      group.push_back(writers[id]);
      return &graph.nodes[writers[id]];
    };
    const Node* node = step_back(last.inputs[0], DType::kBf16);
    node = node != nullptr && node->layers.empty() ? step_back(node->inputs[0], DType::kFp32)
                                                   : nullptr;
    node = node != nullptr && node->is<work::Softmax>() ? step_back(node->inputs[0], DType::kFp32)
                                                        : nullptr;
    ValueId mask = kNone;
    if (node != nullptr && adds_two_tensors(*node)) {
      const NodeId left = writers[node->inputs[0]];
      const bool mask_is_right = left != kNone && is_plain_matmul(graph.nodes[left], graph);
      mask = node->inputs[mask_is_right ? 1 : 0];
      node = step_back(node->inputs[mask_is_right ? 0 : 1], DType::kFp32);
    }
    if (node == nullptr || !is_plain_matmul(*node, graph)) {
      continue;
    }
    const Value& queries = graph.values[node->inputs[0]];
    const Value& result = graph.values[last.output];
    const bool same_heads =
        result.view.elements() / result.shape().back() == element_count(shape) / shape.back() &&
        result.view.rank() == shape.size();
    if (!same_heads || !blocks_fit(queries, result, target) ||
        (target.forced == nullptr &&
         whole_rows_fit(graph.values[node->output], queries, result, target))) {
      continue;
    }
    last.work = work::Attention{node->as<Product>()->scale,
                                last.as<Product>()->scale,
                                shape.back(),
                                {{node->output, graph.nodes[group[1]].layer, last.layer}}};
    last.inputs = {node->inputs[0], node->inputs[1], last.inputs[1], mask};
    last.layer = node->layer;
    for (const NodeId member : group) {
      const auto& layers = graph.nodes[member].layers;
      last.layers.insert(last.layers.begin(), layers.begin(), layers.end());
      gone[member] = true;
    }
  }
  graph.remove_nodes(gone);
  return graph;
}

}  // namespace lacuna::compiler

#include "software/compiler/graph.h"

#include <algorithm>

#include "software/compiler/move.h"

namespace lacuna::compiler {

BufferId Graph::add(Buffer buffer) {
  if (spare_buffers.empty()) {
    buffers.push_back(std::move(buffer));
    return buffers.size() - 1;
  }
  const BufferId id = spare_buffers.back();
  spare_buffers.pop_back();
  buffers[id] = std::move(buffer);
  return id;
}

std::vector<std::vector<NodeId>> Graph::readers() const {
  std::vector<std::vector<NodeId>> lists(values.size());
  for (NodeId node = 0; node < nodes.size(); ++node) {
    for (const ValueId input : nodes[node].inputs) {
      if (input != kNone && (lists[input].empty() || lists[input].back() != node)) {
        lists[input].push_back(node);
      }
    }
  }
  return lists;
}

std::vector<NodeId> Graph::writers() const {
  std::vector<NodeId> list(values.size(), kNone);
  for (NodeId node = 0; node < nodes.size(); ++node) {
    list[nodes[node].output] = node;
  }
  return list;
}

void Graph::remove_nodes(const std::vector<bool>& gone) {
  std::vector<Node> left;
  left.reserve(nodes.size());
  for (NodeId node = 0; node < nodes.size(); ++node) {
    if (!gone[node]) {
      left.push_back(std::move(nodes[node]));
    }
  }
  nodes = std::move(left);
}

std::string_view name_of(const Work& work) {
  constexpr std::array<std::string_view, std::variant_size_v<Work>> kNames{
      "host",     "product",   "map",    "softmax", "layernorm", "pool",
      "row_sums", "attention", "copy",   "reshape", "transpose", "slice",
      "rope",     "topk",      "append", "look_up", "experts"};
  return kNames[work.index()];
}

CompileTarget::CompileTarget(const Machine& machine, const Mapping* forced)
    : machine(machine),
      forced(forced),
      scratchpad_bytes(machine.scratchpad.layout().bytes),
      word_bytes(machine.scratchpad.word_bytes),
      dram_rate(machine.dram_bytes_per_cycle()),
      dma_rate(static_cast<double>(machine.dma.words * word_bytes)),
      run_bytes(machine.dram.mapping().ends_with("ch") && !machine.dram.channel_hash
                    ? 2 * machine.dram.interleave_bytes *
                          std::min<std::size_t>(machine.dram.data_buses(), 8)
                    : 2 * kDramLineBytes),
      stage_tasks(machine.sequencer.fetch ? kNone : machine.compiler.stage_tasks()) {
  if (forced != nullptr && forced->scratchpad_bytes > 0) {
    scratchpad_bytes = std::min(scratchpad_bytes, forced->scratchpad_bytes);
  }
  scratchpad_bytes -= scratchpad_bytes % word_bytes;
}

std::shared_ptr<const Tensor> prepared(const Value& weight, const Axes& order) {
  std::shared_ptr<const Tensor> values = weight.constant->dense();
  if (values->dtype != weight.dtype) {
    values = std::make_shared<Tensor>(convert(*values, weight.dtype));
  }
  const Strided turned = Strided::packed(weight.shape()).permuted(order);
  return turned.is_packed()
             ? values
             : std::make_shared<Tensor>(gathered(values->bytes, turned, weight.dtype));
}

}  // namespace lacuna::compiler

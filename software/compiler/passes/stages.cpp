#include "software/compiler/passes/stages.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace lacuna::compiler {
namespace {

// For each computed buffer, from the first node that reads or writes it to the last.
std::vector<Interval> lifetimes(const Graph& graph) {
  std::vector<Interval> lives(graph.buffers.size(), {kNone, 0});
  for (NodeId node = 0; node < graph.nodes.size(); ++node) {
    const auto touch = [&](ValueId value) {
      const BufferId buffer = value == kNone ? kNone : graph.values[value].buffer;
      if (buffer != kNone && !graph.buffers[buffer].is_given()) {
        lives[buffer] = {std::min(lives[buffer].first, node), node + 1};
      }
    };
    std::ranges::for_each(graph.nodes[node].inputs, touch);
    touch(graph.nodes[node].output);
  }
  return lives;
}

bool spans(const Interval& life, NodeId cut) { return life.first < cut && cut < life.end; }

template <class Item>
void discard(std::vector<Item>& items) {
  items = std::vector<Item>();
}

}  // namespace

bool StageCutter::ends_before(NodeId node) {
  const std::size_t tasks = graph_.tasks.size();
  if (tasks < target_.stage_tasks) {
    return false;
  }
  chosen_ = chosen_ == kNone ? cheapest_cut_from(node) : chosen_;
  return node == chosen_ || tasks - target_.stage_tasks >= target_.stage_tasks / 2;
}

NodeId StageCutter::cheapest_cut_from(NodeId first) const {
  constexpr std::size_t kFarthest = 64;  // More than the nodes of a transformer's block.
  // A third more nodes should not bring half as many tasks again.
  std::vector<std::size_t> bytes(std::min({kFarthest, first / 3 + 1, graph_.nodes.size() - first}));
  const std::vector<Interval> lives = lifetimes(graph_);
  for (BufferId id = 0; id < lives.size(); ++id) {
    const Buffer& buffer = graph_.buffers[id];
    for (NodeId cut = first; cut < std::min(first + bytes.size(), lives[id].end); ++cut) {
      const bool is_stored_anyway = buffer.is_carried || buffer.is_result;
      bytes[cut - first] += spans(lives[id], cut) && !is_stored_anyway ? buffer.bytes : 0;
    }
  }
  return first + (std::ranges::min_element(bytes) - bytes.begin());
}

void StageCutter::cut(NodeId end) {
  const std::vector<Interval> lives = lifetimes(graph_);
  for (BufferId id = 0; id < lives.size(); ++id) {
    Buffer& buffer = graph_.buffers[id];
    buffer.is_carried |= spans(lives[id], end);
    buffer.is_awaited = lives[id].end > end;
  }
  const auto later = graph_.nodes.begin() + end;
  graph_.later_nodes.assign(std::move_iterator(later), std::move_iterator(graph_.nodes.end()));
  graph_.nodes.erase(later, graph_.nodes.end());
}

Graph next_stage(Graph graph) {
  ++graph.stage;
  graph.nodes = std::exchange(graph.later_nodes, {});
  discard(graph.tiles);
  discard(graph.tasks);
  discard(graph.bands);
  discard(graph.steps);
  graph.table_tasks = {};
  graph.packed_bytes.clear();
  graph.expert_bytes.clear();
  for (BufferId id = 0; id < graph.buffers.size(); ++id) {
    Buffer& buffer = graph.buffers[id];
    if (buffer.is_temporary || buffer.copy_of != kNone) {
      buffer = {};
      graph.spare_buffers.push_back(id);
    } else if (buffer.is_given()) {
      buffer.contents = [] { return std::vector<Segment>(); };  // They are in the image.
    }
    buffer.forwarded = buffer.streams = false;
    buffer.bands = {};
    buffer.spilled_bytes = 0;
  }
  std::ranges::sort(graph.spare_buffers, std::greater());
  return graph;
}

}  // namespace lacuna::compiler

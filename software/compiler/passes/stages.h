#pragma once

#include <cstddef>
#include <vector>

#include "software/compiler/graph.h"

// A long program is cut between nodes into stages. Each is a program of its own, which begins with
// an empty scratchpad, so the compiler holds the tasks of only one at a time.
namespace lacuna::compiler {

// Watches the plan pass, and finds a place to cut at which few bytes are still needed.
class StageCutter {
 public:
  StageCutter(Graph& graph, const CompileTarget& target) : graph_(graph), target_(target) {}

  // Asked for each node in turn, before it is planned.
  bool ends_before(NodeId node);

  // Sets the nodes from `end` on aside, and marks the buffers that they share with the others.
  void cut(NodeId end);

 private:
  NodeId cheapest_cut_from(NodeId first) const;

  Graph& graph_;
  const CompileTarget& target_;
  NodeId chosen_ = kNone;
};

// After a stage has been emitted: the graph of the later nodes, ready for the plan pass.
Graph next_stage(Graph graph);

}  // namespace lacuna::compiler

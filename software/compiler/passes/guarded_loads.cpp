#include "software/compiler/passes/guarded_loads.h"

#include <algorithm>
#include <vector>

namespace lacuna::compiler {

GuardedLoads::GuardedLoads(const Graph& graph) {
  // The weakest guard of a buffer's uses from here to the end.
  struct Weakest {
    bool is_needed = false;  // Whatever the counts are.
    TileId counts = kNone;
    Guard guard;
  };
  std::vector<Weakest> weakest(graph.buffers.size());
  for (auto step = graph.steps.rbegin(); step != graph.steps.rend(); ++step) {
    const Task& task = graph.tasks[step->task];
    for (const Use& use : task.uses) {
      const BufferId buffer = graph.tiles[use.tile].buffer;
      Weakest& later = weakest[buffer];
      if (task.guard && later.counts == kNone) {
        later = {later.is_needed, task.uses.back().tile, *task.guard};
      }
      later.is_needed = later.is_needed || !task.guard || !graph.buffers[buffer].is_given() ||
                        later.counts != task.uses.back().tile ||
                        later.guard.count != task.guard->count;
      if (!later.is_needed) {
        later.guard.first = std::min(later.guard.first, task.guard->first);
        firsts_[{step->task, buffer}] = later.guard.first;
      }
    }
  }
}

std::optional<std::size_t> GuardedLoads::first(const Step& step, BufferId buffer) const {
  const auto found = firsts_.find({step.task, buffer});
  return found == firsts_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace lacuna::compiler

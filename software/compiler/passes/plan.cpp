#include "software/base/text.h"
#include "software/compiler/kernels/kernels.h"
#include "software/compiler/passes/passes.h"
#include "software/compiler/passes/stages.h"

namespace lacuna::compiler {

Graph plan(Graph graph, const CompileTarget& target) {
  Planner planner(graph, target);
  StageCutter cutter(graph, target);
  NodeId id = 0;
  for (; id < graph.nodes.size() && !cutter.ends_before(id); ++id) {
    const Node& node = graph.nodes[id];
    const auto plan_kernel = [&](const auto& work) {
      if constexpr (requires { plan(work, planner); }) {
        plan(work, planner);
      }
    };
    planner.begin(id);
    if (planner.output().view.elements() > 0) {
      located([&] { return fmt::format("layer '{}'", graph.layer_names[node.layer]); },
              [&] { std::visit(plan_kernel, node.work); });
    }
    planner.end();
    if (target.on_planned) {
      target.on_planned(node.layer);
    }
  }
  if (planner.has_planned(Engine::kFit)) {
    graph.table_tasks.first = graph.tasks.size();
    plan_fit_table(planner);
    graph.table_tasks.end = graph.tasks.size();
  }
  cutter.cut(id);
  return graph;
}

}  // namespace lacuna::compiler

#include "software/compiler/compile.h"

#include <fmt/core.h>

#include <array>
#include <ctime>
#include <memory>
#include <span>
#include <string_view>
#include <utility>

#include "software/base/output_file.h"
#include "software/base/progress.h"
#include "software/compiler/passes/passes.h"
#include "software/compiler/passes/stages.h"
#include "software/compiler/print.h"

namespace lacuna::compiler {
namespace {

struct CompilerPass {
  std::string_view name;
  Graph (*run)(Graph, const CompileTarget&);
};

constexpr std::array<CompilerPass, 4> kGraphPasses{{
    {"canonicalise", canonicalise},
    {"dead_work", remove_dead_work},
    {"fuse", fuse},
    {"layout", lay_out},
}};

constexpr std::array<CompilerPass, 4> kStagePasses{{
    {"plan", plan},
    {"page", page},
    {"schedule", schedule},
    {"allocate", allocate},
}};

// Numbers the results of the passes, and writes them if there is a folder.
struct PassDumps {
  template <class Result>
  void add(std::string_view name, const Result& result) {
    if (folder) {
      OutputFile file(*folder / fmt::format("{}_{}.txt", number++, name));
      print(file, result);
      file.check();
    }
  }

  std::optional<std::filesystem::path> folder;
  std::size_t number = 0;
};

void run_passes(std::span<const CompilerPass> passes, Graph& graph, const CompileTarget& target,
                PassDumps& dumps) {
  for (const CompilerPass& pass : passes) {
    graph = pass.run(std::move(graph), target);
    dumps.add(pass.name, graph);
  }
}

// Leaves the graph of the next stage.
Stage compile_stage(Graph& graph, const CompileTarget& target, PassDumps& dumps, Compiled* whole) {
  run_passes(kStagePasses, graph, target, dumps);
  Stage stage = emit(graph, target);
  dumps.add("emit", stage.program);
  if (whole != nullptr) {
    record_stage(graph, stage, target, *whole);
  }
  graph = next_stage(std::move(graph));
  return stage;
}

// Compiles the stages of a graph one by one, as the run reaches them.
class StageMaker {
 public:
  StageMaker(Graph graph, const CompileTarget& target)
      : graph_(std::move(graph)),
        target_(target),
        forced_(target.forced != nullptr ? std::make_shared<Mapping>(*target.forced) : nullptr) {
    target_.forced = forced_.get();
    target_.on_planned = nullptr;
  }

  Stage operator()() {
    PassDumps none;
    return compile_stage(graph_, target_, none, nullptr);
  }

 private:
  Graph graph_;
  CompileTarget target_;
  std::shared_ptr<const Mapping> forced_;
};

}  // namespace

Compiled compile(const Workload& workload, const Machine& machine, const CompileOptions& options) {
  CompileTarget target(machine, options.forced);
  target.stage_tasks = options.in_one_stage ? kNone : target.stage_tasks;
  if (!options.memory.holds_all_of(workload)) {
    target.deferring = options.memory;
  }
  ProgressBar progress;
  target.on_planned = [&](std::size_t layer) {
    progress.show(static_cast<double>(layer) / static_cast<double>(workload.layers.size() + 1),
                  "compiling");
  };
  PassDumps dumps{options.dump_folder};
  Graph graph = translate(workload, machine, options.inputs_are_final);
  dumps.add("translate", graph);
  run_passes(kGraphPasses, graph, target, dumps);

  Compiled compiled;
  Stage first = compile_stage(graph, target, dumps, &compiled);
  compiled.executable.program = std::move(first.program);
  compiled.visibility.snapshots = std::move(first.snapshots);
  if (!graph.nodes.empty()) {
    compiled.next_stage = StageMaker(graph, target);
  }
  // The later stages are compiled now too, for their errors, their weights and their totals.
  const std::clock_t start = std::clock();
  while (!graph.nodes.empty()) {
    compile_stage(graph, target, dumps, &compiled);
  }
  compiled.forecast.seconds_compiling_again =
      static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  return compiled;
}

}  // namespace lacuna::compiler

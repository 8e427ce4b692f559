#include "software/compiler/compile.h"

#include <fmt/core.h>

#include <array>
#include <string_view>
#include <utility>

#include "software/base/output_file.h"
#include "software/compiler/passes/passes.h"
#include "software/compiler/print.h"

namespace lacuna::compiler {
namespace {

struct CompilerPass {
  std::string_view name;
  Graph (*run)(Graph, const CompileTarget&);
};

constexpr std::array<CompilerPass, 8> kPasses{{
    {"canonicalise", canonicalise},
    {"dead_work", remove_dead_work},
    {"fuse", fuse},
    {"layout", lay_out},
    {"plan", plan},
    {"page", page},
    {"schedule", schedule},
    {"allocate", allocate},
}};

}  // namespace

Compiled compile(const Workload& workload, const Machine& machine, const CompileOptions& options) {
  std::size_t number = 0;
  const auto dump = [&](std::string_view name, const auto& result) {
    if (options.dump_folder) {
      OutputFile file(*options.dump_folder / fmt::format("{}_{}.txt", number++, name));
      print(file, result);
      file.check();
    }
  };
  CompileTarget target(machine, options.forced);
  if (!options.memory.holds_all_of(workload)) {
    target.deferring = options.memory;
  }
  Graph graph = translate(workload, machine, options.inputs_are_final);
  dump("translate", graph);
  for (const CompilerPass& pass : kPasses) {
    graph = pass.run(std::move(graph), target);
    dump(pass.name, graph);
  }
  Compiled compiled = emit(std::move(graph), target);
  dump("emit", compiled.executable.program);
  return compiled;
}

}  // namespace lacuna::compiler

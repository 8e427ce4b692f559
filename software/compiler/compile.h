#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "models/arch/machine.h"
#include "software/compiler/estimate.h"
#include "software/compiler/executable.h"
#include "software/compiler/graph.h"
#include "software/compiler/mapping.h"
#include "software/graph/weight_memory.h"

namespace lacuna::compiler {

// When an instruction retires, a tile of a buffer can be seen in a modelled memory.
struct Snapshot {
  std::size_t instruction = 0;  // In its engine's stream.
  PlacedBox from;
  BufferId buffer = 0;
  Box to;
};

using Snapshots = std::array<std::vector<Snapshot>, kEngines>;

// How the testbench gets to see the layers' results, of which few are ever whole in one place.
struct Visibility {
  struct Copy {
    std::size_t bytes = 0;
    std::optional<Address> given_at;  // What DRAM holds there before the run belongs to it.
    std::size_t snapshots = 0;        // In all stages.
  };
  struct Result : Array {
    std::shared_ptr<const Channels> channels;
  };

  std::map<BufferId, Copy> buffers;
  Snapshots snapshots;                         // Of the first stage.
  std::vector<std::optional<Result>> results;  // By layer. None for one inside a fused group.
  std::vector<bool> folded_bias;
};

// A part of a long program, which starts when the one before it has finished.
struct Stage {
  Program program;
  Snapshots snapshots;
  std::vector<HostCall> host_calls;
};

struct Compiled {
  Executable executable;  // Its program is the first stage. All else is that of the whole run.
  std::map<std::string, Placement> arguments;  // The inputs and the state, in DRAM.
  std::vector<Region> given;                   // Those and the weights.
  Visibility visibility;
  Mapping mapping;
  Forecast forecast;

  // Compiles the second stage, then the third and so on. Empty if there is only one.
  std::function<Stage()> next_stage;
  std::size_t stages = 1;
};

struct CompileOptions {
  const Mapping* forced = nullptr;
  bool inputs_are_final = true;  // Then only the rows of a table that they name are made.
  std::optional<std::filesystem::path> dump_folder;
  WeightMemory memory;
  bool in_one_stage = false;
};

// Throws an InputError, which names the layer, if the machine cannot run the workload. The machine
// has to outlive the deferred segments and the later stages.
Compiled compile(const Workload& workload, const Machine& machine,
                 const CompileOptions& options = {});

// Throws the same, but makes no weights where the shapes alone decide.
void check_fit(const Workload& workload, const Machine& machine);

// Refuses a language model whose weights and caches exceed DRAM, from their shapes and formats.
void check_model_fits(const Workload& workload, const Machine& machine);

}  // namespace lacuna::compiler

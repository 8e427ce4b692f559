#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "models/arch/machine.h"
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

// How the testbench gets to see the layers' results, of which few are ever whole in one place.
struct Visibility {
  struct Copy {
    std::size_t bytes = 0;
    std::optional<Address> given_at;  // What DRAM holds there before the run belongs to it.
  };
  struct Result : Array {
    std::shared_ptr<const Channels> channels;
  };

  std::map<BufferId, Copy> buffers;
  std::array<std::vector<Snapshot>, kEngines> snapshots;
  std::vector<std::optional<Result>> results;  // By layer. None for one inside a fused group.
  std::vector<bool> folded_bias;
};

struct Compiled {
  Executable executable;
  std::map<std::string, Placement> arguments;  // The inputs and the state, in DRAM.
  Visibility visibility;
  Mapping mapping;
};

struct CompileOptions {
  const Mapping* forced = nullptr;
  bool inputs_are_final = true;  // Then only the rows of a table that they name are made.
  std::optional<std::filesystem::path> dump_folder;
  WeightMemory memory;
};

// Throws an InputError, which names the layer, if the machine cannot run the workload. The machine
// has to outlive the deferred segments.
Compiled compile(const Workload& workload, const Machine& machine,
                 const CompileOptions& options = {});

// Throws the same, but makes no weights where the shapes alone decide.
void check_fit(const Workload& workload, const Machine& machine);

}  // namespace lacuna::compiler

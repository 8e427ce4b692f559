#pragma once

#include <cstddef>
#include <vector>

#include "software/compiler/graph.h"
#include "software/compiler/kernels/lane_tasks.h"

namespace lacuna::compiler {

// The lane program that gives a map's result. It takes the power, if its function has one, and
// then the node's inputs of these numbers.
struct MapProgram {
  SharedProgram program;  // Null if the vector unit cannot run it as one.
  std::vector<std::size_t> inputs;
};

MapProgram program_of(const Node& node, const Graph& graph, const Machine& machine);

inline bool fits_the_lanes(const Node& map, const Graph& graph, const Machine& machine) {
  return program_of(map, graph, machine).program != nullptr;
}

}  // namespace lacuna::compiler

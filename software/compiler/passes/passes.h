#pragma once

#include "software/compiler/compile.h"
#include "software/compiler/graph.h"

// The passes in their order, each in the file of its name.
namespace lacuna::compiler {

// A node for each layer, and one for each conversion that an operand needs.
Graph translate(const Workload& workload, const Machine& machine, bool inputs_are_final);

// Drops what does nothing or is done twice, and gives each formula its simplest form.
Graph canonicalise(Graph graph, const CompileTarget& target);

// Takes out channels that no weight feeds, from their product to the next.
Graph remove_dead_work(Graph graph, const CompileTarget& target);

// Joins nodes whose work one instruction can do, and attention that is too large for whole rows.
Graph fuse(Graph graph, const CompileTarget& target);

// Gives each value a buffer and strides, and adds a copy where no strides will do.
Graph lay_out(Graph graph, const CompileTarget& target);

// Cuts nodes into tasks, until those fill a stage. This pass and the rest run for each stage.
Graph plan(Graph graph, const CompileTarget& target);

// Decides in what pieces each buffer can lie in the scratchpad.
Graph page(Graph graph, const CompileTarget& target);

// Puts the tasks of all nodes in one order.
Graph schedule(Graph graph, const CompileTarget& target);

// Gives each tile its place at each step, and each buffer that reaches DRAM its address.
Graph allocate(Graph graph, const CompileTarget& target);

Stage emit(const Graph& graph, const CompileTarget& target);

// Adds a stage, and what it has put into DRAM, to the description of the run.
void record_stage(const Graph& graph, const Stage& stage, const CompileTarget& target,
                  Compiled& compiled);

// Parts of the passes above.
Graph fuse_attention(Graph graph, const CompileTarget& target);
Graph narrow(Graph graph, const CompileTarget& target);
Graph append_in_place(Graph graph);
Graph store_tables(Graph graph, const CompileTarget& target);
Graph update_in_place(Graph graph);
Graph find_dependences(Graph graph, const CompileTarget& target);
Graph place_in_dram(Graph graph, const CompileTarget& target);

// Whether neither compiler.fuse nor a forced mapping keeps the two apart.
bool may_fuse(const Node& producer, const Node& consumer, const CompileTarget& target);

}  // namespace lacuna::compiler

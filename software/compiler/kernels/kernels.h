#pragma once

#include "software/compiler/kernels/planner.h"

// Each chooses the tiles of one kind of node, and adds a task for each, which knows how to emit its
// instructions once the tiles have their places.
namespace lacuna::compiler {

void plan(const work::Product& product, Planner& planner);
void plan(const work::Host& host, Planner& planner);
void plan(const work::Map& map, Planner& planner);
void plan(const work::Softmax& softmax, Planner& planner);
void plan(const work::LayerNorm& norm, Planner& planner);
void plan(const work::Pool& pool, Planner& planner);
void plan(const work::RowSums& sums, Planner& planner);
void plan(const work::Attention& attention, Planner& planner);
void plan(const work::Concat& concat, Planner& planner);
void plan(const work::Rope& rope, Planner& planner);
void plan(const work::TopK& top, Planner& planner);
void plan(const work::Append& append, Planner& planner);
void plan(const work::LookUp& look_up, Planner& planner);
void plan(const work::Experts& experts, Planner& planner);
void plan_fit_table(Planner& planner);

// Whether the DMA has to lay a product's rows out, as they are not pixels of the image.
bool forms_windows(const work::Product& product, const Value& rows, const Value& result);

// Roughly what a node takes of the vector unit.
double vector_cycles(const Node& node, const Graph& graph, const Machine& machine);

}  // namespace lacuna::compiler

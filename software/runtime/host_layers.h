#pragma once

#include <span>
#include <string>
#include <vector>

#include "software/compiler/placement.h"
#include "software/graph/workload.h"

// The layers that the host computes, in no simulated time.
namespace lacuna {

bool runs_on_host(const Layer& layer);

// Has the importer run the layer's ONNX node. Throws an InputError if that fails.
Tensor compute_on_host(const Layer& layer, std::span<const Tensor> operands,
                       const compiler::Placement& result);

// The workload's own notes, and one that lists those layers if there are any.
std::vector<std::string> notes_on(const Workload& workload);

}  // namespace lacuna

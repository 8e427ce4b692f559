#pragma once

#include <set>

#include "software/compiler/executable.h"
#include "software/graph/workload.h"

namespace lacuna {

// Whether its result is a view of its operands, or a concatenation.
bool only_moves(const Operator& op);

// The same, or a conversion that changes nothing.
bool needs_no_arithmetic(const Workload& workload, const Layer& layer);

// The outputs that a program has to write. Outputs may share their bytes. An update that only moves
// elements may leave most of its state as it is, and any view of it may be that state.
std::set<TensorId> written_outputs(const Workload& workload,
                                   const compiler::Executable& executable);

}  // namespace lacuna

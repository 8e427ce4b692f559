#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "software/graph/workload.h"

namespace lacuna {

// Each of them once, ascending.
std::vector<std::size_t> distinct_rows(std::vector<std::size_t> rows);

// The rows that are read of a large constant that is only looked up in, ascending and distinct.
// Nothing for a tensor that has to be made whole, or of which that would save little.
std::optional<std::vector<std::size_t>> rows_looked_up(const Workload& workload, TensorId table);

}  // namespace lacuna

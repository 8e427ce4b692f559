#pragma once

#include <algorithm>
#include <cstddef>

#include "software/graph/workload.h"

namespace lacuna {

// How much of the host's memory goes to constants that it could make again. It changes no result
// and no cycle.
struct WeightMemory {
  // Such a workload has its constants, their packed form and its DRAM image whole from the start.
  bool holds_all_of(const Workload& workload) const;

  // Of another: the recent parts of the image, and the values that the check will need again.
  std::size_t image_bytes() const { return bytes / 2; }
  std::size_t checked_bytes() const { return bytes / 2; }

  // What is made at once: little enough to stay in the processor's cache.
  std::size_t band_bytes() const { return std::min<std::size_t>(bytes / 1024, 256 << 10); }
  std::size_t band_rows(std::size_t row_bytes) const {
    return std::max<std::size_t>(1, band_bytes() / std::max<std::size_t>(1, row_bytes));
  }

  std::size_t bytes = std::size_t{1} << 30;
};

// The bytes of a tensor that a run needs on the host: of a table, the rows that are looked up.
double needed_bytes(const Workload& workload, TensorId tensor);

// The same for all the constants that layers take.
double constant_bytes(const Workload& workload);

}  // namespace lacuna

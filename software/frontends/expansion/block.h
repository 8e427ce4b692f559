#pragma once

#include <string>
#include <utility>
#include <vector>

#include "software/base/yaml.h"

namespace lacuna {

// The tensors and operators of a workload, or of one copy of a repeated block.
struct WorkloadBlock {
  void append(WorkloadBlock other);

  std::vector<std::pair<std::string, Yaml>> tensors;
  std::vector<Yaml> ops;
  std::size_t depth = 0;  // Of the repeated blocks that were written out in it.
};

// Joins the copies of a block. A tensor that several define keeps its name in the last copy, and is
// NAME@COPY in the others, with one more '@' for each level of blocks within. Each key of `carry`
// is a name that stands, after the first copy, for the tensor of the copy before that its value
// names.
WorkloadBlock stack_copies(std::vector<WorkloadBlock> copies,
                           const std::vector<std::pair<std::string, Yaml>>& carry);

}  // namespace lacuna

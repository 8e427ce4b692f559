#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "software/analysis/diagnosis.h"
#include "software/runtime/run_record.h"

namespace lacuna {

// A language model's run, with one layer for each step of a phase: the sum over its passes and over
// its identical blocks.
struct FoldedRun {
  // The embedding, the blocks of one kind, or the head, in one phase.
  struct Group {
    LayerRecord sum;
    Verdict verdict;
    std::vector<std::size_t> layers;
  };

  RunRecord run;
  Diagnosis diagnosis;  // Its verdict on the whole is that of the run as it was.
  std::vector<Group> groups;
};

FoldedRun fold_blocks(const RunRecord& run, const Diagnosis& diagnosis, const Machine& machine);

}  // namespace lacuna

#pragma once

#include "models/arch/parameters/parameter.h"

namespace lacuna {

// They are no part of the hardware, but are set and swept like it.
struct CompilerParameters : Section {
  CompilerParameters() : Section("compiler") {}

  Flag canonicalise{this, "canonicalise", true, "Convert a tensor once, and simplify formulas"};
  Flag dead_work{this, "dead_work", true, "Leave out outputs without weights, and what they feed"};
  Flag fuse{this, "fuse", true, "Join operators that one instruction can do"};
  Flag layout{this, "layout", true, "Reshape, transpose, slice and concatenate by strides"};
  Flag schedule{this, "schedule", true, "Interleave the tiles of neighbouring operators"};
  Flag allocate{this, "allocate", true, "Keep results in the scratchpad, and reuse DRAM addresses"};
  Flag permute{this, "permute", false,
               "Search for an order of a product's positions that saves tiles"};
  Count stage_tasks{this,    "stage_tasks",
                    400'000, {1, 1'000'000'000},
                    "tasks", "A longer program is compiled and run in stages of about so many"};
};

}  // namespace lacuna

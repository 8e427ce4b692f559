#pragma once

#include <vector>

#include "software/compiler/compile.h"

namespace lacuna {

// What a run will cost the host, in seconds. docs/reference/performance.md gives its accuracy.
class HostCost {
 public:
  HostCost(const Workload& workload, const compiler::Compiled& compiled, const WeightMemory& memory,
           bool checks);

  // Of simulating some work, with its share of making the weights and the later stages.
  double simulating(const RoughWork& work) const;

  // Of checking the layers before `end`.
  double checking(std::size_t end) const { return checking_[end]; }

  double seconds() const { return simulating(whole_) + checking_.back(); }
  double cycles() const { return cycles_; }
  double peak_bytes() const { return peak_bytes_; }

 private:
  RoughWork whole_;
  double cycles_;
  double per_weight_byte_ = 0;
  double per_instruction_ = 0;
  std::vector<double> checking_{0};
  double peak_bytes_ = 0;
};

// Before compiling: logs a warning if the constants will take minutes to go through.
void warn_if_very_large(const Workload& workload);

// Before simulating: logs rough figures for a run that will take minutes or gigabytes, or for any
// run if `always`.
void warn_if_very_long(const HostCost& cost, bool always);

}  // namespace lacuna

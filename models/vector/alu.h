#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "models/arch/instructions/vector.h"
#include "models/kernel/lanes.h"

namespace lacuna {

// The registers and ALUs of all lanes, without time.
class LaneAlus {
 public:
  explicit LaneAlus(std::size_t lanes) : lanes_(lanes), registers_(kVectorRegisters * lanes) {}

  Lanes at(std::size_t index, std::size_t lanes) { return {&registers_[index * lanes_], lanes}; }

  void load_constants(const LaneProgram& program);
  void execute(const LaneProgram::Step& step, bool wide, std::size_t lanes);

 private:
  std::size_t lanes_;
  std::vector<double> registers_;
  Bytes converted_;
};

// An fp64 accumulator for each lane.
class LaneAccumulators {
 public:
  explicit LaneAccumulators(std::size_t lanes) : values_(lanes) {}

  void add(Fold::Kind kind, ConstLanes values);

  // The folded values, good until the next add(), which begins anew.
  ConstLanes finish(const Fold& fold);

  // The same two without arithmetic: only the number of values is right.
  void pass(std::size_t lanes) { used_ = std::max(used_, lanes); }
  ConstLanes abandon(const Fold& fold) {
    const std::size_t used = std::exchange(used_, 0);
    return {values_.data(), fold.across_row ? 1 : used};
  }

 private:
  std::vector<double> values_;
  std::size_t used_ = 0;
};

}  // namespace lacuna

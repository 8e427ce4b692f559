#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "models/arch/instructions/weight_path.h"
#include "models/arch/parameters/weight_path.h"
#include "models/kernel/unit.h"
#include "tlm/ring.h"

namespace lacuna {

// The two accumulator memories, and the adders' time in front of them. One holds partial sums. The
// last tile of an output puts its sums into the other, a queue that the output stage empties.
class Accumulators {
 public:
  Accumulators(Unit& array, const MacParameters& parameters);

  // Faults unless the instruction can continue the partial sums that are there.
  void check(const Multiply& instruction) const;

  // No tile has been added yet, so a row starts from zero and not from the memory.
  bool fresh() const { return fresh_; }

  bool has_room() const { return finished_.size() < queue_rows_; }

  // A row may not overtake another, nor enter the chain before its own last sums have left it.
  bool adders_ready(const Multiply& instruction, std::size_t row);

  // Sends a row into the adders, and gives the sums that its products are to be added to.
  std::uint8_t* add(const Multiply& instruction, std::size_t row, bool finishing);
  void end_pass(const Multiply& instruction, bool finishing);

  // The oldest row of finished sums, or null until it is in the queue.
  const std::uint8_t* finished() {
    return !finished_.empty() && array_.reached(finished_.front().seen_from)
               ? finished_.front().sums.data()
               : nullptr;
  }
  void pop_finished() { finished_.pop(); }

 private:
  struct FinishedRow {
    Bytes sums;
    Cycle seen_from = 0;
  };

  bool is_apart(const Multiply& instruction) const {
    return chains_ && instruction.apart && !is_integer(instruction.dtype);
  }
  Cycle sum_cycles(const Multiply& instruction) const {
    return is_integer(instruction.dtype) ? kIntegerSumCycles
                                         : float_cycles_ + (is_apart(instruction) ? 1 : 0);
  }

  // Whether partial sums that are read in two cycles' time follow a store in this cycle.
  bool reads_after(Cycle stored) {
    return stored < kIntegerSumCycles || array_.reached(stored - kIntegerSumCycles + 1);
  }

  Unit& array_;
  const std::size_t row_bytes_;
  const Cycle float_cycles_;
  const bool chains_;
  const Cycle chain_cycles_;  // 1 with a tree.
  const std::size_t queue_rows_;

  Bytes partial_;
  bool fresh_ = true;
  const Multiply* open_ = nullptr;  // The last instruction, if its sums stay.
  std::vector<Cycle> rows_added_;   // When each row last entered the adders.
  Cycle last_stored_ = 0;           // When the last of them leaves.
  Cycle last_stored_apart_ = 0;
  Ring<FinishedRow> finished_;

  Probe memory_probe_{array_, "accumulator", 1,
                      "The memory that sums go into: 0 for partial sums, 1 for finished ones"};
};

}  // namespace lacuna

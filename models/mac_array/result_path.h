#pragma once

#include <cstddef>

#include "models/arch/instructions/weight_path.h"
#include "models/arch/parameters/weight_path.h"
#include "models/kernel/instruction_port.h"
#include "models/kernel/memory_port.h"
#include "models/kernel/pipeline.h"
#include "models/mac_array/accumulators.h"
#include "models/mac_array/arithmetic_counters.h"
#include "models/mac_array/row_reader.h"
#include "tlm/ring.h"

namespace lacuna {

// The back of the array. It takes finished sums through the output stage to the scratchpad, a row a
// cycle, and retires at most one instruction in a cycle.
class ResultPath {
 public:
  ResultPath(Unit& array, InstructionPort& instructions, Accumulators& accumulators,
             const MacParameters& parameters, MacArithmetic& arithmetic);

  bool has_room() const { return unretired_.size() < most_instructions_; }
  bool empty() const { return unretired_.empty(); }

  // An instruction comes here with its first row if it has an output, and else with its last. With
  // `zeros` no tile was added, and the accumulators are left out.
  void add(const Multiply& instruction, bool zeros);

  // The first part of a cycle,
  void drain() {
    if (!empty()) {
      acknowledge();
      write_row();
      take_row();
    }
  }

  // and the last.
  void read_ahead() {
    bias_.request();
    residuals_.request();
    scales_.request();
  }

 private:
  struct Output {
    const Multiply* instruction = nullptr;
    bool zeros = false;
    LayerTag layer = kNoLayer;
  };
  struct Result {
    Address address = 0;
    Bytes bytes;
    std::size_t row = 0;
    LayerTag layer = kNoLayer;
  };
  struct Unretired {
    std::size_t writes = 0;  // That are still to be acknowledged.
    LayerTag layer = kNoLayer;
  };

  void acknowledge();
  void write_row();
  void take_row();

  Unit& array_;
  InstructionPort& instructions_;
  Accumulators& accumulators_;
  MacArithmetic& arithmetic_;
  const std::size_t most_instructions_;
  const bool computes_;
  const Bytes zeros_;

  MemoryPort results_;
  RowReader bias_;  // A row stays in the port until its instruction's last sums have met it.
  RowReader residuals_;
  RowReader scales_;  // As the bias.

  Ring<Output> outputs_;  // Those whose rows have not all entered the pipeline.
  std::size_t row_ = 0;
  Pipeline<Result> pipeline_;
  Ring<Unretired> unretired_;

  Probe drained_probe_{array_, "drained_row", 16, "The last row whose results were written"};
};

}  // namespace lacuna

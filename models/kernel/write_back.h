#pragma once

#include <cstddef>

#include "models/kernel/instruction_port.h"
#include "models/kernel/lanes.h"
#include "models/kernel/memory_port.h"
#include "models/kernel/pipeline.h"
#include "models/kernel/reset.h"
#include "tlm/ring.h"

namespace lacuna {

// The back end of a SIMD unit. Results go down a pipeline and into the scratchpad, a beat a cycle,
// and an instruction retires when the last of its writes is acknowledged, also a beat a cycle.
class WriteBack {
 public:
  WriteBack(Unit& owner, InstructionPort& instructions, Cycle latency_cycles, std::size_t words,
            std::size_t requests)
      : owner_(owner),
        instructions_(instructions),
        pipeline_(owner, latency_cycles),
        port_(owner, "write", Space::kScratchpad, words, requests),
        draining_(owner.stall("pipeline", "Waits for its last results to leave the pipeline")),
        writing_(owner.stall("scratchpad_write",
                             "Waits for the scratchpad to take or to acknowledge a result")) {
    restore_on_reset(owner, written_, ready_to_move_);
  }

  bool empty() const { return pipeline_.empty() && written_.empty(); }
  bool ready() const { return pipeline_.ready(); }

  // Why it is not ready, or not empty.
  State waiting() { return pipeline_.empty() || !ready_to_move_ ? writing_ : draining_; }

  // `values` may be empty, for a beat that writes nothing.
  void push(ConstLanes values, DType dtype, Address address, bool ends_instruction) {
    Bytes& bytes = push_result(address, ends_instruction);
    bytes.resize(values.size() * size_of(dtype));
    pack_lanes(values, dtype, bytes.data());
  }
  void push_uncomputed(std::size_t bytes, Address address, bool ends_instruction) {
    push_result(address, ends_instruction).assign(bytes, kUncomputed);
  }

  // Call first in each step.
  void advance() {
    acknowledge();
    const Result* result = pipeline_.front();
    ready_to_move_ = result == nullptr || (written_.size() < port_.requests() && port_.ready());
    if (result == nullptr || !ready_to_move_) {
      return;
    }
    if (!result->bytes.empty()) {
      port_.write(result->address, result->bytes, result->layer);
    }
    written_.push() = {!result->bytes.empty(), result->ends_instruction};
    pipeline_.pop();
  }

 private:
  struct Result {
    Address address = 0;
    LayerTag layer = kNoLayer;
    Bytes bytes;
    bool ends_instruction = false;
  };
  struct Written {
    bool awaits_answer = false;
    bool ends_instruction = false;
  };

  Bytes& push_result(Address address, bool ends_instruction) {
    Result& result = pipeline_.push();
    result.address = address;
    result.layer = owner_.layer();
    result.ends_instruction = ends_instruction;
    return result.bytes;
  }

  void acknowledge() {
    if (written_.empty() || (written_.front().awaits_answer && port_.answer() == nullptr)) {
      return;
    }
    if (written_.front().awaits_answer) {
      port_.pop();
    }
    if (written_.front().ends_instruction) {
      instructions_.retire();
    }
    written_.pop();
    owner_.stay_awake();
  }

  Unit& owner_;
  InstructionPort& instructions_;
  Pipeline<Result> pipeline_;
  MemoryPort port_;
  Ring<Written> written_;  // As many as the port has requests.
  bool ready_to_move_ = true;
  const State draining_;
  const State writing_;
};

// The matching cause at the other end of such a unit.
inline State scratchpad_read_stall(Component& unit) {
  return unit.stall("scratchpad_read", "Waits for the scratchpad to take or to answer a read");
}

}  // namespace lacuna

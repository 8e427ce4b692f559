#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <string>
#include <systemc>
#include <vector>

#include "models/arch/parameters/control.h"
#include "models/arch/program.h"
#include "models/kernel/channel.h"
#include "models/kernel/instruction_port.h"
#include "models/kernel/unit.h"
#include "models/sequencer/fetcher.h"
#include "models/sequencer/guard_reader.h"

namespace lacuna {

// Holds the encoded program or fetches it, and issues each engine's instructions in order as their
// tokens arrive: at most one a cycle to each engine.
class Sequencer final : public Unit {
 public:
  // Called for an instruction when it is issued, and when its token comes back. A retirement is
  // reported before anything that waited for it is issued.
  using Observer = std::function<void(Engine, const Instruction&, Cycle)>;

  Sequencer(const sc_core::sc_module_name& name, Context& context,
            const SequencerParameters& parameters);

  // Connects every engine of `unit`.
  void attach(Component& unit);

  // Its two channels are to be bound to the DMA.
  Fetcher& fetcher() { return fetcher_; }

  // Runs `program`, or under sequencer.fetch the one in main memory: from cycle 0 if the simulation
  // has not begun, else from the next cycle. The last program has to have finished.
  void start(EncodedProgram program);
  void start(const Program& program) { start(encode(program)); }

  bool fetches() const { return fetches_; }
  bool running() const { return running_; }

  // Notified in the cycle in which the last token arrives.
  const sc_core::sc_event& finished() const { return finished_; }

  std::string describe_wait() const override;

  Observer on_issue;
  Observer on_retire;

 private:
  struct Queue {
    InstructionPort& port;
    InstructionStream& stream;
    Output<const Instruction*> output;
    Instruction* head = nullptr;       // Once it is decoded.
    std::uint32_t retired_before = 0;  // By earlier programs, less those that this one skipped.
  };

  State step() override;
  void collect_tokens(Queue& queue);
  bool issue(Queue& queue);
  bool hand_over(Queue& queue, Instruction& instruction);
  Instruction* head(Queue& queue);
  bool has_finished() const;
  bool has_tokens(const Instruction& instruction) const;

  const std::size_t queue_depth_;
  const bool fetches_;
  InstructionStreams streams_;
  Fetcher fetcher_;
  GuardReader guards_{*this};
  std::deque<Queue> queues_;
  Tokens retired_{};
  std::vector<bool> layer_begun_;
  bool running_ = false;
  Cycle start_cycle_ = 0;
  sc_core::sc_event finished_;

  const State engines_ =
      stall("engines", "Waits for a token, for a guard's count, or for room in an engine's queue");
  const State fetch_ = stall("fetch", "An engine's next instruction has not yet arrived from DRAM");
  Counter instructions_{*this, "instructions", "instructions", "Instructions issued", kUnpriced};
  Counter skipped_{*this, "skipped", "instructions",
                   "Those of them that a guard kept from their engine", kUnpriced};
};

}  // namespace lacuna

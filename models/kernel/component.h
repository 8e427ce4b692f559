#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <systemc>
#include <vector>

#include "models/arch/statistics.h"
#include "models/kernel/context.h"
#include "models/kernel/counter.h"
#include "models/kernel/probe.h"

namespace lacuna {

class ChannelEnd;
class InstructionPort;
class MemoryPort;

// Idle, busy, or one of a component's own stall causes.
enum class State : std::size_t {};
constexpr State kIdle{0};
constexpr State kBusy{1};

// A module that is in exactly one state in every cycle, and that knows the counters, probes and
// ports that were declared on it. One that is made of other components is busy when any of them is,
// and otherwise stalled as the first stalled one is.
class Component : public sc_core::sc_module {
 public:
  // Its name below the outermost component: "mac", "reduce.fsm1".
  const std::string& path() const { return path_; }
  Context& context() const { return context_; }
  Clock& clock() const { return clock_; }
  State state() const { return state_; }

  // What the reports and the fault register know of the unit that it is, or is part of. Null for a
  // memory and the sequencer.
  virtual const UnitDescription* description() const;

  // From now on its counts and its memory requests are that layer's, and so is the state that its
  // step ends in.
  void work_for(LayerTag layer) {
    layer_ = layer;
    books_.turn_to(layer);
  }
  LayerTag layer() const { return layer_; }

  // Enters the present state in the books, up to but not including cycle `now`.
  void book_state(Cycle now);

  // Declares a stall cause. Declaring a name again gives the same cause.
  State stall(const std::string& cause, const std::string& description);

  const std::vector<Probe*>& probes() const { return probes_; }
  const std::vector<const ChannelEnd*>& inputs() const { return inputs_; }

  // Its own and those of its parts, in the order of their declaration.
  const std::vector<MemoryPort*>& memory_ports() const { return memory_ports_; }
  const std::vector<InstructionPort*>& instruction_ports() const { return instruction_ports_; }

  ComponentStatistics statistics() const;
  // Far quicker: only its busy cycles, and those of the named counters that it has.
  ComponentStatistics sample(std::span<const std::string_view> counters) const;
  virtual std::string describe_wait() const;

  void add(const Statistic& statistic) { statistics_.push_back(&statistic); }
  void add(Probe& probe) { probes_.push_back(&probe); }
  void add(const ChannelEnd& input) { inputs_.push_back(&input); }
  void add(MemoryPort& port);
  void add(InstructionPort& port);

 protected:
  // Without `clock`, it runs on the core clock.
  Component(const sc_core::sc_module_name& name, Context& context, Clock* clock = nullptr);

  void enter(State state, Cycle now) {
    if (state != state_ || layer_ != state_layer_) {
      change_state(state, now);
    }
  }

 private:
  struct Account {
    StallCycles total;
    State in_whole;         // The same state, as the enclosing component knows it.
    std::size_t entry = 0;  // In the books.
  };

  void change_state(State state, Cycle now);
  void follow_parts(Cycle now);
  const Account& account() const { return accounts_[static_cast<std::size_t>(state_)]; }

  Context& context_;
  Books& books_;
  Clock& clock_;
  Component* whole_;
  std::string path_;
  std::vector<const Component*> parts_;

  std::vector<const Statistic*> statistics_;
  std::vector<Probe*> probes_;
  std::vector<const ChannelEnd*> inputs_;
  std::vector<MemoryPort*> memory_ports_;
  std::vector<InstructionPort*> instruction_ports_;

  State state_ = kIdle;
  LayerTag layer_ = kNoLayer;
  LayerTag state_layer_ = kNoLayer;
  Cycle state_since_ = 0;
  Cycle booked_until_ = 0;
  std::vector<Account> accounts_{{{"idle", "Nothing to do"}, kIdle}, {{"busy", "At work"}, kBusy}};
  Probe busy_probe_{*this, "busy", 1, "1 in each cycle that counts as busy"};
  Probe state_probe_{*this, "state", std::vector<std::string>{"idle", "busy"},
                     "Idle, busy, or the cause of the stall"};
};

}  // namespace lacuna

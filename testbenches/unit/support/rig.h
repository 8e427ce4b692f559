#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <systemc>
#include <utility>

#include "models/arch/machine.h"
#include "models/kernel/context.h"
#include "models/memory/banked_memory.h"
#include "models/sequencer/sequencer.h"

namespace lacuna {

// A sequencer and the on-chip memories, under the protocol monitor, around the units that a test
// attaches. SystemC elaborates once per process, so a test builds one rig and runs it once.
class Rig {
 public:
  explicit Rig(const Machine& machine, const TestModes& modes = {.check_protocol = true})
      : context(machine.clock.mhz, modes),
        sequencer("sequencer", context, machine.sequencer),
        scratchpad("scratchpad", context, machine.scratchpad.layout(), machine.memory.ideal),
        pools("pools", context, machine.reduce.layout(), machine.memory.ideal) {
    attach(sequencer);
  }

  void attach(Component& unit) {
    sequencer.attach(unit);
    for (MemoryPort* port : unit.memory_ports()) {
      (port->space() == Space::kPools ? pools : scratchpad).attach(*port);
    }
  }

  void emit(Engine engine, const Operation& operation, const Tokens& waits = {},
            std::optional<Guard> guard = std::nullopt) {
    program_[index_of(engine)].push_back({operation, waits, 0, guard});
  }

  // Advances by one cycle, after which the probes show what happened in it. Returns false once the
  // program has finished or faulted.
  bool step() {
    if (!std::exchange(started_, true)) {
      sequencer.start(program_);
    }
    sc_core::sc_start(context.clock().period());
    return sequencer.running() && !context.fault();
  }

  // The cycle in which the last token arrived, or in which a unit faulted.
  Cycle run(Cycle limit = 1'000'000) {
    while (step()) {
      if (context.clock().now() > limit) {
        throw std::runtime_error("the program hangs:\n" + context.describe_waits());
      }
    }
    return context.clock().now() - 1;
  }

  Context context;
  Sequencer sequencer;
  BankedMemory scratchpad;
  BankedMemory pools;

 private:
  Program program_;
  bool started_ = false;
};

template <class Range, class Projection>
auto named(const Range& range, const std::string& name, Projection projection) {
  const auto found = std::ranges::find(range, name, projection);
  if (found == range.end()) {
    throw std::out_of_range("nothing is named " + name);
  }
  return *found;
}

inline std::uint64_t counter(const Component& component, const std::string& name,
                             const std::string& label = "") {
  const auto readings = named(component.statistics().counters, name, &CounterValue::name).readings;
  return named(readings, label, &Reading::label).value;
}

inline Cycle stalled(const Component& component, const std::string& cause) {
  return named(component.statistics().stalls, cause, &StallCycles::cause).cycles;
}

inline const Probe& probe(const Component& component, const std::string& name) {
  return *named(component.probes(), name, &Probe::name);
}

}  // namespace lacuna

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <systemc>
#include <vector>

#include "models/arch/quantities.h"
#include "models/kernel/clock.h"
#include "models/kernel/component.h"

namespace lacuna {

// Looks at the model between two cycles.
class StepObserver {
 public:
  // Before each step. At the first call for a cycle, all earlier ones are complete.
  virtual void before_step(Cycle now) = 0;
  virtual void faulted(const Component& unit, const std::string& message) = 0;

 protected:
  ~StepObserver() = default;
};

// A component whose clock calls step() at most once a cycle.
//
// A unit sleeps unless something asks for it. A busy cycle asks for the next one, and so does each
// push, pop or request on a channel or a port. An arrival asks for the cycle that can first see it,
// and so does a look at something that is still on its way. So a step has to look at whatever it
// waits for, and a step that nobody asked for has to change nothing.
class Unit : public Component, public Clocked {
 public:
  void observe(StepObserver& observer) {
    observer_ = &observer;
    under_test_ = true;
  }

 protected:
  Unit(const sc_core::sc_module_name& name, Context& context, Clock* clock = nullptr);

  // One cycle of work, and the state that it counts as. That state holds until the next step. A
  // HardwareFault from here is reported, and the units halt.
  virtual State step() = 0;

  // A memory does not, so that every request which was sent gets its answer.
  virtual bool halts() const { return true; }

 private:
  void run() final;
  void halt();
  State step_under_test();

  std::vector<Hold> holds_;
  bool under_test_;
  std::optional<std::uint64_t> stall_seed_;
  State frozen_ = kIdle;
  StepObserver* observer_ = nullptr;
};

}  // namespace lacuna

#include "models/kernel/unit.h"

#include "models/arch/errors.h"
#include "models/arch/random.h"

namespace lacuna {
namespace {

// Single cycles and runs of 16, so that queues both hiccup and fill up.
bool freezes(std::uint64_t seed, Cycle cycle) {
  return Random(seed + cycle).below(8) == 0 || Random(~seed + cycle / 16).below(8) == 0;
}

}  // namespace

Unit::Unit(const sc_core::sc_module_name& name, Context& context, Clock* clock)
    : Component(name, context, clock),
      Clocked(this->clock()),
      holds_(context.modes().holds_on(path())),
      under_test_(context.modes().never_sleep || context.modes().random_stalls || !holds_.empty()) {
  if (const auto seed = context.modes().random_stalls) {
    stall_seed_ = Random(*seed, path()).next();
  }
  if (stall_seed_ || !holds_.empty()) {
    frozen_ = stall("injected", "Frozen by the random-stall test mode, or held by a bench");
  }
  context.on_reset([this] { wake_at(this->clock().now() + 1); });
}

void Unit::run() {
  work_for(layer());
  if (context().halted() && halts()) [[unlikely]] {
    return halt();
  }
  try {
    enter(under_test_ ? step_under_test() : step(), now());
  } catch (const HardwareFault& fault) {
    if (observer_ != nullptr) {
      observer_->faulted(*this, fault.what());
    }
    context().raise_fault(*this, fault.what());
    return halt();
  }
  if (state() == kBusy) {
    stay_awake();
  }
}

void Unit::halt() {
  enter(kIdle, now());
  sleep();
  context().stir();
}

State Unit::step_under_test() {
  if (observer_ != nullptr) {
    observer_->before_step(now());
  }
  const bool frozen = (stall_seed_ && freezes(*stall_seed_, now())) || is_held(holds_, now());
  if (frozen || !holds_.empty() || context().modes().never_sleep) {
    stay_awake();
  }
  return frozen ? frozen_ : step();
}

}  // namespace lacuna

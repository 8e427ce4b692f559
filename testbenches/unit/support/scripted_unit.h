#pragma once

#include <functional>
#include <systemc>
#include <vector>

#include "models/kernel/unit.h"

namespace lacuna {

class ScriptedUnit : public Unit {
 public:
  ScriptedUnit(const sc_core::sc_module_name& name, Context& context, Clock* clock = nullptr)
      : Unit(name, context, clock) {}

  std::function<State()> script = [] { return kIdle; };
  std::vector<Cycle> steps;

 private:
  State step() override {
    steps.push_back(now());
    return script();
  }
};

}  // namespace lacuna

#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>

#include "models/arch/engine.h"
#include "models/arch/errors.h"
#include "models/arch/program.h"
#include "models/kernel/channel.h"
#include "models/kernel/latch.h"
#include "models/kernel/unit.h"

namespace lacuna {

// An engine's connection to the sequencer: instructions come in, and tokens go back. An engine may
// accept the next instruction before the last one retires, but it retires them in order, and each
// only when all its writes are acknowledged.
class InstructionPort {
 public:
  InstructionPort(Unit& owner, Engine engine);

  Engine engine() const { return engine_; }

  // The next instruction, or null. It stays valid to the end of the program.
  [[gnu::always_inline]] const Operation* next() {
    const Instruction* const* instruction = issued_.front();
    return instruction != nullptr ? &(*instruction)->operation : nullptr;
  }

  // The same, for an engine that executes one kind only.
  template <class Kind>
  const Kind* next() {
    const Operation* operation = next();
    if (operation != nullptr && !std::holds_alternative<Kind>(*operation)) {
      reject();
    }
    return std::get_if<Kind>(operation);
  }

  [[noreturn]] void reject() const;

  // The layer of the last instruction that it accepted, for the first stage of a pipeline.
  LayerTag layer() const { return layer_; }

  // An engine that had nothing else in hand now works for the instruction's layer.
  void accept() {
    layer_ = (*issued_.front())->layer;
    if (accepted_ == retired_.written()) {
      owner_.work_for(layer_);
    }
    layer_probe_.set(layer_);
    instruction_probe_.set(accepted_++);
    issued_.pop();
  }

  // At most one in a cycle.
  void retire();

  // The state of an engine that has no instruction. Those cycles belong to no layer.
  [[gnu::always_inline]] State vacant() {
    owner_.work_for(kNoLayer);
    return held_.read() ? dependency_ : kIdle;
  }
  State dependency() const { return dependency_; }

 private:
  friend class InstructionTap;
  friend class Sequencer;

  Unit& owner_;
  Engine engine_;
  std::uint32_t accepted_ = 0;
  LayerTag layer_ = kNoLayer;
  Cycle last_retirement_ = kNever;
  Input<const Instruction*> issued_;
  Latch<std::uint32_t> retired_;
  Latch<bool> held_;
  State dependency_;
  Probe layer_probe_;
  Probe instruction_probe_;
};

}  // namespace lacuna

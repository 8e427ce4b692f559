#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "models/arch/program.h"
#include "models/kernel/memory_port.h"
#include "models/kernel/reset.h"
#include "tlm/ring.h"

namespace lacuna {

// Reads the count of each engine's next instruction from the scratchpad, if that has a guard.
class GuardReader {
 public:
  explicit GuardReader(Unit& sequencer)
      : port_(sequencer, "guards", Space::kScratchpad, 1, kEngines) {
    restore_on_reset(sequencer, counts_, asked_, order_);
  }

  void receive() {
    for (; port_.answer() != nullptr; order_.pop()) {
      counts_[order_.front()] = load<std::uint32_t>(port_.answer()->data().data(), 0);
      port_.pop();
    }
  }

  // By how much the count is above the guard's `first`. Nothing until it has been read.
  std::optional<std::size_t> excess(Engine engine, const Instruction& instruction) {
    const std::size_t index = index_of(engine);
    if (!asked_[index] && port_.ready()) {
      asked_[index] = true;
      order_.push() = index;
      port_.read(instruction.guard->count, sizeof(std::uint32_t), instruction.layer);
    }
    if (!counts_[index]) {
      return std::nullopt;
    }
    return *counts_[index] - std::min(*counts_[index], instruction.guard->first);
  }

  // The engine's next instruction reads its own.
  void forget(Engine engine) {
    asked_[index_of(engine)] = false;
    counts_[index_of(engine)].reset();
  }

 private:
  MemoryPort port_;
  std::array<std::optional<std::size_t>, kEngines> counts_{};
  std::array<bool, kEngines> asked_{};
  Ring<std::size_t> order_;  // Of the engines whose reads are on their way.
};

}  // namespace lacuna

#pragma once

#include <array>
#include <cstddef>

#include "models/arch/parameters/dram.h"
#include "models/memory/dram/command.h"
#include "models/memory/dram/constraints.h"

namespace lacuna::dram {

// A channel's bus for reads and writes, and its bus for all other commands. They may be one.
class CommandBuses {
 public:
  static constexpr std::size_t kBuses = 2;
  static constexpr std::size_t bus_of(Kind kind) { return kind > kWrite ? 1 : 0; }

  explicit CommandBuses(const DramParameters& part) : apart_(part.row_bus) {
    for (const Kind kind : {kRead, kWrite, kActivate, kPrecharge, kRefresh}) {
      lengths_[kind] = length_of(kind, part);
    }
  }

  Cycle free_from(std::size_t bus) const { return free_from_[bus]; }
  bool any_free(Cycle cycle) const { return free_from_[0] <= cycle || free_from_[1] <= cycle; }

  void take(Kind kind, Cycle cycle) {
    if (apart_) {
      free_from_[bus_of(kind)] = cycle + lengths_[kind];
    } else {
      free_from_.fill(cycle + lengths_[kind]);
    }
  }

 private:
  std::array<Cycle, kBuses> free_from_{};
  std::array<Cycle, kKinds> lengths_{};
  bool apart_;
};

}  // namespace lacuna::dram

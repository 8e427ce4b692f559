#pragma once

#include <cstdint>
#include <vector>

#include "models/arch/parameters/dram.h"
#include "models/memory/dram/command.h"

namespace lacuna::dram {

// Where the later of two commands on one data bus goes, seen from the earlier.
enum Scope : std::uint8_t { kSameBank, kSameGroup, kOtherGroup, kOtherRank };

// The least time from the last cycle of one command to the last cycle of a later one.
struct Constraint {
  std::vector<Kind> earlier;
  std::vector<Kind> later;
  std::vector<Scope> scopes;
  std::int64_t cycles = 0;
};

// All of a part's rules about two commands. Besides them there are only the command buses, and the
// window of four activates.
std::vector<Constraint> constraints_of(const DramParameters& part);

// The cycles for which a command holds its bus.
Cycle length_of(Kind kind, const DramParameters& part);

}  // namespace lacuna::dram

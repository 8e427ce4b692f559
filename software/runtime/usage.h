#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "models/arch/causes.h"
#include "models/arch/tally.h"
#include "models/arch/unit_description.h"

namespace lacuna {

// One of the machine's units.
struct UnitRecord {
  std::string name;
  const UnitDescription* description = nullptr;
};

// Bytes that have to cross the DRAM bus.
struct LeastTraffic {
  std::uint64_t bytes() const { return read_bytes + write_bytes; }

  LeastTraffic& operator+=(const LeastTraffic& other) {
    read_bytes += other.read_bytes;
    write_bytes += other.write_bytes;
    return *this;
  }

  std::uint64_t read_bytes = 0;
  std::uint64_t write_bytes = 0;
};

// What one layer, or a whole run, took of the machine.
struct Usage {
  Cycle cycles = 0;            // Of the critical path.
  Cycle sequencer_cycles = 0;  // Those of them in which no instruction of the path was under way.
  std::array<EngineTime, kEngines> engines{};
  Tally counts;
  LeastTraffic least;      // For any program.
  LeastTraffic unspilled;  // For the compiler's, however large the scratchpad.
};

}  // namespace lacuna

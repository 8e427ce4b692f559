#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "models/arch/hold.h"

namespace lacuna {

// Ways to put the model under strain, or to spare it work. Only timing_only may change a result,
// and only random stalls and holds may change a cycle count.
struct TestModes {
  std::vector<Hold> holds_on(const std::string& path) const {
    std::vector<Hold> found = holds;
    std::erase_if(found, [&](const Hold& hold) { return hold.path != path; });
    return found;
  }

  bool check_protocol = false;
  bool never_sleep = false;                    // Step every unit in every cycle.
  std::optional<std::uint64_t> random_stalls;  // The seed by which units freeze.
  std::optional<std::uint64_t> shuffle_units;  // The seed of the order in which units are built.
  std::vector<Hold> holds;

  // The units move every byte but compute none. Counters that depend on values take the costliest.
  bool timing_only = false;
};

}  // namespace lacuna

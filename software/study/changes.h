#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "software/study/records.h"

namespace lacuna::study {

// One entry of stats.json that differs between two runs.
struct Change {
  enum class Kind : std::uint8_t {
    kConfiguration,
    kStatus,
    kExtrapolated,
    kCycles,
    kStalls,
    kBytes,
    kEnergy,
    kLayers,
    kCounters
  };

  // The configuration is no result, and never does. Other counters, which are small and swing
  // widely, do only where nothing is tolerated.
  bool exceeds(double tolerance) const;

  Kind kind = Kind::kCounters;
  std::string key;
  std::string before;  // Empty where a run has no such entry.
  std::string after;

  // Signed. A number of cycles changes by a share of the first run's cycles, and any other number
  // by a share of what it was.
  double size = 0;
};

constexpr std::array<std::string_view, 9> kChangeKindNames{
    "Configuration", "Status", "Extrapolated", "Cycles",        "Stalls",
    "Bytes",         "Energy", "Layers",       "Other counters"};

// Kind by kind, the largest first. Host times are left out.
std::vector<Change> changes_between(const RunStats& before, const RunStats& after);

}  // namespace lacuna::study

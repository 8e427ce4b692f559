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

  bool is_one_sided() const { return before.empty() || after.empty(); }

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

// Whether it is a parameter that the version of one run lacks, and that the other left as it is.
bool is_default_of_one_version(const Change& change);

// Kind by kind, the largest first, and counters that only one run has last. Host times are left
// out.
std::vector<Change> changes_between(const RunStats& before, const RunStats& after);

}  // namespace lacuna::study

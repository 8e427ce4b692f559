#include "models/memory/latency.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace lacuna {

Latency::Latency(Component& owner, std::string name, std::string description)
    : Statistic(owner, std::move(name), "cycles", std::move(description)) {}

std::vector<Reading> Latency::readings() const {
  return {{"min", histogram_.least()},
          {"p50", histogram_.percentile(50)},
          {"p90", histogram_.percentile(90)},
          {"p99", histogram_.percentile(99)},
          {"max", histogram_.greatest()}};
}

void CycleHistogram::record_long(Cycle cycles) {
  const std::size_t shift = std::bit_width(cycles >> (kStepBits + 1));
  const std::size_t bin = (shift << kStepBits) + (cycles >> shift);
  counts_.resize(std::max(counts_.size(), bin + 1));
  ++counts_[bin];
  greatest_ = std::max(greatest_, cycles);
  known_below_ = std::min<Cycle>(greatest_ + 1, 2 << kStepBits);
}

Cycle CycleHistogram::percentile(std::uint64_t percent) const {
  return smallest(ceil_div(std::reduce(counts_.begin(), counts_.end()) * percent, 100));
}

// The `rank`-th smallest, from 1; 0 if there is none.
Cycle CycleHistogram::smallest(std::uint64_t rank) const {
  std::uint64_t seen = 0;
  for (std::size_t bin = 0; bin < counts_.size(); ++bin) {
    seen += counts_[bin];
    if (seen >= rank) {
      const std::size_t shift = std::max<std::size_t>(bin >> kStepBits, 1) - 1;
      return (bin - (shift << kStepBits)) << shift;
    }
  }
  return 0;
}

}  // namespace lacuna

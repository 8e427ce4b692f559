#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "models/arch/quantities.h"
#include "models/kernel/counter.h"

namespace lacuna {

// Percentiles are exact below 2,048, and rounded down to 11 significant bits above.
class CycleHistogram {
 public:
  void record(Cycle cycles) {
    if (cycles < known_below_) [[likely]] {
      ++counts_[cycles];
    } else {
      record_long(cycles);
    }
  }

  // These are 0 while it is empty.
  Cycle least() const { return smallest(1); }
  Cycle percentile(std::uint64_t percent) const;
  Cycle greatest() const { return greatest_; }

 private:
  static constexpr std::size_t kStepBits = 10;  // Each doubling has this many bits of bins.

  void record_long(Cycle cycles);
  Cycle smallest(std::uint64_t rank) const;

  std::vector<std::uint64_t> counts_;
  Cycle greatest_ = 0;
  Cycle known_below_ = 0;  // Shorter ones have a bin of their own, and are not the greatest.
};

// Reports the least, the greatest and the percentiles p50, p90 and p99 of what it records.
class Latency final : public Statistic {
 public:
  Latency(Component& owner, std::string name, std::string description);

  void record(Cycle cycles) { histogram_.record(cycles); }

 private:
  std::vector<Reading> readings() const override;

  CycleHistogram histogram_;
};

}  // namespace lacuna

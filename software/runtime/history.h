#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "models/arch/statistics.h"
#include "software/runtime/usage.h"

namespace lacuna {

// The statistics of the component of that name, as they are now.
using StatisticsReader = std::function<const ComponentStatistics&(std::string_view)>;

// Totals at the ends of equal slices of a run. Their number is bounded: whenever it would be
// passed, neighbours are joined and slices become twice as long.
class History {
 public:
  // All that it reads, beside the units' busy cycles.
  static constexpr auto kCounters = std::to_array<std::string_view>(
      {"read_bursts", "write_bursts", "read_bytes", "write_bytes", "conflicts_by_bank"});

  struct Sample {
    Cycle cycle = 0;
    std::vector<std::uint64_t> busy;            // By unit. Empty in the first sample.
    std::array<std::uint64_t, 2> dram_bytes{};  // Read, then written.
    std::array<std::uint64_t, 2> scratchpad_bytes{};
    std::vector<std::uint64_t> conflicts_by_bank;
  };

  // A good guess of the run's length spares the samples that would only be joined.
  explicit History(Cycle expected_cycles, std::size_t dram_burst_bytes = 64);
  History() : History(0) {}

  Cycle slice_cycles() const { return slice_cycles_; }
  Cycle next_cycle() const { return samples_.size() * slice_cycles_; }

  // After next_cycle(), and after the run's last cycle.
  void sample(Cycle now, std::span<const UnitRecord> units, const StatisticsReader& read);

  // The first is that of cycle 0, with nothing done. The last slice may be short.
  const std::vector<Sample>& samples() const { return samples_; }

 private:
  Cycle slice_cycles_;
  std::size_t dram_burst_bytes_;
  std::vector<Sample> samples_{1};
};

}  // namespace lacuna

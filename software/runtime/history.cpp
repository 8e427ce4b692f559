#include "software/runtime/history.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "software/runtime/run_record.h"

namespace lacuna {
namespace {

// A sample takes as long as some tens of cycles do, so only long slices come in great numbers.
constexpr Cycle kShortestSlice = 16;
constexpr Cycle kLongSlice = 16384;
constexpr std::size_t kMostShortSlices = 64;
constexpr std::size_t kMostLongSlices = 256;

}  // namespace

History::History(Cycle expected_cycles, std::size_t dram_burst_bytes)
    : slice_cycles_(std::max(
          {kShortestSlice, std::min(std::bit_ceil(expected_cycles / kMostShortSlices), kLongSlice),
           std::bit_ceil(expected_cycles / kMostLongSlices)})),
      dram_burst_bytes_(dram_burst_bytes) {}

void History::sample(Cycle now, std::span<const UnitRecord> units, const StatisticsReader& read) {
  if (now == samples_.back().cycle) {
    return;
  }
  Sample& sample = samples_.emplace_back(Sample{now});
  for (const UnitRecord& unit : units) {
    sample.busy.push_back(read(unit.name).busy);
  }
  sample.dram_bytes = {counter_value(read("dram"), "read_bursts") * dram_burst_bytes_,
                       counter_value(read("dram"), "write_bursts") * dram_burst_bytes_};
  sample.scratchpad_bytes = {counter_value(read("scratchpad"), "read_bytes"),
                             counter_value(read("scratchpad"), "write_bytes")};
  for (const Reading& bank : readings_of(read("scratchpad"), "conflicts_by_bank")) {
    sample.conflicts_by_bank.push_back(bank.value);
  }

  const std::size_t most = slice_cycles_ < kLongSlice ? kMostShortSlices : kMostLongSlices;
  if (samples_.size() > most) {
    for (std::size_t kept = 1; kept <= most / 2; ++kept) {
      samples_[kept] = std::move(samples_[2 * kept]);
    }
    samples_.resize(most / 2 + 1);
    slice_cycles_ *= 2;
  }
}

}  // namespace lacuna

#include "models/arch/parameters/dram.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <string_view>

#include "models/arch/errors.h"
#include "models/arch/quantities.h"

namespace lacuna {
namespace {

// DDR5 has same-bank refresh only in its fine-granularity mode, which comes round twice as often.
std::size_t refresh_rounds(const DramParameters& dram) {
  return dram.refresh == RefreshMode::kSameBank ? 2 : 1;
}

// Between two refreshes there has to be time to close every rank, and then to open a row and use
// it. Refreshes of a few banks overlap, but each has to leave room for an activate before the next.
void check_refresh(const DramParameters& dram) {
  const std::size_t sets = dram.refresh_sets();
  const std::size_t commands =
      dram.pseudo_channels * (dram.activate_cycles + dram.column_cycles + dram.precharge_cycles);
  const std::size_t precharge = std::max(dram.pseudo_channels * dram.precharge_cycles, dram.tppd());
  const std::size_t close =
      std::max({dram.tras(), dram.trtp(), dram.cwl + dram.burst_cycles() + dram.twr}) +
      dram.banks_per_rank() / sets * precharge + dram.trp + commands - 2;
  const std::size_t trrd = std::max(dram.trrd_s(), dram.trrd_l());
  // Activates that leave no gap on the one command bus may open every bank before any is used.
  const std::size_t round = dram.pseudo_channels * dram.ranks * dram.activate_cycles;
  const bool fill_the_bus =
      !dram.row_bus && std::min(dram.trrd_s(), dram.trrd_l()) <= round && dram.tfaw <= 4 * round;
  const std::size_t use = std::max(dram.tfaw(), trrd) + std::max(dram.trcd(), dram.trcd_wr()) +
                          (fill_the_bus ? dram.banks_per_rank() * round : 0);
  const bool all_bank = dram.refresh == RefreshMode::kAllBank;
  const Count& trfc = all_bank ? dram.trfc : dram.trfc_pb;
  const std::size_t turn = std::max(close, dram.trrefd + commands) + trrd;
  const std::size_t least =
      all_bank ? trfc + dram.ranks * close + use
               : refresh_rounds(dram) * std::max(dram.ranks * sets * turn, 2 * (trfc + turn + use));
  if (dram.trefi != 0 && dram.trefi < least) {
    throw InputError(
        "{}: found {}, expected 0 or at least {}, to leave time for an access beside {} = {}{}",
        dram.trefi.key(), dram.trefi(), least, trfc.key(), trfc(),
        all_bank ? "" : "; dram.refresh=all_bank may need less");
  }
}

void expect_multiple(const Count& count, std::size_t of, std::string_view what) {
  if (count % of != 0) {
    throw InputError("{}: found {}, expected a multiple of {} of {} bytes", count.key(), count(),
                     what, of);
  }
}

void check_organisation(const DramParameters& dram) {
  for (const Count* count : {&dram.bus_bits, &dram.data_rate, &dram.burst_bytes}) {
    if (!std::has_single_bit((*count)())) {
      throw InputError("{}: found {}, expected a power of two", count->key(), (*count)());
    }
  }
  if (dram.burst_cycles() == 0) {
    throw InputError("{}: found {}, expected at most {}, so that a burst of {} bytes takes a cycle",
                     dram.bus_bits.key(), dram.bus_bits(), 8 * dram.burst_bytes / dram.data_rate,
                     dram.burst_bytes());
  }
  if (constexpr int kAddressBits = 54; dram.capacity_bytes() > std::size_t{1} << kAddressBits) {
    throw InputError("{}: found {}, expected fewer, so that an address has at most {} bits",
                     dram.rows.key(), dram.rows(), kAddressBits);
  }
  expect_multiple(dram.row_bytes, kDramLineBytes, "the line");
  expect_multiple(dram.interleave_bytes, kDramLineBytes, "the line");
  expect_multiple(dram.row_bytes, dram.interleave_bytes, dram.interleave_bytes.key());
  if (dram.banks_per_rank() % dram.refresh_banks != 0) {
    throw InputError("{}: found {}, expected a divisor of the {} banks of a rank",
                     dram.refresh_banks.key(), dram.refresh_banks(), dram.banks_per_rank());
  }
}

}  // namespace

void DramParameters::resolve() {
  apply_preset();
  check_organisation(*this);
  fields();
  check_refresh(*this);
}

// Simulated time has whole picoseconds.
double DramParameters::clock_mhz() const { return 1e6 / std::round(tck_ns * 1000); }

double DramParameters::peak_bytes_per_second() const {
  return clock_mhz() * 1e6 * data_buses() * burst_bytes / burst_cycles();
}

std::size_t DramParameters::capacity_bytes() const {
  return data_buses() * ranks * banks_per_rank() * rows * row_bytes;
}

std::size_t DramParameters::answer_cycles(bool write) const {
  const std::size_t latency =
      ceil_div(std::llround(latency_ns * 1000), std::llround(tck_ns * 1000));
  return column_cycles - 1 + (write ? cwl : cl) + burst_cycles() + latency;
}

std::size_t DramParameters::closed_read_cycles() const {
  return activate_cycles + trcd + answer_cycles(false) - column_cycles;
}

std::size_t DramParameters::refresh_sets() const {
  const std::array<std::size_t, 3> sets{1, banks_per_rank() / refresh_banks, banks};
  return sets[static_cast<std::size_t>(refresh())];
}

std::size_t DramParameters::refresh_interval_cycles() const {
  return trefi / (ranks * refresh_sets() * refresh_rounds(*this));
}

std::array<DramField, 6> DramParameters::fields() const {
  constexpr std::array<std::string_view, 6> kNames{"ro", "ra", "ba", "co", "bg", "ch"};
  const std::string_view text = mapping();
  std::array<DramField, 6> result{};
  unsigned seen = 0;
  for (std::size_t place = 0; text.size() == 2 * result.size() && place < result.size(); ++place) {
    const auto field = std::ranges::find(kNames, text.substr(2 * place, 2)) - kNames.begin();
    result[place] = static_cast<DramField>(field);
    seen |= 1U << field;
  }
  if (seen != (1U << result.size()) - 1) {
    throw InputError("{}: found '{}', expected {}", mapping.key(), text, mapping.allowed());
  }
  return result;
}

}  // namespace lacuna

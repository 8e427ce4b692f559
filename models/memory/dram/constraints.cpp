#include "models/memory/dram/constraints.h"

namespace lacuna::dram {

std::vector<Constraint> constraints_of(const DramParameters& part) {
  const auto t = [](std::size_t cycles) { return static_cast<std::int64_t>(cycles); };
  const std::int64_t burst = t(part.burst_cycles());
  const std::int64_t read_end = t(part.cl) + burst;
  const std::int64_t write_end = t(part.cwl) + burst;
  const std::int64_t rest = t(part.trtrs);
  const bool all_bank = part.refresh == RefreshMode::kAllBank;

  const std::vector<Kind> column{kRead, kWrite};
  const std::vector<Kind> opening{kActivate, kRefresh};
  const std::vector<Scope> rank{kSameGroup, kOtherGroup};
  const std::vector<Scope> bus{kSameGroup, kOtherGroup, kOtherRank};
  const std::vector<Scope> rank_in_parts = all_bank ? std::vector<Scope>{} : rank;

  // clang-format off
  return {
    // A row's life.
    {{kActivate},  {kRead},      {kSameBank},   t(part.trcd)},
    {{kActivate},  {kWrite},     {kSameBank},   t(part.trcd_wr)},
    {{kActivate},  {kPrecharge}, {kSameBank},   t(part.tras)},
    {{kRead},      {kPrecharge}, {kSameBank},   t(part.trtp)},
    {{kWrite},     {kPrecharge}, {kSameBank},   write_end + t(part.twr)},
    {{kPrecharge}, opening,      {kSameBank},   t(part.trp)},
    {{kRefresh},   opening,      {kSameBank},   t(all_bank ? part.trfc : part.trfc_pb)},
    // Rows of different banks.
    {{kActivate},  {kActivate},  {kSameGroup},  t(part.trrd_l)},
    {{kActivate},  {kActivate},  {kOtherGroup}, t(part.trrd_s)},
    {{kPrecharge}, {kPrecharge}, rank,          t(part.tppd)},
    {{kActivate},  {kRefresh},   rank_in_parts, t(part.trrd_s)},
    {{kRefresh},   opening,      rank_in_parts, t(part.trrefd)},
    // Columns.
    {{kRead},      column,       {kSameGroup},  t(part.tccd_l)},
    {{kWrite},     {kRead},      {kSameGroup},  t(part.tccd_l)},
    {{kWrite},     {kWrite},     {kSameGroup},  t(part.tccd_l_wr)},
    {column,       column,       {kOtherGroup}, t(part.tccd_s)},
    {{kWrite},     {kRead},      {kSameGroup},  write_end + t(part.twtr_l)},
    {{kWrite},     {kRead},      {kOtherGroup}, write_end + t(part.twtr_s)},
    {{kRead},      {kWrite},     rank,          t(part.trtw)},
    // The data bus, which rests when its driver changes. The controller drives all writes.
    {{kRead},      {kRead},      rank,          burst},
    {{kRead},      {kRead},      {kOtherRank},  burst + rest},
    {{kWrite},     {kWrite},     bus,           burst},
    {{kRead},      {kWrite},     bus,           read_end + rest - t(part.cwl)},
    {{kWrite},     {kRead},      bus,           write_end + rest - t(part.cl)},
  };
  // clang-format on
}

Cycle length_of(Kind kind, const DramParameters& part) {
  if (kind == kActivate) {
    return part.activate_cycles;
  }
  return kind <= kWrite ? part.column_cycles : part.precharge_cycles;
}

}  // namespace lacuna::dram

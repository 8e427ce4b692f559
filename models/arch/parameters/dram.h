#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "models/arch/parameters/parameter.h"

namespace lacuna {

constexpr std::size_t kDramLineBytes = 64;  // What the address map keeps together.
constexpr std::size_t kBurstBytes = 64;     // The longest burst. dram.burst_bytes has the part's.

enum class DramPreset : std::uint8_t {
  kDdr4,
  kHbm2,
  kLpddr4,
  kDdr5,
  kLpddr5,
  kHbm2e,
  kHbm3,
  kHbm2Pseudo,
  kLpddr4Narrow
};
constexpr std::size_t kDramPresets = 9;

enum class PagePolicy : std::uint8_t { kOpen, kOpenAdaptive, kClosed, kClosedAdaptive };
enum class RefreshMode : std::uint8_t { kAllBank, kPerBank, kSameBank };
enum class DramField : std::uint8_t { kRow, kRank, kBank, kColumn, kBankGroup, kChannel };

// The values here are those of DDR4-3200. Another preset replaces each one that was not set.
struct DramParameters : Section {
  DramParameters() : Section("dram") {}

  void resolve();

  double clock_mhz() const;
  double peak_bytes_per_second() const;
  std::size_t capacity_bytes() const;
  std::size_t burst_cycles() const { return burst_bytes * 8 / (data_rate * bus_bits); }
  std::size_t data_buses() const { return channels * pseudo_channels; }
  std::size_t banks_per_rank() const { return bank_groups * banks; }

  // From the first cycle of a read or a write command to its answer.
  std::size_t answer_cycles(bool write) const;

  // From the first cycle of an activate to the answer of a read of one burst.
  std::size_t closed_read_cycles() const;

  // A refresh takes one of so many sets of a rank's banks: those whose numbers are equal modulo it.
  std::size_t refresh_sets() const;

  // From one refresh command on a data bus to the next; 0 if there are none.
  std::size_t refresh_interval_cycles() const;

  // The fields of `mapping`, from the top of the address.
  std::array<DramField, 6> fields() const;

  Choice<DramPreset> preset{this,
                            "preset",
                            DramPreset::kDdr4,
                            {"ddr4_3200", "hbm2", "lpddr4", "ddr5_4800", "lpddr5_6400", "hbm2e",
                             "hbm3", "hbm2_pc", "lpddr4_x16"},
                            "The part, which gives the default of its shape and timings"};
  Count channels{this, "channels", 1, {1, 64}, "channels", "Independent channels, or sub-channels"};
  Count pseudo_channels{
      this,       "pseudo_channels",
      1,          {1, 4},
      "channels", "Data buses, each with its own ranks, that share a channel's command buses"};
  Count ranks{this, "ranks", 2, {1, 16}, "ranks", "Ranks on each data bus"};
  Count bank_groups{this, "bank_groups", 4, {1, 16}, "groups", "Bank groups in a rank"};
  Count banks{this, "banks", 4, {1, 16}, "banks", "Banks in a group"};
  Count rows{this, "rows", 65536, {1, 1 << 20}, "rows", "Rows in a bank"};
  Count row_bytes{this, "row_bytes", 8192, {64, 65536}, "bytes", "A row: a multiple of 64"};
  Count bus_bits{this, "bus_bits", 64, {8, 256}, "bits", "Width of a data bus: a power of two"};
  Count data_rate{this,    "data_rate", 2,
                  {1, 16}, "transfers", "Transfers in a cycle: a power of two"};
  Count burst_bytes{this,     "burst_bytes", 64,
                    {32, 64}, "bytes",       "What a read or a write moves: 32 or 64"};
  Flag row_bus{this, "row_bus", false,
               "Activates, precharges and refreshes have a command bus of their own"};

  Word mapping{this, "mapping", "rorabacobgch", "ro, ra, ba, co, bg and ch, once each in any order",
               "Address fields from the top: row, rank, bank, column, bank group, channel"};
  Count interleave_bytes{
      this,    "interleave_bytes",
      64,      {64, 65536},
      "bytes", "Bytes of a row that lie below those fields: a multiple of 64 that divides it"};
  Flag bank_hash{this, "bank_hash", false, "XOR the row into the bank and its group"};
  Flag channel_hash{this, "channel_hash", false, "XOR the fields above the channel into it"};

  Count queue_depth{this,    "queue_depth",
                    32,      {1, 4096},
                    "lines", "Reads, and writes, that wait in a controller for their bank's queue"};
  Count bank_queue_depth{this,    "bank_queue_depth",
                         8,       {1, 256},
                         "lines", "Accesses that the scheduler sees for each bank"};
  Count row_hit_limit{this,    "row_hit_limit",
                      4,       {1, 1 << 20},
                      "lines", "Accesses to a row after which waiting hits no longer keep it open"};
  Count write_wait = timing("write_wait", 2048, "Writes that have waited this long form a batch");
  Choice<PagePolicy> page_policy{this,
                                 "page_policy",
                                 PagePolicy::kOpen,
                                 {"open", "open_adaptive", "closed", "closed_adaptive"},
                                 "When an access closes its row"};
  Choice<RefreshMode> refresh{this,
                              "refresh",
                              RefreshMode::kAllBank,
                              {"all_bank", "per_bank", "same_bank"},
                              "Which banks a refresh takes"};
  Count refresh_banks{this,    "refresh_banks",
                      1,       {1, 256},
                      "banks", "Banks that a per-bank refresh takes: it divides those of a rank"};
  Real latency_ns{this,        "latency_ns", 0,
                  {0, 10'000}, "ns",         "Through the controller and the PHY, there and back"};

  Real tck_ns{this, "tck_ns", 0.63, {0.05, 100}, "ns", "Period of the DRAM clock"};
  Count activate_cycles = length("activate_cycles", "An activate on the command bus");
  Count column_cycles = length("column_cycles", "A read or a write on the command bus");
  Count precharge_cycles =
      length("precharge_cycles", "A precharge or a refresh on the command bus");
  Count cl = timing("cl", 22, "From a read to its data");
  Count cwl = timing("cwl", 16, "From a write to its data");
  Count trcd = timing("trcd", 22, "From an activate to a read");
  Count trcd_wr = timing("trcd_wr", 22, "From an activate to a write");
  Count trp = timing("trp", 22, "From a precharge to an activate or refresh");
  Count tras = timing("tras", 52, "From an activate to a precharge");
  Count trfc = timing("trfc", 560, "From an all-bank refresh to an activate");
  Count trfc_pb =
      timing("trfc_pb", 280, "From a per-bank or same-bank refresh to an activate of its banks");
  Count trrefd =
      timing("trrefd", 8, "From such a refresh to an activate or refresh of other banks");
  Count trefi = timing("trefi", 12480, "Between refreshes of a rank; 0 turns refresh off");
  Count trrd_s = timing("trrd_s", 4, "Between activates in different bank groups");
  Count trrd_l = timing("trrd_l", 8, "Between activates in one bank group");
  Count tccd_s = timing("tccd_s", 4, "Between reads or writes in different bank groups");
  Count tccd_l = timing("tccd_l", 8, "Between reads, or a read and a write, in one bank group");
  Count tccd_l_wr = timing("tccd_l_wr", 8, "Between writes in one bank group");
  Count twtr_s = timing("twtr_s", 4, "From the end of write data to a read in another group");
  Count twtr_l = timing("twtr_l", 12, "From the end of write data to a read in the same group");
  Count tfaw = timing("tfaw", 34, "A rank takes at most four activates in this window");
  Count twr = timing("twr", 24, "From the end of write data to a precharge");
  Count trtp = timing("trtp", 12, "From a read to a precharge");
  Count trtw = timing("trtw", 0, "From a read to a write in one rank");
  Count tppd = timing("tppd", 0, "Between precharges in one rank");
  Count trtrs = timing("trtrs", 1, "Rest on the data bus when another device drives it");

 private:
  void apply_preset();

  Count length(const char* name, const char* description) {
    return {this, name, 1, {1, 16}, "DRAM cycles", description};
  }
  Count timing(const char* name, std::size_t cycles, const char* description) {
    return {this, name, cycles, {0, 1'000'000}, "DRAM cycles", description};
  }
};

}  // namespace lacuna

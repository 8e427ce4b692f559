#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "models/arch/parameters/dram.h"
#include "models/memory/dram/command.h"

namespace lacuna {

// Names the rules that a log of one channel's commands breaks. It shares nothing with the model's
// timing, and of the part it reads only the parameters. It looks at every pair of commands as a
// data sheet states the rule, and at when each is on a command bus and each burst on a data bus.
class TimingChecker {
 public:
  explicit TimingChecker(const DramParameters& part)
      : part_(part),
        rank_banks_(part.bank_groups * part.banks),
        banks_(part.pseudo_channels * part.ranks * rank_banks_) {}

  std::set<std::string> check(const std::vector<dram::Command>& log) {
    constexpr Cycle kHorizon = 200;  // Longer than any rule but those of a refresh's own banks.
    for (std::size_t index = 0; index < log.size(); ++index) {
      const Command& command = log[index];
      command.kind == dram::kRefresh ? check_refresh(command) : check_bank(command);
      check_deadlines(command.cycle);
      std::size_t activates = 0;
      for (std::size_t before = index;
           before-- > 0 && log[before].cycle + kHorizon > command.cycle;) {
        const Command& earlier = log[before];
        check_command_bus(earlier, command);
        if (earlier.pseudo_channel == command.pseudo_channel) {
          check_rows(earlier, command);
          check_columns(earlier, command);
        }
        if (both(earlier, dram::kActivate, command, dram::kActivate) &&
            rank(earlier) == rank(command) && ++activates == 4) {
          rule("tfaw", end(command) >= end(earlier) + part_.tfaw);
        }
      }
    }
    return broken_;
  }

 private:
  using Command = dram::Command;

  struct Bank {
    std::optional<std::uint32_t> row;
    Cycle may_close = 0;  // For an automatic precharge.
    Cycle closed_itself = 0;
    Cycle precharged = 0;
    Cycle refreshed = 0;
    std::uint64_t refreshes = 0;
  };

  static bool both(const Command& a, dram::Kind a_kind, const Command& b, dram::Kind b_kind) {
    return a.kind == a_kind && b.kind == b_kind;
  }

  // These count through the whole channel.
  std::size_t bank(const Command& command) const {
    return command.pseudo_channel * part_.ranks * rank_banks_ + command.bank;
  }
  std::size_t group(const Command& command) const { return bank(command) / part_.banks; }
  std::size_t rank(const Command& command) const { return bank(command) / rank_banks_; }

  // A device acts in a command's last cycle.
  Cycle end(const Command& command) const {
    if (command.moves_data()) {
      return command.cycle + part_.column_cycles - 1;
    }
    return command.cycle - 1 +
           (command.kind == dram::kActivate ? part_.activate_cycles : part_.precharge_cycles);
  }
  Cycle data_begin(const Command& command) const {
    return end(command) + (command.kind == dram::kRead ? part_.cl() : part_.cwl());
  }
  Cycle data_end(const Command& command) const {
    return data_begin(command) + part_.burst_bytes * 8 / part_.bus_bits / part_.data_rate;
  }
  bool all_bank() const { return part_.refresh == RefreshMode::kAllBank; }

  void rule(const char* name, bool kept) {
    if (!kept) {
      broken_.insert(name);
    }
  }

  // LPDDR5 refreshes banks n and n + 8 together, and DDR5 one bank of every group.
  bool refreshes(const Command& command, std::size_t in_rank) const {
    const std::size_t named = command.bank % rank_banks_;
    const std::size_t apart =
        part_.refresh == RefreshMode::kSameBank ? part_.banks : rank_banks_ / part_.refresh_banks;
    return all_bank() || in_rank % apart == named % apart;
  }

  void check_idle(const Bank& state, const Command& command) {
    rule("bank state", !state.row);
    rule("trp", end(command) >= state.precharged);
    rule("automatic precharge", end(command) >= state.closed_itself);
    rule(all_bank() ? "trfc" : "trfc_pb", end(command) >= state.refreshed);
  }

  void check_refresh(const Command& command) {
    Bank* const first = &banks_[rank(command) * rank_banks_];
    const std::uint64_t round =
        std::ranges::min_element(first, first + rank_banks_, {}, &Bank::refreshes)->refreshes;
    for (std::size_t index = 0; index < rank_banks_; ++index) {
      if (refreshes(command, index)) {
        check_idle(first[index], command);
        rule("one refresh a round", first[index].refreshes++ == round);
        first[index].refreshed = end(command) + (all_bank() ? part_.trfc : part_.trfc_pb);
      }
    }
  }

  void check_bank(const Command& command) {
    Bank& state = banks_[bank(command)];
    if (command.kind == dram::kActivate) {
      check_idle(state, command);
      state.row = command.transfer.row;
      state.may_close = end(command) + part_.tras;
    } else if (command.kind == dram::kPrecharge) {
      rule("bank state", state.row.has_value());
      state.row.reset();
      state.precharged = end(command) + part_.trp;
    } else {
      rule("access to a closed row", state.row == command.transfer.row);
      state.may_close =
          std::max(state.may_close, command.kind == dram::kRead ? end(command) + part_.trtp
                                                                : data_end(command) + part_.twr);
      if (command.closes) {
        state.row.reset();
        state.closed_itself = state.may_close + part_.trp;
      }
    }
  }

  void check_deadlines(Cycle now) {
    const Cycle period = part_.trefi / (part_.refresh == RefreshMode::kSameBank ? 2 : 1);
    for (const Bank& state : banks_) {
      rule("trefi", period == 0 || now < (state.refreshes + 2) * period);
    }
  }

  void check_command_bus(const Command& a, const Command& b) {
    const bool same_bus = !part_.row_bus || a.moves_data() == b.moves_data();
    rule("order", b.cycle >= a.cycle);
    rule("command bus", !same_bus || b.cycle > end(a));
  }

  void check_rows(const Command& a, const Command& b) {
    using namespace dram;
    const auto after = [&](const char* name, bool applies, Cycle from, Cycle gap) {
      rule(name, !applies || end(b) >= from + gap);
    };
    const bool same_bank = bank(a) == bank(b);
    const bool same_group = group(a) == group(b);
    const bool same_rank = rank(a) == rank(b);
    const bool activates = both(a, kActivate, b, kActivate);
    const bool in_parts = same_rank && !all_bank();
    after("trcd", same_bank && both(a, kActivate, b, kRead), end(a), part_.trcd);
    after("trcd_wr", same_bank && both(a, kActivate, b, kWrite), end(a), part_.trcd_wr);
    after("tras", same_bank && both(a, kActivate, b, kPrecharge), end(a), part_.tras);
    after("trtp", same_bank && both(a, kRead, b, kPrecharge), end(a), part_.trtp);
    after("twr", same_bank && both(a, kWrite, b, kPrecharge), data_end(a), part_.twr);
    after("trrd_l", same_group && activates, end(a), part_.trrd_l);
    after("trrd_s", same_rank && !same_group && activates, end(a), part_.trrd_s);
    after("tppd", same_rank && both(a, kPrecharge, b, kPrecharge), end(a), part_.tppd);
    after("activate to refresh", in_parts && both(a, kActivate, b, kRefresh), end(a), part_.trrd_s);
    after("trrefd", in_parts && a.kind == kRefresh && (b.kind == kActivate || b.kind == kRefresh),
          end(a), part_.trrefd);
  }

  void check_columns(const Command& a, const Command& b) {
    using namespace dram;
    if (!a.moves_data() || !b.moves_data()) {
      return;
    }
    const auto after = [&](const char* name, bool applies, Cycle from, Cycle gap) {
      rule(name, !applies || end(b) >= from + gap);
    };
    const bool same_group = group(a) == group(b);
    const bool same_rank = rank(a) == rank(b);
    const bool writes = both(a, kWrite, b, kWrite);
    const bool turn = both(a, kWrite, b, kRead);
    after("tccd_l", same_group && !writes, end(a), part_.tccd_l);
    after("tccd_l_wr", same_group && writes, end(a), part_.tccd_l_wr);
    after("tccd_s", same_rank && !same_group, end(a), part_.tccd_s);
    after("twtr_l", same_group && turn, data_end(a), part_.twtr_l);
    after("twtr_s", same_rank && !same_group && turn, data_end(a), part_.twtr_s);
    after("trtw", same_rank && both(a, kRead, b, kWrite), end(a), part_.trtw);
    const bool same_driver = a.kind == b.kind && (same_rank || writes);
    rule("data bus", data_begin(b) >= data_end(a));
    rule("trtrs", same_driver || data_begin(b) >= data_end(a) + part_.trtrs);
  }

  const DramParameters& part_;
  std::size_t rank_banks_;
  std::vector<Bank> banks_;
  std::set<std::string> broken_;
};

}  // namespace lacuna

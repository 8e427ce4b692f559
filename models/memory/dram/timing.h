#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "models/arch/parameters/dram.h"
#include "models/memory/dram/command.h"

namespace lacuna::dram {

// Applies a part's constraints to the devices on one data bus: given the commands so far, the first
// cycle in which each kind of command may begin for each bank.
class Timing {
 public:
  explicit Timing(const DramParameters& part);
  Timing(const Timing&) = delete;
  Timing& operator=(const Timing&) = delete;

  // What the bank's own past allows.
  Cycle bank_allows(std::size_t bank, Kind kind) const { return banks_[bank].from[kind]; }

  // What the other banks and the data bus allow too. It only ever grows.
  Cycle allows(std::size_t bank, Kind kind) const {
    const BankTiming& own = banks_[bank];
    return std::max({own.from[kind], (*own.group)[kind], own.rank->from[kind]});
  }

  // No bank allows it earlier.
  Cycle some_rank_allows(Kind kind) const {
    Cycle first = kNever;
    for (const RankTiming& rank : ranks_) {
      first = std::min(first, rank.from[kind]);
    }
    return first;
  }

  // For how long an activate holds back a refresh of other banks of its rank.
  Cycle activate_to_refresh() const { return activate_to_refresh_; }

  // A refresh is recorded for each of its banks.
  void record(Kind kind, std::size_t bank, Cycle cycle) {
    BankTiming& own = banks_[bank];
    RankTiming& rank = *own.rank;
    const Effects& effects = effects_[kind];
    hold(own.from, effects.bank, cycle);
    hold(*own.group, effects.group, cycle);
    hold(rank.from, effects.rank, cycle);
    if (!effects.other_ranks.empty()) {
      for (RankTiming& other : ranks_) {
        if (&other != &rank) {
          hold(other.from, effects.other_ranks, cycle);
        }
      }
    }
    if (!effects.other_groups.empty()) [[unlikely]] {
      hold_other_groups(own, effects.other_groups, cycle);
    }
    if (kind == kActivate) {
      rank.windows[rank.activates++ % 4] = cycle + tfaw_;
      rank.from[kActivate] = std::max(rank.from[kActivate], rank.windows[rank.activates % 4]);
    }
  }

  // The bank precharges itself as soon as it may, which concerns no other.
  void record_automatic_precharge(std::size_t bank) {
    hold(banks_[bank].from, effects_[kPrecharge].bank, banks_[bank].from[kPrecharge]);
  }

 private:
  using ByKind = std::array<Cycle, kKinds>;  // Of the later command.

  // From the first cycle of a command to the first of a later one.
  struct Gap {
    Kind later;
    Cycle cycles;
  };
  using Gaps = std::vector<Gap>;

  // Of one kind of command. A gap to other groups holds for the whole rank, unless it is longer
  // than that within the group.
  struct Effects {
    Gaps bank;
    Gaps group;
    Gaps rank;
    Gaps other_groups;
    Gaps other_ranks;
  };

  struct RankTiming {
    ByKind from{};
    std::array<Cycle, 4> windows{};  // When each of the last four activates leaves tFAW.
    std::size_t activates = 0;
  };

  struct BankTiming {
    ByKind from{};
    ByKind* group = nullptr;
    RankTiming* rank = nullptr;
  };

  static void hold(ByKind& from, const Gaps& gaps, Cycle cycle) {
    for (const Gap& gap : gaps) {
      from[gap.later] = std::max(from[gap.later], cycle + gap.cycles);
    }
  }
  void hold_other_groups(const BankTiming& bank, const Gaps& gaps, Cycle cycle);

  std::size_t groups_per_rank_;
  Cycle tfaw_;
  Cycle activate_to_refresh_ = 0;
  std::array<Effects, kKinds> effects_;
  std::vector<BankTiming> banks_;
  std::vector<ByKind> groups_;
  std::vector<RankTiming> ranks_;
};

}  // namespace lacuna::dram

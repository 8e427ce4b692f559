#include "models/memory/dram/timing.h"

#include <optional>

#include "models/memory/dram/constraints.h"

namespace lacuna::dram {
namespace {

// By scope: the strictest constraint between two kinds, counted between their first cycles.
std::array<std::optional<Cycle>, 4> gaps_between(Kind earlier, Kind later,
                                                 const std::vector<Constraint>& table,
                                                 const DramParameters& part) {
  const auto shift = static_cast<std::int64_t>(length_of(earlier, part) - length_of(later, part));
  std::array<std::optional<Cycle>, 4> gaps;
  for (const Constraint& rule : table) {
    if (std::ranges::count(rule.earlier, earlier) > 0 &&
        std::ranges::count(rule.later, later) > 0) {
      for (const Scope scope : rule.scopes) {
        gaps[scope] =
            std::max(static_cast<std::int64_t>(gaps[scope].value_or(0)), rule.cycles + shift);
      }
    }
  }
  return gaps;
}

}  // namespace

Timing::Timing(const DramParameters& part)
    : groups_per_rank_(part.bank_groups),
      tfaw_(part.tfaw),
      banks_(part.ranks * part.banks_per_rank()),
      groups_(part.ranks * part.bank_groups),
      ranks_(part.ranks) {
  for (std::size_t bank = 0; bank < banks_.size(); ++bank) {
    banks_[bank].group = &groups_[bank / part.banks];
    banks_[bank].rank = &ranks_[bank / part.banks_per_rank()];
  }

  const std::vector<Constraint> table = constraints_of(part);
  constexpr std::array kAll{kRead, kWrite, kActivate, kPrecharge, kRefresh};
  for (const Kind earlier : kAll) {
    for (const Kind later : kAll) {
      const auto gaps = gaps_between(earlier, later, table, part);
      const Cycle same_group = gaps[kSameGroup].value_or(0);
      const Cycle other_group = gaps[kOtherGroup].value_or(0);
      const auto add = [later](Gaps& list, Cycle cycles, bool matters) {
        if (matters) {
          list.push_back({later, cycles});
        }
      };
      Effects& effects = effects_[earlier];
      add(effects.bank, gaps[kSameBank].value_or(0), gaps[kSameBank].has_value());
      add(effects.group, same_group, same_group != other_group);
      add(other_group <= same_group ? effects.rank : effects.other_groups, other_group,
          other_group > 0);
      add(effects.other_ranks, gaps[kOtherRank].value_or(0),
          gaps[kOtherRank] > 0 && part.ranks > 1);
    }
  }
  activate_to_refresh_ = gaps_between(kActivate, kRefresh, table, part)[kSameGroup].value_or(0);
}

void Timing::hold_other_groups(const BankTiming& bank, const Gaps& gaps, Cycle cycle) {
  const std::size_t first = (bank.rank - ranks_.data()) * groups_per_rank_;
  for (std::size_t group = first; group < first + groups_per_rank_; ++group) {
    if (&groups_[group] != bank.group) {
      hold(groups_[group], gaps, cycle);
    }
  }
}

}  // namespace lacuna::dram

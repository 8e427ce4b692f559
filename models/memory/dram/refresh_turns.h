#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "models/arch/parameters/dram.h"
#include "models/arch/quantities.h"

namespace lacuna::dram {

// When the next refresh of a data bus is due, and for which banks. The ranks take turns. A rank's
// sets of banks may go in any order, but none goes again before all have gone.
class RefreshTurns {
 public:
  explicit RefreshTurns(const DramParameters& part)
      : interval_(part.refresh_interval_cycles()),
        ranks_(part.ranks),
        banks_per_rank_(part.banks_per_rank()),
        sets_(part.refresh_sets()),
        due_(interval_ == 0 ? kNever : interval_),
        owed_(ranks_) {
    for (std::size_t rank = 0; rank < ranks_; ++rank) {
      begin_round(rank);
    }
  }

  Cycle due() const { return due_; }

  // The banks of a set: from its first, up to the end of the rank, at a stride.
  std::uint32_t first() const { return first_; }
  std::uint32_t end() const { return (rank_ + 1) * banks_per_rank_; }
  std::uint32_t stride() const { return sets_; }

  bool in_rank(std::uint32_t bank) const {
    return bank - rank_ * banks_per_rank_ < banks_per_rank_;
  }
  bool covers(std::uint32_t bank) const {
    return in_rank(bank) && (bank + sets_ - first_) % sets_ == 0;
  }

  // Takes the owed set for whose first bank `cost` is least, unless the choice is settled.
  template <class Cost>
  void choose(Cost cost) {
    if (settled_) {
      return;
    }
    const std::vector<std::uint32_t>& owed = owed_[rank_];
    auto least = cost(first_ = owed.front());
    for (std::size_t index = 1; index < owed.size(); ++index) {
      if (const auto own = cost(owed[index]); own < least) {
        least = own;
        first_ = owed[index];
      }
    }
  }
  void settle() { settled_ = true; }

  void pass_on() {
    std::erase(owed_[rank_], first_);
    if (owed_[rank_].empty()) {
      begin_round(rank_);
    }
    rank_ = (rank_ + 1) % ranks_;
    due_ += interval_;
    settled_ = false;
  }

  // The whole rounds that lie well before `now`.
  std::uint64_t rounds_before(Cycle now) const {
    const Cycle round = interval_ * ranks_ * sets_;
    return now <= due_ || now - due_ < 2 * round ? 0 : (now - due_) / round - 1;
  }

  // Returns how many refreshes that was.
  std::uint64_t skip(std::uint64_t rounds) {
    const std::uint64_t refreshes = rounds * ranks_ * sets_;
    due_ += refreshes * interval_;
    return refreshes;
  }

 private:
  void begin_round(std::size_t rank) {
    for (std::uint32_t set = 0; set < sets_; ++set) {
      owed_[rank].push_back(rank * banks_per_rank_ + set);
    }
  }

  const Cycle interval_;
  const std::uint32_t ranks_;
  const std::uint32_t banks_per_rank_;
  const std::uint32_t sets_;
  Cycle due_;
  std::vector<std::vector<std::uint32_t>> owed_;  // By rank: the first bank of each such set.
  std::uint32_t rank_ = 0;
  std::uint32_t first_ = 0;
  bool settled_ = false;
};

}  // namespace lacuna::dram

#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "models/arch/parameters/dram.h"
#include "models/memory/dram/bank_queue.h"
#include "models/memory/dram/bank_set.h"
#include "models/memory/dram/command.h"
#include "models/memory/dram/command_buses.h"
#include "models/memory/dram/refresh_turns.h"
#include "models/memory/dram/timing.h"

namespace lacuna::dram {

enum class Wait : std::uint8_t { kRow, kBus, kRefresh };

// Picks the commands for one data bus: whichever the rules allow first, with the banks taking turns
// at a tie. A refresh that is due goes ahead of all else, and shuts out its banks. It looks
// straight at the next command, so the cycles in between cost nothing.
class Scheduler {
 public:
  Scheduler(const DramParameters& part, CommandBuses& buses);
  Scheduler(const Scheduler&) = delete;
  Scheduler& operator=(const Scheduler&) = delete;

  bool has_room(std::size_t bank) const { return banks_[bank].queue.size() < depth_; }

  // Every command before `now` has to have been issued.
  void push(std::size_t bank, const Transfer& transfer, Cycle now) {
    now_ = std::max(now_, now);
    if (banks_[bank].queue.push(transfer)) {
      list_offers(bank);
      stale_ = true;
    }
  }

  // The cycle of the next command, unless a push or another scheduler's command comes before it.
  Cycle next_cycle() {
    if (stale_) {
      plan();
    }
    return next_.cycle;
  }

  // What holds that command back, and the command itself. Both follow a call of next_cycle().
  Wait wait() const;
  void issue(Command& command);

  // Another scheduler has taken a command bus in `now`.
  void give_way(Cycle now) {
    now_ = std::max(now_, now);
    stale_ |= next_.cycle < buses_.free_from(CommandBuses::bus_of(next_.kind));
  }

  // With nothing queued and every row closed, refreshes repeat exactly, and this may pass over
  // some that lie before `now`. It returns how many.
  bool may_skip(Cycle now) const;
  std::uint64_t skip_refreshes(Cycle now);

 private:
  struct Choice {
    Cycle cycle = kNever;
    std::uint32_t bank = 0;
    Kind kind = kRefresh;
    bool for_refresh = false;
  };

  // An offer, of which the least goes first. From the top: its cycles from now, its bank's turn,
  // its place in the bank's queue, and its kind.
  using Precedence = std::uint64_t;
  static constexpr int kWaitShift = 26;
  static constexpr int kTurnShift = 10;
  static constexpr int kAgeShift = 2;
  static constexpr Precedence kLast = ~Precedence{0};

  struct Bank {
    BankQueue queue;
    unsigned listed = 0;  // Its offers, as `offering_` has them.
    Cycle refreshed = 0;  // When its last refresh let it go.
  };

  // The banks that offer one kind of command.
  struct Offering {
    BankSet banks;
    Cycle floor = kNever;  // None is ready before it.
  };

  void list_offers(std::uint32_t bank) {
    if (banks_[bank].listed != banks_[bank].queue.offers()) {
      relist(bank);
    }
  }
  void relist(std::uint32_t bank);
  void plan();
  void plan_beside_refresh();
  template <class Filter>
  Precedence first_ready(Kind kind, Filter allowed) const;
  std::uint32_t bank_of(Precedence offer) const;
  Cycle cycle_of(Precedence offer) const;
  void choose(Precedence offer);
  std::size_t queued_in_set(std::uint32_t first_bank) const;
  Choice next_for_refresh() const;
  void refresh(Cycle cycle);

  const std::size_t depth_;
  CommandBuses& buses_;
  Timing timing_;
  RefreshTurns turns_;
  std::vector<Bank> banks_;
  std::array<Offering, 4> offering_;
  std::uint32_t first_in_line_ = 0;
  Cycle now_ = 0;
  Choice next_;
  bool stale_ = true;
};

}  // namespace lacuna::dram

#include "models/memory/dram/scheduler.h"

#include <bit>
#include <utility>

namespace lacuna::dram {
namespace {

constexpr std::array kOffered{kRead, kWrite, kActivate, kPrecharge};

}  // namespace

Scheduler::Scheduler(const DramParameters& part, CommandBuses& buses)
    : depth_(part.bank_queue_depth),
      buses_(buses),
      timing_(part),
      turns_(part),
      banks_(part.ranks * part.banks_per_rank(), {BankQueue(part)}) {
  offering_.fill({BankSet(banks_.size())});
}

void Scheduler::relist(std::uint32_t bank) {
  Bank& own = banks_[bank];
  const unsigned offers = own.queue.offers();
  for (unsigned changed = own.listed ^ offers; changed != 0; changed &= changed - 1) {
    const auto kind = static_cast<Kind>(std::countr_zero(changed));
    Offering& offering = offering_[kind];
    offering.banks.flip(bank);
    if ((offers >> kind & 1) != 0) {
      offering.floor = std::min(offering.floor, timing_.allows(bank, kind));
    }
  }
  own.listed = offers;
}

// The search takes the least of plain numbers, since the host would mispredict every comparison.
template <class Filter>
inline Scheduler::Precedence Scheduler::first_ready(Kind kind, Filter allowed) const {
  const Cycle earliest = std::max(now_, buses_.free_from(CommandBuses::bus_of(kind)));
  Precedence best = kLast;
  offering_[kind].banks.for_each([&](std::uint32_t bank) {
    const Cycle ready = std::max(earliest, timing_.allows(bank, kind));
    const auto turn = static_cast<std::uint16_t>(bank - first_in_line_);
    if (allowed(bank, kind, ready)) {
      best = std::min(best, (ready - now_) << kWaitShift | Precedence{turn} << kTurnShift);
    }
  });
  return best == kLast ? kLast
                       : best | banks_[bank_of(best)].queue.position(kind) << kAgeShift | kind;
}

inline std::uint32_t Scheduler::bank_of(Precedence offer) const {
  return static_cast<std::uint16_t>((offer >> kTurnShift) + first_in_line_);
}

inline Cycle Scheduler::cycle_of(Precedence offer) const {
  return offer == kLast ? kNever : now_ + (offer >> kWaitShift);
}

inline void Scheduler::choose(Precedence offer) {
  next_.cycle = cycle_of(offer);
  next_.bank = bank_of(offer);
  next_.kind = static_cast<Kind>(offer % kOffered.size());
  next_.for_refresh = false;
}

// An offer only ever gets later, so a search tells how long its kind can be left alone. The kind
// that may be soonest is searched first, which often spares the others.
void Scheduler::plan() {
  stale_ = false;
  std::array<Cycle, kOffered.size()> floors{};
  for (std::size_t kind = 0; kind < floors.size(); ++kind) {
    floors[kind] =
        std::max(offering_[kind].floor, timing_.some_rank_allows(static_cast<Kind>(kind)));
  }
  Precedence best = kLast;
  while (true) {
    const std::size_t column = floors[kWrite] < floors[kRead] ? kWrite : kRead;
    const std::size_t row = floors[kPrecharge] < floors[kActivate] ? kPrecharge : kActivate;
    const auto kind = static_cast<Kind>(floors[row] < floors[column] ? row : column);
    if (std::exchange(floors[kind], kNever) > now_ + (best >> kWaitShift)) {
      break;
    }
    const Precedence own = first_ready(kind, [](std::uint32_t, Kind, Cycle) { return true; });
    offering_[kind].floor = cycle_of(own);
    best = std::min(best, own);
  }
  choose(best);
  if (next_.cycle >= turns_.due() && turns_.due() != kNever) [[unlikely]] {
    plan_beside_refresh();
  }
}

// It is for the set that holds up least. Other banks go on, but none of them opens a row if that
// would put the refresh off.
void Scheduler::plan_beside_refresh() {
  turns_.choose([this](std::uint32_t first_bank) { return queued_in_set(first_bank); });
  const Choice refresh = next_for_refresh();
  if (refresh.cycle <= next_.cycle) {
    next_ = refresh;
    return;
  }
  const auto allowed = [&](std::uint32_t bank, Kind kind, Cycle ready) {
    const bool delays = kind == kActivate && refresh.kind == kRefresh &&
                        ready + timing_.activate_to_refresh() > refresh.cycle;
    return !(delays ? turns_.in_rank(bank) : turns_.covers(bank));
  };
  if (!allowed(next_.bank, next_.kind, next_.cycle)) {
    Precedence best = kLast;
    for (const Kind kind : kOffered) {
      best = std::min(best, first_ready(kind, allowed));
    }
    choose(best);
    next_ = next_.cycle < refresh.cycle ? next_ : refresh;
  }
}

std::size_t Scheduler::queued_in_set(std::uint32_t first_bank) const {
  std::size_t queued = 0;
  for (std::uint32_t bank = first_bank; bank < turns_.end(); bank += turns_.stride()) {
    queued += banks_[bank].queue.size();
  }
  return queued;
}

// Each open row of the set is closed as soon as it may be, and then the set refreshes.
Scheduler::Choice Scheduler::next_for_refresh() const {
  const Cycle from =
      std::max({now_, buses_.free_from(CommandBuses::bus_of(kRefresh)), turns_.due()});
  Choice precharge;
  Choice refresh{from, turns_.first(), kRefresh, true};
  for (std::uint32_t bank = turns_.first(); bank < turns_.end(); bank += turns_.stride()) {
    refresh.cycle = std::max(refresh.cycle, timing_.allows(bank, kRefresh));
    const Cycle ready = std::max(from, timing_.allows(bank, kPrecharge));
    if (banks_[bank].queue.open() && ready < precharge.cycle) {
      precharge = {ready, bank, kPrecharge, true};
    }
  }
  return precharge.cycle != kNever ? precharge : refresh;
}

Wait Scheduler::wait() const {
  const Kind kind = next_.kind;
  if (next_.for_refresh || next_.cycle <= banks_[next_.bank].refreshed) {
    return Wait::kRefresh;
  }
  return kind <= kWrite && timing_.bank_allows(next_.bank, kind) < next_.cycle ? Wait::kBus
                                                                               : Wait::kRow;
}

void Scheduler::issue(Command& command) {
  const Cycle cycle = command.cycle = next_.cycle;
  now_ = std::max(now_, cycle);
  command.kind = next_.kind;
  command.bank = next_.bank;
  buses_.take(command.kind, cycle);
  stale_ = true;
  if (command.kind == kRefresh) [[unlikely]] {
    refresh(cycle);
    return;
  }
  if (cycle >= turns_.due()) {
    turns_.settle();
  }
  Bank& bank = banks_[command.bank];
  timing_.record(command.kind, command.bank, cycle);
  bank.queue.execute(command);
  if (command.closes) {
    timing_.record_automatic_precharge(command.bank);
  }
  list_offers(command.bank);
  if (!next_.for_refresh) {
    first_in_line_ = command.bank + 1;
  }
}

void Scheduler::refresh(Cycle cycle) {
  for (std::uint32_t bank = turns_.first(); bank < turns_.end(); bank += turns_.stride()) {
    timing_.record(kRefresh, bank, cycle);
    banks_[bank].refreshed = timing_.bank_allows(bank, kActivate);
  }
  turns_.pass_on();
}

bool Scheduler::may_skip(Cycle now) const {
  return turns_.rounds_before(now) > 0 && std::ranges::none_of(banks_, [](const Bank& bank) {
           return bank.queue.open() || bank.queue.size() > 0;
         });
}

std::uint64_t Scheduler::skip_refreshes(Cycle now) {
  stale_ = true;
  return turns_.skip(turns_.rounds_before(now));
}

}  // namespace lacuna::dram

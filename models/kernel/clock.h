#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <systemc>

#include "models/arch/quantities.h"
#include "models/kernel/timekeeper.h"
#include "tlm/port_owner.h"

namespace lacuna {

class Clocked;

// A clock domain. Cycle 0 begins at time 0. It has an edge only when one of its members asks for
// one, so simulated time jumps while they all sleep.
class Clock {
 public:
  Clock(Timekeeper& timekeeper, double mhz);
  Clock(const Clock&) = delete;
  Clock& operator=(const Clock&) = delete;

  Timekeeper& timekeeper() const { return timekeeper_; }
  const sc_core::sc_time& period() const { return period_; }

  sc_core::sc_time duration(Cycle cycles) const {
    return sc_core::sc_time::from_value(cycles * period_.value());
  }

  Cycle now() const { return cycle_at(timekeeper_.now()); }

  // For an event of the kernel's.
  sc_core::sc_time until(Cycle cycle) const {
    return sc_core::sc_time::from_value(cycle * period_.value() - timekeeper_.kernel_time());
  }

 private:
  friend class Clocked;
  friend class Timekeeper;

  // Nearly every time that is asked about lies within two cycles, which saves the division.
  Cycle cycle_at(std::uint64_t time) const {
    const std::uint64_t period = period_.value();
    const std::uint64_t elapsed = time - edge_time_.value();
    return elapsed < 2 * period ? edge_ + (elapsed >= period ? 1 : 0) : time / period;
  }

  std::uint64_t add(Clocked& member);

  void ask(std::uint64_t member, Cycle cycle) {
    asking_ |= member;
    next_edge_ = std::min(next_edge_, cycle);
    if (!timekeeper_.running_) [[unlikely]] {
      timekeeper_.wake_at(next_edge_time());
    }
  }

  std::uint64_t next_edge_time() const {
    return next_edge_ == kNever ? Timekeeper::kNoTime : next_edge_ * period_.value();
  }
  const sc_core::sc_time& advance();
  void run_members();

  Timekeeper& timekeeper_;
  sc_core::sc_time period_;
  Cycle edge_ = 0;  // The last that it had.
  sc_core::sc_time edge_time_;
  Cycle next_edge_ = 0;
  std::uint64_t asking_ = 0;  // A bit for each member that has asked for an edge.
  std::size_t size_ = 0;
  std::array<Clocked*, 64> members_{};
};

// What runs at the edges of a clock: in cycle 0, and then in those that it or others ask for. Each
// run forgets what had been asked before it.
class Clocked : public PortOwner {
 public:
  Clocked(const Clocked&) = delete;
  Clocked& operator=(const Clocked&) = delete;

  // The cycle of the run that is going on.
  Cycle now() const { return now_; }

  void wake_at(Cycle cycle) final {
    if (cycle < wake_cycle_) {
      wake_cycle_ = cycle;
      domain_.ask(bit_, cycle);
    }
  }

  Cycle current_cycle() final { return domain_.now(); }
  sc_core::sc_time lead() const final { return timekeeper_.lead(); }

  Cycle notice(const sc_core::sc_time& delay) final {
    const Cycle cycle = domain_.cycle_at(timekeeper_.kernel_time() + delay.value()) + 1;
    wake_at(cycle);
    return cycle;
  }

  // These two are for its own run.
  void stay_awake() { wake_cycle_ = now_ + 1; }

  // Whether `cycle` has come. If not, it wakes when it has.
  bool reached(Cycle cycle) {
    if (cycle <= now_) {
      return true;
    }
    wake_cycle_ = std::min(wake_cycle_, cycle);
    return false;
  }

 protected:
  explicit Clocked(Clock& clock)
      : domain_(clock), timekeeper_(clock.timekeeper()), bit_(clock.add(*this)) {}
  ~Clocked() = default;

  virtual void run() = 0;
  void sleep() { wake_cycle_ = kNever; }

 private:
  friend class Clock;

  Clock& domain_;
  const Timekeeper& timekeeper_;
  const std::uint64_t bit_;
  Cycle now_ = 0;
  Cycle wake_cycle_ = 0;
};

// To the next edge, whose time it returns.
inline const sc_core::sc_time& Clock::advance() {
  edge_time_ = next_edge_ == edge_ + 1 ? edge_time_ + period_ : duration(next_edge_);
  edge_ = next_edge_;
  return edge_time_;
}

inline void Clock::run_members() {
  const Cycle now = edge_;
  next_edge_ = kNever;
  for (std::uint64_t left = asking_; left != 0; left &= left - 1) {
    Clocked& member = *members_[std::countr_zero(left)];
    if (member.wake_cycle_ == now) {
      member.now_ = now;
      member.wake_cycle_ = kNever;
      member.run();
    }
    if (member.wake_cycle_ == kNever) {
      asking_ &= ~member.bit_;
    }
    next_edge_ = std::min(next_edge_, member.wake_cycle_);
  }
}

}  // namespace lacuna

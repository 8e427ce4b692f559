#include "models/kernel/timekeeper.h"

#include "models/kernel/clock.h"

namespace lacuna {

Timekeeper::Timekeeper(const sc_core::sc_module_name& name) : sc_module(name) {
  SC_METHOD(run);
  sensitive << alarm_;
}

void Timekeeper::run() {
  const std::uint64_t start = kernel_time();
  limit_ = horizon_ > start
               ? start + std::min<std::uint64_t>(horizon_ - start,
                                                 sc_core::sc_time_to_pending_activity().value())
               : 0;
  running_ = true;
  std::uint64_t next = start;
  do {
    edge_time_ = next;
    lead_ = sc_core::sc_time::from_value(next - start);
    for (Clock* clock : clocks_) {
      if (clock->next_edge_time() == next) {
        clock->take_edge();
      }
    }
    next = next_edge_time();
  } while (next < limit_);
  running_ = false;
  lead_ = sc_core::SC_ZERO_TIME;

  if (next != kNoTime) {
    wake_at(next);
  } else if (edge_time_ > start) {
    wake_at(edge_time_);  // For the kernel to catch up.
  }
}

std::uint64_t Timekeeper::next_edge_time() const {
  std::uint64_t next = kNoTime;
  for (const Clock* clock : clocks_) {
    next = std::min(next, clock->next_edge_time());
  }
  return next;
}

void Timekeeper::wake_at(std::uint64_t time) {
  alarm_.notify(sc_core::sc_time::from_value(time - kernel_time()));
}

}  // namespace lacuna

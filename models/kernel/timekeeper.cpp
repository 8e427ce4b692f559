#include "models/kernel/timekeeper.h"

#include "models/kernel/clock.h"

namespace lacuna {

Timekeeper::Timekeeper(const sc_core::sc_module_name& name) : sc_module(name) {
  SC_METHOD(run);
  sensitive << alarm_;
}

inline Timekeeper::Edge Timekeeper::next_edge() const {
  Edge next;
  for (Clock* clock : clocks_) {
    if (const std::uint64_t time = clock->next_edge_time(); time < next.time) {
      next = {clock, time};
    }
  }
  return next;
}

void Timekeeper::run() {
  const sc_core::sc_time& start = sc_core::sc_time_stamp();
  limit_ = 0;
  if (horizon_ > start.value()) {
    limit_ =
        start.value() + std::min<std::uint64_t>(horizon_ - start.value(),
                                                sc_core::sc_time_to_pending_activity().value());
  }
  running_ = true;
  edge_time_ = start.value();
  Edge next = next_edge();
  for (; next.time < limit_ || next.time == edge_time_; next = next_edge()) {
    edge_time_ = next.time;
    lead_ = next.clock->advance() - start;
    next.clock->run_members();
  }
  running_ = false;
  lead_ = sc_core::SC_ZERO_TIME;

  if (next.clock != nullptr) {
    wake_at(next.time);
  } else if (edge_time_ > start.value()) {
    wake_at(edge_time_);  // For the kernel to catch up.
  }
}

void Timekeeper::wake_at(std::uint64_t time) {
  alarm_.notify(sc_core::sc_time::from_value(time - kernel_time()));
}

}  // namespace lacuna

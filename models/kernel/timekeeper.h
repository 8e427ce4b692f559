#pragma once

#include <algorithm>
#include <cstdint>
#include <systemc>
#include <vector>

namespace lacuna {

class Clock;

// A model's one SystemC process. It takes the edges that its clocks ask for, in the order of time.
//
// Where it has leave to, it goes from edge to edge without returning to the kernel, until some
// other process is due. The model's time then leads the kernel's, and every TLM call annotates that
// lead. Times are in the kernel's resolution.
class Timekeeper final : public sc_core::sc_module {
 public:
  static constexpr std::uint64_t kNoTime = ~std::uint64_t{0};

  explicit Timekeeper(const sc_core::sc_module_name& name);

  std::uint64_t now() const { return std::max(edge_time_, kernel_time()); }
  std::uint64_t kernel_time() const { return simcontext()->time_stamp().value(); }
  const sc_core::sc_time& lead() const { return lead_; }

  // Gives that leave, for the edges before `time`. Only whoever knows every module can give it:
  // none may notify an event from within a step or a transport call, but by notify() below.
  void run_ahead_until(std::uint64_t time) {
    horizon_ = time;
    limit_ = std::min(limit_, time);
  }

  // Notifies `event` at the model's time, and goes no further before the kernel has got there.
  void notify(sc_core::sc_event& event) {
    event.notify(lead_);
    limit_ = 0;
  }

 private:
  friend class Clock;
  using SC_CURRENT_USER_MODULE = Timekeeper;

  struct Edge {
    Clock* clock = nullptr;
    std::uint64_t time = kNoTime;
  };

  void run();
  Edge next_edge() const;
  void wake_at(std::uint64_t time);

  std::vector<Clock*> clocks_;
  bool running_ = false;
  std::uint64_t edge_time_ = 0;  // Of the last edge.
  sc_core::sc_time lead_;
  std::uint64_t horizon_ = 0;
  std::uint64_t limit_ = 0;  // The horizon, or the next event if that is earlier.
  sc_core::sc_event alarm_;
};

}  // namespace lacuna

#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <systemc>
#include <tlm>
#include <vector>

#include "models/kernel/memory_port.h"
#include "models/kernel/unit.h"
#include "models/memory/latency.h"
#include "software/frontends/trace_line.h"
#include "software/runtime/traffic_record.h"
#include "tlm/initiator.h"
#include "tlm/ring.h"

namespace lacuna {

// Requests whose cycles count from the beginning of their step. It may throw an InputError.
struct Load {
  std::function<std::optional<Access>()> next;
  std::optional<double> gb_per_second;
};

// Sends requests in order, each as soon as its cycle has come and the target takes it. Writes carry
// zeros. A load begins once the one before it is answered.
class TrafficPlayer final : public Unit {
 public:
  TrafficPlayer(const sc_core::sc_module_name& name, Context& context, std::vector<Load> loads);

  tlm::tlm_initiator_socket<>& socket() { return initiator_.socket; }

  // Notified in the cycle after the last response.
  const sc_core::sc_event& finished() const { return finished_; }
  bool done() const { return done_; }

  // One for each load that is wholly answered.
  const std::vector<LoadStep>& steps() const { return steps_; }

 private:
  struct Answers {
    CycleHistogram latencies;
    std::uint64_t count = 0;
    double cycles = 0;
  };

  State step() override;
  void take_answers();
  bool send();
  void end_load();
  void read_next() { next_ = loads_[steps_.size()].next(); }

  std::vector<Load> loads_;
  std::optional<Access> next_;
  Initiator initiator_{"socket", *this};
  MemoryPort port_{*this, "requests", initiator_, 65535};
  Ring<Cycle> sent_in_;

  Cycle load_began_ = 0;
  std::uint64_t bytes_ = 0;
  std::array<Answers, 2> answers_;  // To reads and to writes.
  std::vector<LoadStep> steps_;

  bool done_ = false;
  sc_core::sc_event finished_;

  const State target_ = stall("target", "Waits for the memory to take or to answer a request");
};

}  // namespace lacuna

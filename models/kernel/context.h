#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <systemc>
#include <utility>
#include <vector>

#include "models/arch/statistics.h"
#include "models/kernel/books.h"
#include "models/kernel/clock.h"
#include "models/kernel/test_modes.h"
#include "models/kernel/timekeeper.h"
#include "tlm/wiring.h"

namespace lacuna {

class Component;
class MemoryPort;

// What the components of one model share. It outlives them.
class Context {
 public:
  explicit Context(double clock_mhz, const TestModes& modes = {});

  Timekeeper& timekeeper() { return timekeeper_; }
  Clock& clock() { return clocks_.front(); }
  Clock& add_clock(double mhz) { return clocks_.emplace_back(timekeeper_, mhz); }
  const TestModes& modes() const { return modes_; }
  Wiring& wiring() { return wiring_; }
  Books& books() { return books_; }

  // In the order of their names, whatever the order in which they were built.
  const std::vector<Component*>& components() const { return components_; }
  void add(Component& component);

  // Of every component, up to but not including the present cycle.
  std::vector<ComponentStatistics> statistics() const;

  // What each component that is not idle waits for, with its probes.
  std::string describe_waits() const;

  // Programs that have been started.
  std::uint64_t runs() const { return runs_; }
  void begin_run() { ++runs_; }

  void raise_fault(const Component& component, const std::string& message);
  const std::optional<std::string>& fault() const { return fault_; }
  const Component& faulty() const { return *faulty_; }  // Once there is a fault.
  const sc_core::sc_event& faulted() const { return faulted_; }

  // Stops the units after this instant, in which each still takes its step. A fault does that too.
  void halt();
  bool halted() const { return halt_time_ && *halt_time_ < timekeeper_.now(); }

  // Notified when something reaches a halted unit, such as an answer.
  const sc_core::sc_event& stirred() const { return stirred_; }
  void stir() { timekeeper_.notify(stirred_); }

  // The cycle from which every request has its answer, or kNever while that is not known.
  Cycle answered_from() const;
  void add(const MemoryPort& port) { ports_.push_back(&port); }

  // Once every request is answered: ends the halt, forgets any fault, and restores what has asked
  // for it.
  void reset();
  void on_reset(std::function<void()> restore) { restorers_.push_back(std::move(restore)); }

 private:
  TestModes modes_;
  Wiring wiring_;
  Books books_;
  Timekeeper timekeeper_{sc_core::sc_gen_unique_name("timekeeper")};
  std::deque<Clock> clocks_;
  std::vector<Component*> components_;
  std::uint64_t runs_ = 0;
  std::optional<std::string> fault_;
  const Component* faulty_ = nullptr;
  std::uint64_t fault_time_ = 0;
  sc_core::sc_event faulted_;
  std::optional<std::uint64_t> halt_time_;
  sc_core::sc_event stirred_;
  std::vector<const MemoryPort*> ports_;
  std::vector<std::function<void()>> restorers_;
};

}  // namespace lacuna

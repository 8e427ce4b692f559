#include "models/kernel/context.h"

#include <fmt/core.h>

#include <algorithm>

#include "models/kernel/component.h"
#include "models/kernel/memory_port.h"

namespace lacuna {

Context::Context(double clock_mhz, const TestModes& modes)
    : modes_(modes), wiring_(modes.check_protocol) {
  add_clock(clock_mhz);
}

void Context::add(Component& component) {
  const auto place = std::ranges::upper_bound(components_, component.path(), {}, &Component::path);
  components_.insert(place, &component);
}

std::vector<ComponentStatistics> Context::statistics() const {
  std::vector<ComponentStatistics> all;
  all.reserve(components_.size());
  for (const Component* component : components_) {
    all.push_back(component->statistics());
  }
  return all;
}

std::string Context::describe_waits() const {
  std::string text;
  for (const Component* component : components_) {
    text += component->describe_wait();
  }
  return text;
}

// Of faults in the same instant, the first by name is kept, whichever process ran first.
void Context::raise_fault(const Component& component, const std::string& message) {
  const std::string fault = fmt::format("{}: {}", component.path(), message);
  if (!fault_ || (fault_time_ == timekeeper_.now() && fault < *fault_)) {
    fault_ = fault;
    faulty_ = &component;
    fault_time_ = timekeeper_.now();
    timekeeper_.notify(faulted_);
  }
  halt();
}

void Context::halt() { halt_time_ = halt_time_.value_or(timekeeper_.now()); }

Cycle Context::answered_from() const {
  Cycle last = 0;
  for (const MemoryPort* port : ports_) {
    last = std::max(last, port->answered_from());
  }
  return last;
}

void Context::reset() {
  books_.settle();
  halt_time_.reset();
  fault_.reset();
  for (const auto& restore : restorers_) {
    restore();
  }
}

}  // namespace lacuna

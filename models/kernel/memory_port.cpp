#include "models/kernel/memory_port.h"

#include "models/arch/errors.h"

namespace lacuna {

MemoryPort::MemoryPort(Unit& owner, const std::string& name, Space space, std::size_t words,
                       std::size_t requests)
    : MemoryPort(owner, name, {.space = space, .words = words}, requests) {
  owner.add(*this);
}

MemoryPort::MemoryPort(Unit& owner, const std::string& name, Initiator& shared,
                       std::size_t requests)
    : MemoryPort(owner, name, {.shared = &shared}, requests) {}

MemoryPort::MemoryPort(Unit& owner, const std::string& name, const Connection& connection,
                       std::size_t requests)
    : owner_(owner),
      name_(owner.path() + "." + name),
      space_(connection.space),
      words_(connection.words),
      requests_(requests),
      initiator_(connection.shared != nullptr ? *connection.shared
                                              : own_initiator_.emplace(name.c_str(), owner)),
      in_flight_probe_(owner, name + "_in_flight", 16, "Requests sent and not yet done with"),
      socket_probes_(owner, name) {
  owner.context().add(*this);
  owner.context().on_reset([this] {
    while (!window_.empty()) {
      vacate_oldest();
    }
    in_flight_probe_.set(0);
  });
}

Cycle MemoryPort::answered_from() const {
  Cycle last = 0;
  for (std::size_t index = 0; index < window_.size(); ++index) {
    last = std::max(last, window_[index]->answered_from);
  }
  return last;
}

void MemoryPort::fail(const Payload& payload) const {
  throw HardwareFault("the {} of {} bytes at {:#x} on {} was answered with {}",
                      payload.is_read() ? "read" : "write", payload.get_data_length(),
                      payload.get_address(), name_, payload.get_response_string());
}

}  // namespace lacuna

#pragma once

#include <cstdint>
#include <systemc>

namespace lacuna {

// The clocked module behind a socket. A transport call only records what arrived and tells the
// owner, which acts on it in a later cycle of its own.
class PortOwner {
 public:
  virtual std::uint64_t current_cycle() = 0;

  // How far its present is ahead of the kernel's time. A `delay` includes that, as in TLM.
  virtual sc_core::sc_time lead() const { return sc_core::SC_ZERO_TIME; }

  // The first cycle that can see something which happens after `delay`. The owner wakes for it.
  virtual std::uint64_t notice(const sc_core::sc_time& delay) = 0;

  virtual void wake_at(std::uint64_t cycle) = 0;

 protected:
  ~PortOwner() = default;
};

}  // namespace lacuna

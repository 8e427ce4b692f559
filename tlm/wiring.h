#pragma once

#include <cstddef>
#include <memory>
#include <systemc>
#include <tlm>
#include <vector>

namespace lacuna {

// Binds sockets, through a protocol monitor each where `monitored`.
class Wiring {
 public:
  explicit Wiring(bool monitored) : monitored_(monitored) {}

  void connect(tlm::tlm_initiator_socket<>& initiator, tlm::tlm_target_socket<>& target);

  // A socket on which `initiator`'s requests come out as aligned bursts of `burst_bytes`, through a
  // BurstAdapter. With 0 it is `initiator` itself.
  tlm::tlm_initiator_socket<>& in_bursts(tlm::tlm_initiator_socket<>& initiator,
                                         std::size_t burst_bytes);

  // Whether a module of its making has a process.
  bool has_processes() const { return has_processes_; }

  // Binds a socket to its parent module's.
  void lead_out(tlm::tlm_initiator_socket<>& inner, tlm::tlm_initiator_socket<>& outer);

 private:
  bool monitored_;
  bool has_processes_ = false;
  std::vector<std::unique_ptr<sc_core::sc_module>> modules_;
};

}  // namespace lacuna

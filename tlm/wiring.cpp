#include "tlm/wiring.h"

#include <utility>

#include "tlm/burst_adapter.h"
#include "tlm/monitor.h"
#include "tlm/target.h"

namespace lacuna {

void Wiring::connect(tlm::tlm_initiator_socket<>& initiator, tlm::tlm_target_socket<>& target) {
  if (!monitored_) {
    initiator.bind(target);
    return;
  }
  const auto* memory = dynamic_cast<const Target*>(target.get_parent_object());
  auto monitor = std::make_unique<Monitor>(sc_core::sc_gen_unique_name("monitor"), initiator.name(),
                                           memory != nullptr ? &memory->storage() : nullptr);
  initiator.bind(monitor->from_initiator);
  monitor->to_target.bind(target);
  modules_.push_back(std::move(monitor));
}

tlm::tlm_initiator_socket<>& Wiring::in_bursts(tlm::tlm_initiator_socket<>& initiator,
                                               std::size_t burst_bytes) {
  if (burst_bytes == 0) {
    return initiator;
  }
  auto adapter = std::make_unique<BurstAdapter>(sc_core::sc_gen_unique_name("bursts"), burst_bytes);
  has_processes_ = true;
  connect(initiator, adapter->from_initiator);
  tlm::tlm_initiator_socket<>& bursts = adapter->to_target;
  modules_.push_back(std::move(adapter));
  return bursts;
}

void Wiring::lead_out(tlm::tlm_initiator_socket<>& inner, tlm::tlm_initiator_socket<>& outer) {
  if (!monitored_) {
    inner.bind(outer);
    return;
  }
  auto monitor = std::make_unique<Monitor>(sc_core::sc_gen_unique_name("monitor"), outer.name());
  inner.bind(monitor->from_initiator);
  monitor->to_target.bind(outer);
  modules_.push_back(std::move(monitor));
}

}  // namespace lacuna

#pragma once

#include <cstdint>
#include <systemc>
#include <tlm>

#include "tlm/payload.h"
#include "tlm/port_owner.h"

namespace lacuna {

// An initiator socket that speaks the approximately-timed base protocol with any kind of target. It
// takes every response at once, because each request has its own buffer. It ends a response with
// END_RESP, never with TLM_COMPLETED, which is as lawful but which DRAMSys overlooks.
class Initiator final : private tlm::tlm_bw_transport_if<> {
 public:
  Initiator(const char* name, PortOwner& owner);

  // The first cycle in which a request may begin; far away while a target withholds END_REQ.
  std::uint64_t free_from() const { return free_from_; }

  // Begins the request, with the owner's `lead`. Its response sets `payload.answered_from`.
  void send(Payload& payload, const sc_core::sc_time& lead = sc_core::SC_ZERO_TIME) {
    tlm::tlm_phase phase = tlm::BEGIN_REQ;
    sc_core::sc_time delay = lead;
    const tlm::tlm_sync_enum status = socket->nb_transport_fw(payload, phase, delay);
    if (status != tlm::TLM_UPDATED || phase != tlm::END_REQ || delay != lead) [[unlikely]] {
      follow_reply(payload, status, phase, delay);
    }
  }

  tlm::tlm_initiator_socket<> socket;

 private:
  // Any reply but an END_REQ at once.
  void follow_reply(Payload& payload, tlm::tlm_sync_enum status, tlm::tlm_phase phase,
                    sc_core::sc_time delay);
  tlm::tlm_sync_enum nb_transport_bw(tlm::tlm_generic_payload& payload, tlm::tlm_phase& phase,
                                     sc_core::sc_time& delay) override;
  void invalidate_direct_mem_ptr(sc_dt::uint64 /*first*/, sc_dt::uint64 /*last*/) override {}

  PortOwner& owner_;
  const tlm::tlm_generic_payload* open_request_ = nullptr;
  std::uint64_t free_from_ = 0;
};

}  // namespace lacuna

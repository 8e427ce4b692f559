#include "tlm/initiator.h"

namespace lacuna {

Initiator::Initiator(const char* name, PortOwner& owner) : socket(name), owner_(owner) {
  socket.bind(*this);
}

void Initiator::follow_reply(Payload& payload, tlm::tlm_sync_enum status, tlm::tlm_phase phase,
                             sc_core::sc_time delay) {
  const bool completed = status == tlm::TLM_COMPLETED;
  const bool answered = completed || (status == tlm::TLM_UPDATED && phase == tlm::BEGIN_RESP);
  if (!answered && (status == tlm::TLM_ACCEPTED || phase != tlm::END_REQ)) {
    open_request_ = &payload;
    free_from_ = Payload::kUnanswered;
    return;
  }
  if (delay != owner_.lead()) {
    free_from_ = owner_.notice(delay);
  }
  if (answered) {
    payload.answered_from = owner_.notice(delay);
    if (!completed) {
      phase = tlm::END_RESP;
      socket->nb_transport_fw(payload, phase, delay);
    }
  }
}

tlm::tlm_sync_enum Initiator::nb_transport_bw(tlm::tlm_generic_payload& payload,
                                              tlm::tlm_phase& phase, sc_core::sc_time& delay) {
  const bool answered = phase == tlm::BEGIN_RESP;
  if (!answered && phase != tlm::END_REQ) {
    return tlm::TLM_ACCEPTED;  // An ignorable phase.
  }
  const std::uint64_t seen_from = owner_.notice(delay);
  if (&payload == open_request_) {
    open_request_ = nullptr;
    free_from_ = seen_from;
  }
  if (!answered) {
    return tlm::TLM_ACCEPTED;
  }
  static_cast<Payload&>(payload).answered_from = seen_from;
  phase = tlm::END_RESP;
  return tlm::TLM_UPDATED;
}

}  // namespace lacuna

#include "tlm/target.h"

#include "tlm/direct_access.h"

namespace lacuna {

Target::Target(const sc_core::sc_module_name& name, PortOwner& owner, Storage& storage,
               std::size_t depth, const sc_core::sc_time& blocking_latency)
    : sc_module(name),
      owner_(owner),
      storage_(storage),
      depth_(depth),
      blocking_latency_(blocking_latency) {
  socket.bind(*this);
}

void Target::hold_back(const Response& response) {
  responses_.push() = response;
  owner_.notice(owner_.lead());
}

void Target::send_waiting_responses(std::uint64_t now) {
  for (; !responses_.empty() && open_response_ == nullptr; responses_.pop()) {
    if (response_end_seen_from_ > now) {
      owner_.wake_at(response_end_seen_from_);
      return;
    }
    const Response& waiting = responses_.front();
    begin_response({waiting.payload, std::max(waiting.time, time() + owner_.lead())});
  }
}

tlm::tlm_sync_enum Target::nb_transport_fw(tlm::tlm_generic_payload& payload, tlm::tlm_phase& phase,
                                           sc_core::sc_time& delay) {
  if (phase == tlm::BEGIN_REQ) [[likely]] {
    return begin_request(payload, phase, delay);
  }
  if (phase == tlm::END_RESP && &payload == open_response_) {
    response_end_seen_from_ = owner_.notice(delay);
    end_response(delay);
    return tlm::TLM_COMPLETED;
  }
  return tlm::TLM_ACCEPTED;
}

// Room is judged as the cycle began, so it does not matter whether the owner has run in it yet.
inline tlm::tlm_sync_enum Target::begin_request(tlm::tlm_generic_payload& payload,
                                                tlm::tlm_phase& phase,
                                                const sc_core::sc_time& delay) {
  if (payload.has_mm()) {
    payload.acquire();
  }
  storage_.prefetch(payload);
  const std::size_t ahead = requests_.size();
  requests_.push() = {&payload, owner_.notice(delay)};
  if (ahead + pops_in_that_cycle_ >= depth_ &&
      (ahead >= depth_ || last_pop_cycle_ == owner_.current_cycle())) {
    last_request_withheld_ = true;
    return tlm::TLM_ACCEPTED;
  }
  phase = tlm::END_REQ;
  return tlm::TLM_UPDATED;
}

void Target::end_withheld_request(std::uint64_t now) {
  if (requests_.size() > depth_) {
    return;
  }
  const Request request = requests_.back();
  if (request.seen_from > now) {
    owner_.wake_at(request.seen_from);
    return;
  }
  last_request_withheld_ = false;
  tlm::tlm_phase phase = tlm::END_REQ;
  sc_core::sc_time delay = owner_.lead();
  socket->nb_transport_bw(*request.payload, phase, delay);
}

void Target::b_transport(tlm::tlm_generic_payload& payload, sc_core::sc_time& delay) {
  storage_.execute(payload);
  delay += blocking_latency_;
}

unsigned int Target::transport_dbg(tlm::tlm_generic_payload& payload) {
  return storage_.debug(payload);
}

bool Target::get_direct_mem_ptr(tlm::tlm_generic_payload& /*payload*/, tlm::tlm_dmi& dmi) {
  return refuse_direct_access(dmi);
}

}  // namespace lacuna

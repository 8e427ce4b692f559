#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <systemc>
#include <tlm>

#include "tlm/port_owner.h"
#include "tlm/ring.h"
#include "tlm/storage.h"

namespace lacuna {

// A memory's target socket. Non-blocking requests wait in a queue of `depth` for the owner to take
// them; beyond that END_REQ is withheld. Blocking and debug transport go straight to the storage.
class Target final : public sc_core::sc_module, private tlm::tlm_fw_transport_if<> {
 public:
  struct Request {
    tlm::tlm_generic_payload* payload = nullptr;
    std::uint64_t seen_from = 0;  // In the owner's cycles.
  };

  Target(const sc_core::sc_module_name& name, PortOwner& owner, Storage& storage, std::size_t depth,
         const sc_core::sc_time& blocking_latency);

  const Storage& storage() const { return storage_; }
  bool quiet() const { return requests_.empty() && responses_.empty(); }

  // The oldest request that cycle `now` can see, or null. The owner calls this in every step in
  // which the socket is not quiet(): it also sends the phases that had to wait.
  const Request* front(std::uint64_t now);

  // Takes that request out of the queue. Its payload stays valid until respond().
  void pop(std::uint64_t now);

  // Begins the response after `delay`, which includes the owner's lead, or as soon after as the
  // initiator allows.
  void respond(tlm::tlm_generic_payload& payload, const sc_core::sc_time& delay);

  tlm::tlm_target_socket<> socket{"socket"};

 private:
  struct Response {
    tlm::tlm_generic_payload* payload = nullptr;
    sc_core::sc_time time;
  };

  tlm::tlm_sync_enum nb_transport_fw(tlm::tlm_generic_payload& payload, tlm::tlm_phase& phase,
                                     sc_core::sc_time& delay) override;
  void b_transport(tlm::tlm_generic_payload& payload, sc_core::sc_time& delay) override;
  unsigned int transport_dbg(tlm::tlm_generic_payload& payload) override;
  bool get_direct_mem_ptr(tlm::tlm_generic_payload& payload, tlm::tlm_dmi& dmi) override;

  tlm::tlm_sync_enum begin_request(tlm::tlm_generic_payload& payload, tlm::tlm_phase& phase,
                                   const sc_core::sc_time& delay);
  void end_withheld_request(std::uint64_t now);
  void send_waiting_responses(std::uint64_t now);
  void hold_back(const Response& response);
  void begin_response(const Response& response);
  void end_response(const sc_core::sc_time& delay);
  const sc_core::sc_time& time() const { return simcontext()->time_stamp(); }

  PortOwner& owner_;
  Storage& storage_;
  std::size_t depth_;
  sc_core::sc_time blocking_latency_;

  Ring<Request> requests_;
  bool last_request_withheld_ = false;
  std::uint64_t last_pop_cycle_ = 0;
  std::size_t pops_in_that_cycle_ = 0;

  Ring<Response> responses_;  // Waiting for the open one to end.
  tlm::tlm_generic_payload* open_response_ = nullptr;
  sc_core::sc_time response_end_time_;
  std::uint64_t response_end_seen_from_ = 0;
};

// Every access of a run takes the following path, so it is here to be inlined.

[[gnu::always_inline]] inline const Target::Request* Target::front(std::uint64_t now) {
  if (!responses_.empty()) [[unlikely]] {
    send_waiting_responses(now);
  }
  if (requests_.empty()) {
    return nullptr;
  }
  if (last_request_withheld_) [[unlikely]] {
    end_withheld_request(now);
  }
  if (requests_.front().seen_from > now) {
    owner_.wake_at(requests_.front().seen_from);
    return nullptr;
  }
  return &requests_.front();
}

inline void Target::pop(std::uint64_t now) {
  requests_.pop();
  pops_in_that_cycle_ = last_pop_cycle_ == now ? pops_in_that_cycle_ + 1 : 1;
  last_pop_cycle_ = now;
  if (last_request_withheld_) [[unlikely]] {
    end_withheld_request(now);
  }
}

[[gnu::always_inline]] inline void Target::respond(tlm::tlm_generic_payload& payload,
                                                   const sc_core::sc_time& delay) {
  const Response response{&payload, time() + delay};
  if (open_response_ == nullptr && responses_.empty() &&
      (response_end_seen_from_ == 0 || response_end_seen_from_ <= owner_.current_cycle()))
      [[likely]] {
    begin_response(response);
  } else {
    hold_back(response);
  }
}

inline void Target::begin_response(const Response& response) {
  tlm::tlm_phase phase = tlm::BEGIN_RESP;
  auto delay = std::max(response.time, response_end_time_) - time();
  open_response_ = response.payload;
  const tlm::tlm_sync_enum status = socket->nb_transport_bw(*response.payload, phase, delay);
  if (status == tlm::TLM_COMPLETED || (status == tlm::TLM_UPDATED && phase == tlm::END_RESP)) {
    end_response(delay);
  }
}

inline void Target::end_response(const sc_core::sc_time& delay) {
  response_end_time_ = time() + delay;
  if (open_response_->has_mm()) {
    open_response_->release();
  }
  open_response_ = nullptr;
}

}  // namespace lacuna

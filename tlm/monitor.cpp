#include "tlm/monitor.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <utility>

namespace lacuna {
namespace {

bool is_base_phase(const tlm::tlm_phase& phase) { return phase <= tlm::END_RESP; }

// Differs after any wait, even one of no time.
std::pair<sc_core::sc_time, std::uint64_t> instant() {
  return {sc_core::sc_time_stamp(), sc_core::sc_delta_count()};
}

}  // namespace

Monitor::Attributes Monitor::Attributes::of(const Generic& payload) {
  const bool has_write_data = payload.is_write() && payload.get_data_ptr() != nullptr;
  const std::string_view write_data(reinterpret_cast<const char*>(payload.get_data_ptr()),
                                    has_write_data ? payload.get_data_length() : 0);
  return {.command = payload.get_command(),
          .data = payload.get_data_ptr(),
          .length = payload.get_data_length(),
          .streaming_width = payload.get_streaming_width(),
          .byte_enables = payload.get_byte_enable_ptr(),
          .byte_enable_length = payload.get_byte_enable_length(),
          .write_data_hash = std::hash<std::string_view>()(write_data)};
}

Monitor::Monitor(const sc_core::sc_module_name& name, std::string binding, const Storage* memory)
    : sc_module(name), binding_(std::move(binding)), memory_(memory) {
  from_initiator.bind(*this);
  to_target.bind(*this);
}

tlm::tlm_sync_enum Monitor::nb_transport_fw(Generic& payload, tlm::tlm_phase& phase,
                                            sc_core::sc_time& delay) {
  Transaction& transaction = transaction_of(payload, delay);
  from_initiator_side(transaction, payload, phase);
  const tlm::tlm_sync_enum status = pass(
      transaction, phase, delay, [&] { return to_target->nb_transport_fw(payload, phase, delay); });
  if (status == tlm::TLM_UPDATED) {
    from_target_side(transaction, payload, phase);
  } else if (status == tlm::TLM_COMPLETED && transaction.stage != Stage::kOver) {
    answer(transaction, payload);
    advance(transaction, Stage::kOver);
  }
  return status;
}

// Once the initiator has ended the transaction it may have freed the payload.
tlm::tlm_sync_enum Monitor::nb_transport_bw(Generic& payload, tlm::tlm_phase& phase,
                                            sc_core::sc_time& delay) {
  Transaction& transaction = transaction_of(payload, delay);
  from_target_side(transaction, payload, phase);
  const tlm::tlm_sync_enum status = pass(transaction, phase, delay, [&] {
    return from_initiator->nb_transport_bw(payload, phase, delay);
  });
  if (status != tlm::TLM_ACCEPTED) {
    require(transaction.stage == Stage::kResponse &&
                (status == tlm::TLM_COMPLETED || phase == tlm::END_RESP),
            transaction,
            "the initiator may return only TLM_ACCEPTED, or end a response that has begun");
    advance(transaction, Stage::kOver);
  }
  return status;
}

Monitor::Transaction& Monitor::transaction_of(const Generic& payload,
                                              const sc_core::sc_time& delay) {
  call_time_ = sc_core::sc_time_stamp() + delay;
  return transactions_[&payload];
}

template <class Call>
tlm::tlm_sync_enum Monitor::pass(Transaction& transaction, tlm::tlm_phase& phase,
                                 sc_core::sc_time& delay, Call call) {
  stamp(transaction, delay);
  const tlm::tlm_phase sent_phase = phase;
  const sc_core::sc_time sent_delay = delay;
  const auto before = instant();
  const tlm::tlm_sync_enum status = call();
  require(instant() == before, transaction, "nb_transport waited");
  if (status == tlm::TLM_ACCEPTED) {
    require(phase == sent_phase && delay == sent_delay, transaction,
            "TLM_ACCEPTED came back with a changed phase or delay");
  } else {
    stamp(transaction, delay);
  }
  return status;
}

void Monitor::from_initiator_side(Transaction& transaction, const Generic& payload,
                                  const tlm::tlm_phase& phase) {
  if (phase == tlm::BEGIN_REQ) {
    open(transaction, payload);
    require(payload.has_mm() && payload.get_ref_count() > 0, transaction,
            "a non-blocking payload needs a memory manager and a reference");
    require(open_request_ == nullptr, transaction, "BEGIN_REQ before the last request has ended");
    advance(transaction, Stage::kRequest);
  } else if (is_base_phase(phase)) {
    require(phase == tlm::END_RESP && transaction.stage == Stage::kResponse, transaction,
            "the initiator may send only BEGIN_REQ, or END_RESP after BEGIN_RESP");
    check_in_flight(transaction, payload);
    require(payload.get_response_status() == transaction.status, transaction,
            "the initiator changed the response status");
    advance(transaction, Stage::kOver);
  }
}

void Monitor::from_target_side(Transaction& transaction, const Generic& payload,
                               const tlm::tlm_phase& phase) {
  if (!is_base_phase(phase)) {
    return;
  }
  if (transaction.stage == Stage::kOver) {
    transaction.address = payload.get_address();
    require(false, transaction, "the target answered a request that is not open on this path");
  }
  require(payload.get_ref_count() > 0, transaction, "the payload was freed in flight");
  if (phase == tlm::END_REQ) {
    require(transaction.stage == Stage::kRequest, transaction,
            "END_REQ after the request has ended");
    check_in_flight(transaction, payload);
    advance(transaction, Stage::kAccepted);
    return;
  }
  require(phase == tlm::BEGIN_RESP, transaction, "the target may send only END_REQ or BEGIN_RESP");
  require(open_response_ == nullptr, transaction, "BEGIN_RESP before the last response has ended");
  answer(transaction, payload);
  advance(transaction, Stage::kResponse);
}

void Monitor::open(Transaction& transaction, const Generic& payload) {
  require(transaction.stage == Stage::kOver, transaction, "the payload was reused in flight");
  transaction = {.attributes = Attributes::of(payload),
                 .address = payload.get_address(),
                 .status = memory_ != nullptr ? memory_->check(payload) : tlm::TLM_OK_RESPONSE};
  require(payload.get_response_status() == tlm::TLM_INCOMPLETE_RESPONSE, transaction,
          "a new request already has a response status");
  require(!payload.is_dmi_allowed(), transaction, "a new request already has the DMI hint");
  require(payload.get_command() == tlm::TLM_IGNORE_COMMAND ||
              (payload.get_data_ptr() != nullptr && payload.get_data_length() > 0 &&
               payload.get_streaming_width() > 0),
          transaction, "a request needs data, a length and a streaming width");
  require(payload.get_byte_enable_ptr() == nullptr || payload.get_byte_enable_length() > 0,
          transaction, "byte enables need a length");
}

void Monitor::answer(Transaction& transaction, const Generic& payload) {
  check_in_flight(transaction, payload);
  const tlm::tlm_response_status status = payload.get_response_status();
  require(status != tlm::TLM_INCOMPLETE_RESPONSE, transaction, "the response has no status");
  require(transaction.status == tlm::TLM_OK_RESPONSE || status == transaction.status, transaction,
          "a request that the memory cannot serve did not get the matching error status");
  transaction.status = status;
}

void Monitor::check_in_flight(const Transaction& transaction, const Generic& payload) const {
  require(Attributes::of(payload) == transaction.attributes, transaction,
          "the command, length, data, streaming width or byte enables changed in flight");
}

void Monitor::advance(Transaction& transaction, Stage stage) {
  const auto follow = [&](const Transaction*& open, Stage open_stage) {
    if (stage == open_stage) {
      open = &transaction;
    } else if (open == &transaction) {
      open = nullptr;
    }
  };
  follow(open_request_, Stage::kRequest);
  follow(open_response_, Stage::kResponse);
  transaction.stage = stage;
}

void Monitor::stamp(Transaction& transaction, const sc_core::sc_time& delay) const {
  const sc_core::sc_time time = sc_core::sc_time_stamp() + delay;
  require(time >= transaction.time, transaction,
          "a phase is timed before the last one: a timing annotation was not honoured");
  transaction.time = time;
}

void Monitor::b_transport(Generic& payload, sc_core::sc_time& delay) {
  Transaction& transaction = transaction_of(payload, delay);
  open(transaction, payload);
  stamp(transaction, delay);
  transaction.stage = Stage::kAccepted;
  to_target->b_transport(payload, delay);
  stamp(transaction, delay);
  answer(transaction, payload);
  transactions_.erase(&payload);
}

unsigned int Monitor::transport_dbg(Generic& payload) {
  const Transaction transaction{.address = payload.get_address()};
  const auto before = instant();
  const unsigned int bytes = to_target->transport_dbg(payload);
  require(instant() == before, transaction, "transport_dbg waited");
  require(bytes <= payload.get_data_length(), transaction,
          "transport_dbg moved more bytes than were asked for");
  return bytes;
}

bool Monitor::get_direct_mem_ptr(Generic& payload, tlm::tlm_dmi& dmi) {
  return to_target->get_direct_mem_ptr(payload, dmi);
}

void Monitor::invalidate_direct_mem_ptr(sc_dt::uint64 first, sc_dt::uint64 last) {
  from_initiator->invalidate_direct_mem_ptr(first, last);
}

void Monitor::require(bool kept, const Transaction& transaction, std::string_view breach) const {
  if (!kept) [[unlikely]] {
    throw ProtocolViolation(fmt::format(
        "TLM protocol violation on {} at {}, address {:#x}: {}", binding_,
        std::max(call_time_, sc_core::sc_time_stamp()).to_string(), transaction.address, breach));
  }
}

}  // namespace lacuna

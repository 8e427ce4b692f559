#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <systemc>
#include <tlm>
#include <unordered_map>

#include "tlm/storage.h"

namespace lacuna {

class ProtocolViolation : public std::runtime_error {
 public:
  using runtime_error::runtime_error;
};

// Sits on one binding, passes every call through unchanged, and throws a ProtocolViolation at the
// first one that breaks the base protocol.
class Monitor final : public sc_core::sc_module,
                      private tlm::tlm_fw_transport_if<>,
                      private tlm::tlm_bw_transport_if<> {
 public:
  // `binding` names the place in messages. With the `memory` behind the target, it also checks that
  // what that memory cannot serve is refused with the matching status.
  Monitor(const sc_core::sc_module_name& name, std::string binding,
          const Storage* memory = nullptr);

  tlm::tlm_target_socket<> from_initiator{"from_initiator"};
  tlm::tlm_initiator_socket<> to_target{"to_target"};

 private:
  using Generic = tlm::tlm_generic_payload;

  enum class Stage : std::uint8_t { kOver, kRequest, kAccepted, kResponse };

  // What nobody may change in flight. An interconnect may change the address.
  struct Attributes {
    static Attributes of(const Generic& payload);
    bool operator==(const Attributes&) const = default;

    tlm::tlm_command command = tlm::TLM_IGNORE_COMMAND;
    const unsigned char* data = nullptr;
    unsigned length = 0;
    unsigned streaming_width = 0;
    const unsigned char* byte_enables = nullptr;
    unsigned byte_enable_length = 0;
    std::size_t write_data_hash = 0;
  };

  struct Transaction {
    Stage stage = Stage::kOver;
    Attributes attributes;
    std::uint64_t address = 0;
    sc_core::sc_time time;                                   // Of its last phase.
    tlm::tlm_response_status status = tlm::TLM_OK_RESPONSE;  // Due, and then as answered.
  };

  tlm::tlm_sync_enum nb_transport_fw(Generic& payload, tlm::tlm_phase& phase,
                                     sc_core::sc_time& delay) override;
  tlm::tlm_sync_enum nb_transport_bw(Generic& payload, tlm::tlm_phase& phase,
                                     sc_core::sc_time& delay) override;
  void b_transport(Generic& payload, sc_core::sc_time& delay) override;
  unsigned int transport_dbg(Generic& payload) override;
  bool get_direct_mem_ptr(Generic& payload, tlm::tlm_dmi& dmi) override;
  void invalidate_direct_mem_ptr(sc_dt::uint64 first, sc_dt::uint64 last) override;

  Transaction& transaction_of(const Generic& payload, const sc_core::sc_time& delay);
  template <class Call>
  tlm::tlm_sync_enum pass(Transaction& transaction, tlm::tlm_phase& phase, sc_core::sc_time& delay,
                          Call call);
  void from_initiator_side(Transaction& transaction, const Generic& payload,
                           const tlm::tlm_phase& phase);
  void from_target_side(Transaction& transaction, const Generic& payload,
                        const tlm::tlm_phase& phase);
  void open(Transaction& transaction, const Generic& payload);
  void answer(Transaction& transaction, const Generic& payload);
  void check_in_flight(const Transaction& transaction, const Generic& payload) const;
  void advance(Transaction& transaction, Stage stage);
  void stamp(Transaction& transaction, const sc_core::sc_time& delay) const;
  void require(bool kept, const Transaction& transaction, std::string_view breach) const;

  std::string binding_;
  const Storage* memory_;
  sc_core::sc_time call_time_;  // As annotated.
  std::unordered_map<const Generic*, Transaction> transactions_;
  const Transaction* open_request_ = nullptr;
  const Transaction* open_response_ = nullptr;
};

}  // namespace lacuna

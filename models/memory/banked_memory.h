#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <systemc>
#include <tlm>
#include <vector>

#include "models/arch/parameters/banked_memory.h"
#include "models/kernel/memory_port.h"
#include "models/kernel/unit.h"
#include "models/memory/crossbar.h"
#include "models/memory/latency.h"
#include "tlm/storage.h"
#include "tlm/target.h"

namespace lacuna {

// Banks of SRAM behind a crossbar, with a target socket for each requester. A requester's words are
// granted in order, up to its width in a cycle, until one finds its bank taken.
class BankedMemory final : public Unit {
 public:
  BankedMemory(const sc_core::sc_module_name& name, Context& context, const BankLayout& layout,
               bool ideal, Price byte_price = kUnpriced);
  ~BankedMemory() override;

  // A socket that moves `words` a cycle. Under fixed priority, earlier requesters win. There can
  // be 64.
  tlm::tlm_target_socket<>& add_requester(const std::string& name, std::size_t words);
  void attach(MemoryPort& port);

  Storage& storage() { return storage_; }

  // After a reset every bank zeroes a word in each cycle, up to this one.
  Cycle clear_from() const { return clear_from_; }

 private:
  struct Requester;
  struct Grants;

  State step() override;
  bool halts() const override { return false; }
  void begin_clearing();
  State clear();
  bool serve(Requester& requester, Grants& grants);
  bool grant(Requester& requester, const tlm::tlm_generic_payload& payload,
             std::size_t& budget_bytes, Grants& grants);
  void refuse(const Requester& requester, std::size_t bank, LayerTag layer);
  void carry_out(tlm::tlm_generic_payload& payload, Cycle seen_from);

  const BankLayout layout_;
  const bool ideal_;
  const Price byte_price_;
  const Cycle response_cycles_;  // After the last grant.
  const sc_core::sc_time response_delay_;
  const int bank_bits_;
  Storage storage_;
  Crossbar crossbar_;
  std::vector<std::unique_ptr<Requester>> requesters_;
  std::uint64_t active_ = 0;  // A bit for each requester whose socket may not be quiet.
  std::size_t first_in_line_ = 0;
  Cycle clearing_from_ = 0;
  Cycle clear_from_ = 0;

  Counter read_bytes_{*this, "read_bytes", "bytes", "Bytes read", byte_price_};
  Counter write_bytes_{*this, "write_bytes", "bytes", "Bytes written", byte_price_};
  Counter bank_conflicts_{*this, "bank_conflicts", "conflicts",
                          "Times that a requester had to wait a cycle for a bank", kUnpriced};
  Counter same_bank_requests_{
      *this, "same_bank_requests", "requests",
      "Requests that begin in the bank of their requester's last, in another word", kUnpriced};
  CounterSet conflicts_by_bank_{*this, "conflicts_by_bank", "conflicts",
                                "Bank conflicts, by the bank that was taken"};
  LayerCounterSet conflicts_by_requester_{*this, "conflicts_by_requester", "conflicts",
                                          "Bank conflicts, by the requester that waited"};
  Latency read_latency_{*this, "read_latency_cycles", "From a read's request to its response"};
  Latency write_latency_{*this, "write_latency_cycles", "From a write's request to its response"};
  Probe granted_probe_{*this, "granted", 16, "Words that the banks serve in this cycle"};
  Probe refused_probe_{*this, "refused", 16, "Requesters that meet a taken bank in this cycle"};
  Probe granted_banks_probe_{*this, "granted_banks", bank_bits_,
                             "The banks that serve a word in this cycle, bank b in bit b mod 64"};
  Probe conflict_banks_probe_{*this, "conflict_banks", bank_bits_,
                              "The banks that turn a requester away in this cycle"};
  Probe loser_probe_{*this, "refused_first", std::vector<std::string>{"none"},
                     "The first requester that is turned away in this cycle"};
};

}  // namespace lacuna

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <systemc>
#include <tlm>
#include <vector>

#include "models/arch/parameters/dram.h"
#include "models/kernel/clock.h"
#include "models/kernel/component.h"
#include "models/memory/dram/address_map.h"
#include "models/memory/latency.h"
#include "tlm/storage.h"
#include "tlm/target.h"

namespace lacuna {
namespace dram {
class Channel;
struct Command;
}  // namespace dram

// Main memory, on its own clock. Requests are cut into 64-byte lines, which enter their
// controllers in order of arrival. A request is answered when its last burst has crossed the bus.
//
// Unlike a Unit, it sleeps through busy cycles too: it runs only when a command or a request is
// due.
class Dram final : public Component, private Clocked {
 public:
  // If `ideal`, it runs on the core clock and answers everything in the next cycle.
  Dram(const sc_core::sc_module_name& name, Context& context, const DramParameters& parameters,
       bool ideal);
  ~Dram() override;

  tlm::tlm_target_socket<>& socket() { return target_.socket; }
  Storage& storage() { return storage_; }

  // Called for each line, in order, with the cycle in which its request arrived.
  std::function<void(Address, bool write, Cycle)> on_access;

  // Called for each request, with the layer that it is for.
  std::function<void(Address, std::size_t bytes, LayerTag)> on_request;

 private:
  struct DataBus;

  struct Request {
    tlm::tlm_generic_payload* payload = nullptr;
    Cycle arrival = 0;
    std::size_t lines_left = 0;
    LayerTag layer = kNoLayer;
  };

  void run() override;
  void admit();
  void open(const Target::Request& arrived);
  void serve_at_once();
  bool push_lines();
  void push_line(DataBus& bus);
  void refresh_until_now(dram::Channel& channel);
  bool issue(std::size_t index);
  void count(const dram::Command& command, DataBus& bus);
  void finish(std::uint32_t slot, Cycle delay);
  State plan_next_step();

  const bool ideal_;
  const Cycle burst_cycles_;
  const int burst_shift_;  // From an address to its burst,
  const int line_shift_;   // and from that to its line.
  const std::size_t pseudo_channels_;
  const Price burst_price_;
  const Cycle read_cycles_;  // From the command to its answer.
  const Cycle write_cycles_;
  const dram::AddressMap map_;
  Storage storage_;
  Target target_;
  std::vector<std::unique_ptr<dram::Channel>> channels_;
  std::vector<std::unique_ptr<DataBus>> buses_;
  std::uint64_t active_channels_ = 0;  // A bit for each that has work.
  std::size_t idle_buses_;

  std::vector<Request> requests_;
  std::vector<std::uint32_t> free_slots_;
  std::uint32_t entering_ = 0;  // The slot of the request whose lines are entering the controllers.
  bool entering_write_ = false;
  std::uint64_t next_burst_ = 0;
  std::uint64_t end_burst_ = 0;
  dram::Place next_place_;

  Cycle busy_until_ = 0;

  const std::array<State, 3> waits_{
      stall("row", "Waits for a row to close or to open"),
      stall("bus", "Waits for the gap between bursts: one bank group, another rank, or a turn"),
      stall("refresh", "Waits for a rank or a bank to refresh")};
  Counter read_bytes_{*this, "read_bytes", "bytes", "Bytes that reads asked for", kUnpriced};
  Counter write_bytes_{*this, "write_bytes", "bytes", "Bytes that writes carried", kUnpriced};
  Counter read_bursts_{*this, "read_bursts", "bursts", "Bursts read, used in full or not",
                       burst_price_};
  Counter write_bursts_{*this, "write_bursts", "bursts", "Bursts written", burst_price_};
  Counter row_hits_{*this, "row_hits", "bursts", "Bursts that needed no activate of their own",
                    kUnpriced};
  Counter activates_{*this, "activates", "commands", "Rows opened",
                     priced_at(&EnergyParameters::dram_activate_pj)};
  Counter precharges_{*this, "precharges", "commands", "Rows closed, by a command or automatically",
                      kUnpriced};
  Counter refreshes_{*this, "refreshes", "commands",
                     "Refreshes, of a rank or of banks, up to the last access", kUnpriced};
  Counter turnarounds_{*this, "turnarounds", "turns", "Changes between reading and writing",
                       kUnpriced};
  Counter lopsided_bursts_{*this, "lopsided_bursts", "bursts",
                           "Bursts that queued behind 8 or more while another channel had none",
                           kUnpriced};
  Counter same_bank_bursts_{*this, "same_bank_bursts", "bursts",
                            "Bursts for the bank of one of the last two, and not next to it",
                            kUnpriced};
  CounterSet bursts_by_channel_{*this, "bursts_by_channel", "bursts",
                                "Bursts, by channel or pseudo channel"};
  Latency read_latency_{*this, "read_latency_cycles",
                        "From a read's request to its answer, in DRAM cycles"};
  Latency write_latency_{*this, "write_latency_cycles",
                         "From a write's request to its answer, in DRAM cycles"};
};

}  // namespace lacuna

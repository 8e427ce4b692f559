#include <algorithm>
#include <string>

#include "models/arch/unit_description.h"
#include "models/dma/dma.h"

namespace lacuna {
namespace {

// Of a read that has to open its row.
double round_trip_cycles(const Machine& machine) {
  constexpr double kChipCycles = 4;  // Through the DMA and the controller, both ways.
  const DramParameters& dram = machine.dram;
  return kChipCycles + (machine.memory.ideal ? 0
                                             : static_cast<double>(dram.closed_read_cycles()) *
                                                   machine.clock.mhz / dram.clock_mhz());
}

Cycle dma_latency_cycles(const Machine& machine, Engine engine) {
  const Cycle on_chip = machine.scratchpad.latency_cycles + 1;
  return on_chip +
         (engine == Engine::kMove ? on_chip : static_cast<Cycle>(round_trip_cycles(machine)));
}

// Most strides are even.
Remedy off_the_stride(const Count& count) {
  return {count.key(), count % 2 == 0 ? "choose an odd" : "change"};
}

// A channel's time goes to whichever bound explains it best. Time at DRAM that none explains is
// spent in DRAM's own queues: on rows, on turns of the bus, and behind other channels' requests.
class ChannelDiagnosis {
 public:
  explicit ChannelDiagnosis(const Effort& effort)
      : effort_(effort),
        machine_(effort.machine),
        channel_(name_of(effort.engine)),
        time_(static_cast<double>(effort.time.active)) {}

  Causes causes() const {
    // A channel's read and its write often meet each other, and then lose the same cycle.
    const double blocked = effort_.conflicts(channel_) / (effort_.engine == Engine::kMove ? 2 : 1);
    const double rate = effort_.count(channel_ + "_cycles");
    const double requests = effort_.count(channel_ + "_dram_requests");
    if (requests == 0 || machine_.memory.ideal) {
      const double lost = std::min(blocked, time_);
      return {rate_cause(time_ - lost), bank_cause(effort_, lost)};
    }
    const double trip = round_trip_cycles(machine_);
    const double queued = trip * requests / machine_.dma.requests;
    const double exposed = trip * static_cast<double>(effort_.time.cold_starts);
    const double at_dram = std::max(bus_cycles(), time_ / 2);
    Cause cause = dram_cause();
    if (rate + blocked > std::max(at_dram, queued + exposed)) {
      cause = blocked > rate ? bank_cause(effort_, time_) : rate_cause(time_);
    } else if (queued + exposed > at_dram) {
      cause = {.limit = {"dram_latency", "DRAM latency"},
               .remedy = queued > exposed ? Remedy{"dma.requests"} : Remedy{"dram.tck_ns", "lower"},
               .cycles = time_};
    }
    return with_spill(cause);
  }

 private:
  double dram_count(std::string_view name) const {
    return static_cast<double>(effort_.counts.of("dram", name));
  }
  double bursts() const { return dram_count("read_bursts") + dram_count("write_bursts"); }
  double bus_cycles() const {
    return bursts() * static_cast<double>(machine_.dram.burst_bytes) /
           machine_.dram_bytes_per_cycle();
  }

  // However slowly they move, bytes that more room would have kept on chip are a spill.
  Causes with_spill(Cause cause) const {
    const double spilled = effort_.engine == Engine::kGather ? 0 : time_ * effort_.spilled_share;
    cause.cycles -= spilled;
    return {cause,
            {.limit = {"spill", "spills from the scratchpad"},
             .remedy = {"scratchpad.kib"},
             .cycles = spilled,
             .relieved = 0.75}};
  }

  Cause dram_cause() const {
    // A stride is often on one side of a copy only.
    const bool bus_to_spare = bus_cycles() < 0.6 * time_;
    const DramParameters& dram = machine_.dram;
    if (bus_to_spare && dram_count("lopsided_bursts") > bursts() / 3) {
      return {.limit = {"channel_stride", "a stride that keeps to one DRAM channel"},
              .remedy = off_the_stride(dram.channels),
              .cycles = time_};
    }
    if (bus_to_spare && dram_count("same_bank_bursts") > bursts() / 3) {
      return {.limit = {"bank_stride", "a stride that keeps to one DRAM bank"},
              .remedy = off_the_stride(dram.bank_groups > 1 ? dram.bank_groups : dram.banks),
              .cycles = time_};
    }
    // Requests of less than a burst fetch each burst several times.
    const bool narrow = effort_.engine != Engine::kGather &&
                        machine_.dma.words * machine_.scratchpad.word_bytes < dram.burst_bytes;
    return {.limit = {"dram_bandwidth", "DRAM bandwidth"},
            .remedy = {narrow ? "dma.words" : "dram.channels"},
            .cycles = time_};
  }

  // The pools take a gather's words no faster than the reduce engine reads them: two a cycle.
  Cause rate_cause(double cycles) const {
    const bool short_of_requests = machine_.dma.requests < machine_.scratchpad.latency_cycles + 2;
    if (effort_.engine == Engine::kGather && machine_.dma.words > 1 && !short_of_requests) {
      return reduce_cause(effort_, cycles);
    }
    return {.limit = {"dma", "the DMA's rate"},
            .remedy = {short_of_requests ? "dma.requests" : "dma.words"},
            .cycles = cycles};
  }

  const Effort& effort_;
  const Machine& machine_;
  const std::string channel_;
  const double time_;
};

Causes dma_causes(const Effort& effort) { return ChannelDiagnosis(effort).causes(); }

}  // namespace

const UnitDescription* Dma::description() const {
  static const UnitDescription kDescription{
      .kind = "dma",
      .fault_code = 1,
      .engines = {Engine::kLoad, Engine::kStore, Engine::kMove, Engine::kGather},
      .operations = {operation_name<Copy>("copy"), operation_name<Windows>("windows"),
                     operation_name<Rearrange>("rearrange"), operation_name<Gather>("gather"),
                     operation_name<Pick>("pick")},
      .latency_cycles = dma_latency_cycles,
      .causes = dma_causes};
  return &kDescription;
}

}  // namespace lacuna

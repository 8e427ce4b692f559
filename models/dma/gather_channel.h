#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include <vector>
#include "models/arch/parameters/control.h"
#include "models/arch/parameters/reduce.h"
#include "models/dma/array_reader.h"
#include "models/dma/cache/cached_link.h"
#include "models/dma/channel_counters.h"
#include "models/dma/link.h"
#include "models/dma/list_walk.h"
#include "models/dma/stalls.h"
#include "models/kernel/instruction_port.h"
#include "models/kernel/memory_port.h"
#include "models/kernel/unit.h"
#include "tlm/initiator.h"
#include "tlm/ring.h"

namespace lacuna {

// The DMA's channel that builds the sparse-reduce engine's streams. It fetches each source vector
// in one request, or in parts if it is longer than the buffer, and deals its slices out to their
// lists in the pools. The look-ups of one instruction begin while those of the last are in flight.
class GatherChannel {
 public:
  GatherChannel(Unit& dma, Initiator& dram, const DmaParameters& parameters,
                const ReduceParameters& reduce, std::size_t word_bytes);

  State step() {
    const bool has_work =
        walking_ || !fetching_.empty() || !writing_.empty() || instructions_.next() != nullptr;
    return has_work ? work() : instructions_.vacant();
  }
  CachedLink& cache() { return *cache_; }  // With dma.cache_kib.

 private:
  // A source vector on its way. The end of a stream is one of no bytes, without a source.
  struct Fetch {
    Link* source = nullptr;
    Address target = 0;
    std::size_t slice_pitch = 0;
    LayerTag layer = kNoLayer;
    const Gather* widens = nullptr;  // If it is narrow: its instruction.
  };

  State work();
  void acknowledge();
  bool begin_gather();
  bool walk();
  bool take_step(std::size_t& lookups);
  bool look_up();
  bool can_request(std::size_t bytes);
  bool request_part();
  bool write_slices();
  ByteView in_fp32(const Fetch& fetch);
  template <class Filler>
  void write_word(Address address, bool ends_stream, Filler fill);
  static bool has_arrived(const Fetch& fetch) {
    return fetch.source == nullptr || !fetch.source->answer().empty();
  }
  bool can_write() { return words_written_ < words_ && pools_.ready(); }
  Link& source();
  State waiting_for();

  Unit& dma_;
  const std::size_t words_;
  const std::size_t pool_word_bytes_;
  const std::size_t buffer_bytes_;
  const std::size_t most_fetches_;  // A vector and an end for each request.
  InstructionPort instructions_{dma_, Engine::kGather};
  ArrayReader<std::uint32_t> offsets_;
  ArrayReader<std::uint32_t> indices_;
  ArrayReader<float> scales_;
  DirectLink dram_;
  DirectLink scratchpad_;
  std::unique_ptr<CachedLink> cache_;
  MemoryPort pools_;

  ListWalk walk_;
  bool walking_ = false;
  ListWalk::Lookup lookup_;  // What is left of it.
  std::size_t unrequested_bytes_ = 0;
  Ring<Fetch> fetching_;
  std::size_t buffered_bytes_ = 0;  // Of those fetches.
  std::size_t bytes_dealt_ = 0;     // Of the oldest fetch.
  std::vector<float> widened_;      // Its values, if it is narrow.
  std::size_t words_written_ = 0;   // In this cycle.
  Ring<std::uint8_t> writing_;      // Whether each is the end of a stream.

  const State dram_wait_ = dram_stall(dma_);
  const State sram_wait_ = sram_stall(dma_);
  Counter lookups_{dma_, "gather_lookups", "vectors", "Source vectors that the gather fetched",
                   kUnpriced};
  Counter source_bytes_{dma_, "gather_source_bytes", "bytes", "Bytes of those vectors", kUnpriced};
  Counter bytes_{dma_, "gather_bytes", "bytes",
                 "Bytes that the gather channel wrote, with headers and padding",
                 priced_at(&EnergyParameters::buffer_byte_pj)};
  Counter widened_values_{
      dma_, "gather_widened_values", "values",
      "Elements of narrow vectors that became fp32, each priced as an int32 addition",
      priced_at(&EnergyParameters::int32_add_pj)};
  Counter scaled_values_{dma_, "gather_scaled_values", "operations",
                         "Those that were multiplied by a scale, in a third of an fp32 multiplier",
                         Price{&EnergyParameters::fp32_multiply_pj, 1.0 / 3}};
  ChannelCounters counters_{dma_, Engine::kGather};
  Probe index_{dma_, "gather_index", 32, "Index of the last source vector requested"};
};

}  // namespace lacuna

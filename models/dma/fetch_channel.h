#pragma once

#include "models/arch/parameters/control.h"
#include "models/dma/stalls.h"
#include "models/kernel/channel.h"
#include "models/kernel/fetch_messages.h"
#include "models/kernel/memory_port.h"
#include "tlm/initiator.h"
#include "tlm/ring.h"

namespace lacuna {

// The DMA's channel that reads lines of the program for the sequencer, one a cycle.
class FetchChannel {
 public:
  FetchChannel(Unit& dma, Initiator& dram, const DmaParameters& parameters);

  State step() { return layers_.empty() && requests.front() == nullptr ? kIdle : work(); }

  Input<LineRequest> requests;
  Output<FetchedLine> lines;

 private:
  State work();
  bool hand_over();
  bool read();

  Unit& dma_;
  MemoryPort port_;
  Ring<LayerTag> layers_;  // Of the port's requests.

  const State dram_wait_ = dram_stall(dma_);
  Counter bytes_{dma_, "fetch_bytes", "bytes",
                 "Bytes of the program fetched, under sequencer.fetch",
                 priced_at(&EnergyParameters::buffer_byte_pj)};
};

}  // namespace lacuna

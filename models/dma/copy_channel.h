#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <variant>

#include "models/arch/parameters/control.h"
#include "models/dma/channel_counters.h"
#include "models/dma/compression/block_store.h"
#include "models/dma/copy_walk.h"
#include "models/dma/link.h"
#include "models/dma/pick_walk.h"
#include "models/dma/rearrange.h"
#include "models/dma/stalls.h"
#include "models/dma/window_walk.h"
#include "models/kernel/instruction_port.h"
#include "models/kernel/unit.h"
#include "tlm/initiator.h"
#include "tlm/ring.h"

namespace lacuna {

// One of the DMA's channels for copies, windows, rearrangements and picks: load (from DRAM), store
// (to DRAM) or move (on chip, or within DRAM). Pieces are read, written and acknowledged in order,
// and one copy follows another without a gap.
class CopyChannel {
 public:
  CopyChannel(Unit& dma, Engine engine, Initiator& dram, BlockStore* blocks,
              const DmaParameters& parameters, std::size_t word_bytes);

  State step() {
    if (walk_ || !reading_.empty() || !writing_.empty() || instructions_.next() != nullptr) {
      return work();
    }
    busy_.set(false);
    return instructions_.vacant();
  }
  State dependency() const { return instructions_.dependency(); }

 private:
  // By Space, and last for compressed DRAM. Null where it has none.
  using Ports = std::array<std::unique_ptr<TwoWayLink>, 4>;

  using Walk = std::variant<CopyWalk, WindowWalk, RearrangeWalk, PickWalk>;

  struct Transfer {
    Piece piece;
    TwoWayLink* source = nullptr;  // Null for a piece that reads nothing.
    TwoWayLink* target = nullptr;  // Null for one that writes nothing.
    bool last = false;             // Of its instruction.
    LayerTag layer = kNoLayer;
  };

  struct Write {
    bool is_acknowledged() const { return target == nullptr || !target->answer().empty(); }

    TwoWayLink* target = nullptr;  // Null for the end of a pick.
    bool last = false;
    LayerTag layer = kNoLayer;
  };

  Ports make_ports(const char* direction, Initiator* dram, BlockStore* blocks, bool on_chip);
  TwoWayLink& port(const Ports& ports, const Location& location) const;
  std::size_t words_in(std::size_t bytes) const { return (bytes + word_bytes_ - 1) >> word_shift_; }

  State work();
  void acknowledge();
  bool write();
  void deliver(const Transfer& transfer, ByteView data);
  bool read();
  template <class Generator>
  bool read(Generator& walk);
  bool awaits_indices() const;
  bool begin_instruction();
  State waiting_for(const Link& port) const;

  Unit& dma_;
  const std::size_t words_;
  const std::size_t requests_;
  const std::size_t word_bytes_;
  const int word_shift_;
  const std::size_t rearrange_bytes_;
  InstructionPort instructions_;
  Ports sources_;
  Ports targets_;
  std::optional<Walk> walk_;
  Rearranger rearranger_;
  Bytes padding_;  // A piece of it.
  Ring<Transfer> reading_;
  Ring<Write> writing_;

  const State dram_ = dram_stall(dma_);
  const State on_chip_ = sram_stall(dma_);
  Counter bytes_;
  ChannelCounters counters_{dma_, instructions_.engine()};
  Probe busy_;
};

}  // namespace lacuna

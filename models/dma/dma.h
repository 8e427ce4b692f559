#pragma once

#include <cstddef>
#include <memory>
#include <systemc>
#include <tlm>

#include "models/arch/parameters/control.h"
#include "models/arch/parameters/reduce.h"
#include "models/dma/cache/row_cache.h"
#include "models/dma/compression/codec.h"
#include "models/dma/copy_channel.h"
#include "models/dma/fetch_channel.h"
#include "models/dma/gather_channel.h"
#include "models/kernel/unit.h"
#include "tlm/initiator.h"

namespace lacuna {

// The accelerator's one way to DRAM: four channels, each with an instruction queue of its own, and
// one that fetches the program. It is busy when any channel is.
class Dma final : public Unit {
 public:
  Dma(const sc_core::sc_module_name& name, Context& context, const DmaParameters& parameters,
      const ReduceParameters& reduce, std::size_t word_bytes);

  tlm::tlm_initiator_socket<>& dram_socket() { return dram_.socket; }
  FetchChannel& fetch() { return fetch_; }

  // Where the parameters call for them.
  void connect(RowCache& cache);
  void connect(Codec& codec);

  const UnitDescription* description() const override;

 private:
  static constexpr std::size_t kChannels = 6;  // The open blocks are the last.

  State step() override;

  Initiator dram_{"dram", *this};
  std::unique_ptr<BlockStore> blocks_;
  CopyChannel load_;
  CopyChannel store_;
  CopyChannel move_;
  GatherChannel gather_;
  FetchChannel fetch_;
  std::size_t first_in_line_ = 0;
  const State dependency_ = load_.dependency();
};

}  // namespace lacuna

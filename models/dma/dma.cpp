#include "models/dma/dma.h"

#include <array>

#include "models/kernel/reset.h"

namespace lacuna {

Dma::Dma(const sc_core::sc_module_name& name, Context& context, const DmaParameters& parameters,
         const ReduceParameters& reduce, std::size_t word_bytes)
    : Unit(name, context),
      blocks_(parameters.compression
                  ? std::make_unique<BlockStore>(*this, dram_, parameters, word_bytes)
                  : nullptr),
      load_(*this, Engine::kLoad, dram_, blocks_.get(), parameters, word_bytes),
      store_(*this, Engine::kStore, dram_, blocks_.get(), parameters, word_bytes),
      move_(*this, Engine::kMove, dram_, blocks_.get(), parameters, word_bytes),
      gather_(*this, dram_, parameters, reduce, word_bytes),
      fetch_(*this, dram_, parameters) {
  restore_on_reset(*this, first_in_line_);
}

void Dma::connect(RowCache& cache) {
  CachedLink& link = gather_.cache();
  link.reads.bind(cache.reads);
  cache.misses.bind(link.misses);
  link.fills.bind(cache.fills);
  cache.lines.bind(link.lines);
}

void Dma::connect(Codec& codec) {
  BlockMover& mover = blocks_->mover();
  mover.to_pack.bind(codec.to_pack);
  codec.packed.bind(mover.packed);
  mover.to_unpack.bind(codec.to_unpack);
  codec.unpacked.bind(mover.unpacked);
}

// The channels take turns at the DRAM socket: the one that fills it goes last in the next cycle.
State Dma::step() {
  std::array<State, kChannels> states{};
  std::array<LayerTag, kChannels> layers{};
  const auto take_turns = [&](std::size_t first, std::size_t end) {
    const auto turn = [&](std::size_t index, auto step) {
      if (index >= first && index < end) {
        const bool was_free = dram_.free_from() <= now();
        states[index] = step();
        layers[index] = layer();
        if (was_free && dram_.free_from() > now()) {
          first_in_line_ = index + 1;
        }
      }
    };
    turn(0, [&] { return load_.step(); });
    turn(1, [&] { return store_.step(); });
    turn(2, [&] { return move_.step(); });
    turn(3, [&] { return gather_.step(); });
    turn(4, [&] { return fetch_.step(); });
    turn(5, [&] { return blocks_ && blocks_->step() ? kBusy : kIdle; });
  };
  const std::size_t first = first_in_line_;
  take_turns(first, kChannels);
  if (first > 0) {
    take_turns(0, first);
  }

  std::size_t shown = 0;
  for (std::size_t index = 1; index < kChannels; ++index) {
    const State state = states[index];
    const State best = states[shown];
    if (state == kBusy || best == kIdle || (best == dependency_ && state != kIdle)) {
      shown = index;
    }
  }
  work_for(layers[shown]);
  return states[shown];
}

}  // namespace lacuna

#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <systemc>
#include <vector>

#include "models/arch/parameters/weight_path.h"
#include "models/arch/tile.h"
#include "models/kernel/instruction_port.h"
#include "models/kernel/unit.h"
#include "models/mac_array/accumulators.h"
#include "models/mac_array/arithmetic_counters.h"
#include "models/mac_array/result_path.h"
#include "models/mac_array/sparsity_counters.h"
#include "models/mac_array/tile_buffers.h"

namespace lacuna {

// O lanes of I multipliers. It holds a tile still and adds one row of activations a cycle into that
// row's partial sums, and only such a cycle counts as busy. The next tile loads behind the current
// one, and finished sums drain behind the next ones.
class MacArray final : public Unit {
 public:
  MacArray(const sc_core::sc_module_name& name, Context& context, const MacParameters& parameters,
           const DecompressParameters& decompress);

  Input<Tile> tiles;

  const UnitDescription* description() const override;

 private:
  State step() override;
  State advance(const Pass& pass);
  State add_row(const Pass& pass);
  bool drop_zero_rows(const Pass& pass);
  void show_tile(const Pass& pass);
  void note_row(const Pass& pass, const std::uint8_t* activations);
  void count_rows();
  void end_pass(const Pass& pass);
  State waiting_for();

  const std::size_t outputs_;
  const std::size_t multipliers_;
  const bool computes_;
  const bool gating_;
  const std::size_t skip_rows_;
  InstructionPort instructions_{*this, Engine::kMac};

  const State weights_ =
      stall("weights", "Waits for a tile from the decompression unit, or for its zero points");
  const State activations_ = stall("activations", "Waits for activations from the scratchpad");
  const State accumulator_ =
      stall("accumulator", "Waits for earlier results to drain: no more rows or instructions fit");
  const State adders_ = stall("adders", "Waits for earlier bf16 sums to leave the adders");
  const State output_ =
      stall("output", "Has nothing to multiply, and waits for results to be written");
  const State zero_rows_ =
      stall("zero_rows", "Drops rows of zeros, and sees no other row behind them");

  Counter dense_macs_{*this, "dense_macs", "MACs", "What a dense product of the same shape needs",
                      kUnpriced};
  Counter dense_weight_bytes_{*this, "dense_weight_bytes", "bytes",
                              "The weights of such a product, each time that they are taken",
                              kUnpriced};
  Counter issued_macs_{*this, "issued_macs", "MACs",
                       "O x I for each busy cycle, and twice that with pairs", kUnpriced};
  Counter effectual_macs_{*this, "effectual_macs", "MACs", "Those with a non-zero weight",
                          kUnpriced};
  std::array<Counter, kTileModeNames.size()> tiles_by_mode_{{
      {*this, "tiles_dense", "tiles", "Tiles of one block that fits no mode", kUnpriced},
      {*this, "tiles_mode1", "tiles", "Tiles of one sparse block", kUnpriced},
      {*this, "tiles_mode2", "tiles", "Tiles of 2 merged blocks", kUnpriced},
      {*this, "tiles_mode4", "tiles", "Tiles of 4 merged blocks", kUnpriced},
      {*this, "tiles_mode8", "tiles", "Tiles of 8 merged blocks", kUnpriced},
      {*this, "tiles_mode3", "tiles", "Tiles of 3 merged blocks", kUnpriced},
      {*this, "tiles_mode5", "tiles", "Tiles of 5 merged blocks", kUnpriced},
      {*this, "tiles_mode6", "tiles", "Tiles of 6 merged blocks", kUnpriced},
      {*this, "tiles_mode7", "tiles", "Tiles of 7 merged blocks", kUnpriced},
  }};
  Counter skipped_rows_{*this, "skipped_rows", "rows", "Rows of zeros that did not pass their tile",
                        kUnpriced};
  MacArithmetic arithmetic_{*this};
  SparsityCounters sparsity_;

  Probe mode_probe_{*this, "tile_mode",
                    std::vector<std::string>(kTileModeNames.begin(), kTileModeNames.end()),
                    "Mode of the tile in use"};
  Probe block_probe_{*this, "first_block", 32, "Its first block"};
  Probe mask_probe_{*this, "second_mask", 64,
                    "Its first second mask, up to 64 bits; position 0 is bit 0"};
  Probe row_probe_{*this, "row", 16, "The row that was multiplied last"};
  Probe guests_probe_{*this, "guests", 21,
                      "Non-zeros of the tile in use that are in a neighbour's lane"};
  Probe gated_probe_{*this, "gated", 21,
                     "Multipliers that a zero activation kept still for that row"};

  TileBuffers buffers_;
  Accumulators accumulators_;
  ResultPath results_;
  std::size_t row_ = 0;
  std::size_t uncounted_rows_ = 0;   // Of the pass that is running,
  std::size_t uncounted_gated_ = 0;  // and the multipliers that gating kept still for them.
};

}  // namespace lacuna

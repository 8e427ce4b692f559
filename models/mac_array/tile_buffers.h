#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "models/arch/instructions/weight_path.h"
#include "models/arch/tile.h"
#include "models/kernel/channel.h"
#include "models/kernel/instruction_port.h"
#include "models/mac_array/placed_tile.h"
#include "models/mac_array/row_reader.h"
#include "tlm/ring.h"

namespace lacuna {

// One tile's turn in the array: every row of an instruction passes it. An instruction without tiles
// has one empty pass.
struct Pass {
  const Multiply* instruction = nullptr;
  LayerTag layer = kNoLayer;
  bool first = false;  // Of its instruction.
  bool last = false;
  TileMode mode = TileMode::kDense;
  std::size_t first_block = 0;
  std::uint64_t second_mask = 0;  // Of its first set, for the waveform.
  std::size_t row_bytes = 0;
  bool drops_rows = false;  // Those that are all zero.
  PlacedTile weights;

  bool empty() const { return instruction->tiles == 0; }
  bool finishing() const { return last && instruction->output; }
};

// The front of the array. It accepts instructions, loads their tiles behind the one in use and
// fetches activations ahead, across tiles and instructions.
class TileBuffers {
 public:
  TileBuffers(Unit& array, InstructionPort& instructions, Input<Tile>& tiles,
              const MacParameters& mac, const DecompressParameters& decompress);

  // One cycle: at most one tile, and as many rows of activations as the array looks at.
  void load_tile() {
    if (passes_.size() < buffers_ && (instruction_ != nullptr || begin_instruction())) {
      load_next();
    }
  }
  void fetch_row() {
    activations_.request(1 + skip_rows_);
    activation_zero_.request();
    weight_zeros_.request();
  }

  bool waits_for_tile() const { return instruction_ != nullptr; }

  // The pass that is running, or null.
  const Pass* pass() const { return passes_.empty() ? nullptr : &passes_.front(); }
  void end_pass() { passes_.pop(); }

  // Its next row, once that is here.
  const std::uint8_t* row() { return activations_.row(); }
  void end_row() { activations_.pop(); }

 private:
  bool begin_instruction();
  void check(const Multiply& instruction) const;
  void check_operands(const Multiply& instruction) const;
  void check_finish(const Finish& finish) const;
  void load_next();
  bool has_zero_points();
  void place(const Tile& tile, Pass& pass);

  InstructionPort& instructions_;
  Input<Tile>& tiles_;
  std::array<std::size_t, kNumberFormats.size()> rates_{};  // By the type of the weights.
  std::array<bool, kNumberFormats.size()> finishes_in_{};
  const TileGeometry geometry_;
  const std::size_t buffers_;
  const std::size_t accumulator_rows_;
  const bool finishes_;
  const FloatAdders adders_;
  const bool computes_;
  const bool gating_;
  const std::size_t skip_rows_;
  RowReader activations_;
  RowReader activation_zero_;  // These stay in their ports until the last tile is loaded.
  RowReader weight_zeros_;

  const Multiply* instruction_ = nullptr;  // The one whose tiles are being loaded.
  std::size_t tiles_loaded_ = 0;
  Ring<Pass> passes_;
};

}  // namespace lacuna

#pragma once

#include <array>
#include <cstddef>
#include <systemc>

#include <optional>
#include "models/arch/decompress_shape.h"
#include "models/arch/parameters/weight_path.h"
#include "models/arch/tile.h"
#include "models/decompress/cut_tile.h"
#include "models/decompress/tile_cutter.h"
#include "models/decompress/weight_reader.h"
#include "models/decompress/widener.h"
#include "models/kernel/instruction_port.h"
#include "models/kernel/pipeline.h"
#include "models/kernel/unit.h"
#include "tlm/ring.h"

namespace lacuna {

// Reads stored tiles from the scratchpad, spreads their records into sets (stage one), widens
// narrow weights and hands them to the array. It is busy in a cycle in which any of its stages
// moves.
class DecompressUnit final : public Unit {
 public:
  DecompressUnit(const sc_core::sc_module_name& name, Context& context, const MacParameters& mac,
                 const DecompressParameters& parameters, std::size_t word_bytes);

  Output<Tile> tiles{*this};

  const UnitDescription* description() const override;

 private:
  State step() override;
  bool hand_over();
  bool widen();
  bool decode();
  bool cut(bool drained);
  bool take_words(std::size_t room_bytes);
  void send(const CutTile& tile);
  void count_tile(const CutTile& tile);
  void show_tile(const CutTile& tile);

  // What a bit passes in the default machine: a multiplexer in each stage of the cutter's shifter
  // and of the decoder's network, and three registers.
  static constexpr double kGatesOfDecodedBit = 52;

  // What a slot passes in the widener: two registers, the choice of its lane and the conversions.
  // A scale adds a multiplier of 8 by 24 bits, a third of fp32's.
  static constexpr double kGatesOfWidenedSlot = 400;
  static constexpr double kShareOfMultiplier = 1.0 / 3;

  const TileGeometry geometry_;
  const DecompressShape shape_;
  const std::size_t words_;
  const Cycle latency_cycles_;
  InstructionPort instructions_{*this, Engine::kDecompress};
  WeightReader reader_;
  TileCutter cutter_{geometry_, shape_};
  Pipeline<bool> decoders_{*this, kDecodeCycles};  // Whether the items are their tile's last.
  Ring<CutTile> cut_tiles_;  // One for each such item, behind the tile that is whole.
  bool whole_ = false;
  Widener widener_{geometry_};
  CutTile widened_;
  std::optional<Cycle> widening_;  // While the widener has that tile: the cycles that are left.
  Tile unpacked_;

  const State scratchpad_ = stall("scratchpad", "Waits for weights from the scratchpad");
  const State array_ =
      stall("array", "Has a whole tile, and waits for room on the way to the array");

  Counter tiles_{*this, "tiles", "tiles", "Tiles handed to the array", kUnpriced};
  Counter header_bytes_{*this, "header_bytes", "bytes", "Headers of stored tiles",
                        priced_at(&EnergyParameters::buffer_byte_pj)};
  Counter value_bytes_{*this, "value_bytes", "bytes", "Values of stored tiles, zeros included",
                       priced_at(&EnergyParameters::buffer_byte_pj)};
  Counter mask_bytes_{*this, "mask_bytes", "bytes", "First and second masks of stored tiles",
                      priced_at(&EnergyParameters::buffer_byte_pj)};
  Counter scale_bytes_{*this, "scale_bytes", "bytes", "Scales and zero points of stored tiles",
                       priced_at(&EnergyParameters::buffer_byte_pj)};
  Counter plain_bytes_{*this, "plain_bytes", "bytes", "Weights that were computed at run time",
                       priced_at(&EnergyParameters::buffer_byte_pj)};
  std::array<Counter, kRecordFormatNames.size()> records_{{
      {*this, "records_dense", "records", "Records with every position's value", kUnpriced},
      {*this, "records_bitmask", "records", "Records with two sets and their second masks",
       kUnpriced},
      {*this, "records_two_stage", "records", "Records with a first mask", kUnpriced},
      {*this, "records_two_stage_pairs", "records", "Records with a mask bit for each value pair",
       kUnpriced},
  }};
  Counter decoded_bits_{*this, "decoded_bits", "bits",
                        "Of values and masks, through the cutter and a decoder",
                        Price{&EnergyParameters::gate_pj, kGatesOfDecodedBit}};
  Counter widened_slots_{*this, "widened_slots", "values", "O x I for each tile of narrow weights",
                         Price{&EnergyParameters::gate_pj, kGatesOfWidenedSlot}};
  Counter scaled_weights_{*this, "scaled_weights", "operations",
                          "Non-zero codes that were multiplied by a scale",
                          Price{&EnergyParameters::fp32_multiply_pj, kShareOfMultiplier}};
  Counter widen_cycles_{*this, "widen_cycles", "cycles",
                        "Cycles in which the widener took a tile or worked on it", kUnpriced};

  Probe block_probe_{*this, "first_block", 32, "First block of the last tile handed over"};
  Probe mode_probe_{*this, "tile_mode",
                    std::vector<std::string>(kTileModeNames.begin(), kTileModeNames.end()),
                    "Its mode"};
  Probe format_probe_{
      *this, "format",
      std::vector<std::string>(kRecordFormatNames.begin(), kRecordFormatNames.end()),
      "Format of its first record"};
  std::array<Probe, 3> mask_probes_{{
      {*this, "first_mask", 64, "That record's first mask, as stored; slot 0 is bit 0"},
      {*this, "second_mask_a", 64, "The second mask of its set A, as stored, up to 64 bits"},
      {*this, "second_mask_b", 64, "The second mask of its set B, as stored, up to 64 bits"},
  }};
};

}  // namespace lacuna

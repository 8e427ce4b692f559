#pragma once

#include <array>
#include <cstddef>

#include "models/arch/tile.h"
#include "models/kernel/counter.h"

namespace lacuna {

// The work that the array does only to make use of zeros, and what it saves.
class SparsityCounters {
 public:
  SparsityCounters(Component& array, const TileGeometry& geometry) : array_(array) {
    for (std::size_t blocks = 1; blocks <= geometry.max_merge; ++blocks) {
      multiplexers_[blocks] =
          geometry.outputs * geometry.sets * geometry.selection_multiplexers(blocks);
    }
    block_bits_ = geometry.max_merge > 1 ? geometry.outputs * geometry.inputs : 0;
  }

  void count_decoding(TileMode mode) { decoded_mask_bits_ += blocks_in(mode) * block_bits_; }

  void count_rows(std::size_t bits, TileMode mode, std::size_t guests, std::size_t gated) {
    selection_steps_ += bits * multiplexers_[blocks_in(mode)];
    borrowed_macs_ += guests;
    gated_macs_ += gated;
  }

  void count_zero_tests(std::size_t bits) { tested_bits_ += bits; }

 private:
  // Gate equivalents, as synthesised for the default machine.
  static constexpr double kMultiplexerGates = 2;
  static constexpr double kMaskBitGates =
      90;  // Of the decoder, and of the settings that it stores.

  Component& array_;
  std::array<std::size_t, kLargestMode + 1> multiplexers_{};
  std::size_t block_bits_ = 0;

  Counter selection_steps_{
      array_, "selection_steps", "bits",
      "Multiplexers of the compaction networks that an activation's bits drive",
      Price{&EnergyParameters::gate_pj, kMultiplexerGates}};
  Counter decoded_mask_bits_{array_, "decoded_mask_bits", "bits",
                             "Positions for which the networks' settings were worked out",
                             Price{&EnergyParameters::gate_pj, kMaskBitGates}};
  Counter borrowed_macs_{array_, "borrowed_macs", "MACs",
                         "Effectual MACs in a neighbour's lane; each takes a second addition",
                         priced_at(&EnergyParameters::int32_add_pj)};
  Counter gated_macs_{array_, "gated_macs", "MACs",
                      "Effectual MACs that a zero activation kept from switching", kUnpriced};
  Counter tested_bits_{array_, "tested_bits", "bits",
                       "Of activations that were tested for zero, to gate or to skip",
                       priced_at(&EnergyParameters::gate_pj)};
};

}  // namespace lacuna

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "models/arch/quantities.h"
#include "models/arch/tile.h"
#include "models/mac_array/operands.h"

namespace lacuna {

// Rows of weights and of sums are padded to whole passes of the SIMD loops.
constexpr std::size_t padded_lanes(std::size_t lanes) { return round_up(lanes, 32); }

// A tile after stage two. In hardware each multiplier selects its activation by the second mask,
// row after row. The selection is the same for every row, so the model makes it once: it puts each
// weight at its position, where one SIMD operation meets many lanes. Only a tree of float adders
// rounds by the slots, so for that the weights stay in those.
class PlacedTile {
 public:
  // Weights from `positions` on are left out.
  void place(const Tile& tile, const TileGeometry& geometry, std::size_t positions,
             ArrayOperands operands, FloatAdders adders = FloatAdders::kChain, bool gating = false);

  // Only finds its figures, so it cannot multiply or gate.
  void count(const Tile& tile, const TileGeometry& geometry, std::size_t positions,
             ArrayOperands operands, FloatAdders adders);

  const ArrayOperands& operands() const { return operands_; }
  bool is_finite(const TileGeometry& geometry) const;  // Every weight, those left out too.

  std::size_t positions() const { return positions_; }
  std::size_t nonzeros() const { return nonzeros_; }
  std::size_t guests() const { return guests_; }  // Non-zeros in another lane than their own.

  // The cycles that all of a row's products wait for the chain: the one of slot i waits i.
  std::size_t skew_steps() const { return skew_steps_; }

  // The finite non-zeros whose activation is zero. It was placed with `gating`.
  std::size_t gated(const std::uint8_t* activations) const;
  bool meets_only_zeros(const std::uint8_t* activations) const;

  // Adds the products with one row of `positions` activations to padded_lanes() sums. Integer sums
  // wrap in int32. Float products are added in fp32, in the order of their positions or in a
  // tree, and a zero weight adds nothing even where its activation is not finite. Those of guests
  // make a sum of their own, which is added to their lane's.
  // With `apart` a chain starts from zero, and what it gives is added to the sums.
  void multiply(const std::uint8_t* activations, std::uint8_t* sums, bool apart = false) const;

 private:
  struct alignas(64) Line {
    std::array<std::uint8_t, 64> bytes;
  };

  std::uint8_t* weights() { return reinterpret_cast<std::uint8_t*>(weights_.data()); }
  const std::uint8_t* weights() const {
    return reinterpret_cast<const std::uint8_t*>(weights_.data());
  }

  void count_users(const Tile& tile, const TileGeometry& geometry);
  void turn_weights(const TileGeometry& geometry);
  template <bool kHasGuests, std::size_t kEach>
  void scatter_weights(const Tile& tile, const TileGeometry& geometry);
  void add_floats(bool of_guests, const std::uint8_t* activations, std::uint8_t* sums) const;

  ArrayOperands operands_;
  std::vector<float> values_;           // As ArrayOperands::decode gives them.
  std::vector<std::int16_t> integers_;  // The same, if they are such.
  std::size_t lanes_ = 0;
  std::size_t positions_ = 0;
  std::size_t nonzeros_ = 0;
  std::size_t guests_ = 0;
  std::size_t skew_steps_ = 0;
  std::size_t tree_slots_ = 0;  // Or 0 without a tree.

  // Integers: int16 [k / 2][lane][k % 2]. Floats: fp32 [own, guest][k][lane]. k is a position, or
  // in a tree a slot, and counts both of a pair up to `depth_`.
  std::vector<Line> weights_;
  std::size_t depth_ = 0;
  std::vector<std::int32_t> selected_;  // As in RowProduct, for [own, guest].
  std::vector<std::uint16_t> users_;    // For each position, its finite non-zeros.

  // Scratch space.
  mutable std::vector<float> guest_sums_;
  mutable std::vector<float> tile_sums_;
};

}  // namespace lacuna

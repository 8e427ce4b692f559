#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "models/arch/machine.h"
#include "software/compiler/interval.h"
#include "software/compiler/kernels/product/weight_values.h"

namespace lacuna::compiler {

// The outputs that the array's lanes work on together.
struct Group {
  Interval outputs;        // In the order of the lanes, which Weights::order may undo.
  std::size_t slab = 0;    // Which activations it takes; a grouped convolution has several sets.
  std::size_t offset = 0;  // Of its first tile among the stored bytes.
  std::vector<PackedTile> tiles;
};

// What a group has for one step of the reduction. A tile belongs to the step in which it begins.
struct WeightPiece {
  std::size_t offset = 0;
  std::size_t bytes = 0;
  std::size_t tiles = 0;
  std::size_t end_position = 0;
};

// The [outputs, positions] operand of a product: packed by the host, or plain.
struct Weights {
  std::size_t outputs() const { return groups.back().outputs.end; }
  std::size_t groups_each() const { return groups.size() / matrices; }
  std::size_t tiles() const;
  Interval bytes_of(Interval some) const;  // Where some groups are stored.

  // Narrow tiles arrive sooner than a few rows pass the chain of float adders.
  bool adds_apart(std::size_t rows, const MacParameters& mac) const {
    return !is_integer(dtype) && (codes || bits_of(dtype) < 16) && rows < mac.chain_cycles();
  }

  // By group, then by step. `step_positions` is a multiple of `inputs`, and `each` weights lie at a
  // position.
  std::vector<WeightPiece> cut(std::size_t step_positions, std::size_t inputs,
                               std::size_t each) const;

  // Of groups: those within which outputs were sorted, or else one for every `size`.
  std::vector<Interval> blocks(std::size_t size) const;

  DType dtype = DType::kInt8;
  std::size_t positions = 0;
  std::vector<Group> groups;  // Of one matrix after another, if they are packed.
  std::size_t matrices = 1;
  bool plain = true;
  std::size_t stored_bytes = 0;
  bool keeps_stored = true;  // Otherwise packing only measures the tiles.
  Bytes stored;
  std::vector<std::uint32_t> non_zeros;       // By output.
  std::optional<Codes> codes = std::nullopt;  // If they are stored narrower than `dtype`.

  // For each lane of each group, its output. Empty for the natural order.
  std::vector<std::size_t> order;
  std::vector<Interval> sorted_blocks;
  bool has_dead_outputs = false;

  // For each position, its place in the rows that the array takes. Empty for the natural order.
  std::vector<std::uint16_t> places;
};

// Groups of at most `lanes` outputs, none of which spans two slabs.
std::vector<Group> make_groups(std::size_t outputs, std::size_t slab_outputs, std::size_t lanes);

void pack(Weights& weights, const WeightValues& values, const Machine& machine);

// The stored bytes of some groups of packed weights, once more.
Bytes repack(const Weights& weights, Interval groups, const WeightValues& values,
             const Machine& machine);

// The same weights with outputs of like density side by side, or where lanes borrow with dense ones
// before sparse ones, if that saves tiles. Those without any weight come last, in groups that have
// no tiles.
std::optional<Weights> sorted_by_density(const Weights& packed, const WeightValues& values,
                                         const Machine& machine);

// The same weights with their positions in another order, and perhaps their outputs too, if that
// leaves fewer than `tiles`.
std::optional<Weights> with_permuted_positions(const Weights& packed, const WeightValues& values,
                                               const Machine& machine, bool may_sort,
                                               std::size_t tiles);

}  // namespace lacuna::compiler

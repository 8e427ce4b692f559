#pragma once

#include <cstddef>
#include <cstdint>

#include "models/arch/instructions/dma.h"
#include "models/arch/quantities.h"
#include "models/arch/stored_row.h"

namespace lacuna {

// What a looked-up vector is multiplied by: 1, 1 / the length of its row, or a value of its own.
enum class Scaling : std::uint8_t { kOne, kMean, kEach };

// Builds a stream in the pools from the look-ups [first_lookup, first_lookup + lookups) of a matrix
// in compressed rows. A row may begin in an earlier instruction, and end in a later one.
struct Gather {
  // Of vectors that are not fp32. Each is a stored row, which is widened on its way to the pools.
  struct Narrow {
    Codes codes;
    double scale = 1;  // These two are for rows without scales of their own.
    std::uint8_t zero_point = 0;
  };

  Location source;  // The vectors, in DRAM or the scratchpad.
  std::size_t source_vectors = 0;
  std::size_t source_pitch = 0;
  std::size_t vector_bytes = 0;  // Taken from each, once it is fp32.

  // In the scratchpad: rows + 1 offsets, then an index and a scale for each of the look-ups.
  Address offsets = 0;
  Address indices = 0;
  Address scales = 0;  // Only under Scaling::kEach.
  Scaling scaling = Scaling::kOne;
  std::size_t rows = 0;
  std::size_t first_lookup = 0;
  std::size_t lookups = 0;

  Address stream = 0;
  std::uint32_t first_destination = 0;  // Each slice of each row takes the next destination row.
  bool reuses = false;                  // What earlier gathers left in the cache is still good.
  std::optional<Narrow> narrow = std::nullopt;

  std::size_t stored_bytes() const {
    return narrow ? stored_row_bytes(narrow->codes, vector_bytes / sizeof(float)) : vector_bytes;
  }
};

// Sums the lists of one stream into their destination rows.
struct Reduce {
  Address stream = 0;              // In the pools, on a word boundary.
  std::size_t buffer_address = 0;  // The first place to use in the accumulation buffer's partition.
  Address vector_address = 0;      // Of the accumulation vectors, in pool 0. They start as zeros.
  std::uint32_t bitmap = 0;        // One bit, which picks the partition.
};

}  // namespace lacuna

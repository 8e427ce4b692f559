#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "models/arch/quantities.h"

namespace lacuna {

enum class Space : std::uint8_t { kDram, kScratchpad, kPools };

// With dma.compression, an address in DRAM that has this bit names the same bytes as they are seen
// through the codec. It stores them in blocks of so many of the scratchpad's words.
constexpr Address kCompressed = Address{1} << 52;
constexpr std::size_t kBlockWords = 8;
constexpr std::size_t kBlocksOnTheirWay = 16;  // In each direction.

struct Location {
  Space space = Space::kDram;
  Address address = 0;

  Location operator+(std::size_t bytes) const { return {space, address + bytes}; }
};

// One loop of a strided copy: it repeats `count` times, and steps both addresses by their strides.
struct Loop {
  std::size_t count = 1;
  std::size_t source_stride = 0;
  std::size_t target_stride = 0;
};

// Copies runs of contiguous bytes, under nested loops, the innermost first.
struct Copy {
  Location source;
  Location target;
  std::size_t run_bytes = 0;
  std::array<Loop, 3> loops{};
};

// Lays the windows of a convolution out as the rows of a matrix, with `fill` for the padding. A row
// holds its window's pixels line by line, and `channel_bytes` of each. Pairs are height, then
// width.
struct Windows {
  using Pair = std::array<std::uint32_t, 2>;

  Location source;  // A ring of `lines` lines: line y of image n is at (n * height + y) mod lines.
  Location target;
  std::size_t lines = 0;
  std::size_t pixel_bytes = 0;
  std::size_t channel_bytes = 0;
  Pair image{};
  Pair size{};
  Pair stride{};
  Pair dilation{};
  Pair padding{};  // Before the image.
  Pair places{};   // Of the window in one image.

  // The part of the matrix that is written at `target`.
  std::size_t first_row = 0;
  std::size_t rows = 0;
  std::size_t first_byte = 0;
  std::size_t end_byte = 0;
  std::size_t row_pitch = 0;

  std::uint8_t fill = 0;  // Each byte of the padding.
};

// Copies a matrix through the channel's buffer, which can transpose it and permute its columns.
struct Rearrange {
  Location source;
  Location target;
  std::size_t element_bytes = 1;
  std::size_t rows = 0;  // Of the source.
  std::size_t columns = 0;
  std::size_t source_pitch = 0;
  std::size_t target_pitch = 0;
  bool transposed = false;
  std::optional<Address> order;  // In the scratchpad: for each column, 16 bits of where it belongs.
  Loop batch{};
};

// Moves the rows that a list of indices picks, so that computed values can decide what is fetched.
struct Pick {
  // An index that equals `key` is a match.
  enum class Way : std::uint8_t {
    kLookUp,   // Target row i is source row indices[i].
    kCount,    // Writes 32 bits of how many matches there are, of which `rows` are allowed.
    kCollect,  // Target row j is source row i / share, where i is the position of match first + j.
    kSpread    // Target row i is source row j.
  };

  Way way = Way::kLookUp;
  Location source;
  Location target;
  std::size_t row_bytes = 0;
  std::size_t source_pitch = 0;
  std::size_t target_pitch = 0;
  Address indices = 0;  // In the scratchpad: `count` of 32 bits, each below `limit`.
  std::size_t count = 0;
  std::size_t limit = 0;
  std::size_t key = 0;
  std::size_t first = 0;
  std::size_t rows = 0;  // The most matches that are moved.
  std::size_t share = 1;
};

}  // namespace lacuna

#pragma once

#include <cstddef>
#include <cstdint>

#include "models/arch/instructions/dma.h"

namespace lacuna {

// One request's worth of a DMA instruction. An address generator, a "walk", gives them in order.
struct Piece {
  enum class Kind : std::uint8_t {
    kCopy,     // Read, then written.
    kOrder,    // Read into the rearranger's table.
    kIndices,  // Read into a pick's register.
    kCollect,  // Read into the rearranger's buffer.
    kEmit,     // Written from that buffer.
    kFill,     // Written, with `fill` in each byte.
    kNumber,   // Its `row` is written, in 32 bits.
    kEnd,      // Neither. It ends an instruction that learns only late how much it moves.
  };

  bool reads() const { return kind <= Kind::kCollect; }
  bool writes() const { return kind == Kind::kCopy || (!reads() && kind != Kind::kEnd); }

  Kind kind = Kind::kCopy;
  Location source;
  Location target;
  std::size_t bytes = 0;
  std::uint8_t fill = 0;

  // For the rearranger: the instruction, and the piece's first element in its source.
  const Rearrange* matrix = nullptr;
  std::size_t row = 0;
  std::size_t column = 0;
  std::size_t block_column = 0;  // The first of its block.
};

// The bytes that a piece may have. On the DRAM side pieces end on multiples of `piece_bytes`, so
// that no burst is fetched for two of them.
inline std::size_t room_of(const Piece& piece, std::size_t piece_bytes) {
  if (piece.source.space == Space::kDram) {
    return piece_bytes - piece.source.address % piece_bytes;
  }
  return piece_bytes -
         (piece.target.space == Space::kDram ? piece.target.address % piece_bytes : 0);
}

}  // namespace lacuna

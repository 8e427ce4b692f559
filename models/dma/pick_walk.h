#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "models/dma/piece.h"

namespace lacuna {

// Reads a pick's indices a piece at a time, and cuts the rows that they pick into pieces.
class PickWalk {
 public:
  PickWalk(const Pick& pick, std::size_t piece_bytes);

  bool done() const { return done_; }

  // There is no next piece until take() has been given the indices that were asked for.
  bool waits() const { return waits_; }
  void take(ByteView indices);

  Piece piece() const;
  void advance(const Piece& piece);

 private:
  struct Row {
    std::size_t source = 0;
    std::size_t target = 0;
  };

  void note(std::size_t index);
  bool needs_indices() const;

  Pick pick_;
  std::size_t piece_bytes_;
  std::size_t position_ = 0;  // Of the next index.
  std::size_t matches_ = 0;
  std::vector<Row> rows_;  // That the last indices picked.
  std::size_t next_row_ = 0;
  std::size_t offset_ = 0;
  bool waits_ = false;
  bool done_;
};

}  // namespace lacuna

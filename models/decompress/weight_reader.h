#pragma once

#include <cstddef>

#include "models/arch/instructions/weight_path.h"
#include "models/arch/tile.h"
#include "models/kernel/instruction_port.h"
#include "models/kernel/memory_port.h"
#include "tlm/ring.h"

namespace lacuna {

// The front of the decompression unit. It accepts instructions and asks the scratchpad for their
// bytes, at most a port's width in a cycle, with no gap from one instruction to the next.
class WeightReader {
 public:
  // What one request covers. It ends with a word, or with the run of bytes that it is part of.
  struct Piece {
    std::size_t words = 0;
    std::size_t bytes = 0;
  };

  WeightReader(Unit& unit, InstructionPort& instructions, const TileGeometry& geometry,
               const DecompressParameters& parameters, std::size_t word_bytes);

  // The instruction that it accepts, if it has asked for all of the one before.
  const Decompress* begin_instruction();
  void request();

  // The oldest piece, once its data is here.
  const Piece* front() { return port_.answer() != nullptr ? &pieces_.front() : nullptr; }
  ByteView data() { return port_.answer()->data(); }

  void pop() {
    port_.pop();
    pieces_.pop();
  }

 private:
  void check(const Decompress& instruction) const;
  void check_types(const Decompress& instruction) const;
  void begin_plain_run();
  bool next_run();

  InstructionPort& instructions_;
  const TileGeometry& geometry_;
  const std::size_t word_bytes_;
  const int word_shift_;
  const bool has_widener_;
  MemoryPort port_;
  Ring<Piece> pieces_;

  // Stored tiles are one run. A plain matrix has one for each lane of each block.
  const Decompress* instruction_ = nullptr;
  Address address_ = 0;
  Address run_end_ = 0;
  std::size_t lane_ = 0;
  std::size_t position_ = 0;
};

}  // namespace lacuna

#pragma once

#include <cstddef>
#include <deque>

#include "models/arch/program.h"
#include "models/arch/quantities.h"

namespace lacuna {

// One engine's instructions: the bytes that have arrived, and their decoder. An engine sees only
// what is decoded from those bytes.
class InstructionStream {
 public:
  InstructionStream() = default;
  InstructionStream(std::size_t total_bytes, Bytes arrived);

  void append(ByteView line);

  // The next to issue, or null at the end and while it has not arrived whole. Throws a
  // HardwareFault for bytes that are no instruction.
  Instruction* head() {
    return issued_ < decoded_.size() || decode_next() ? &decoded_[issued_] : nullptr;
  }
  void pop() { ++issued_; }

  std::size_t issued() const { return issued_; }
  bool ended() const { return issued_ == decoded_.size() && decoded_bytes_ == total_bytes_; }
  std::size_t total_bytes() const { return total_bytes_; }

  // The end of the head, as far as that is known.
  std::size_t needed_bytes() const;

  // Those up to the head. They stay in place.
  const std::deque<Instruction>& decoded() const { return decoded_; }

 private:
  bool decode_next();

  std::size_t total_bytes_ = 0;
  Bytes arrived_;
  std::size_t decoded_bytes_ = 0;
  std::deque<Instruction> decoded_;
  std::size_t issued_ = 0;
};

}  // namespace lacuna

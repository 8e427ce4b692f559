#include "models/decompress/weight_reader.h"

#include <algorithm>
#include <bit>

#include "models/arch/errors.h"
#include "models/kernel/reset.h"

namespace lacuna {

WeightReader::WeightReader(Unit& unit, InstructionPort& instructions, const TileGeometry& geometry,
                           const DecompressParameters& parameters, std::size_t word_bytes)
    : instructions_(instructions),
      geometry_(geometry),
      word_bytes_(word_bytes),
      word_shift_(std::countr_zero(word_bytes)),
      has_widener_(parameters.widen_lanes > 0),
      port_(unit, "weights", Space::kScratchpad, parameters.words, parameters.requests) {
  restore_on_reset(unit, pieces_, instruction_, address_, run_end_, lane_, position_);
}

void WeightReader::request() {
  for (std::size_t budget = port_.words(); instruction_ != nullptr && port_.ready();) {
    const std::size_t offset = address_ & (word_bytes_ - 1);
    const std::size_t bytes = std::min(run_end_ - address_, port_.words() * word_bytes_ - offset);
    const std::size_t words = (offset + bytes + word_bytes_ - 1) >> word_shift_;
    if (words > budget) {
      return;
    }
    budget -= words;
    port_.read(address_, bytes, instructions_.layer());
    address_ += bytes;
    pieces_.push() = {words, bytes};
    if (address_ == run_end_ && !next_run()) {
      instruction_ = nullptr;
    }
  }
}

const Decompress* WeightReader::begin_instruction() {
  if (instruction_ != nullptr) {
    return nullptr;
  }
  instruction_ = instructions_.next<Decompress>();
  if (instruction_ == nullptr) {
    return nullptr;
  }
  check(*instruction_);
  instructions_.accept();
  if (instruction_->plain) {
    lane_ = 0;
    position_ = instruction_->plain->first_position;
    begin_plain_run();
  } else {
    address_ = instruction_->address;
    run_end_ = address_ + instruction_->bytes;
  }
  return instruction_;
}

void WeightReader::check_types(const Decompress& instruction) const {
  const Codes stored = instruction.stored();
  const std::string_view name = name_of(stored.dtype);
  if (instruction.plain && (stored.scales || bits_of(stored.dtype) < 8)) {
    throw HardwareFault("found plain {} weights, expected whole bytes without scales", name);
  }
  if (!instruction.codes) {
    if (bits_of(stored.dtype) > 16 || stored.dtype >= DType::kMxfp8) {
      throw HardwareFault("found {} weights, expected integers or floats of 4 to 16 bits", name);
    }
  } else if (!has_widener_ || (stored.scales && geometry_.scale_rows == 0)) {
    throw HardwareFault("found narrow {} weights, expected none, as decompress.{} is 0", name,
                        has_widener_ ? "scale_rows" : "widen_lanes");
  } else if (!widens_to(instruction.dtype, stored)) {
    throw HardwareFault("found narrow {} weights, expected codes and scales that widen to {}", name,
                        name_of(instruction.dtype));
  }
}

void WeightReader::check(const Decompress& instruction) const {
  check_types(instruction);
  const auto& plain = instruction.plain;
  if (plain ? plain->outputs == 0 || plain->end_position <= plain->first_position
            : instruction.bytes == 0) {
    throw HardwareFault("the instruction for {:#x} has nothing to read", instruction.address);
  }
  if (plain &&
      (plain->outputs > geometry_.outputs || plain->first_position % geometry_.inputs != 0)) {
    throw HardwareFault(
        "found {} plain rows from position {}, expected at most {} from a multiple of {}",
        plain->outputs, plain->first_position, geometry_.outputs, geometry_.inputs);
  }
}

void WeightReader::begin_plain_run() {
  const PlainMatrix& plain = *instruction_->plain;
  const std::size_t width = size_of(instruction_->stored().dtype);
  address_ =
      instruction_->address + lane_ * plain.row_pitch + (position_ - plain.first_position) * width;
  run_end_ = address_ + std::min(geometry_.inputs, plain.end_position - position_) * width;
}

bool WeightReader::next_run() {
  if (!instruction_->plain) {
    return false;
  }
  if (++lane_ == instruction_->plain->outputs) {
    lane_ = 0;
    position_ += geometry_.inputs;
  }
  if (position_ >= instruction_->plain->end_position) {
    return false;
  }
  begin_plain_run();
  return true;
}

}  // namespace lacuna

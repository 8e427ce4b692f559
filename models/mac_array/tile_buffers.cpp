#include "models/mac_array/tile_buffers.h"

#include <algorithm>

#include "models/arch/array_formats.h"
#include "models/arch/errors.h"
#include "models/kernel/reset.h"

namespace lacuna {

TileBuffers::TileBuffers(Unit& array, InstructionPort& instructions, Input<Tile>& tiles,
                         const MacParameters& mac, const DecompressParameters& decompress)
    : instructions_(instructions),
      tiles_(tiles),
      geometry_(mac, decompress),
      buffers_(mac.tile_buffers),
      accumulator_rows_(mac.accumulator_rows),
      finishes_(mac.residual_words > 0),
      adders_(mac.float_adders),
      computes_(!array.context().modes().timing_only),
      gating_(mac.gating),
      skip_rows_(mac.skip_rows),
      activations_(array, "activations", mac.activation_words, mac.activation_requests),
      activation_zero_(array, "activation_zero", 1, 1),
      weight_zeros_(array, "weight_zeros", 1, 1) {
  for (std::size_t code = 0; code < rates_.size(); ++code) {
    rates_[code] = rate_of(mac, static_cast<DType>(code));
    finishes_in_[code] = finishes_in(mac, static_cast<DType>(code));
  }
  restore_on_reset(array, instruction_, tiles_loaded_, passes_);
}

bool TileBuffers::begin_instruction() {
  instruction_ = instructions_.next<Multiply>();
  if (instruction_ == nullptr) {
    return false;
  }
  check(*instruction_);
  instructions_.accept();
  tiles_loaded_ = 0;
  if (const auto& zero = instruction_->activation_zero; zero && instruction_->tiles > 0) {
    activation_zero_.add({*zero, 0, 1, 1, instructions_.layer()});
  }
  if (const auto& zeros = instruction_->weight_zeros; zeros && instruction_->tiles > 0) {
    weight_zeros_.add({zeros->address, 0, zeros->bytes(), 1, instructions_.layer()});
  }
  return true;
}

void TileBuffers::check_operands(const Multiply& instruction) const {
  const DType dtype = instruction.dtype;
  const auto refuse = [&](std::string_view expected) {
    throw HardwareFault("found {} operands, expected {}", name_of(dtype), expected);
  };
  if (rates_[static_cast<std::size_t>(dtype)] < (instruction.paired ? 2 : 1)) {
    refuse(instruction.paired ? "a type with a rate of 2 for pairs" : "a type that the array has");
  }
  if (!takes_rows(dtype, instruction.row_dtype())) {
    refuse(fmt::format("a type that takes rows of {}", name_of(instruction.row_dtype())));
  }
  if (instruction.activation_zero && !is_integer(dtype)) {
    refuse("integers under a zero point");
  }
  if (const auto& zeros = instruction.weight_zeros;
      zeros && (!is_byte_integer(dtype) || instruction.paired || zeros->lanes == 0 ||
                zeros->lanes > geometry_.outputs)) {
    refuse(fmt::format("single 8-bit integers under 1 to {} zero points", geometry_.outputs));
  }
}

void TileBuffers::check(const Multiply& instruction) const {
  check_operands(instruction);
  if (instruction.rows == 0 || instruction.rows > accumulator_rows_) {
    throw HardwareFault("found {} rows, expected 1 to mac.accumulator_rows ({})", instruction.rows,
                        accumulator_rows_);
  }
  if (const auto& output = instruction.output;
      output && (output->outputs == 0 || output->outputs > geometry_.outputs ||
                 !is_result_type(output->dtype))) {
    throw HardwareFault(
        "found {} outputs of {}, expected 1 to {} of int8, uint8, int32, bf16 or fp32",
        output->outputs, name_of(output->dtype), geometry_.outputs);
  }
  if (instruction.output && instruction.output->finish) {
    check_finish(*instruction.output->finish);
  }
}

void TileBuffers::check_finish(const Finish& finish) const {
  if (!finishes_) {
    throw HardwareFault("found a residual or a clamp, but mac.residual_words is 0");
  }
  const DType added = finish.residual ? finish.residual->dtype : DType::kFp32;
  if (!is_result_type(added) || !finishes_in_[static_cast<std::size_t>(finish.dtype)]) {
    throw HardwareFault("found {} in the finishing stage, which lacks it",
                        name_of(is_result_type(added) ? finish.dtype : added));
  }
}

bool TileBuffers::has_zero_points() {
  const bool of_activations = !instruction_->activation_zero || activation_zero_.row() != nullptr;
  const bool of_weights = !instruction_->weight_zeros || weight_zeros_.row() != nullptr;
  return of_activations && of_weights;
}

void TileBuffers::load_next() {
  const Tile* tile = instruction_->tiles > 0 ? tiles_.front() : nullptr;
  if (instruction_->tiles > 0 && (tile == nullptr || !has_zero_points())) {
    return;
  }
  Pass& pass = passes_.push();
  pass.instruction = instruction_;
  pass.layer = instructions_.layer();
  pass.first = tiles_loaded_ == 0;
  pass.last = ++tiles_loaded_ >= instruction_->tiles;
  if (tile != nullptr) {
    place(*tile, pass);
    tiles_.pop();
  }
  // The first tile starts the sums and the last hands them on, so every row has to pass those. Zero
  // times a weight that is not finite is a NaN.
  pass.drops_rows =
      skip_rows_ > 0 && !pass.first && !pass.finishing() && pass.weights.is_finite(geometry_);
  if (pass.last) {
    if (tile != nullptr && instruction_->activation_zero) {
      activation_zero_.pop();
    }
    if (tile != nullptr && instruction_->weight_zeros) {
      weight_zeros_.pop();
    }
    instruction_ = nullptr;
  }
}

void TileBuffers::place(const Tile& tile, Pass& pass) {
  const Multiply& instruction = *pass.instruction;
  const std::size_t first = tile.first_block * geometry_.inputs;
  const DType dtype = instruction.paired ? pair_type(instruction.dtype) : instruction.dtype;
  if (tile.dtype != dtype || first < instruction.first_position ||
      first >= instruction.end_position) {
    throw HardwareFault("found a tile of {} at position {}, expected one of {} in [{}, {})",
                        name_of(tile.dtype), first, name_of(dtype), instruction.first_position,
                        instruction.end_position);
  }
  const std::size_t width = instruction.position_bytes();
  const std::size_t positions =
      std::min(blocks_in(tile.mode) * geometry_.inputs, instruction.end_position - first);
  pass.mode = tile.mode;
  pass.first_block = tile.first_block;
  pass.row_bytes = positions * width;
  pass.second_mask =
      BitReader(tile.second_masks.bytes()).take_lowest_64(blocks_in(tile.mode) * geometry_.n);
  if (computes_) {
    pass.weights.place(tile, geometry_, positions,
                       {instruction, instruction.activation_zero ? activation_zero_.row() : nullptr,
                        instruction.weight_zeros ? weight_zeros_.row() : nullptr},
                       adders_, gating_);
  } else {  // The host packs codes relative to their zero points, so 0 stands for 0.
    pass.weights.count(tile, geometry_, positions, {instruction, nullptr, nullptr}, adders_);
  }
  activations_.add({instruction.activations + (first - instruction.first_position) * width,
                    instruction.row_pitch, pass.row_bytes, instruction.rows, pass.layer});
}

}  // namespace lacuna

#include "models/mac_array/mac_array.h"

#include <utility>

#include "models/kernel/reset.h"

namespace lacuna {

MacArray::MacArray(const sc_core::sc_module_name& name, Context& context,
                   const MacParameters& parameters, const DecompressParameters& decompress)
    : Unit(name, context),
      tiles(*this, "tiles", decompress.queue_depth),
      outputs_(parameters.outputs),
      multipliers_(parameters.outputs * parameters.inputs),
      computes_(!context.modes().timing_only),
      gating_(parameters.gating),
      skip_rows_(parameters.skip_rows),
      sparsity_(*this, TileGeometry(parameters, decompress)),
      buffers_(*this, instructions_, tiles, parameters, decompress),
      accumulators_(*this, parameters),
      results_(*this, instructions_, accumulators_, parameters, arithmetic_) {
  restore_on_reset(*this, row_);
  context.books().hold_back([this] { count_rows(); });
}

State MacArray::step() {
  results_.drain();
  const Pass* pass = buffers_.pass();
  const bool had_pass = pass != nullptr;
  const State state = had_pass ? advance(*pass) : kIdle;
  buffers_.load_tile();
  buffers_.fetch_row();
  results_.read_ahead();
  return had_pass ? state : waiting_for();
}

// A pass without a tile takes its rows through the lanes only to finish sums that are there.
State MacArray::advance(const Pass& pass) {
  work_for(pass.layer);
  if (pass.first && row_ == 0) {
    if (!results_.has_room()) {
      return accumulator_;
    }
    accumulators_.check(*pass.instruction);
  }
  if (pass.drops_rows && drop_zero_rows(pass)) {
    return zero_rows_;
  }
  if (!pass.empty() || (pass.finishing() && !accumulators_.fresh())) {
    return add_row(pass);
  }
  if (pass.finishing()) {
    results_.add(*pass.instruction, true);
  }
  end_pass(pass);
  return output_;
}

State MacArray::add_row(const Pass& pass) {
  const Multiply& instruction = *pass.instruction;
  if (pass.finishing() && !accumulators_.has_room()) {
    return accumulator_;
  }
  if (!accumulators_.adders_ready(instruction, row_)) {
    return adders_;
  }
  const bool multiplies = !pass.empty();
  const std::uint8_t* activations = multiplies ? buffers_.row() : nullptr;
  if (multiplies && activations == nullptr) {
    return activations_;
  }
  if (pass.first && row_ == 0 && instruction.output) {
    results_.add(instruction, false);
  }
  arithmetic_.count_accumulator_accesses(accumulators_.fresh() ? outputs_ : 2 * outputs_);
  std::uint8_t* sums = accumulators_.add(instruction, row_, pass.finishing());
  if (multiplies) {
    if (computes_) {
      pass.weights.multiply(activations, sums, instruction.apart);
    }
    note_row(pass, activations);
    buffers_.end_row();
  }
  stay_awake();
  if (++row_ == instruction.rows) {
    end_pass(pass);
  }
  return multiplies ? kBusy : output_;
}

// Whether that is all that this cycle can do.
bool MacArray::drop_zero_rows(const Pass& pass) {
  for (std::size_t dropped = 0; dropped <= skip_rows_; ++dropped) {
    const std::uint8_t* row = buffers_.row();
    if (row == nullptr || !pass.weights.meets_only_zeros(row)) {
      return false;
    }
    show_tile(pass);
    buffers_.end_row();
    ++skipped_rows_;
    sparsity_.count_zero_tests(8 * pass.row_bytes);
    if (++row_ == pass.instruction->rows) {
      end_pass(pass);
      break;
    }
  }
  return true;
}

void MacArray::show_tile(const Pass& pass) {
  if (row_ == 0) {
    mode_probe_.set(pass.mode);
    block_probe_.set(pass.first_block);
    mask_probe_.set(pass.second_mask);
    guests_probe_.set(pass.weights.guests());
  }
}

void MacArray::note_row(const Pass& pass, const std::uint8_t* activations) {
  const std::size_t gated = gating_ && computes_ ? pass.weights.gated(activations) : 0;
  show_tile(pass);
  row_probe_.set(row_);
  gated_probe_.set(gated);
  ++uncounted_rows_;
  uncounted_gated_ += gated;
}

// The rows of a pass all cost the same, but for gating, and so are counted together.
void MacArray::count_rows() {
  const std::size_t rows = std::exchange(uncounted_rows_, 0);
  const std::size_t gated = std::exchange(uncounted_gated_, 0);
  if (rows == 0) {
    return;
  }
  const Pass& pass = *buffers_.pass();
  const PlacedTile& tile = pass.weights;
  const ArrayOperands& operands = tile.operands();
  const std::size_t products = rows * tile.nonzeros();
  context().books().turn_to(pass.layer);
  issued_macs_ += rows * multipliers_ * operands.each;
  effectual_macs_ += products;
  arithmetic_.count_products(*pass.instruction, products - gated, rows * tile.skew_steps());
  sparsity_.count_rows(rows * operands.selected_bits(), pass.mode, rows * tile.guests(), gated);
  sparsity_.count_zero_tests(8 * (gating_ ? products * size_of(operands.rows) : 0) +
                             8 * (pass.drops_rows ? rows * pass.row_bytes : 0));
}

void MacArray::end_pass(const Pass& pass) {
  count_rows();
  if (!pass.empty()) {
    ++tiles_by_mode_[static_cast<std::size_t>(pass.mode)];
    sparsity_.count_decoding(pass.mode);
    arithmetic_.count_zero_points(pass.instruction->weight_zeros ? pass.weights.nonzeros() : 0);
  }
  if (pass.last) {
    const Multiply& instruction = *pass.instruction;
    dense_macs_ += instruction.dense_macs;
    dense_weight_bytes_ += bytes_of(instruction.dtype, instruction.dense_macs / instruction.rows);
    if (!pass.finishing()) {
      results_.add(instruction, false);
    }
  }
  accumulators_.end_pass(*pass.instruction, pass.finishing());
  row_ = 0;
  buffers_.end_pass();
}

// In a cycle that began without a pass.
State MacArray::waiting_for() {
  if (const Pass* pass = buffers_.pass(); pass != nullptr) {
    work_for(pass->layer);
    stay_awake();
    return pass->empty() ? output_ : activations_;
  }
  if (buffers_.waits_for_tile()) {
    work_for(instructions_.layer());
    return weights_;
  }
  return results_.empty() ? instructions_.vacant() : output_;
}

}  // namespace lacuna

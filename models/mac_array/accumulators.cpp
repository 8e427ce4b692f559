#include "models/mac_array/accumulators.h"

#include <algorithm>

#include "models/arch/errors.h"
#include "models/kernel/reset.h"
#include "models/mac_array/placed_tile.h"

namespace lacuna {

// The queue has at least a place for each row that can be in the adders.
Accumulators::Accumulators(Unit& array, const MacParameters& parameters)
    : array_(array),
      row_bytes_(padded_lanes(parameters.outputs) * 4),
      float_cycles_(parameters.float_sum_cycles()),
      chains_(parameters.float_adders == FloatAdders::kChain),
      chain_cycles_(parameters.chain_cycles()),
      queue_rows_(std::max<std::size_t>(parameters.accumulator_rows, float_cycles_ + 1)) {
  restore_on_reset(array, partial_, open_, fresh_, rows_added_, last_stored_, last_stored_apart_,
                   finished_);
}

void Accumulators::check(const Multiply& instruction) const {
  if (open_ != nullptr && (instruction.rows != open_->rows ||
                           is_integer(instruction.dtype) != is_integer(open_->dtype))) {
    throw HardwareFault("found {} rows of {}, but the partial sums are those of {} rows of {}",
                        instruction.rows, name_of(instruction.dtype), open_->rows,
                        name_of(open_->dtype));
  }
}

bool Accumulators::adders_ready(const Multiply& instruction, std::size_t row) {
  if (is_integer(instruction.dtype)) {
    return reads_after(last_stored_);
  }
  return is_apart(instruction) || (reads_after(last_stored_apart_) &&
                                   (fresh_ || array_.reached(rows_added_[row] + chain_cycles_)));
}

std::uint8_t* Accumulators::add(const Multiply& instruction, std::size_t row, bool finishing) {
  if (row == rows_added_.size()) {
    rows_added_.push_back(0);
    partial_.resize(partial_.size() + row_bytes_);
  }
  rows_added_[row] = array_.now();
  last_stored_ = array_.now() + sum_cycles(instruction);
  last_stored_apart_ = is_apart(instruction) ? last_stored_ : last_stored_apart_;
  memory_probe_.set(finishing);

  std::uint8_t* sums = &partial_[row * row_bytes_];
  if (fresh_) {
    std::fill_n(sums, row_bytes_, 0);
  }
  if (!finishing) {
    return sums;
  }
  FinishedRow& finished = finished_.push();
  finished.sums.assign(sums, sums + row_bytes_);
  finished.seen_from = last_stored_ + 1;
  return finished.sums.data();
}

void Accumulators::end_pass(const Multiply& instruction, bool finishing) {
  open_ = finishing ? nullptr : &instruction;
  fresh_ = finishing || (fresh_ && instruction.tiles == 0);
}

}  // namespace lacuna

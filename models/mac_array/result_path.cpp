#include "models/mac_array/result_path.h"

#include <algorithm>

#include "models/kernel/lanes.h"
#include "models/kernel/reset.h"
#include "models/mac_array/output_stage.h"

namespace lacuna {

ResultPath::ResultPath(Unit& array, InstructionPort& instructions, Accumulators& accumulators,
                       const MacParameters& parameters, MacArithmetic& arithmetic)
    : array_(array),
      instructions_(instructions),
      accumulators_(accumulators),
      arithmetic_(arithmetic),
      most_instructions_(parameters.instructions),
      computes_(!array.context().modes().timing_only),
      zeros_(4 * parameters.outputs),
      results_(array, "results", Space::kScratchpad, parameters.output_words,
               parameters.output_requests),
      bias_(array, "bias", parameters.output_words, 2),
      residuals_(array, "residuals", parameters.residual_words, parameters.output_requests),
      scales_(array, "scales", parameters.output_words, 2),
      pipeline_(array, parameters.output_cycles()) {
  restore_on_reset(array, outputs_, row_, unretired_);
}

void ResultPath::add(const Multiply& instruction, bool zeros) {
  const LayerTag layer = array_.layer();
  unretired_.push() = {instruction.output ? instruction.rows : 0, layer};
  array_.stay_awake();
  if (!instruction.output) {
    return;
  }
  const OutputStage& stage = *instruction.output;
  outputs_.push() = {&instruction, zeros, layer};
  if (stage.bias) {
    bias_.add({*stage.bias, 0, stage.outputs * 4, 1, layer});
  }
  if (stage.scales) {
    scales_.add({*stage.scales, 0, stage.outputs * 4, 1, layer});
  }
  if (const Finish::Residual* residual = stage.residual()) {
    residuals_.add({residual->address, residual->row_pitch,
                    stage.outputs * size_of(residual->dtype), instruction.rows, layer});
  }
}

void ResultPath::acknowledge() {
  Unretired& oldest = unretired_.front();
  array_.work_for(oldest.layer);
  if (oldest.writes > 0 && results_.answer() != nullptr) {
    results_.pop();
    --oldest.writes;
  }
  if (oldest.writes == 0) {
    unretired_.pop();
    instructions_.retire();
  }
}

void ResultPath::write_row() {
  if (const Result* result = pipeline_.front(); result != nullptr && results_.ready()) {
    results_.write(result->address, result->bytes, result->layer);
    drained_probe_.set(result->row);
    pipeline_.pop();
  }
}

void ResultPath::take_row() {
  if (outputs_.empty()) {
    return;
  }
  const Output& output = outputs_.front();
  const Multiply& instruction = *output.instruction;
  const OutputStage& stage = *instruction.output;
  const std::uint8_t* bias = stage.bias ? bias_.row() : nullptr;
  const std::uint8_t* residual = stage.residual() != nullptr ? residuals_.row() : nullptr;
  const std::uint8_t* scales = stage.scales ? scales_.row() : nullptr;
  const std::uint8_t* sums = output.zeros ? zeros_.data() : accumulators_.finished();
  if (sums == nullptr || !pipeline_.ready() || (stage.bias && bias == nullptr) ||
      (stage.residual() != nullptr && residual == nullptr) || (stage.scales && scales == nullptr)) {
    return;
  }

  Result& result = pipeline_.push();
  result.address = stage.address + row_ * stage.row_pitch;
  result.row = row_;
  result.layer = output.layer;
  result.bytes.resize(stage.outputs * size_of(stage.written_dtype()));
  if (computes_) {
    finish_sums(stage, instruction.dtype, sums, bias, result.bytes.data(), residual, scales);
  } else {
    std::ranges::fill(result.bytes, kUncomputed);
  }

  array_.work_for(output.layer);
  arithmetic_.count_results(stage, instruction.dtype);
  if (!output.zeros) {
    arithmetic_.count_accumulator_accesses(stage.outputs);
    accumulators_.pop_finished();
  }
  if (residual != nullptr) {
    residuals_.pop();
  }
  if (++row_ == instruction.rows) {
    row_ = 0;
    outputs_.pop();
    if (bias != nullptr) {
      bias_.pop();
    }
    if (scales != nullptr) {
      scales_.pop();
    }
  }
}

}  // namespace lacuna

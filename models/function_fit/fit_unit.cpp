#include "models/function_fit/fit_unit.h"

#include <algorithm>
#include <cmath>
#include <variant>

#include "models/arch/errors.h"
#include "models/kernel/reset.h"

namespace lacuna {

FitUnit::FitUnit(const sc_core::sc_module_name& name, Context& context,
                 const FitParameters& parameters, std::size_t word_bytes)
    : Unit(name, context),
      shape_(parameters),
      read_port_(*this, "read", Space::kScratchpad, words_in_beat(parameters.lanes, word_bytes),
                 parameters.requests),
      write_back_(*this, instructions_, parameters.latency_cycles(),
                  words_in_beat(parameters.lanes, word_bytes), parameters.requests),
      lanes_(parameters.lanes) {
  restore_on_reset(*this, next_, beats_, table_, filled_, datapath_);
}

State FitUnit::step() {
  write_back_.advance();
  lanes_probe_.set(0);
  const Payload* answer = read_port_.answer();
  const bool works = answer != nullptr && write_back_.ready();
  if (works) {
    const Beat& beat = beats_.front();
    work_for(answer->tag.value);
    std::visit([&](const auto& action) { take(beat, action, answer->data()); },
               beat.instruction->action);
    beats_.pop();
    read_port_.pop();
  }
  request_beat();

  if (works) {
    return kBusy;
  }
  if (answer == nullptr && (next_.instruction != nullptr || !beats_.empty())) {
    return reading_;
  }
  return write_back_.empty() ? instructions_.vacant() : write_back_.waiting();
}

bool FitUnit::begin_instruction() {
  next_ = {instructions_.next<Fit>()};
  if (next_.instruction == nullptr) {
    return false;
  }
  if (next_.instruction->count == 0) {
    instructions_.reject();
  }
  instructions_.accept();
  return true;
}

// The table's memories take a row a cycle, so a beat of a load ends with its row.
void FitUnit::request_beat() {
  if ((next_.instruction == nullptr && !begin_instruction()) || !read_port_.ready()) {
    return;
  }
  const Fit& instruction = *next_.instruction;
  const auto* load = std::get_if<Fit::LoadTable>(&instruction.action);
  const std::size_t size = load != nullptr ? 1 : size_of(instruction.dtype);
  const std::size_t room =
      load != nullptr
          ? std::min(lanes_.size() * sizeof(float), shape_.rest_of_row(load->offset + next_.first))
          : lanes_.size();
  next_.count = std::min(room, instruction.count - next_.first);
  read_port_.read(instruction.source + next_.first * size, next_.count * size,
                  instructions_.layer());
  beats_.push() = next_;
  next_ = next_.last() ? Beat{} : Beat{&instruction, next_.first + next_.count};
}

// A beat of a load passes down the pipeline too, and so reaches the table after the elements that
// entered before it.
void FitUnit::take(const Beat& beat, const Fit::LoadTable& load, ByteView data) {
  table_.resize(shape_.table_bytes());
  const std::size_t end = load.offset + beat.first + beat.count;
  if (end > table_.size()) {
    throw HardwareFault("a load reaches byte {} of a table of {} bytes", end, table_.size());
  }
  std::ranges::copy(data, &table_[end - beat.count]);
  table_bytes_ += beat.count;
  table_access_bytes_ += beat.count * lanes_.size();
  if (end - beat.count <= filled_) {
    filled_ = std::max(filled_, end);
  }
  datapath_.reset();
  write_back_.push({}, DType::kFp32, 0, beat.last());
}

FitPaths FitUnit::evaluate_lanes(const Beat& beat, const Fit::Evaluate& evaluate, ByteView data) {
  const Address target = evaluate.target + beat.first * sizeof(float);
  if (context().modes().timing_only) {
    write_back_.push_uncomputed(beat.count * sizeof(float), target, beat.last());
    return {.split = beat.count, .reciprocal = beat.count};
  }
  if (!datapath_) {
    if (filled_ < shape_.table_bytes()) {
      throw HardwareFault("it has to evaluate before its table is loaded");
    }
    datapath_.emplace(shape_, table_);
  }
  const Lanes lanes(lanes_.data(), beat.count);
  unpack_lanes(data.data(), beat.instruction->dtype, false, lanes);
  for (double& x : lanes) {
    x = fit_scaled(evaluate.of_magnitude ? std::abs(x) : x, evaluate.scale);
  }
  show(datapath_->split(lanes.front()));
  const FitPaths paths = datapath_->evaluate(lanes);
  write_back_.push(lanes, DType::kFp32, target, beat.last());
  return paths;
}

void FitUnit::take(const Beat& beat, const Fit::Evaluate& evaluate, ByteView data) {
  const FitPaths paths = evaluate_lanes(beat, evaluate, data);
  const std::size_t fitted = paths.direct + paths.split;
  const std::size_t scaled = std::abs(evaluate.scale) != 1 ? beat.count : 0;
  direct_ += paths.direct;
  split_ += paths.split;
  special_ += beat.count - fitted;
  reciprocal_ += paths.reciprocal;
  fp32_multiplies_ += scaled + fitted * shape_.degree + paths.split;
  fp32_adds_ += fitted * shape_.degree;
  table_access_bytes_ += fitted * shape_.segment_bytes() + paths.split * shape_.key_bytes();
  lanes_probe_.set(beat.count);
}

void FitUnit::show(const FitSplit& split) {
  path_probe_.set(split.path);
  negative_probe_.set(split.negative);
  x1_probe_.set(split.x1);
  key_probe_.set(static_cast<std::uint32_t>(split.key));
}

}  // namespace lacuna

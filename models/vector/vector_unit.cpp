#include "models/vector/vector_unit.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "models/kernel/reset.h"

namespace lacuna {
namespace {

bool is_executable(const VectorOperation& operation, bool converts) {
  const auto exists = [](std::size_t index) { return index < kVectorRegisters; };
  const auto writable = [&](std::size_t index) {  // An operand may be kept for the next beat.
    return exists(index) && index >= operation.operands.size();
  };
  const auto turns = [](std::size_t count) { return count > 0; };
  return operation.length > 0 && std::ranges::all_of(operation.repeats, turns) &&
         std::ranges::all_of(operation.window, turns) &&
         operation.operands.size() <= kVectorOperands && (operation.result || operation.fold) &&
         std::ranges::all_of(operation.program.constants, writable,
                             &LaneProgram::Constant::target) &&
         std::ranges::all_of(operation.program.steps, [&](const LaneProgram::Step& step) {
           return (converts || step.opcode < Opcode::kToInt8) && writable(step.target) &&
                  std::ranges::all_of(step.sources, exists);
         });
}

// Given indices may pass through the unit on their way to the DMA, so even a timing-only run
// carries such an operation out.
bool only_moves_integers(const VectorOperation& operation) {
  return !operation.fold && is_integer(operation.result->dtype) &&
         std::ranges::all_of(
             operation.operands,
             [](const VectorAccess& operand) { return is_integer(operand.dtype); }) &&
         std::ranges::all_of(operation.program.steps, [](const LaneProgram::Step& step) {
           return step.opcode >= Opcode::kToInt8;
         });
}

}  // namespace

VectorUnit::VectorUnit(const sc_core::sc_module_name& name, Context& context,
                       const VectorParameters& parameters, std::size_t word_bytes)
    : Unit(name, context),
      lanes_(parameters.lanes),
      steps_per_cycle_(parameters.alus),
      converts_(parameters.converts),
      reads_per_cycle_(parameters.reads),
      most_beats_(parameters.requests),
      read_port_(*this, "read", Space::kScratchpad,
                 reads_per_cycle_ * words_in_beat(lanes_, word_bytes), parameters.requests),
      write_back_(*this, instructions_, parameters.latency_cycles,
                  words_in_beat(lanes_, word_bytes), parameters.requests),
      alus_(lanes_),
      accumulators_(lanes_) {
  restore_on_reset(*this, walk_, beats_, last_lanes_, unrequested_, alus_, accumulators_,
                   next_step_, constants_loaded_);
}

State VectorUnit::step() {
  write_back_.advance();
  if (!beats_.empty()) {
    work_for(beats_.front().layer);
  }
  const bool has_operands = !beats_.empty() && receive_operands(beats_.front());
  const bool works = has_operands && write_back_.ready();
  lanes_probe_.set(works ? beats_.front().lanes : 0);
  if (works && execute_steps(beats_.front())) {
    finish(beats_.front());
    beats_.pop();
  }
  request_operands();

  if (works) {
    return kBusy;
  }
  if (!has_operands && (walk_ || !beats_.empty())) {
    return reading_;
  }
  return write_back_.empty() ? instructions_.vacant() : write_back_.waiting();
}

bool VectorUnit::begin_instruction() {
  const auto* operation = instructions_.next<VectorOperation>();
  if (operation == nullptr) {
    return false;
  }
  if (!is_executable(*operation, converts_)) {
    instructions_.reject();
  }
  walk_.emplace(*operation, lanes_);
  computes_ = !context().modes().timing_only || only_moves_integers(*operation);
  addresses_.fill(~Address{0});
  instructions_.accept();
  return true;
}

// An operand whose address has not moved is still in its register, and is read again only for a
// longer beat.
bool VectorUnit::queue_beat() {
  if (beats_.size() >= most_beats_ || (!walk_ && !begin_instruction())) {
    return false;
  }
  Beat& beat = beats_.push();
  beat = {.operation = &walk_->operation(),
          .lanes = walk_->lanes(),
          .result_address = walk_->address(BeatWalk::kResult),
          .layer = instructions_.layer(),
          .computes = computes_};
  const bool longer = std::exchange(last_lanes_, beat.lanes) < beat.lanes;
  for (std::size_t index = 0; index < beat.operation->operands.size(); ++index) {
    const Address address = walk_->address(index);
    const bool moved = std::exchange(addresses_[index], address) != address;
    const bool held = !moved && (!longer || beat.operation->operands[index].broadcast);
    beat.awaited |= (held ? 0U : 1U) << index;
  }
  unrequested_ = beat.awaited;
  beat.ends = walk_->advance();
  if (beat.ends.instruction) {
    walk_.reset();
  }
  stay_awake();
  return true;
}

// At most one beat is begun in a cycle. Its reads may run on into the next cycles.
void VectorUnit::request_operands() {
  bool queued = false;
  for (std::size_t reads = 0; reads < reads_per_cycle_; ++reads) {
    if (unrequested_ == 0 && !queued) {
      queued = queue_beat();
    }
    if (unrequested_ == 0 || !read_port_.ready()) {
      return;
    }
    const std::size_t index = std::countr_zero(unrequested_);
    const VectorAccess& operand = beats_.back().operation->operands[index];
    const std::size_t elements = operand.broadcast ? 1 : beats_.back().lanes;
    read_port_.read(addresses_[index], elements * size_of(operand.dtype), beats_.back().layer);
    unrequested_ &= unrequested_ - 1;
  }
}

bool VectorUnit::receive_operands(Beat& beat) {
  for (; beat.awaited != 0; beat.awaited &= beat.awaited - 1) {
    const Payload* answer = read_port_.answer();
    if (answer == nullptr) {
      return false;
    }
    const std::size_t index = std::countr_zero(beat.awaited);
    if (beat.computes) {
      load_operand(beat, index, answer->data());
    }
    buffered_bytes_ += answer->data().size();
    read_port_.pop();
  }
  return true;
}

void VectorUnit::load_operand(const Beat& beat, std::size_t index, ByteView data) {
  const VectorAccess& operand = beat.operation->operands[index];
  unpack_lanes(data.data(), operand.dtype, beat.operation->program.wide,
               alus_.at(index, operand.broadcast ? 1 : beat.lanes));
  if (operand.broadcast) {
    const Lanes lanes = alus_.at(index, std::min(lanes_, beat.operation->length));
    std::ranges::fill(lanes, double{lanes.front()});
  }
}

// Whether the beat has now been through its whole program.
bool VectorUnit::execute_steps(const Beat& beat) {
  const LaneProgram& program = beat.operation->program;
  if (!std::exchange(constants_loaded_, true)) {
    alus_.load_constants(program);
  }
  const std::size_t end = std::min(next_step_ + steps_per_cycle_, program.steps.size());
  for (; next_step_ < end; ++next_step_) {
    const LaneProgram::Step& step = program.steps[next_step_];
    if (beat.computes) {
      alus_.execute(step, program.wide, beat.lanes);
    }
    count(step.opcode, program.wide, beat.lanes);
    step_probe_.set(next_step_);
    opcode_probe_.set(step.opcode);
  }
  return next_step_ == program.steps.size();
}

void VectorUnit::finish(const Beat& beat) {
  const VectorOperation& operation = *beat.operation;
  next_step_ = 0;
  constants_loaded_ = !beat.ends.instruction;
  elements_ += beat.lanes;
  ConstLanes values = alus_.at(operation.program.result(), beat.lanes);
  if (operation.fold) {
    beat.computes ? accumulators_.add(operation.fold->kind, values)
                  : accumulators_.pass(beat.lanes);
    count(Opcode::kAdd, operation.program.wide, beat.lanes);
  }
  if (operation.result && beat.ends.fold) {
    if (operation.fold) {
      values = beat.computes ? accumulators_.finish(*operation.fold)
                             : accumulators_.abandon(*operation.fold);
      divides_ += operation.fold->divisor != 1 ? values.size() : 0;
    }
    const DType dtype = operation.result->dtype;
    const std::size_t bytes = values.size() * size_of(dtype);
    buffered_bytes_ += bytes;
    beat.computes ? write_back_.push(values, dtype, beat.result_address, beat.ends.instruction)
                  : write_back_.push_uncomputed(bytes, beat.result_address, beat.ends.instruction);
  } else if (beat.ends.instruction) {
    write_back_.push({}, DType::kFp32, 0, true);
  }
}

void VectorUnit::count(Opcode opcode, bool wide, std::size_t lanes) {
  if (opcode == Opcode::kDiv || opcode == Opcode::kQuotient || opcode == Opcode::kRsqrt ||
      opcode == Opcode::kSqrt) {
    divides_ += lanes;
    return;
  }
  if (opcode == Opcode::kMul || opcode == Opcode::kMulAdd) {
    (wide ? int32_multiplies_ : fp32_multiplies_) += lanes;
  }
  if (opcode != Opcode::kMul) {
    (wide ? int32_adds_ : fp32_adds_) += lanes;
  }
}

}  // namespace lacuna

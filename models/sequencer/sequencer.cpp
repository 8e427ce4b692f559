#include "models/sequencer/sequencer.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "models/arch/errors.h"
#include "models/kernel/reset.h"

namespace lacuna {

Sequencer::Sequencer(const sc_core::sc_module_name& name, Context& context,
                     const SequencerParameters& parameters)
    : Unit(name, context),
      queue_depth_(parameters.queue_depth),
      fetches_(parameters.fetch),
      fetcher_(*this, streams_, parameters.fetch_lines) {
  restore_on_reset(*this, running_, streams_);
}

void Sequencer::attach(Component& unit) {
  for (InstructionPort* port : unit.instruction_ports()) {
    queues_.push_back(
        {*port, streams_[index_of(port->engine())], Output<const Instruction*>(*this)});
    queues_.back().output.bind(port->issued_);
    port->issued_.set_depth(queue_depth_);
    port->retired_.bind_reader(*this);
  }
}

void Sequencer::start(EncodedProgram program) {
  for (std::size_t engine = 0; engine < kEngines; ++engine) {
    const std::size_t bytes = program[engine].size();
    streams_[engine] =
        fetches_ ? InstructionStream() : InstructionStream(bytes, std::move(program[engine]));
  }
  context().begin_run();
  fetcher_.start();
  retired_ = {};
  layer_begun_.clear();
  for (Queue& queue : queues_) {
    queue.retired_before = queue.port.retired_.written();
    queue.head = nullptr;
  }
  running_ = true;
  start_cycle_ = sc_core::sc_is_running() ? notice(lead()) : 0;
}

State Sequencer::step() {
  if (!running_ || !reached(start_cycle_)) {
    return kIdle;
  }
  if (fetches_) {
    fetcher_.receive();
  }
  guards_.receive();
  for (Queue& queue : queues_) {
    collect_tokens(queue);
  }
  if (has_finished()) {
    running_ = false;
    context().timekeeper().notify(finished_);
    return kIdle;
  }
  bool issued = false;
  for (Queue& queue : queues_) {
    issued |= issue(queue);
  }
  bool starved = fetches_ && !fetcher_.has_directory();
  for (Queue& queue : queues_) {
    const Instruction* next = head(queue);
    queue.port.held_.write(*this, next != nullptr && layer_begun_[next->layer]);
    starved |= fetches_ && next == nullptr && !queue.stream.ended();
  }
  if (fetches_) {
    fetcher_.request();
  }
  if (issued) {
    return kBusy;
  }
  return starved ? fetch_ : engines_;
}

void Sequencer::collect_tokens(Queue& queue) {
  const Engine engine = queue.port.engine();
  std::uint32_t& retired = retired_[index_of(engine)];
  for (; retired != queue.port.retired_.read() - queue.retired_before; ++retired) {
    if (on_retire) {
      on_retire(engine, queue.stream.decoded()[retired], now());
    }
  }
}

bool Sequencer::has_finished() const {
  const auto done = [](const InstructionStream& stream, std::uint32_t retired) {
    return retired == stream.issued() && stream.ended();
  };
  return std::ranges::equal(streams_, retired_, done) && (!fetches_ || fetcher_.has_directory());
}

bool Sequencer::issue(Queue& queue) {
  Instruction* instruction = head(queue);
  if (instruction == nullptr || !has_tokens(*instruction) || !hand_over(queue, *instruction)) {
    return false;
  }
  queue.head = nullptr;
  queue.stream.pop();
  instructions_.add(1, instruction->layer);
  layer_begun_[instruction->layer] = true;
  if (on_issue) {
    on_issue(queue.port.engine(), *instruction, now());
  }
  return true;
}

// One that is skipped waits until its engine has retired all before it, and its token comes in the
// next cycle.
bool Sequencer::hand_over(Queue& queue, Instruction& instruction) {
  const Engine engine = queue.port.engine();
  if (instruction.guard) {
    const std::optional<std::size_t> rows = guards_.excess(engine, instruction);
    if (!rows ||
        !(*rows > 0 ? queue.output.ready() : retired_[index_of(engine)] == queue.stream.issued())) {
      return false;
    }
    guards_.forget(engine);
    if (*rows == 0) {
      --queue.retired_before;
      skipped_.add(1, instruction.layer);
      return true;
    }
    if (auto* multiply = std::get_if<Multiply>(&instruction.operation);
        multiply != nullptr && *rows < multiply->rows) {
      multiply->dense_macs = multiply->dense_macs / multiply->rows * *rows;
      multiply->rows = *rows;
    }
  } else if (!queue.output.ready()) {
    return false;
  }
  queue.output.push() = &instruction;
  return true;
}

Instruction* Sequencer::head(Queue& queue) {
  if (queue.head != nullptr || queue.stream.ended()) {
    return queue.head;
  }
  try {
    queue.head = queue.stream.head();
  } catch (const HardwareFault& fault) {
    throw HardwareFault("at instruction {} of the {} queue, {}", queue.stream.issued(),
                        name_of(queue.port.engine()), fault.what());
  }
  if (queue.head != nullptr && queue.head->layer >= layer_begun_.size()) {
    layer_begun_.resize(queue.head->layer + 1);
  }
  return queue.head;
}

bool Sequencer::has_tokens(const Instruction& instruction) const {
  return std::ranges::equal(retired_, instruction.waits, std::greater_equal<>());
}

std::string Sequencer::describe_wait() const {
  std::string text = Unit::describe_wait();
  for (const Queue& queue : queues_) {
    const Instruction* next = running_ ? queue.head : nullptr;
    for (std::size_t other = 0; next != nullptr && other < kEngines; ++other) {
      if (retired_[other] < next->waits[other]) {
        text += fmt::format("    {} instruction {} needs {} tokens from {}, and has {}\n",
                            name_of(queue.port.engine()), queue.stream.issued(), next->waits[other],
                            kEngineNames[other], retired_[other]);
      }
    }
  }
  return text;
}

}  // namespace lacuna

#include "software/simulator/simulation.h"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "models/arch/fit_design.h"
#include "models/sequencer/sequencer.h"
#include "software/base/progress.h"
#include "software/base/table.h"
#include "software/runtime/dram_contents.h"
#include "software/runtime/host_layers.h"
#include "software/runtime/stored_program.h"
#include "software/simulator/timing_only.h"

namespace lacuna {
namespace {

constexpr double kSecondsWorthAThread = 1e-3;

std::vector<bool> wanted_results(const Workload& workload, const SimulationOptions& options) {
  std::vector<bool> wanted;
  for (const Layer& layer : workload.layers) {
    wanted.push_back(options.checks() ||
                     (workload.tensors[layer.output].watched && !options.modes.timing_only));
  }
  return wanted;
}

std::optional<Checker> checker_for(const Workload& workload, const Machine& machine,
                                   const SimulationOptions& options,
                                   const compiler::Visibility& visibility) {
  if (!options.checks()) {
    return std::nullopt;
  }
  std::vector<Checker::Treatment> treatments;
  for (std::size_t layer = 0; layer < visibility.results.size(); ++layer) {
    treatments.push_back(
        {!visibility.results[layer], visibility.folded_bias[layer], machine.mac.fp16_rate > 0});
  }
  return Checker(workload, fit_accuracy(machine.fit).worst_relative_error, std::move(treatments),
                 options.memory);
}

// A fused layer runs while its group does. A view is there when what it is a view of is.
std::vector<std::vector<std::size_t>> riders_of(const Workload& workload,
                                                const compiler::Mapping& mapping,
                                                const std::vector<std::size_t>& instructions) {
  const std::size_t layers = workload.layers.size();
  std::vector<std::vector<std::size_t>> riders(layers + 1);  // The last are there from the start.
  std::vector<std::size_t> carriers(workload.tensors.size(), layers);
  for (std::size_t index = 0; index < layers; ++index) {
    const Layer& layer = workload.layers[index];
    std::size_t& carrier = carriers[layer.output] =
        instructions[index] > 0 ? index : mapping.layers[index].runs_in;
    if (instructions[carrier] == 0) {
      carrier = layers;
      for (const TensorId input : layer.inputs) {
        carrier = carriers[input] != layers ? carriers[input] : carrier;
      }
    }
    if (carrier != index) {
      riders[carrier].push_back(index);
    }
  }
  return riders;
}

}  // namespace

Simulation::Simulation(const Workload& workload, const Machine& machine,
                       const SimulationOptions& options, compiler::Compiled compiled,
                       RunRecord& record)
    : workload_(workload),
      machine_(machine),
      options_(options),
      cost_(workload, compiled, options.memory, options.checks()),
      executable_(std::move(compiled.executable)),
      visibility_(std::move(compiled.visibility)),
      next_stage_(std::move(compiled.next_stage)),
      record_(record),
      platform_(machine, options.modes),
      driver_("driver", platform_.context, platform_.accelerator.sequencer().finished()),
      lockstep_(platform_.context, machine, options.rtl),
      waveform_(platform_.context, options.waveform, record.layers),
      observers_(
          {.workload = workload, .machine = machine, .executable = executable_, .options = options},
          platform_, driver_, record),
      examiner_(workload, checker_for(workload, machine, options, visibility_),
                cost_.checking(workload.layers.size()) > kSecondsWorthAThread),
      copies_(
          visibility_, wanted_results(workload, options),
          [this](Location from, ByteSpan bytes) { platform_.read(from, bytes); },
          [this](std::size_t layer, Tensor result) { examiner_.take(layer, std::move(result)); }),
      unretired_(workload.layers.size()) {
  std::ranges::transform(compiled.forecast.layers, unretired_.begin(), &RoughWork::instructions);
  riders_ = riders_of(workload, compiled.mapping, unretired_);
  record.mapping = std::move(compiled.mapping);
  if (workload.generation) {
    platform_.dram.on_request = count_by_content(workload, compiled, record);
  }
  store_program(executable_, machine);
  platform_.load(std::move(executable_.image), options.memory);
  Sequencer& sequencer = platform_.accelerator.sequencer();
  sequencer.on_issue = [this](Engine engine, const Instruction& instruction, Cycle cycle) {
    issued(instruction, cycle);
    observers_.issued(engine, instruction, cycle);
  };
  sequencer.on_retire = [this](Engine engine, const Instruction& instruction, Cycle cycle) {
    retired(engine, instruction, cycle);
    observers_.retired(engine, instruction, cycle);
  };
  sequencer.start(std::exchange(executable_.program, {}));
  driver_.carries_on = [this] { return start_next_stage(); };
}

bool Simulation::start_next_stage() {
  if (!next_stage_ || finished()) {
    return false;
  }
  const Stopwatch compiling;
  Sequencer& sequencer = platform_.accelerator.sequencer();
  observers_.end_stage();
  visibility_.snapshots = {};
  compiler::Stage stage = next_stage_();
  visibility_.snapshots = std::move(stage.snapshots);
  executable_.host_calls = std::move(stage.host_calls);
  moves_retired_ = next_host_call_ = 0;
  copies_.begin_stage();
  sequencer.start(stage.program);
  compiling_seconds_ += compiling.seconds();
  return true;
}

void Simulation::run() {
  copies_.begin();
  for (const std::size_t layer : riders_.back()) {
    begin(layer, 0);
    complete(layer, 0);
  }
  const Stopwatch stopwatch;
  const double made_before = platform_.making_seconds();
  const Driver::Ending ending = run_slices();
  record_.host.load += platform_.making_seconds();
  record_.host.compile += compiling_seconds_;
  record_.host.simulate = stopwatch.seconds() - compiling_seconds_ - examiner_.seconds_held_up() -
                          (platform_.making_seconds() - made_before);
  waveform_.close();
  observers_.close();
  record_.components = platform_.context.statistics();
  examiner_.finish();
  record_.host.check = examiner_.seconds();

  const Clock& clock = platform_.context.clock();
  record_.status = ending.status;
  record_.message = ending.message;
  record_.rtl = lockstep_.finish();
  if (lockstep_.mismatch()) {
    record_.status = Status::kMismatch;
    record_.message = *lockstep_.mismatch();
  }
  record_.cycles = clock.now();
  record_.seconds = clock.duration(record_.cycles).to_seconds();
  judge();
  if (options_.modes.timing_only) {
    mark_assumed_counters(record_, machine_, has_plain_tiles_);
  } else if (record_.status == Status::kOk) {
    examiner_.audit().expect_complete();
    if (examiner_.checker() && !examiner_.checker()->is_done()) {
      throw std::logic_error("the result of a layer was never seen");
    }
  }
}

Driver::Ending Simulation::run_slices() {
  ProgressBar progress;
  shorten_slice();
  try {
    return driver_.run(options_.max_cycles, [&] {
      shorten_slice();
      observers_.between_slices();
      examiner_.keep_pace();
      const double done = cost_.simulating(retired_) + cost_.checking(examiner_.checked_layers());
      progress.show(done / std::max(cost_.seconds(), 1e-9),
                    with_commas(platform_.context.clock().now()) + " cycles");
    });
  } catch (...) {
    examiner_.finish();  // An error in an earlier result comes first.
    throw;
  }
}

// The RTL is slow, and an interrupt is noticed only between two slices.
void Simulation::shorten_slice() {
  constexpr Cycle kSliceCycles = 1024;
  if (!options_.rtl.units.empty()) {
    driver_.end_slice_by(platform_.context.clock().now() + kSliceCycles);
  }
}

Tensor Simulation::read_output(std::size_t index) {
  const compiler::Placement& placement = executable_.outputs[index];
  Tensor output = Tensor::zeros(placement.dtype, placement.shape);
  platform_.read(placement.location, output.bytes);
  if (auto& checker = examiner_.checker()) {
    checker->check_output(workload_.outputs[index], output);
    judge();
  }
  return output;
}

void Simulation::issued(const Instruction& instruction, Cycle cycle) {
  begin(instruction.layer, cycle);
  const auto* decompress = std::get_if<Decompress>(&instruction.operation);
  has_plain_tiles_ = has_plain_tiles_ || (decompress != nullptr && decompress->plain);
}

void Simulation::retired(Engine engine, const Instruction& instruction, Cycle cycle) {
  retired_.add(engine, instruction, machine_);
  if (engine == Engine::kMove) {
    const auto& calls = executable_.host_calls;
    if (next_host_call_ < calls.size() && calls[next_host_call_].instruction == moves_retired_) {
      serve(calls[next_host_call_++]);
    }
    ++moves_retired_;
  }
  copies_.retired(engine);
  if (--unretired_[instruction.layer] == 0) {
    complete(instruction.layer, cycle);
  }
}

// Before anything that waits for the call's instruction can issue.
void Simulation::serve(const compiler::HostCall& call) {
  if (options_.modes.timing_only) {
    return;
  }
  std::vector<Tensor> operands;
  for (const compiler::Placement& place : call.operands) {
    platform_.read(place.location,
                   operands.emplace_back(Tensor::zeros(place.dtype, place.shape)).bytes);
  }
  const Tensor result = compute_on_host(workload_.layers[call.layer], operands, call.result);
  platform_.storage(Space::kDram).write(call.result.location.address, result.bytes);
}

void Simulation::begin(std::size_t layer, Cycle cycle) {
  if (auto& start = record_.layers[layer].start_cycle; !start) {
    start = cycle;
    waveform_.layer_began(layer);
    for (const std::size_t rider : riders_[layer]) {
      if (record_.mapping.layers[rider].runs_in == layer) {
        begin(rider, cycle);
      }
    }
  }
}

void Simulation::complete(std::size_t layer, Cycle cycle) {
  for (const std::size_t rider : riders_[layer]) {
    begin(rider, cycle);
    complete(rider, cycle);
  }
  record_.layers[layer].end_cycle = cycle;
  waveform_.layer_ended(layer);
}

void Simulation::judge() {
  const std::optional<Checker>& checker = examiner_.checker();
  if (checker && checker->mismatch()) {
    record_.check_passed = false;
    if (record_.status == Status::kOk) {
      record_.status = Status::kMismatch;
      record_.message = *checker->mismatch();
    }
  } else if (checker && record_.status == Status::kOk) {
    record_.check_passed = true;
  }
}

}  // namespace lacuna

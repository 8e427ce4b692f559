#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "software/compiler/compile.h"
#include "software/reference/examiner.h"
#include "software/runtime/host_cost.h"
#include "software/runtime/result_copies.h"
#include "software/simulator/driver.h"
#include "software/simulator/lockstep/lockstep.h"
#include "software/simulator/observers.h"
#include "software/simulator/platform.h"
#include "software/simulator/simulation_options.h"
#include "software/simulator/waveform.h"

namespace lacuna {

// One executable on one platform. It follows the layers through the sequencer, and fills in
// `record`.
class Simulation {
 public:
  Simulation(const Workload& workload, const Machine& machine, const SimulationOptions& options,
             compiler::Compiled compiled, RunRecord& record);

  // Throws an InputError if an integer turns out not to be exact.
  void run();
  bool finished() const { return std::ranges::count(unretired_, 0) == std::ssize(unretired_); }

  const HostCost& cost() const { return cost_; }

  // An entry of Workload::outputs, from the modelled DRAM. A wrong one turns the run into a
  // mismatch.
  Tensor read_output(std::size_t index);

 private:
  Driver::Ending run_slices();
  bool start_next_stage();
  void shorten_slice();
  void begin(std::size_t layer, Cycle cycle);
  void issued(const Instruction& instruction, Cycle cycle);
  void retired(Engine engine, const Instruction& instruction, Cycle cycle);
  void serve(const compiler::HostCall& call);
  void complete(std::size_t layer, Cycle cycle);
  void judge();

  const Workload& workload_;
  const Machine& machine_;
  const SimulationOptions& options_;
  const HostCost cost_;
  compiler::Executable executable_;
  compiler::Visibility visibility_;
  std::function<compiler::Stage()> next_stage_;
  RunRecord& record_;
  Platform platform_;
  Driver driver_;
  Lockstep lockstep_;
  Waveform waveform_;
  Observers observers_;
  Examiner examiner_;
  ResultCopies copies_;
  std::vector<std::vector<std::size_t>>
      riders_;  // By layer: those without instructions that share its times.
  std::vector<std::size_t> unretired_;  // Instructions, by layer.
  RoughWork retired_;
  double compiling_seconds_ = 0;  // Of the later stages.
  std::size_t moves_retired_ = 0;
  std::size_t next_host_call_ = 0;
  bool has_plain_tiles_ = false;
};

}  // namespace lacuna

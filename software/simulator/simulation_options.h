#pragma once

#include <filesystem>
#include <optional>

#include "models/arch/quantities.h"
#include "models/kernel/test_modes.h"
#include "software/graph/weight_memory.h"
#include "software/simulator/lockstep/options.h"
#include "software/simulator/waveform_options.h"

namespace lacuna {

struct SimulationOptions {
  bool checks() const { return !no_check && !modes.timing_only; }

  bool no_check = false;
  std::optional<Cycle> max_cycles;
  WeightMemory memory;
  TestModes modes;
  WaveformOptions waveform;
  std::optional<std::filesystem::path> timeline;
  std::optional<std::filesystem::path> dram_trace;
  LockstepOptions rtl;
};

}  // namespace lacuna

#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "models/arch/machine.h"
#include "models/arch/program.h"

namespace lacuna {

// What instructions ask of the machine. These are estimates: no result comes from them.
struct RoughWork {
  void add(Engine engine, const Instruction& instruction, const Machine& machine);
  double longest() const;  // In cycles.

  std::size_t instructions = 0;
  std::array<double, kEngines> cycles{};
  double dram_cycles = 0;
  double dram_bursts = 0;
  double stored_bytes = 0;
  double weight_bytes = 0;  // Through the decompression unit.
  double multiplications = 0;
  double elements = 0;  // Through the fitting and vector units, times their steps.
  double gathered_words = 0;
};

// The work of all the stages of a program.
struct Forecast {
  void add(const Program& program, const Machine& machine);
  double cycles() const;

  RoughWork whole;
  std::vector<RoughWork> layers;       // Up to the last that has instructions.
  double seconds_compiling_again = 0;  // The later stages, while it runs.
};

}  // namespace lacuna

#pragma once

#include "models/arch/parameters/parameter.h"

namespace lacuna {

struct Machine;

// What each event costs. The figures here are for 7 nm, after Jouppi et al., "Ten Lessons From
// Three Generations Shaped Google's TPUv4i" (ISCA 2021), table 2, and resolve() scales them to
// technology.node. Only the reports read them.
struct EnergyParameters : Section {
  EnergyParameters() : Section("energy") {}

  void resolve(const Machine& machine);

  Real int8_multiply_pj = cost("int8_multiply_pj", 0.07, "An int8 multiplication");
  Real bf16_multiply_pj = cost("bf16_multiply_pj", 0.21, "A bf16 multiplication");
  Real int32_multiply_pj = cost("int32_multiply_pj", 1.48, "An int32 multiplication");
  Real fp32_multiply_pj = cost("fp32_multiply_pj", 1.31, "An fp32 multiplication");
  Real int32_add_pj = cost("int32_add_pj", 0.03, "An int32 addition or comparison");
  Real fp32_add_pj = cost("fp32_add_pj", 0.38, "An fp32 addition or comparison");
  Real divide_pj = cost("divide_pj", 5.24, "A division, reciprocal or reciprocal square root");
  Real gate_pj = cost("gate_pj", 0.00015, "A gate equivalent of other logic, in a cycle of work");
  Real buffer_byte_pj = cost("buffer_byte_pj", 0.94, "A byte through a unit's own small buffer");
  Real accumulator_byte_pj = cost("accumulator_byte_pj", 0,
                                  "A byte of the array's sums; the default follows their memory");
  Real scratchpad_byte_pj =
      cost("scratchpad_byte_pj", 0, "A scratchpad byte; the default follows its shape");
  Real pools_byte_pj =
      cost("pools_byte_pj", 0, "A byte of the pools; the default follows their shape");
  Real cache_byte_pj =
      cost("cache_byte_pj", 0, "A byte of the gather's cache; the default follows its shape");
  Real dram_byte_pj =
      cost("dram_byte_pj", 162.5, "A byte of a DRAM burst; the default follows dram.preset");
  Real dram_activate_pj = cost("dram_activate_pj", 0, "Opening and closing a DRAM row; likewise");
  Real dram_refresh_pj{this, "dram_refresh_pj",
                       0,    {0, 1e9},
                       "pJ", "Refreshing a DRAM rank, once in dram.trefi; likewise"};
  Real dram_background_mw{
      this, "dram_background_mw", 0, {0, 1e6}, "mW", "A DRAM rank that stands by; likewise"};

 private:
  Real cost(const char* name, double picojoules, const char* description) {
    return {this, name, picojoules, {0, 1e6}, "pJ", description};
  }
};

}  // namespace lacuna

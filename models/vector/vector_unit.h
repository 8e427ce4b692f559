#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <systemc>
#include <vector>

#include "models/arch/parameters/vector.h"
#include "models/kernel/instruction_port.h"
#include "models/kernel/memory_port.h"
#include "models/kernel/unit.h"
#include "models/kernel/write_back.h"
#include "models/vector/alu.h"
#include "models/vector/beat_walk.h"
#include "tlm/ring.h"

namespace lacuna {

// A SIMD unit that streams operands from the scratchpad, runs a short program on each beat of them,
// folds the values if asked to, and writes them back. It is busy in the cycles in which its ALUs
// work on a beat.
class VectorUnit final : public Unit {
 public:
  VectorUnit(const sc_core::sc_module_name& name, Context& context,
             const VectorParameters& parameters, std::size_t word_bytes);

  const UnitDescription* description() const override;

 private:
  struct Beat {
    const VectorOperation* operation = nullptr;
    std::size_t lanes = 0;
    unsigned awaited = 0;  // A bit for each operand that is read and has not yet arrived.
    Address result_address = 0;
    BeatWalk::Ends ends;
    LayerTag layer = kNoLayer;
    bool computes = true;
  };

  State step() override;
  bool begin_instruction();
  bool queue_beat();
  void request_operands();
  bool receive_operands(Beat& beat);
  void load_operand(const Beat& beat, std::size_t index, ByteView data);
  bool execute_steps(const Beat& beat);
  void finish(const Beat& beat);
  void count(Opcode opcode, bool wide, std::size_t lanes);

  const std::size_t lanes_;
  const std::size_t steps_per_cycle_;
  const bool converts_;
  const std::size_t reads_per_cycle_;
  const std::size_t most_beats_;

  InstructionPort instructions_{*this, Engine::kVector};
  MemoryPort read_port_;
  WriteBack write_back_;

  std::optional<BeatWalk> walk_;
  Ring<Beat> beats_;
  std::array<Address, kVectorOperands> addresses_{};  // Of the newest beat's operands.
  bool computes_ = true;                              // The instruction of the walk.
  std::size_t last_lanes_ = 0;
  unsigned unrequested_ = 0;  // Those of them that are still to be read.

  LaneAlus alus_;
  LaneAccumulators accumulators_;
  std::size_t next_step_ = 0;
  bool constants_loaded_ = false;

  const State reading_ = scratchpad_read_stall(*this);

  Counter elements_{*this, "elements", "elements", "Lanes in use, summed over all beats",
                    kUnpriced};
  Counter buffered_bytes_{*this, "buffered_bytes", "bytes",
                          "Operands and results, through its buffers and registers",
                          priced_at(&EnergyParameters::buffer_byte_pj)};
  Counter fp32_adds_{*this, "fp32_adds", "operations",
                     "Additions, comparisons, selections and folds of floats",
                     priced_at(&EnergyParameters::fp32_add_pj)};
  Counter fp32_multiplies_{*this, "fp32_multiplies", "operations", "Multiplications of floats",
                           priced_at(&EnergyParameters::fp32_multiply_pj)};
  Counter int32_adds_{*this, "int32_adds", "operations",
                      "Additions, comparisons, selections and folds of integers",
                      priced_at(&EnergyParameters::int32_add_pj)};
  Counter int32_multiplies_{*this, "int32_multiplies", "operations", "Multiplications of integers",
                            priced_at(&EnergyParameters::int32_multiply_pj)};
  Counter divides_{*this, "divides", "operations", "Divisions, square roots and their reciprocals",
                   priced_at(&EnergyParameters::divide_pj)};

  Probe lanes_probe_{*this, "lanes", 11, "Lanes at work in this cycle"};
  Probe step_probe_{*this, "step", 8, "Number of the last step executed, in its lane program"};
  Probe opcode_probe_{*this, "opcode",
                      std::vector<std::string>(kOpcodeNames.begin(), kOpcodeNames.end()),
                      "The last step executed"};
};

}  // namespace lacuna

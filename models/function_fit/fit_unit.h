#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <systemc>
#include <vector>

#include "models/arch/fit_table.h"
#include "models/arch/parameters/fit.h"
#include "models/function_fit/datapath.h"
#include "models/kernel/instruction_port.h"
#include "models/kernel/memory_port.h"
#include "models/kernel/unit.h"
#include "models/kernel/write_back.h"
#include "tlm/ring.h"

namespace lacuna {

// Computes base^x from a fit over one interval and a table of values, a beat of fit.lanes elements
// a cycle. It is busy in the cycles in which a beat enters its pipeline.
class FitUnit final : public Unit {
 public:
  FitUnit(const sc_core::sc_module_name& name, Context& context, const FitParameters& parameters,
          std::size_t word_bytes);

  const UnitDescription* description() const override;

 private:
  struct Beat {
    const Fit* instruction = nullptr;
    std::size_t first = 0;
    std::size_t count = 0;

    bool last() const { return first + count == instruction->count; }
  };

  State step() override;
  bool begin_instruction();
  void request_beat();
  void take(const Beat& beat, const Fit::LoadTable& load, ByteView data);
  void take(const Beat& beat, const Fit::Evaluate& evaluate, ByteView data);
  FitPaths evaluate_lanes(const Beat& beat, const Fit::Evaluate& evaluate, ByteView data);
  void show(const FitSplit& split);

  const FitShape shape_;

  InstructionPort instructions_{*this, Engine::kFit};
  MemoryPort read_port_;
  WriteBack write_back_;

  Beat next_;  // Without an instruction between two of them.
  Ring<Beat> beats_;
  std::vector<double> lanes_;
  Bytes table_;
  std::size_t filled_ = 0;               // The table has been loaded from its start up to here.
  std::optional<FitDatapath> datapath_;  // From an evaluation to the next load.

  const State reading_ = scratchpad_read_stall(*this);

  Counter direct_{*this, "direct", "elements", "Their magnitude lay in the fitting interval",
                  kUnpriced};
  Counter split_{*this, "split", "elements", "Split into a fitted part and a key of the table",
                 kUnpriced};
  Counter special_{*this, "special", "elements",
                   "Bypassed the fit: zero, subnormal, NaN, or too large for the table", kUnpriced};
  Counter reciprocal_{*this, "reciprocal", "elements", "Direct or split, and negative",
                      priced_at(&EnergyParameters::divide_pj)};
  Counter table_bytes_{*this, "table_bytes", "bytes", "Loaded into the table", kUnpriced};
  Counter table_access_bytes_{*this, "table_access_bytes", "bytes",
                              "Written to, and read from, the lanes' copies of the table",
                              priced_at(&EnergyParameters::buffer_byte_pj)};
  Counter fp32_multiplies_{*this, "fp32_multiplies", "operations",
                           "Scalings, steps of the polynomial, and products with the table",
                           priced_at(&EnergyParameters::fp32_multiply_pj)};
  Counter fp32_adds_{*this, "fp32_adds", "operations", "Steps of the polynomial",
                     priced_at(&EnergyParameters::fp32_add_pj)};

  Probe lanes_probe_{*this, "lanes", 11, "Elements that enter the pipeline in this cycle"};
  Probe path_probe_{*this, "path", std::vector<std::string>{"direct", "split", "special"},
                    "The way of the last element that entered lane 0"};
  Probe negative_probe_{*this, "reciprocal", 1, "That element takes the reciprocal"};
  Probe x1_probe_{*this, "x1", 64, "Its x1 / 2^t, with fit.bits bits after the point"};
  Probe key_probe_{*this, "key", 32, "Its x2 / 2^t, in two's complement"};
};

}  // namespace lacuna

#include <algorithm>
#include <string>

#include "models/arch/unit_description.h"
#include "models/mac_array/mac_array.h"

namespace lacuna {
namespace {

// A tile's way in, a row's, and its way out.
Cycle mac_latency_cycles(const Machine& machine, Engine /*engine*/) {
  return machine.decompress.latency_cycles + machine.mac.float_sum_cycles() +
         machine.mac.output_cycles() + 3 * machine.scratchpad.latency_cycles + 4;
}

bool takes_tiles(const Operation& operation) {
  const auto* multiply = std::get_if<Multiply>(&operation);
  return multiply != nullptr && multiply->tiles > 0;
}

// That the activation port needs, for the layer's mix of tiles.
double cycles_per_row(const Effort& effort) {
  const Machine& machine = effort.machine;
  const bool wide = effort.count("bf16_multiplies") + effort.count("fp16_multiplies") > 0 &&
                    effort.count("widened_activations") == 0;
  const bool paired =
      effort.count("issued_macs") > effort.count("busy") * machine.mac.outputs * machine.mac.inputs;
  const double block_bytes = machine.mac.inputs * (wide || paired ? 2 : 1);
  const double port_bytes = machine.mac.activation_words * machine.scratchpad.word_bytes;
  double tiles = 0;
  double cycles = 0;
  for (std::size_t mode = 0; mode < kTileModeNames.size(); ++mode) {
    const double alike = effort.count(std::string("tiles_").append(kTileModeNames[mode]));
    const double blocks = blocks_in(static_cast<TileMode>(mode));
    tiles += alike;
    cycles += alike * std::max(1.0, blocks * block_bytes / port_bytes);
  }
  return tiles > 0 ? cycles / tiles : 1;
}

void add_output_causes(Causes& causes, const Effort& effort) {
  const Machine& machine = effort.machine;
  const double draining = effort.count("stalls.accumulator") + effort.count("stalls.output");
  const double blocked = std::min(draining, effort.conflicts("results"));
  const std::size_t row_bytes =
      std::min(machine.mac.outputs(), effort.output_features) * size_of(effort.dtype);
  const bool narrow = row_bytes > machine.mac.output_words * machine.scratchpad.word_bytes;
  causes.push_back({.limit = {"output_port", "the array's output port"},
                    .remedy = {"mac.output_words"},
                    .cycles = narrow ? draining - blocked : 0,
                    .relieved = 1});

  // The rest is the length of the array's own pipeline, after each pause.
  const double answers =
      static_cast<double>(effort.time.cold_starts * machine.scratchpad.latency_cycles);
  const double waits = std::min(draining, blocked + effort.count("stalls.accumulator") + answers);
  add_scratchpad_wait(causes, effort, narrow ? blocked : waits, blocked);
}

Causes mac_causes(const Effort& effort) {
  const double rows = effort.count("busy");
  const double starved = effort.count("stalls.activations");
  const double narrow = std::min(starved, rows * (cycles_per_row(effort) - 1));
  const bool lanes_to_spare = effort.output_features <= effort.machine.mac.outputs;
  Causes causes{{.limit = {"compute", "compute in the MAC array"},
                 .remedy = {lanes_to_spare ? "mac.inputs" : "mac.outputs"},
                 .cycles = rows},
                {.limit = {"activation_port", "the array's activation port"},
                 .remedy = {"mac.activation_words"},
                 .cycles = narrow,
                 .relieved = 1}};
  causes.push_back({.limit = {"adders", "the array's chain of float adders"},
                    .remedy = {"mac.float_adders", "choose a tree for"},
                    .cycles = effort.count("stalls.adders"),
                    .relieved = 0.75});
  add_scratchpad_wait(causes, effort, starved - narrow, effort.conflicts("activations"));
  add_output_causes(causes, effort);
  return causes;
}

}  // namespace

const UnitDescription* MacArray::description() const {
  static const UnitDescription kDescription{.kind = "mac",
                                            .fault_code = 3,
                                            .engines = {Engine::kMac},
                                            .operations = {operation_name<Multiply>("multiply")},
                                            .feeder = Feeder{Engine::kDecompress, takes_tiles},
                                            .useful_work = {"effectual_macs"},
                                            .latency_cycles = mac_latency_cycles,
                                            .causes = mac_causes};
  return &kDescription;
}

}  // namespace lacuna

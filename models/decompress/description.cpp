#include "models/arch/unit_description.h"
#include "models/decompress/decompress_unit.h"

namespace lacuna {
namespace {

constexpr Cycle kPartCycles = 2;  // At the least, a cut of values and one of masks.

Cycle decompress_latency_cycles(const Machine& machine, Engine /*engine*/) {
  return machine.scratchpad.latency_cycles + 2 + kPartCycles + kDecodeCycles + 1;
}

Causes decompress_causes(const Effort& effort) {
  // The widener sets the pace once it is at work in nearly all of the unit's busy cycles.
  const bool widens = effort.count("widen_cycles") > 0.9 * effort.count("busy");
  return streaming_causes(effort,
                          {.limit = {"decompress", "the decompression of weights"},
                           .remedy = {widens ? "decompress.widen_lanes" : "decompress.words"},
                           .cycles = effort.count("busy")});
}

}  // namespace

const UnitDescription* DecompressUnit::description() const {
  static const UnitDescription kDescription{
      .kind = "decompress",
      .fault_code = 2,
      .engines = {Engine::kDecompress},
      .operations = {operation_name<Decompress>("decompress")},
      .latency_cycles = decompress_latency_cycles,
      .causes = decompress_causes};
  return &kDescription;
}

}  // namespace lacuna

#include "models/lockstep/binding.h"
#include "models/lockstep/bindings/tiles.h"

namespace lacuna {

Binding bind_mac(const Machine& machine) {
  const MacParameters& mac = machine.mac;
  cover(mac.outputs, 1, 64);
  cover(mac.inputs, 1, 64);
  cover(mac.latency_cycles, 1, 64);
  Binding binding{.folder = "mac_array",
                  .top = "mac_array",
                  .parameters = {{"GATING", mac.gating()},
                                 {"SKIP_ROWS", mac.skip_rows},
                                 {"TREE", mac.float_adders == FloatAdders::kTree},
                                 {"INT8_RATE", mac.int8_rate},
                                 {"INT4_RATE", mac.int4_rate},
                                 {"BF16_RATE", mac.bf16_rate},
                                 {"FP16_RATE", mac.fp16_rate},
                                 {"FP8_RATE", mac.fp8_rate},
                                 {"ACCUMULATOR_ROWS", mac.accumulator_rows},
                                 {"TILE_BUFFERS", mac.tile_buffers},
                                 {"INSTRUCTIONS", mac.instructions},
                                 {"LATENCY", mac.latency_cycles},
                                 {"FINISHES", mac.residual_words > 0},
                                 {"ACTIVATION_REQUESTS", mac.activation_requests},
                                 {"OUTPUT_REQUESTS", mac.output_requests},
                                 {"QUEUE_DEPTH", machine.sequencer.queue_depth},
                                 {"TILE_QUEUE_DEPTH", machine.decompress.queue_depth},
                                 {"TILE_LATENCY", machine.decompress.latency_cycles}},
                  .faults = {"was answered with", "the partial sums are", "operands, expected",
                             "rows, expected", "outputs of", "mac.residual_words is 0",
                             "in the finishing stage", "found a tile of"},
                  .keeps_loops = true};
  carry_tiles(binding, machine);
  return binding;
}

}  // namespace lacuna

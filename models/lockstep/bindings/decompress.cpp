#include <cmath>
#include <cstddef>

#include "models/arch/decompress_shape.h"
#include "models/lockstep/binding.h"
#include "models/lockstep/bindings/tiles.h"

namespace lacuna {

Binding bind_decompress(const Machine& machine) {
  constexpr std::size_t kWidestReadBytes = 8192;  // Verilator's limit for a pin.
  const DecompressParameters& unit = machine.decompress;
  const std::size_t word_bytes = machine.scratchpad.word_bytes;
  cover(machine.mac.outputs, 1, 64);
  cover(machine.mac.inputs, 1, 64);
  cover(unit.scale_rows, 0, 32);
  // Each word may be an answer of its own, and each answer may have all the words.
  cover(unit.words, 1, static_cast<std::size_t>(std::sqrt(kWidestReadBytes / word_bytes)));
  const TileGeometry geometry(machine.mac, unit);
  const DecompressShape shape(geometry, unit, word_bytes);
  Binding binding{
      .folder = "decompress",
      .top = "decompress_unit",
      .parameters = {{"WORDS", unit.words},
                     {"WORD_BYTES", word_bytes},
                     {"REQUESTS", unit.requests},
                     {"DECODERS", shape.decoders},
                     {"SQUEEZERS", shape.squeezers},
                     {"WIDEN_LANES", shape.widen_lanes},
                     {"SCALE_ROWS", geometry.scale_rows},
                     {"BUFFER_BYTES", shape.buffer_bytes},
                     {"INSTRUCTIONS", shape.instructions},
                     {"QUEUE_DEPTH", machine.sequencer.queue_depth}},
      .faults = {"in record", "end before the tile does", "mode code is", "but mac.max_merge is",
                 "formats for more than", "was answered with", "weights, expected",
                 "nothing to read", "plain rows from", "rows of scales, but"},
      .keeps_loops = true};
  carry_tiles(binding, machine);
  return binding;
}

}  // namespace lacuna

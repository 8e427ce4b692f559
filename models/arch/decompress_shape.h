#pragma once

#include <algorithm>
#include <cstddef>

#include "models/arch/numbers.h"
#include "models/arch/parameters/weight_path.h"
#include "models/arch/stored_tile.h"
#include "models/arch/tile.h"

namespace lacuna {

// From the cycle that cuts a record out of the input buffer to the one that puts it into the tile.
constexpr Cycle kDecodeCycles = 2;

// The sizes that let the decompression unit keep up with its port.
struct DecompressShape {
  DecompressShape(const TileGeometry& geometry, const DecompressParameters& parameters,
                  std::size_t word_bytes)
      : instructions(parameters.requests + 1) {
    // A record has N bytes or more, and passes a decoder twice: with its values and with its masks.
    const std::size_t port_bytes = parameters.words * word_bytes;
    decoders = std::min(2 * ceil_div(port_bytes, geometry.n),
                        std::max(geometry.records(), geometry.outputs));

    // A dense record of a merged tile has 4N bytes or more.
    squeezers =
        geometry.max_merge == 1 ? 0 : std::min(ceil_div(port_bytes, 4 * geometry.n), decoders);

    // The longest item, and what arrives while a tile's masks and the next header are cut.
    const std::size_t longest_bytes =
        std::max({header_bytes(geometry, geometry.borrowing), 4 * geometry.max_merge * geometry.n,
                  2 * geometry.inputs});
    buffer_bytes = longest_bytes + (ceil_div(geometry.records(), decoders) + 2) * port_bytes;
    if (geometry.scale_rows > 0) {
      const std::size_t row_bytes =
          scales_bytes({DType::kInt8, Scales{DType::kFp32, 0, false, true}}, geometry.outputs);
      buffer_bytes = std::max(
          buffer_bytes,
          2 * port_bytes + std::max(row_bytes, header_bytes(geometry, geometry.borrowing, true)));
    }

    // A lane is given its scales, multiplied and rounded, in a cycle each.
    widen_lanes = std::min(parameters.widen_lanes(), geometry.outputs);
    widen_cycles = widen_lanes == 0 ? 0 : ceil_div(geometry.outputs, widen_lanes) + 2;
  }

  std::size_t instructions;  // Between their acceptance and their last cut.
  std::size_t decoders;
  std::size_t squeezers;  // Which find the non-zeros of such records, for all decoders.
  std::size_t buffer_bytes;
  std::size_t widen_lanes;
  Cycle widen_cycles;  // For a tile, between its arrival in the widener and its hand-over.
};

}  // namespace lacuna

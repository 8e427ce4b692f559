#include <algorithm>

#include "software/compiler/kernels/kernels.h"

namespace lacuna::compiler {

// The table stays wherever it is. Rows too wide for a tile are fetched in several passes.
void plan(const work::LookUp& /*look_up*/, Planner& planner) {
  constexpr std::size_t kTileBytes = 64 << 10;
  Array table = planner.input(work::LookUp::kTable);
  Array indices = planner.input(work::LookUp::kIndices);
  Array output = planner.output();
  const std::size_t limit = table.shape()[0];
  const std::size_t count = indices.view.elements();
  const std::size_t width = table.view.elements() / limit;
  table.view = *table.view.reshaped({limit, width});
  indices.view = *indices.view.reshaped({count});
  output.view = *output.view.reshaped({count, width});

  const std::size_t bytes = std::min(kTileBytes, planner.streaming_capacity() / 16);
  const std::size_t elements = planner.choose(
      "elements", bytes / std::max(size_of(table.dtype), ceil_div(sizeof(std::int32_t), width)),
      count * width);
  planner.count_on(4 * elements * size_of(table.dtype));
  planner.mapping().loop_order = "elements";
  const auto emit = [limit](Builder& builder, Places places) {
    const Pick pick{.source = places[0].location(),
                    .target = places[2].location(),
                    .row_bytes = places[2].row_bytes(),
                    .source_pitch = places[0].row_pitch(),
                    .target_pitch = places[2].row_pitch(),
                    .indices = places[1].address,
                    .count = places[1].length(),
                    .limit = limit};
    builder.emit(Engine::kMove, pick, {places[0].region(), places[1].region()},
                 {places[2].region()});
  };
  for (const Part& part : cut(output.shape(), tile_shape(output.shape(), elements))) {
    const Part columns{{0, part.first[1]}, {limit, part.count[1]}};
    const TileId rows = planner.tile(output, part, Form::kMatrix);
    planner.add({Engine::kMove,
                 static_cast<double>(planner.box(rows).bytes()) / planner.target().dram_rate,
                 {{planner.tile(table, columns, Form::kMatrix), false, true},
                  reading(planner.tile(indices, {{part.first[0]}, {part.count[0]}}, Form::kPacked)),
                  writing(rows)},
                 emit});
  }
}

}  // namespace lacuna::compiler

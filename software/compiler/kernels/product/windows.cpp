#include "software/compiler/kernels/product/windows.h"

#include <algorithm>
#include <cstdint>

namespace lacuna::compiler {
namespace {

Windows::Pair pair_of(std::size_t height, std::size_t width) {
  return {static_cast<std::uint32_t>(height), static_cast<std::uint32_t>(width)};
}

}  // namespace

// The instruction sees only the lines under the chunk, as an image of their own.
TileId form_windows(const ProductOperands& operands, const Tiling& tiling, const Part& chunk,
                    std::size_t slab, Interval positions, bool continues, Planner& planner) {
  const Convolution& convolution = *operands.windows;
  const op::Window& window = convolution.window;
  const Shape& image = operands.rows.shape();
  const std::size_t element_bytes = size_of(operands.rows.dtype);
  const Interval lines =
      chunk.count[0] > 1
          ? Interval{0, image[1]}
          : convolution.lines_under({chunk.first[1], chunk.first[1] + chunk.count[1]}, image[1]);
  const std::size_t padding = lines.size() == 0 ? 0
                                                : window.padding_before[0] + lines.first -
                                                      chunk.first[1] * window.stride[0];
  const Part source{{chunk.first[0], std::min(lines.first, image[1] - 1), 0, 0},
                    {chunk.count[0], std::max<std::size_t>(lines.size(), 1), image[2], image[3]}};
  const Windows windows{.lines = source.count[0] * source.count[1],
                        .channel_bytes = convolution.channels * element_bytes,
                        .image = pair_of(lines.size(), image[2]),
                        .size = pair_of(window.size[0], window.size[1]),
                        .stride = pair_of(window.stride[0], window.stride[1]),
                        .dilation = pair_of(window.dilation[0], window.dilation[1]),
                        .padding = pair_of(padding, window.padding_before[1]),
                        .places = pair_of(chunk.count[1], operands.result.shape()[2]),
                        .first_row = chunk.first[2],
                        .rows = element_count(chunk.count),
                        .first_byte = positions.first * element_bytes,
                        .end_byte = positions.end * element_bytes,
                        .fill = convolution.fill};
  const std::size_t channel = convolution.first_channels[slab] * element_bytes;
  const auto emit = [windows, channel](Builder& builder, Places places) {
    Windows placed = windows;
    placed.source = places[0].location() + channel;
    placed.target = places[1].location();
    placed.pixel_bytes = std::max(places[0].row_pitch(), places[0].row_bytes());
    placed.row_pitch = places[1].row_pitch();
    builder.emit(channel_between(placed.source, placed.target), placed, {places[0].region()},
                 {places[1].region()});
  };
  const TileId tile = planner.temporary(
      operands.rows.dtype, {windows.rows, positions.size()},
      chunk_pitch(operands, positions.size(), tiling.spreads_rows, planner.machine()));
  const bool joined = convolution.channels == image[3];
  const std::size_t runs =
      windows.rows *
      ceil_div(positions.size(), convolution.channels * (joined ? window.size[1] : 1));
  const double cycles =
      std::max(static_cast<double>(planner.box(tile).bytes()) / planner.target().dma_rate,
               static_cast<double>(runs) / static_cast<double>(planner.machine().dma.words));
  planner.add({Engine::kMove,
               cycles,
               {{planner.tile(operands.rows, source, Form::kMatrix), false, !tiling.lines_on_chip},
                writing(tile)},
               emit,
               continues});
  return tile;
}

}  // namespace lacuna::compiler

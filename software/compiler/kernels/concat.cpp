#include <algorithm>

#include "software/compiler/kernels/iteration.h"
#include "software/compiler/kernels/kernels.h"
#include "software/compiler/move.h"

namespace lacuna::compiler {
namespace {

constexpr std::size_t kTileBytes = 32 << 10;

void add_move(Planner& planner, Use from, Use to) {
  const double rate = from.by_dma ? planner.target().dram_rate : planner.target().dma_rate;
  const double cycles = static_cast<double>(planner.box(to.tile).bytes()) / rate;
  const auto emit = [](Builder& builder, Places places) { move(builder, places[0], places[1]); };
  planner.add({from.by_dma ? Engine::kLoad : Engine::kMove, cycles, {from, to}, emit});
}

// One pass of the DMA: from DRAM into the scratchpad, or from there to wherever the result lies.
void copy_part(Planner& planner, const Array& from, const Part& source, const Array& to,
               const Part& target) {
  const bool given = planner.buffer(from).is_given();
  add_move(planner, {planner.tile(from, source, Form::kAny), false, given},
           {planner.tile(to, target, Form::kAny), true, !given});
}

std::size_t choose_elements(Planner& planner, std::size_t bytes) {
  const Value& output = planner.output();
  const std::size_t elements = planner.choose(
      "elements", std::min(bytes, planner.streaming_capacity() / 16) / size_of(output.dtype),
      output.view.elements());
  planner.count_on(2 * elements * size_of(output.dtype));
  planner.mapping().loop_order = "elements";
  return elements;
}

// DRAM is fast only in runs that reach across its channels, so a block comes and goes as it lies,
// and is turned on chip.
void turn(Planner& planner, const Iteration& walk) {
  const Array& to = walk.arrays[1];
  const std::size_t element_bytes = size_of(to.dtype);
  const std::size_t run =
      std::max<std::size_t>(256, 2 * kDramLineBytes * planner.machine().dram.data_buses()) /
      element_bytes;
  const std::size_t rank = to.view.rank();
  const std::size_t square =
      std::min(run, to.shape()[rank - 1]) * std::min(run, to.shape()[rank - 2]);
  const std::size_t quarter = to.view.elements() / 4;  // So that loads, turns and stores overlap.
  const std::size_t most =
      choose_elements(planner, std::max(kTileBytes / 2, std::min(square, quarter) * element_bytes));
  Axes swapped = row_major(rank);
  std::swap(swapped[rank - 1], swapped[rank - 2]);
  Array from = walk.arrays[0];
  from.view = from.view.permuted(swapped);
  for (const Part& part : cut(walk.shape(), square_tile(walk.shape(), run, most))) {
    Part source = part;
    std::swap(source.first[rank - 1], source.first[rank - 2]);
    std::swap(source.count[rank - 1], source.count[rank - 2]);
    const auto emit = [](Builder& builder, Places places) {
      PlacedBox turned = places[0];
      std::swap(turned.axes[2], turned.axes[3]);
      move(builder, turned, places[1]);
    };
    const double cycles = 2 * static_cast<double>(element_count(part.count) * element_bytes) /
                          planner.target().dma_rate;
    planner.add({Engine::kMove,
                 cycles,
                 {reading(planner.tile(from, source, Form::kAny)),
                  writing(planner.tile(to, part, Form::kAny))},
                 emit});
  }
}

void copy_whole(Planner& planner, const Array& from, const Array& to) {
  Iteration walk{{from, to}};
  walk.arrange(to.view.order());
  if (walk.bring_runs_together()) {
    return turn(planner, walk);
  }
  for (const Part& part :
       cut(walk.shape(), tile_shape(walk.shape(), choose_elements(planner, kTileBytes)))) {
    copy_part(planner, walk.arrays[0], part, walk.arrays[1], part);
  }
}

}  // namespace

// The result is filled from its first byte to its last, each tile from all the parts that reach it.
void plan(const work::Concat& concat, Planner& planner) {
  const Value& output = planner.output();
  if (concat.firsts.size() == 1) {
    if (planner.has_input(0)) {
      copy_whole(planner, planner.input(0), output);
    }
    return;
  }
  const Axes order = output.view.order();
  const std::size_t axis = inverse(order)[concat.axis];
  const auto in_order = [&](const Array& array) {
    return Array{array.dtype, array.view.permuted(order), array.buffer};
  };
  const Array whole = in_order(output);
  for (const Part& tile :
       cut(whole.shape(), tile_shape(whole.shape(), choose_elements(planner, kTileBytes)))) {
    const std::size_t end = tile.first[axis] + tile.count[axis];
    std::size_t index =
        std::ranges::upper_bound(concat.firsts, tile.first[axis]) - concat.firsts.begin() - 1;
    for (; index < concat.firsts.size() && concat.firsts[index] < end; ++index) {
      if (!planner.has_input(index)) {
        continue;
      }
      const Array input = in_order(planner.input(index));
      Part target = tile;
      target.first[axis] = std::max(tile.first[axis], concat.firsts[index]);
      target.count[axis] =
          std::min(end, concat.firsts[index] + input.shape()[axis]) - target.first[axis];
      Part source = target;
      source.first[axis] -= concat.firsts[index];
      copy_part(planner, input, source, whole, target);
    }
  }
}

}  // namespace lacuna::compiler

#include "software/compiler/kernels/product/tiling_cost.h"

#include <algorithm>
#include <cmath>

#include "software/compiler/kernels/kernels.h"
#include "software/compiler/kernels/product/instructions.h"

namespace lacuna::compiler {
namespace {

using Stays = Tiling::Stays;

constexpr double kUsableShare = 7.0 / 8;  // Of the scratchpad; the rest lies between pages.

// Bytes that lie side by side in DRAM, in a tile of so many rows and columns.
std::size_t run_in(const Array& array, std::size_t rows, std::size_t columns) {
  const bool along = array.view.strides.back() <= 1;
  return size_of(array.dtype) * (!along                           ? rows
                                 : columns < array.shape().back() ? columns
                                                                  : rows * columns);
}

}  // namespace

TilingCost::TilingCost(const ProductOperands& operands, const Weights& weights,
                       const Planner& planner)
    : operands_(operands),
      weights_(weights),
      planner_(planner),
      target_(planner.target()),
      capacity_(static_cast<double>(planner.capacity())),
      rows_(static_cast<double>(element_count(operands.row_space()))),
      rows_resident_(is_resident(operands.rows)),
      result_resident_(is_resident(operands.result) && !planner.readers(operands.result).empty()),
      weights_resident_(weights.plain && is_resident(operands.matrices_of_weights)) {
  const Graph& graph = planner.graph();
  const auto cycles_of = [&](NodeId node) {
    return node == kNone ? 0
                         : vector_cycles(graph.nodes[node], graph, target_.machine) /
                               static_cast<double>(operands.matrices());
  };
  const std::vector<NodeId>& readers = planner.readers(operands.result);
  followed_ =
      operands.route == nullptr && readers.size() == 1 && graph.nodes[readers[0]].is<work::Map>();
  // Rows that make one chunk are cut to overlap with their writer only by their first reader.
  const bool follows_writer = planner.is_first_reader(operands.rows) ||
                              rows_ > static_cast<double>(target_.machine.mac.accumulator_rows);
  cycles_before_ = follows_writer ? cycles_of(planner.writer(operands.rows)) : 0;
  cycles_after_ = cycles_of(readers.empty() ? kNone : readers[0]);

  const auto held = [&](const Array& array, bool resident) {
    return resident ? static_cast<double>(planner.buffer(array).bytes) : 0;
  };
  const double others =
      held(operands.rows, rows_resident_) + held(operands.result, result_resident_) +
      held(operands.matrices_of_weights, weights_resident_) +
      (operands.residual ? held(*operands.residual, is_resident(*operands.residual)) : 0);
  space_ = std::max(capacity_ * kUsableShare - others, 0.0);
}

double TilingCost::short_run_cost(std::size_t run_bytes) const {
  return static_cast<double>(std::max(run_bytes, target_.run_bytes)) /
         static_cast<double>(run_bytes);
}

// An expert's rows and results are moved by the DMA, and may well be in DRAM.
bool TilingCost::is_resident(const Array& array) const {
  const Buffer& buffer = planner_.buffer(array);
  return target_.machine.compiler.allocate && !buffer.is_given() && operands_.route == nullptr &&
         buffer.bytes <= planner_.capacity() / 2;
}

void TilingCost::cut_reduction(std::size_t step_positions) {
  const std::vector<WeightPiece> pieces =
      weights_.cut(step_positions, target_.machine.mac.inputs, operands_.each);
  steps_ = pieces.size() / weights_.groups.size();
  tiles_ = weight_bytes_ = piece_bytes_ = 0;
  piece_positions_ = std::min(step_positions, weights_.positions);
  const auto matrices = static_cast<double>(weights_.matrices);
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    const WeightPiece& piece = pieces[index];
    tiles_ += static_cast<double>(piece.tiles) / matrices;
    weight_bytes_ += static_cast<double>(piece.bytes) / matrices;
    piece_bytes_ = std::max(piece_bytes_, static_cast<double>(piece.bytes));
    if (piece.tiles > 0) {
      piece_positions_ =
          std::max(piece_positions_, piece.end_position - index % steps_ * step_positions);
    }
  }
}

void TilingCost::cut_result(Tiling& tiling) {
  const auto page = [&](std::size_t bytes) { return static_cast<double>(planner_.rounded(bytes)); };
  const Shape space = operands_.row_space();
  const Shape chunk = tile_shape(space, tiling.chunk_rows, Box::kAxes - 1);
  chunk_rows_ = element_count(chunk);
  chunks_ = 1;
  for (std::size_t axis = 0; axis < space.size(); ++axis) {
    chunks_ *= ceil_div(space[axis], chunk[axis]);
  }
  const bool sorted = !weights_.order.empty();
  blocks_ = sorted ? weights_.sorted_blocks.size()
                   : ceil_div(weights_.groups_each(), tiling.block_groups);
  block_groups_ = sorted ? std::ranges::max(weights_.sorted_blocks, {}, &Interval::size).size()
                         : tiling.block_groups;
  block_outputs_ = std::min(block_groups_ * target_.machine.mac.outputs, weights_.outputs());

  const std::size_t part = chunk_rows_ * block_outputs_;
  const double residual_page =
      operands_.residual ? page(part * size_of(operands_.residual->dtype)) : 0;
  weights_page_ =
      page(static_cast<std::size_t>(piece_bytes_) * (weights_.plain ? block_groups_ : 1));
  result_page_ = page(part * size_of(operands_.result.dtype));
  other_pages_ = residual_page +
                 (sorted ? std::max(residual_page, result_page_) + page(2 * block_outputs_) : 0);
  const std::size_t held = bias_is_small(weights_, planner_) ? weights_.outputs() : block_outputs_;
  using work::Product;
  for (const auto input :
       {Product::kBias, Product::kScales, Product::kRowZero, Product::kWeightZeros}) {
    if (planner_.has_input(input)) {
      const Value& vector = planner_.input(input);
      other_pages_ += page(size_of(vector.dtype) * (vector.view.elements() > 1 ? held : 1));
    }
  }
  const auto rows_page = [&](bool spread) {
    return page(chunk_rows_ *
                chunk_pitch(operands_, piece_positions_ * operands_.each, spread, target_.machine));
  };
  tiling.spreads_rows = rows_page(true) + weights_page_ + result_page_ + other_pages_ <= capacity_;
  rows_page_ = rows_page(tiling.spreads_rows);
  other_pages_ += weights_.places.empty() ? 0 : rows_page_ + page(2 * weights_.positions);

  const double row_bytes =
      static_cast<double>(weights_.positions * operands_.each * size_of(operands_.rows.dtype));
  const double overlap = static_cast<double>(piece_positions_) /
                         static_cast<double>(std::min(tiling.step_positions, weights_.positions));
  pass_bytes_ =
      rows_ * row_bytes * overlap *
      short_run_cost(run_in(operands_.rows, chunk_rows_, piece_positions_ * operands_.each));
  lines_page_ = 0;
  if (const auto& windows = operands_.windows) {
    const Shape& image = operands_.rows.shape();
    const op::Window& window = windows->window;
    const std::size_t extent = window.reach(0, chunk[1]);
    const std::size_t lines = chunk[0] > 1 ? chunk[0] * image[1] : std::min(image[1], extent);
    const double lines_page = page(lines * image[2] * image[3] * size_of(operands_.rows.dtype));
    const std::size_t channel_bytes = windows->channels * size_of(operands_.rows.dtype);
    const double formed = rows_ * row_bytes * static_cast<double>(windows->first_channels.size());
    const auto image_bytes = static_cast<double>(operands_.rows.bytes());
    tiling.lines_on_chip =
        lines_page + 2 * (rows_page_ + weights_page_ + result_page_) <= capacity_ * kUsableShare &&
        (formed > image_bytes || channel_bytes % kBurstBytes != 0 ||
         !planner_.buffer(operands_.rows).is_given());
    lines_page_ = tiling.lines_on_chip ? lines_page : 0;
    pass_bytes_ =
        tiling.lines_on_chip
            ? image_bytes
            : formed * overlap *
                  short_run_cost(channel_bytes *
                                 (channel_bytes == image[3] * size_of(operands_.rows.dtype)
                                      ? window.size[1]
                                      : 1));
  }
}

// Whatever is not used in place has a second page, which is filled meanwhile.
double TilingCost::working_bytes(const Tiling& tiling) const {
  const auto panel = static_cast<double>(tiling.panel);
  const auto steps = static_cast<double>(held_steps(tiling));
  const double block_bytes = weight_bytes_ / static_cast<double>(blocks_ * tiling.slices);
  const std::size_t sums = tiling.slices > 1 ? 4 * chunk_rows_ * block_outputs_ * sizeof(float) : 0;
  double row_pages = 2;
  double weights = 2 * weights_page_;
  if (tiling.stays == Stays::kRows) {
    row_pages = panel * steps + (tiling.panel >= chunks_ && !operands_.windows ? 0 : 1);
    weights = tiling.panel == 1 ? weights : std::max(weights, block_bytes + weights_page_);
  } else if (tiling.stays == Stays::kWeights) {
    row_pages = steps + 1;
    weights = panel * block_bytes + weights_page_;
  }
  constexpr double kFollowerBytes = 24;
  const bool in_place = rows_resident_ && !operands_.windows && weights_.places.empty() &&
                        operands_.rows.view.strides.back() <= 1;
  const double results = followed_
                             ? kFollowerBytes * static_cast<double>(chunk_rows_ * block_outputs_)
                         : result_resident_ ? 0
                                            : 2 * result_page_;
  return (in_place ? 0 : row_pages * rows_page_) +
         (rows_resident_ ? 0
                         : lines_page_ + (chunks_ > 1 ? std::min(lines_page_, capacity_ / 8) : 0)) +
         weights + results + 2 * other_pages_ + static_cast<double>(sums);
}

TilingCost::Passes TilingCost::passes_of(const Tiling& tiling) const {
  const auto chunks = static_cast<double>(chunks_);
  if (tiling.stays == Stays::kRows) {
    const auto panels = static_cast<double>(ceil_div(chunks_, tiling.panel));
    return {1, panels, panels};
  }
  if (tiling.stays == Stays::kWeights) {
    const auto panels = static_cast<double>(ceil_div(blocks_, tiling.panel));
    return {panels, 1, panels == 1 ? chunks : 1};
  }
  return {static_cast<double>(ceil_div(weights_.groups_each(), weights_.groups.back().slab + 1)),
          chunks, chunks};
}

// A large value need not reach DRAM if it passes from node to node in small stages.
double TilingCost::traffic(const Passes& passes, bool streams) const {
  const auto passes_through = [&](double bytes) {
    return streams && bytes / passes.stages <= capacity_ / 8;
  };
  double bytes = 0;
  if (!rows_resident_) {
    const bool spared = !planner_.buffer(operands_.rows).is_given() && passes.rows == 1 &&
                        passes_through(pass_bytes_);
    bytes += (spared ? 0.25 : passes.rows) * pass_bytes_;
  }
  if (!weights_resident_) {
    const Array& plain = operands_.matrices_of_weights;
    bytes += passes.weights * weight_bytes_ *
             (weights_.plain
                  ? short_run_cost(run_in(plain, block_outputs_, piece_positions_ * operands_.each))
                  : 1);
  }
  const auto moved = [&](const Array& array) {
    return rows_ * static_cast<double>(weights_.outputs() * size_of(array.dtype)) *
           short_run_cost(run_in(array, chunk_rows_, block_outputs_));
  };
  if (operands_.residual && !is_resident(*operands_.residual) &&
      operands_.residual->view.strides[0] > 0) {
    bytes += moved(*operands_.residual);
  }
  const double result_bytes =
      rows_ * static_cast<double>(weights_.outputs() * size_of(operands_.result.dtype));
  if (followed_) {
    // Its reader writes in the same tiles.
    const Value& next =
        planner_.graph()
            .values[planner_.graph().nodes[planner_.readers(operands_.result)[0]].output];
    const bool stays = is_resident(next) && !planner_.readers(next).empty();
    bytes += (stays ? 0 : moved({next.dtype, operands_.result.view})) +
             (streams || result_resident_ ? 0 : result_bytes);
  } else if (planner_.readers(operands_.result).empty()) {
    bytes += moved(operands_.result);
  } else if (!result_resident_) {
    bytes += passes_through(result_bytes) ? result_bytes / 2 : moved(operands_.result);
  }
  return bytes;
}

// What the array waits for at either end. Each further chunk loads the tiles again, which pays for
// the sake of the first load and the last store only in a program's first product, if it is tall.
double TilingCost::exposed_cycles(const Passes& passes, double array_cycles) const {
  constexpr double kRowsWorthCutting = 256;
  const auto parts = static_cast<double>(chunks_ * blocks_);
  const auto matrices = static_cast<double>(operands_.matrices());
  double cycles = std::min(cycles_before_, array_cycles) / passes.stages +
                  std::min(cycles_after_, array_cycles) / (followed_ ? parts : passes.stages);
  const bool cuts = rows_ >= kRowsWorthCutting && !planner_.has_planned(Engine::kMac);
  const double share =
      cuts ? 1
           : std::min(rows_, static_cast<double>(target_.machine.mac.accumulator_rows)) /
                 static_cast<double>(chunk_rows_);
  if (!rows_resident_) {
    const double first = operands_.windows ? lines_page_ : rows_page_;
    cycles +=
        share * first / target_.dram_rate *
        (planner_.has_planned(Engine::kMac) && planner_.buffer(operands_.rows).is_given() ? 0.1
                                                                                          : 1);
  }
  cycles += operands_.windows ? rows_page_ / target_.dma_rate : 0;
  cycles += weights_resident_
                ? 0
                : weights_page_ / target_.dram_rate / (planner_.has_planned(Engine::kMac) ? 8 : 1);
  if (planner_.readers(operands_.result).empty()) {
    cycles += share * result_page_ / target_.dram_rate;
  } else if (!weights_.order.empty()) {
    cycles += share * 2 * result_page_ / target_.dma_rate;
  }
  if (cuts && !rows_resident_) {
    // Rows that stay are all loaded under the first block of outputs.
    const double panel = pass_bytes_ / passes.stages / target_.dram_rate;
    cycles +=
        passes.rows > 1
            ? 0
            : std::max(0.0, panel - array_cycles / passes.stages / static_cast<double>(blocks_)) *
                  (passes.stages < static_cast<double>(chunks_) ? 1 : 0.5);
  }
  return cycles / matrices;
}

void TilingCost::estimate(Tiling& tiling) const {
  constexpr double kTrafficWeight = 3;
  constexpr double kInstructionCycles = 8;
  constexpr double kCrowded = 1e12;
  constexpr double kTooLarge = 1e18;
  const Machine& machine = target_.machine;
  const double working = working_bytes(tiling);
  const Passes passes = passes_of(tiling);
  const auto chunks = static_cast<double>(chunks_);

  const double decompress =
      chunks * weight_bytes_ / static_cast<double>(machine.decompress.words * target_.word_bytes);
  double moving = weights_.order.empty()
                      ? 0
                      : 2 * result_page_ * chunks * static_cast<double>(blocks_) / target_.dma_rate;
  if (operands_.windows) {
    moving += passes.rows * rows_page_ * chunks *
              static_cast<double>(steps_ * operands_.windows->first_channels.size()) /
              target_.dma_rate;
  }
  moving += weights_.places.empty() ? 0 : 2 * passes.rows * rows_page_ * chunks / target_.dma_rate;
  const double multiplying =
      tiles_ * std::max(rows_, chunks * static_cast<double>(tile_cycles(
                                            machine, weights_.dtype, 1,
                                            weights_.adds_apart(chunk_rows_, machine.mac))));
  const double array = std::max({multiplying, decompress, moving});
  tiling.working_bytes = static_cast<std::size_t>(working);
  tiling.cost = kTrafficWeight * traffic(passes, working <= capacity_ * 3 / 8) / target_.dram_rate +
                array + decompress / 3 + moving / 8 +
                kInstructionCycles * chunks * static_cast<double>(weights_.groups_each() * steps_) +
                exposed_cycles(passes, array);

  // The sums between two slices may go to DRAM and back.
  tiling.cost += kTrafficWeight * 2 * rows_ *
                 static_cast<double>((tiling.slices - 1) * weights_.outputs() * sizeof(float)) /
                 target_.dram_rate;

  // It pushes out what would have stayed, and leaves no room for loads to run ahead.
  const auto matrices = static_cast<double>(operands_.matrices());
  tiling.cost += (2 * kTrafficWeight * std::max(0.0, working - space_) +
                  std::max(0.0, working - space_ / 2) / 4 + working / 1000) /
                 target_.dram_rate / matrices;
  if (const double panel =
          rows_page_ * static_cast<double>(held_steps(tiling) *
                                           (tiling.stays == Stays::kRows ? tiling.panel : 1));
      steps_ > 1 && tiling.stays != Stays::kNothing && working + panel > capacity_ * kUsableShare) {
    tiling.cost += passes.rows * chunks * static_cast<double>(steps_) * rows_page_ /
                   (rows_resident_ || lines_page_ > 0 ? target_.dma_rate : target_.dram_rate);
  }
  const double one_task =
      std::max(weights_page_ + result_page_ * (tiling.slices > 1 ? 4 : 1) + other_pages_,
               lines_page_) +
      rows_page_;
  tiling.fits = one_task <= capacity_;
  if (!tiling.fits) {
    tiling.cost = kTooLarge * one_task;
  } else if (working > capacity_ * kUsableShare) {
    tiling.cost += kCrowded * (working - capacity_ * kUsableShare);
  }
}

}  // namespace lacuna::compiler

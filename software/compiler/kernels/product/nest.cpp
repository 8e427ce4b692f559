#include "software/compiler/kernels/product/nest.h"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <map>
#include <tuple>
#include <utility>

#include "software/compiler/kernels/lane_tasks.h"
#include "software/compiler/kernels/product/instructions.h"
#include "software/compiler/kernels/product/multiply_task.h"
#include "software/compiler/kernels/product/output_vectors.h"
#include "software/compiler/kernels/product/windows.h"

namespace lacuna::compiler {
namespace {

using work::Product;

// The loop nest of one product under one tiling.
class ProductNest {
 public:
  ProductNest(const Product& product, ProductOperands& operands, const Tiling& tiling,
              Planner& planner)
      : product_(product),
        operands_(operands),
        weights_(operands.weights),
        tiling_(tiling),
        planner_(planner),
        pieces_(weights_.cut(tiling.step_positions, planner.machine().mac.inputs, operands.each)),
        steps_(pieces_.size() / weights_.groups.size()),
        blocks_(weights_.blocks(tiling.block_groups)),
        ends_(steps_),
        vectors_(weights_, planner) {
    for (std::size_t index = 0; index < pieces_.size(); ++index) {
      ends_[index % steps_] = std::max(ends_[index % steps_], pieces_[index].end_position);
    }
    if (!weights_.places.empty()) {
      ends_[0] = weights_.positions;
    }
    store_tables();
  }

  void run() {
    const Shape space(operands_.result.shape().begin(), operands_.result.shape().end() - 1);
    Shape chunk = tile_shape(operands_.row_space(), tiling_.chunk_rows, Box::kAxes - 1);
    chunk.insert(chunk.begin(), operands_.matrix_axes, 1);
    chunks_ = cut(space, chunk);
    const std::size_t each = chunks_.size() / operands_.matrices();
    const bool weights_stay = tiling_.stays == Tiling::Stays::kWeights;
    const std::size_t staying = weights_stay ? blocks_.size() : each;
    for (std::size_t base = 0; base < chunks_.size(); base += each) {
      for (std::size_t first = 0; first < staying; first += tiling_.panel) {
        const Interval panel{first, std::min(first + tiling_.panel, staying)};
        for (slice_ = {}; slice_.end < steps_;) {
          slice_ = {slice_.end, std::min(slice_.end + ceil_div(steps_, tiling_.slices), steps_)};
          pass_by(panel, base, weights_stay ? each : blocks_.size());
        }
      }
    }
    if (operands_.route == nullptr) {
      planner_.offer({operands_.result.view, std::move(parts_)});
    }
  }

 private:
  // The tiles of one part of the result, as the array reads and writes them.
  struct PartTiles {
    Interval outputs;
    TileId residual = kNone;
    TileId result = kNone;
    bool ends_a_slice = false;  // The result is only sums, and the residual those before them.
  };

  // So many chunks, or blocks, pass the panel. The chunks of this matrix begin at `base`.
  void pass_by(Interval panel, std::size_t base, std::size_t count) {
    const bool weights_stay = tiling_.stays == Tiling::Stays::kWeights;
    for (std::size_t passing = 0; passing < count; ++passing) {
      if (weights_stay || passing == 0) {
        row_tiles_.clear();
      }
      for (std::size_t held = panel.first; held < panel.end; ++held) {
        const std::size_t chunk = base + (weights_stay ? passing : held);
        const Interval block = blocks_[weights_stay ? held : passing];
        slice_.end < steps_ ? add_partial_sums(chunk, block) : add_part(chunk, block);
      }
    }
  }

  // With sorted outputs: the places within each block.
  void store_tables() {
    if (!weights_.places.empty()) {
      Bytes to_places(2 * weights_.places.size());
      std::memcpy(to_places.data(), weights_.places.data(), to_places.size());
      to_places_ = planner_.constant(std::move(to_places));
    }
    if (weights_.order.empty()) {
      return;
    }
    Bytes to_outputs(2 * weights_.order.size());
    Bytes to_lanes(to_outputs.size());
    for (const Interval& block : blocks_) {
      const auto [first, end] = outputs_of(block);
      for (std::size_t lane = first; lane < end; ++lane) {
        store<std::uint16_t>(to_outputs.data(), lane, weights_.order[lane] - first);
        store<std::uint16_t>(to_lanes.data(), weights_.order[lane], lane - first);
      }
    }
    to_outputs_ = planner_.constant(std::move(to_outputs));
    if (operands_.residual) {
      to_lanes_ = planner_.constant(std::move(to_lanes));
    }
  }

  Interval outputs_of(Interval block) const {
    return {weights_.groups[block.first].outputs.first, weights_.groups[block.end - 1].outputs.end};
  }

  // Adds this slice's sums to those of the slices before.
  void add_partial_sums(std::size_t chunk, Interval block) {
    const Interval outputs = outputs_of(block);
    const Shape shape = weights_.order.empty()
                            ? chunks_[chunk].with(0, outputs.size()).count
                            : Shape{element_count(chunks_[chunk].count), outputs.size()};
    const TileId sums = planner_.temporary(DType::kFp32, shape);
    const TileId before = slice_.first == 0 ? kNone : sums_.at({chunk, block.first});
    sums_[{chunk, block.first}] = sums;
    add_groups(chunk, block, {outputs, before, sums, true});
  }

  // The output stage adds only one term, so after slices the vector unit adds a residual.
  void finish_sums(std::size_t chunk, Interval block, PartTiles tiles) {
    if (slice_.first > 0 && tiles.residual != kNone) {
      add_partial_sums(chunk, block);
      return planner_.add(vector_task(planner_, one_step_program(Opcode::kAdd),
                                      {sums_.at({chunk, block.first}), tiles.residual},
                                      tiles.result));
    }
    if (slice_.first > 0) {
      tiles.residual = sums_.at({chunk, block.first});
    }
    add_groups(chunk, block, tiles);
  }

  void add_groups(std::size_t chunk, Interval block, const PartTiles& tiles) {
    for (std::size_t group = block.first; group < block.end; ++group) {
      add_group(chunk, group, tiles);
    }
  }

  void add_part(std::size_t chunk, Interval block) {
    PartTiles tiles{outputs_of(block)};
    const Part& part =
        parts_.emplace_back(chunks_[chunk].with(tiles.outputs.first, tiles.outputs.size()));
    const Route* const route = operands_.route;
    if (route != nullptr) {
      route->guard(rows_of(chunk));
    }
    const bool sorted = !weights_.order.empty();
    const auto like = [&](TileId tile) {
      const Box& box = planner_.box(tile);
      return planner_.temporary(box.dtype, {box.rows(), box.length()});
    };
    if (operands_.residual) {
      tiles.residual = planner_.tile(*operands_.residual, part, Form::kMatrix);
      if (sorted) {
        const TileId natural = std::exchange(tiles.residual, like(tiles.residual));
        add_permutation(natural, to_lanes_, tiles.outputs, writing(tiles.residual));
      }
    }
    const TileId result = route != nullptr ? planner_.temporary(operands_.result.dtype, part.count)
                                           : planner_.tile(operands_.result, part, Form::kMatrix);
    tiles.result = sorted ? like(result) : result;
    finish_sums(chunk, block, tiles);
    if (sorted) {
      add_permutation(tiles.result, to_outputs_, tiles.outputs,
                      {result, true, planner_.box(result).has(Form::kMatrix)});
    }
    if (route != nullptr) {
      route->spread(result, rows_of(chunk), tiles.outputs);
    }
  }

  Interval rows_of(std::size_t chunk) const {
    return {chunks_[chunk].first[0], chunks_[chunk].first[0] + chunks_[chunk].count[0]};
  }

  // `each` neighbours move together.
  void add_permutation(TileId from, const Array& table, Interval entries, Use to,
                       std::size_t each = 1) {
    const auto emit = [each](Builder& builder, Places places) {
      builder.rearrange({.source = places[0].location(),
                         .target = places[2].location(),
                         .element_bytes = each * size_of(places[0].dtype),
                         .rows = places[0].rows(),
                         .columns = places[0].length() / each,
                         .source_pitch = places[0].row_pitch(),
                         .target_pitch = places[2].row_pitch(),
                         .order = places[1].address});
    };
    const TileId places =
        planner_.tile(table, {{2 * entries.first}, {2 * entries.size()}}, Form::kPacked);
    planner_.add({Engine::kMove,
                  2 * static_cast<double>(planner_.box(from).bytes()) / planner_.target().dma_rate,
                  {reading(from), reading(places), to},
                  emit});
  }

  // Where the weights of a chunk's matrix begin, in their view.
  Part matrix_of(std::size_t chunk) const {
    const Shape& first = chunks_[chunk].first;
    return {{first.begin(), first.begin() + operands_.matrix_axes},
            Shape(operands_.matrix_axes, 1)};
  }

  // Steps without tiles are left out, but each group is written.
  void add_group(std::size_t chunk, std::size_t group, const PartTiles& tiles) {
    const std::size_t matrix =
        weights_.matrices == 1
            ? 0
            : operands_.matrices_of_weights.view.part(matrix_of(chunk).with(0, 1).with(0, 1))
                  .offset;
    const WeightPiece* const pieces = &pieces_[(matrix * weights_.groups_each() + group) * steps_];
    std::size_t last = slice_.end - 1;
    while (last > slice_.first && pieces[last].tiles == 0) {
      --last;
    }
    if (tiling_.stays == Tiling::Stays::kNothing) {
      row_tiles_.clear();
    }
    const Interval outputs = weights_.groups[group].outputs;
    const std::size_t rows = element_count(chunks_[chunk].count);
    const auto dense_outputs = [&](std::size_t output) {
      return output * product_.dense_outputs / weights_.outputs();
    };
    const DType rows_dtype = operands_.rows.dtype;
    // Of the positions that the user's operator has.
    const auto dense_before = [&](std::size_t step) {
      return std::min(step * tiling_.step_positions, weights_.positions) *
             product_.dense_positions / weights_.positions;
    };
    std::size_t counted = dense_before(slice_.first);
    for (std::size_t step = slice_.first; step <= last; ++step) {
      if (pieces[step].tiles == 0 && step < last) {
        continue;
      }
      const Interval positions = nth_part(step, tiling_.step_positions, weights_.positions);
      const std::size_t dense_end = dense_before(step == last ? slice_.end : step + 1);
      MultiplyTask work{
          {.dtype = weights_.dtype,
           .tiles = pieces[step].tiles,
           .rows = rows,
           .first_position = positions.first,
           .end_position = std::max(ends_[step], positions.first),
           .dense_macs = rows * (dense_outputs(outputs.end) - dense_outputs(outputs.first)) *
                         (dense_end - counted),
           .activation_dtype =
               rows_dtype == weights_.dtype ? std::nullopt : std::optional(rows_dtype),
           .paired = operands_.each == 2,
           .apart = weights_.adds_apart(rows, planner_.machine().mac)},
          {outputs.first - tiles.outputs.first, outputs.end - tiles.outputs.first},
          weights_.plain,
          weights_.codes};
      Task task{.engine = Engine::kMac,
                .cycles = cycles_of(pieces[step], rows),
                .continues = step < last};
      if (pieces[step].tiles > 0) {
        task.uses = {reading(weight_tile(chunk, pieces[step], tiles.outputs,
                                         operands_.elements_at(positions))),
                     reading(row_tile(chunk, weights_.groups[group].slab, step))};
        name_zero_points(work.multiply, outputs, tiles.outputs, task.uses);
      }
      if (step == last) {
        work.multiply.output = output_stage(outputs, tiles, task.uses);
      }
      counted = dense_end;
      is_summing_ = step < last;
      task.emit = work;
      planner_.add(std::move(task));
    }
  }

  double cycles_of(const WeightPiece& piece, std::size_t rows) const {
    const Machine& machine = planner_.machine();
    return static_cast<double>(
        std::max({piece.tiles * tile_cycles(machine, weights_.dtype, rows,
                                            weights_.adds_apart(rows, machine.mac)),
                  rows, piece.bytes / (machine.decompress.words * planner_.target().word_bytes)}));
  }

  TileId weight_tile(std::size_t chunk, const WeightPiece& piece, Interval outputs,
                     Interval positions) {
    if (!weights_.plain) {
      return planner_.tile(operands_.stored, {{piece.offset}, {piece.bytes}}, Form::kPacked);
    }
    return planner_.tile(operands_.matrices_of_weights,
                         matrix_of(chunk)
                             .with(outputs.first, outputs.size())
                             .with(positions.first, positions.size()),
                         Form::kMatrix);
  }

  TileId row_tile(std::size_t chunk, std::size_t slab, std::size_t step) {
    const auto [known, fresh] = row_tiles_.try_emplace({chunk, slab, step});
    TileId& tile = known->second;
    if (!fresh) {
      return tile;
    }
    const Interval slots{step * tiling_.step_positions, ends_[step]};
    const Interval positions = operands_.elements_at(slots);
    const std::size_t pitch =
        chunk_pitch(operands_, positions.size(), tiling_.spreads_rows, planner_.machine());
    if (operands_.windows) {
      tile =
          form_windows(operands_, tiling_, chunks_[chunk], slab, positions, is_summing_, planner_);
    } else if (operands_.route != nullptr) {
      tile = operands_.route->collect(rows_of(chunk), positions, pitch, is_summing_);
    } else {
      tile = planner_.tile(operands_.rows, chunks_[chunk].with(positions.first, positions.size()),
                           Form::kMatrix, pitch);
    }
    if (!weights_.places.empty()) {
      const TileId natural = tile;
      tile = planner_.temporary(operands_.rows.dtype,
                                {planner_.box(natural).rows(), positions.size()}, pitch);
      add_permutation(natural, to_places_, slots, writing(tile), operands_.each);
    }
    return tile;
  }

  void name_zero_points(Multiply& multiply, Interval outputs, Interval block,
                        std::vector<Use>& uses) {
    multiply.activation_zero = vectors_.use(Product::kRowZero, outputs, block, uses);
    if (const auto offset = vectors_.use(Product::kWeightZeros, outputs, block, uses)) {
      const bool shared = planner_.input(Product::kWeightZeros).view.elements() == 1;
      multiply.weight_zeros = {*offset, outputs.size(), shared, !weights_.plain};
    }
  }

  OutputStage output_stage(Interval outputs, const PartTiles& tiles, std::vector<Use>& uses) {
    const DType dtype = planner_.box(tiles.result).dtype;
    OutputStage stage{
        .outputs = outputs.size(), .dtype = dtype, .scale = product_.scale, .relu = product_.relu};
    stage.bias = vectors_.use(Product::kBias, outputs, tiles.outputs, uses);
    stage.float_bias = stage.bias && !is_integer(planner_.input(Product::kBias).dtype);
    stage.scales = vectors_.use(Product::kScales, outputs, tiles.outputs, uses);
    stage.zero_point = static_cast<std::uint8_t>(product_.zero_point);
    const auto plain = tiles.residual == kNone ? std::nullopt : std::optional(Product::Finish{});
    if (const auto& finish = product_.finish && !tiles.ends_a_slice ? product_.finish : plain) {
      stage.dtype = finish->dtype;
      stage.finish = {std::nullopt, finish->low, finish->high, dtype};
    }
    if (tiles.residual != kNone) {
      uses.push_back(reading(tiles.residual));
      stage.finish->residual = Finish::Residual{};
    }
    uses.push_back(writing(tiles.result));
    return stage;
  }

  const Product& product_;
  const ProductOperands& operands_;
  const Weights& weights_;
  const Tiling& tiling_;
  Planner& planner_;
  const std::vector<WeightPiece> pieces_;
  const std::size_t steps_;
  const std::vector<Interval> blocks_;
  std::vector<std::size_t> ends_;  // By step: a tile may reach into the next.
  OutputVectors vectors_;
  std::vector<Part> chunks_;
  std::vector<Part> parts_;
  Array to_outputs_;
  Array to_lanes_;
  Array to_places_;
  std::map<std::tuple<std::size_t, std::size_t, std::size_t>, TileId> row_tiles_;  // That stay.
  Interval slice_;                                                                 // Of the steps.
  std::map<std::pair<std::size_t, std::size_t>, TileId> sums_;  // So far, by chunk and first group.
  bool is_summing_ = false;
};

}  // namespace

void plan_nest(const Product& product, ProductOperands& operands, const Tiling& tiling,
               Planner& planner) {
  ProductNest(product, operands, tiling, planner).run();
}

}  // namespace lacuna::compiler

#include "software/compiler/kernels/product/route.h"

#include <algorithm>
#include <numeric>
#include <vector>

#include "software/compiler/kernels/kernels.h"

namespace lacuna::compiler {
namespace {

constexpr std::size_t kCountBytes = sizeof(std::uint32_t);

TileId all_of(Array array, Form form, Planner& planner) {
  array.view = *array.view.reshaped({array.view.elements()});
  return planner.tile(array, {{0}, array.shape()}, form);
}

}  // namespace

Route::Route(std::size_t experts, Planner& planner)
    : planner_(planner), experts_(experts), source_(planner.input(work::Product::kRows)) {
  const Array routes = planner.input(planner.node().inputs.size() - 1);
  const std::size_t positions = source_.shape().back();
  tokens_ = routes.view.elements() / routes.shape().back();
  source_.view = *source_.view.reshaped({source_.view.elements() / positions, positions});
  routes_ = all_of(routes, Form::kPacked, planner);
  result_ = all_of(planner.output(), Form::kAny, planner);
  counts_ = planner.temporary(DType::kInt32, {experts});

  const auto emit = [count = pick(Pick::Way::kCount, {0, tokens_})](Builder& builder,
                                                                    Places places) {
    Pick placed = count;
    placed.indices = places[0].address;
    for (; placed.key < placed.limit; ++placed.key) {
      placed.target = places[1].location() + placed.key * kCountBytes;
      builder.emit(Engine::kMove, placed, {places[0].region()}, {{placed.target, kCountBytes}});
    }
  };
  const double scan = static_cast<double>(routes.bytes()) / planner.target().dma_rate + 1;
  planner.add({Engine::kMove,
               4 * scan * static_cast<double>(experts),
               {reading(routes_), writing(counts_)},
               emit});
}

Pick Route::pick(Pick::Way way, Interval rows) const {
  const std::size_t count = planner_.box(routes_).length();
  return {.way = way,
          .count = count,
          .limit = experts_,
          .key = expert_,
          .first = rows.first,
          .rows = rows.size(),
          .share = count / source_.shape()[0]};
}

void Route::guard(Interval rows) const {
  planner_.guard_with(counts_, Guard{expert_ * kCountBytes, rows.first});
}

TileId Route::collect(Interval rows, Interval positions, std::size_t pitch, bool is_summing) const {
  const TileId source = planner_.tile(
      source_, {{0, positions.first}, {source_.shape()[0], positions.size()}}, Form::kMatrix);
  const TileId chunk = planner_.temporary(source_.dtype, {rows.size(), positions.size()}, pitch);
  const auto emit = [collect = pick(Pick::Way::kCollect, rows)](Builder& builder, Places places) {
    Pick placed = collect;
    placed.source = places[0].location();
    placed.source_pitch = places[0].row_pitch();
    placed.indices = places[1].address;
    placed.target = places[2].location();
    placed.target_pitch = places[2].row_pitch();
    placed.row_bytes = places[2].row_bytes();
    builder.emit(Engine::kMove, placed, {places[0].region(), places[1].region()},
                 {places[2].region()});
  };
  planner_.add({Engine::kMove,
                static_cast<double>(planner_.box(chunk).bytes()) / planner_.target().dma_rate,
                {{source, false, true}, reading(routes_), writing(chunk)},
                emit,
                is_summing});
  return chunk;
}

// Any row of the result may be written, so the task names all of it.
void Route::spread(TileId results, Interval rows, Interval outputs) const {
  const std::size_t element_bytes = size_of(planner_.output().dtype);
  Pick spread = pick(Pick::Way::kSpread, rows);
  spread.target_pitch = planner_.output().shape().back() * element_bytes;
  const auto emit = [spread, offset = outputs.first * element_bytes](Builder& builder,
                                                                     Places places) {
    Pick placed = spread;
    placed.source = places[0].location();
    placed.source_pitch = places[0].row_pitch();
    placed.row_bytes = places[0].row_bytes();
    placed.indices = places[1].address;
    placed.target = places[2].location() + offset;
    builder.emit(Engine::kMove, placed, {places[0].region(), places[1].region()},
                 {places[2].region()});
  };
  planner_.add({Engine::kMove,
                static_cast<double>(planner_.box(results).bytes()) / planner_.target().dma_rate,
                {reading(results), reading(routes_), {result_, true, true}},
                emit});
}

void plan(const work::Experts& experts, Planner& planner) {
  const std::vector<ValueId> inputs = planner.node().inputs;
  const std::size_t count = experts.products.size();
  const std::size_t each = (inputs.size() - 1) / count;
  const std::size_t chosen = planner.input(inputs.size() - 1).shape().back();
  Route route(count, planner);
  Node part{.output = planner.node().output,
            .layer = planner.node().layer,
            .layers = planner.node().layers};
  planner.plan_part(&part);
  std::vector<std::size_t> bytes;
  for (std::size_t expert = 0; expert < count; ++expert) {
    part.work = experts.products[expert];
    part.inputs.assign(inputs.begin() + expert * each, inputs.begin() + (expert + 1) * each);
    route.lead_to(expert);
    bytes.push_back(plan_expert(experts.products[expert], route, planner));
  }
  planner.plan_part(nullptr);
  planner.guard_with(kNone, std::nullopt);
  planner.note_experts(bytes);
  std::ranges::sort(bytes);
  planner.note_packed(std::reduce(bytes.begin(), bytes.begin() + chosen));
}

}  // namespace lacuna::compiler

#include "software/compiler/kernels/formula.h"
#include "software/compiler/kernels/kernels.h"
#include "software/compiler/kernels/lane_tasks.h"
#include "software/compiler/move.h"

// The vector unit converts the new rows, and the DMA stores them into the cache. Each store names
// the whole cache, so that its readers wait for the last, and see it whole after that.
namespace lacuna::compiler {

void plan(const work::Append& append, Planner& planner) {
  constexpr std::size_t kBytesInFlight = 16;
  const Array cache = planner.output();
  Array input = planner.input(work::Append::kRows);
  const std::size_t last = cache.view.rank() - 1;
  Part place{Shape(last + 1), input.shape()};
  place.first[last - 1] = append.position;
  Axes order = input.view.order();
  std::erase(order, last);
  order.push_back(last);
  const Strided rows = cache.view.part(place).permuted(order);
  input.view = input.view.permuted(order);

  Formula formula(1, is_integer(input.dtype));
  formula[0] * append.scale;
  const SharedProgram program = formula.program();
  const Array flat{cache.dtype, Strided::packed({cache.view.elements()}), cache.buffer};
  const TileId whole = planner.tile(flat, {{0}, flat.shape()}, Form::kAny);

  const std::size_t elements =
      planner.choose("elements", tile_elements(planner, kBytesInFlight), rows.elements());
  planner.count_on(elements * kBytesInFlight);
  planner.mapping().loop_order = "elements";
  const std::vector<Part> parts = cut(rows.shape, tile_shape(rows.shape, elements));
  for (const Part& part : parts) {
    const TileId converted = planner.temporary(cache.dtype, part.count);
    planner.add(vector_task(planner, program, {planner.tile(input, part, Form::kRows)}, converted));
    const Box target = Box::of(rows.part(part), cache.dtype);
    const auto emit = [target, ends = &part == &parts.back()](Builder& builder, Places places) {
      PlacedBox to{target, places[1].space};
      to.address += places[1].address;
      move(builder, places[0], to);
      if (ends) {
        builder.seal(places[1].region());
      }
    };
    planner.add({Engine::kStore,
                 static_cast<double>(target.bytes()) / planner.target().dram_rate,
                 {reading(converted), {whole, true, true}},
                 emit});
  }
}

}  // namespace lacuna::compiler

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "software/compiler/kernels/kernels.h"
#include "software/compiler/kernels/product/nest.h"
#include "software/compiler/kernels/product/pairs.h"
#include "software/compiler/kernels/product/stored.h"

namespace lacuna::compiler {

struct PackedWeight {
  // All that decides how one constant is cut into rows of positions.
  using Form = std::tuple<DType, DType, work::Product::Kind, std::size_t, std::size_t>;

  Form form;
  Weights weights;
  Array stored;
  std::size_t each = 1;
};

namespace {

using work::Product;

bool may_sort_outputs(const Planner& planner) {
  return std::ranges::all_of(std::array{Product::kBias, Product::kScales}, [&](auto input) {
    return !planner.has_input(input) || planner.input(input).is_weight();
  });
}

// Null unless it says how the product is tiled.
const LayerMapping* forced_tiles(const Planner& planner) {
  const LayerMapping* forced = planner.target().forced_for(planner.node());
  return forced != nullptr && forced->size("rows") ? forced : nullptr;
}

// Constant weights are packed in the order that costs least.
Tiling pack_and_tile(const WeightValues& values, ProductOperands& operands, Planner& planner) {
  const Machine& machine = planner.machine();
  pack(operands.weights, values, machine);
  Tiling best = choose_tiling(operands, operands.weights, planner);

  const LayerMapping* forced = planner.target().forced_for(planner.node());
  const bool is_free = forced_tiles(planner) == nullptr;
  const bool may_sort = (is_free || forced->sorted) && may_sort_outputs(planner);
  auto sorted = may_sort ? sorted_by_density(operands.weights, values, machine) : std::nullopt;
  auto permuted = (is_free ? machine.compiler.permute() : forced->permuted)
                      ? with_permuted_positions(operands.weights, values, machine, may_sort,
                                                sorted ? sorted->tiles() : operands.weights.tiles())
                      : std::nullopt;

  // Dead outputs are set aside wherever there is room, since their work is no work at all. An order
  // for a ring is worth a doubtful case too: each tile that it saves would run all its networks.
  const auto offer = [&](std::optional<Weights>& order, bool is_forced) {
    const Tiling tiling = choose_tiling(operands, *order, planner);
    const bool sets_aside = order->has_dead_outputs && !operands.weights.has_dead_outputs;
    const double favour = sets_aside ? 2 : machine.mac.borrowing ? 1.2 : 1;
    if (is_forced || tiling.cost < best.cost * favour) {
      operands.weights = *std::move(order);
      best = tiling;
    }
  };
  if (sorted) {
    offer(sorted, forced != nullptr && forced->sorted);
  }
  if (permuted) {
    offer(permuted, forced != nullptr && forced->permuted);
  }
  return best;
}

// Nothing if this product cannot take the weights in the order that they have.
std::optional<Tiling> tiling_with(const Weights& packed, const ProductOperands& operands,
                                  const Planner& planner) {
  const bool sorted = !packed.order.empty();
  const bool permuted = !packed.places.empty();
  const LayerMapping* forced = forced_tiles(planner);
  if ((sorted && !may_sort_outputs(planner)) ||
      (forced != nullptr && (forced->sorted != sorted || forced->permuted != permuted))) {
    return std::nullopt;
  }
  const Tiling tiling = choose_tiling(operands, packed, planner);
  return tiling.fits || !(sorted || permuted) ? std::optional(tiling) : std::nullopt;
}

// A weight is packed for the first product that takes it, and the others read it from there.
Tiling tile_with_constant(const Product& product, ProductOperands& operands, Planner& planner) {
  const Value& value = planner.input(Product::kWeights);
  const Planner::Packed::Form form{value.dtype, operands.weights.dtype, product.kind,
                                   product.groups, operands.weights.positions};
  auto& packings = planner.packings_of(value);
  for (const auto& packed : packings) {
    operands.each = packed->each;
    if (const auto tiling =
            packed->form == form ? tiling_with(packed->weights, operands, planner) : std::nullopt) {
      operands.weights = packed->weights;
      operands.stored = planner.copy_of(packed->stored);
      return *tiling;
    }
  }
  operands.each = 1;
  const auto& deferring = planner.target().deferring;
  const std::size_t band_bytes =
      streams_weights(product, planner) ? deferring->band_bytes() : kNone;
  auto make_values = operands.weight_maker(product, planner);
  if (can_pair(operands, planner) && pairs_pay(make_values(), operands, planner)) {
    operands.pair_up();
    make_values = [make_singles = make_values] {
      WeightValues values = make_singles();
      values.pair_up();
      return values;
    };
  }
  operands.weights.keeps_stored = !deferring;
  const Tiling tiling = pack_and_tile(make_values(), operands, planner);
  operands.stored = planner.constant(
      stored_segments(operands.weights, make_values, band_bytes, planner.machine()));
  packings.push_back(std::make_shared<Planner::Packed>(
      Planner::Packed{form, operands.weights, operands.stored, operands.each}));
  return tiling;
}

void note_mapping(const Tiling& tiling, const Weights& weights, Planner& planner) {
  constexpr std::array kOrders{"panels of rows, outputs, rows, positions",
                               "panels of outputs, rows, outputs, positions",
                               "rows, outputs, positions"};
  LayerMapping& mapping = planner.mapping();
  mapping.loop_order = kOrders[static_cast<std::size_t>(tiling.stays)];
  mapping.stays = kStaysNames[static_cast<std::size_t>(tiling.stays)];
  mapping.sorted = !weights.order.empty();
  mapping.permuted = !weights.places.empty();
  const Interval block = weights.blocks(tiling.block_groups).front();
  mapping.tile = {{"rows", tiling.chunk_rows},
                  {"outputs", block.size() * planner.machine().mac.outputs},
                  {"positions", std::min(tiling.step_positions, weights.positions)},
                  {"panel", tiling.panel}};
  if (tiling.slices > 1) {
    mapping.tile.emplace_back("slices", tiling.slices);
    mapping.loop_order = "panels of rows, slices, outputs, rows, positions";
  }
  planner.count_on(tiling.working_bytes);
}

}  // namespace

void plan(const Product& product, Planner& planner) {
  ProductOperands operands(product, planner);
  const bool is_constant = planner.input(Product::kWeights).is_weight();
  if (!is_constant && can_pair(operands, planner)) {
    operands.pair_up();
  }
  const Tiling tiling = is_constant ? tile_with_constant(product, operands, planner)
                                    : choose_tiling(operands, operands.weights, planner);
  if (is_constant) {
    planner.note_packed(operands.weights.stored_bytes);
  }
  note_mapping(tiling, operands.weights, planner);
  plan_nest(product, operands, tiling, planner);
}

std::size_t plan_expert(const Product& product, const Route& route, Planner& planner) {
  ProductOperands operands(product, planner, &route);
  const Tiling tiling = tile_with_constant(product, operands, planner);
  note_mapping(tiling, operands.weights, planner);
  plan_nest(product, operands, tiling, planner);
  return operands.weights.stored_bytes;
}

}  // namespace lacuna::compiler

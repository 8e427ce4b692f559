#include "software/compiler/kernels/product/tiling.h"

#include <algorithm>
#include <bit>
#include <optional>

#include "models/arch/errors.h"
#include "software/compiler/kernels/product/instructions.h"
#include "software/compiler/kernels/product/tiling_cost.h"

namespace lacuna::compiler {
namespace {

// `total` in 1, 2, 3, 5, ... equal parts of at most `most`.
std::vector<std::size_t> part_sizes(std::size_t total, std::size_t most) {
  std::vector<std::size_t> sizes;
  for (std::size_t parts = ceil_div(total, most); sizes.empty() || sizes.back() > 1;
       parts += ceil_div(parts, 2)) {
    sizes.push_back(ceil_div(total, parts));
  }
  return sizes;
}

// The sums of one slice join the next in the output stage, which can then do little else to them.
// A tile counts on the scales that those before it left in the widener, so nothing may come
// between.
bool can_slice(const ProductOperands& operands, const Weights& weights, const Planner& planner) {
  using work::Product;
  const Product& product = *planner.node().as<Product>();
  const auto is_float = [](DType dtype) { return dtype == DType::kFp32 || dtype == DType::kBf16; };
  const auto& finish = product.finish;
  const bool clamps =
      finish && (finish->low != Product::Finish{}.low || finish->high != Product::Finish{}.high);
  const bool has_scales = weights.codes && weights.codes->scales;
  return !has_scales && planner.machine().mac.residual_words > 0 && !is_integer(product.dtype) &&
         is_float(operands.result.dtype) && (!finish || finish->dtype == DType::kFp32) && !clamps &&
         product.scale == 1 && !product.relu && !planner.has_input(Product::kBias) &&
         !planner.has_input(Product::kScales) && !operands.windows && operands.route == nullptr &&
         weights.places.empty();
}

// From all that the accumulators hold, down to one.
std::vector<std::size_t> chunk_sizes(const Shape& space, const Machine& machine) {
  std::vector<std::size_t> sizes;
  for (std::size_t most = machine.mac.accumulator_rows; most > 0;) {
    sizes.push_back(element_count(tile_shape(space, most, Box::kAxes - 1)));
    most = std::min(sizes.back() - 1, sizes.back() * 2 / 3);
  }
  return sizes;
}

// A row of a block should make a run that DRAM serves well.
std::vector<std::size_t> block_sizes(const ProductOperands& operands, const Weights& weights,
                                     const CompileTarget& target) {
  std::vector<std::size_t> sizes{1};
  const std::size_t lane_bytes =
      target.machine.mac.outputs *
      std::min(size_of(operands.result.dtype), size_of(operands.rows.dtype));
  while (weights.order.empty() && sizes.back() < weights.groups_each() &&
         sizes.back() * lane_bytes < target.run_bytes) {
    sizes.push_back(std::min(2 * sizes.back(), weights.groups_each()));
  }
  return sizes;
}

Tiling forced_tiling(const LayerMapping& mapping, TilingCost& cost, const Weights& weights,
                     bool may_slice, const Machine& machine) {
  Tiling tiling{.chunk_rows = *mapping.size("rows"),
                .step_positions = round_up(mapping.size("positions").value_or(weights.positions),
                                           machine.mac.inputs),
                .block_groups = ceil_div(mapping.size("outputs").value_or(1), machine.mac.outputs),
                .stays = static_cast<Tiling::Stays>(std::ranges::find(kStaysNames, mapping.stays) -
                                                    kStaysNames.begin()),
                .panel = mapping.size("panel").value_or(1),
                .slices = mapping.size("slices").value_or(1)};
  if (tiling.slices > 1 && (!may_slice || tiling.stays != Tiling::Stays::kRows)) {
    throw InputError(
        "the mapping has {} slices, which need 'stays: rows', mac.residual_words, and a product of "
        "floats without bias, scale, bounds or quantised weights",
        tiling.slices);
  }
  if (tiling.chunk_rows > machine.mac.accumulator_rows) {
    throw InputError("the mapping has chunks of {} rows, and mac.accumulator_rows is {}",
                     tiling.chunk_rows, machine.mac.accumulator_rows());
  }
  if (!weights.places.empty() && tiling.step_positions < weights.positions) {
    throw InputError("the mapping permutes {} positions, and has steps of {}", weights.positions,
                     tiling.step_positions);
  }
  if (tiling.stays > Tiling::Stays::kNothing) {
    throw InputError("the mapping has to say what stays: rows, weights or nothing");
  }
  cost.cut_reduction(tiling.step_positions);
  cost.cut_result(tiling);
  cost.estimate(tiling);
  return tiling;
}

}  // namespace

Tiling choose_tiling(const ProductOperands& operands, const Weights& weights,
                     const Planner& planner) {
  const Machine& machine = planner.machine();
  TilingCost cost(operands, weights, planner);
  const bool may_slice = can_slice(operands, weights, planner);
  if (const LayerMapping* forced = planner.target().forced_for(planner.node());
      forced != nullptr && forced->size("rows")) {
    return forced_tiling(*forced, cost, weights, may_slice, machine);
  }
  std::optional<Tiling> best;
  const auto offer = [&](Tiling tiling, Tiling::Stays stays, std::size_t panel) {
    tiling.stays = stays;
    tiling.panel = panel;
    cost.estimate(tiling);
    best = !best || tiling.cost < best->cost ? tiling : best;
    return cost.is_roomy(tiling);
  };
  // More slices are tried only while all the rows together crowd the scratchpad.
  const auto offer_rows = [&](Tiling tiling) {
    constexpr std::size_t kMostSlices = 8;
    const std::size_t most = may_slice ? std::min(kMostSlices, cost.steps()) : 1;
    for (; tiling.slices <= most; tiling.slices += ceil_div(tiling.slices, 3)) {
      for (const std::size_t panel : part_sizes(cost.chunks(), cost.chunks())) {
        if (!offer(tiling, Tiling::Stays::kRows, panel)) {
          continue;
        }
        if (panel == cost.chunks()) {
          return;
        }
        break;
      }
    }
  };
  const std::vector<std::size_t> chunks = chunk_sizes(operands.row_space(), machine);
  const std::vector<std::size_t> blocks = block_sizes(operands, weights, planner.target());
  const std::size_t inputs = machine.mac.inputs;
  for (std::size_t tiles = ceil_div(weights.positions, inputs); tiles > 0;
       tiles = std::bit_floor(tiles - 1)) {
    cost.cut_reduction(tiles * inputs);
    for (const std::size_t chunk_rows : chunks) {
      for (const std::size_t block_groups : blocks) {
        Tiling tiling{chunk_rows, tiles * inputs, block_groups};
        cost.cut_result(tiling);
        // A smaller panel is tried only while the larger ones crowd the scratchpad.
        for (const std::size_t panel : part_sizes(cost.blocks(), cost.blocks())) {
          if (offer(tiling, Tiling::Stays::kWeights, panel)) {
            break;
          }
        }
        offer_rows(tiling);
        offer(tiling, Tiling::Stays::kNothing, 1);
      }
    }
    // Positions are permuted in whole rows.
    if (!weights.places.empty() ||
        (cost.is_roomy(*best) && best->step_positions > 2 * tiles * inputs)) {
      break;
    }
  }
  return *best;
}

std::size_t chunk_pitch(const ProductOperands& operands, std::size_t positions, bool spread,
                        const Machine& machine) {
  const std::size_t bytes = positions * size_of(operands.rows.dtype);
  const std::size_t word_bytes = machine.scratchpad.word_bytes;
  return !spread ? bytes
                 : spread_pitch(
                       operands.windows && bytes > word_bytes ? round_up(bytes, word_bytes) : bytes,
                       machine);
}

}  // namespace lacuna::compiler

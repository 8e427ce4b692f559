#include "software/compiler/kernels/product/weights.h"

#include <algorithm>
#include <cstdint>
#include <numeric>

#include "models/arch/record.h"
#include "software/compiler/kernels/product/position_order.h"
#include "software/compiler/kernels/product/ring_order.h"

namespace lacuna::compiler {
namespace {

std::vector<std::size_t> outputs_of_group(const Weights& weights, const Group& group,
                                          std::size_t matrix) {
  std::vector<std::size_t> outputs;
  for (std::size_t lane = group.outputs.first; lane < group.outputs.end; ++lane) {
    outputs.push_back(weights.order.empty() ? lane : weights.order[lane]);
    outputs.back() += matrix > 0 ? matrix * weights.outputs() : 0;
  }
  return outputs;
}

WeightRows rows_of_group(const Weights& weights, const Group& group, const WeightValues& values,
                         std::size_t matrix = 0) {
  return values.rows(outputs_of_group(weights, group, matrix));
}

WeightValues values_in_order(const WeightRows& rows, const PositionOrder& order) {
  return {std::make_shared<Tensor>(
              Tensor{rows.dtype, {rows.rows.size(), order.size()}, in_order(rows, order)}),
          order.size()};
}

// Even an array that skips no block is spared a group that has no weight at all.
bool is_skipped(const WeightRows& rows, const Machine& machine) {
  return machine.compiler.dead_work && machine.mac.max_merge == 1 && nonzeros_in(rows) == 0;
}

// A block of at most `most` outputs from `first` on, whose live ones fill whole groups.
std::size_t block_end(const std::vector<std::uint32_t>& non_zeros, std::size_t first,
                      std::size_t most, std::size_t lanes) {
  if (first + most >= non_zeros.size()) {
    return non_zeros.size();
  }
  std::size_t end = first + most;
  std::size_t live = most - std::count(&non_zeros[first], &non_zeros[end], 0U);
  while (live > lanes && live % lanes != 0) {
    live -= non_zeros[--end] != 0 ? 1 : 0;
  }
  return end;
}

// The outputs of `lanes` that have weights, which come first, get an order that suits a ring.
void order_for_borrowing(Weights& sorted, Interval lanes,
                         const std::vector<std::uint32_t>& non_zeros, const WeightValues& values,
                         const Machine& machine, bool searches) {
  while (sorted.has_dead_outputs && lanes.size() > 0 &&
         non_zeros[sorted.order[lanes.end - 1]] == 0) {
    --lanes.end;
  }
  if (lanes.size() > 0) {
    const std::vector<std::size_t> before(sorted.order.begin() + lanes.first,
                                          sorted.order.begin() + lanes.end);
    const auto ring = searches ? ring_order(rows_of_group(sorted, {lanes}, values), machine.mac,
                                            machine.decompress)
                               : spread_evenly(lanes.size(), machine.mac.outputs);
    std::ranges::transform(ring, sorted.order.begin() + lanes.first,
                           [&](std::size_t row) { return before[row]; });
  }
}

// The groups of another order of the outputs, not yet packed. None where the order cannot matter.
std::optional<Weights> reordered(const Weights& packed, const WeightValues& values,
                                 const Machine& machine, bool searches) {
  if ((packed.groups.size() < 2 && !machine.mac.borrowing) || packed.matrices > 1 ||
      packed.groups.back().slab != 0) {
    return std::nullopt;
  }
  const std::size_t lanes = machine.mac.outputs;
  const std::size_t block_outputs = (machine.mac.borrowing ? 16 : 8) * lanes;
  const std::vector<std::uint32_t>& non_zeros = packed.non_zeros;
  const auto [fewest, most] = std::ranges::minmax(non_zeros);
  Weights sorted{packed.dtype, packed.positions};
  sorted.codes = packed.codes;
  sorted.keeps_stored = packed.keeps_stored;
  sorted.has_dead_outputs = machine.compiler.dead_work &&
                            static_cast<std::size_t>(std::ranges::count(non_zeros, 0)) >= lanes;
  if (fewest == most || fewest > packed.positions * 3 / 4 ||
      (machine.mac.max_merge == 1 && !sorted.has_dead_outputs)) {
    return std::nullopt;
  }

  sorted.order.resize(non_zeros.size());
  std::iota(sorted.order.begin(), sorted.order.end(), 0);
  for (std::size_t first = 0; first < non_zeros.size(); first = sorted.outputs()) {
    const std::size_t end = sorted.has_dead_outputs
                                ? block_end(non_zeros, first, block_outputs, lanes)
                                : std::min(first + block_outputs, non_zeros.size());
    std::stable_sort(sorted.order.begin() + first, sorted.order.begin() + end,
                     [&](std::size_t a, std::size_t b) { return non_zeros[a] > non_zeros[b]; });
    if (machine.mac.borrowing) {
      order_for_borrowing(sorted, {first, end}, non_zeros, values, machine, searches);
    }
    const std::size_t first_group = sorted.groups.size();
    for (std::size_t lane = first; lane < end; lane += lanes) {
      sorted.groups.push_back({{lane, std::min(lane + lanes, end)}});
    }
    sorted.sorted_blocks.push_back({first_group, sorted.groups.size()});
  }

  return sorted;
}

}  // namespace

std::size_t Weights::tiles() const {
  return std::transform_reduce(groups.begin(), groups.end(), std::size_t{0}, std::plus<>(),
                               [](const Group& group) { return group.tiles.size(); });
}

Interval Weights::bytes_of(Interval some) const {
  return {groups[some.first].offset,
          some.end < groups.size() ? groups[some.end].offset : stored_bytes};
}

std::vector<WeightPiece> Weights::cut(std::size_t step_positions, std::size_t inputs,
                                      std::size_t each) const {
  const std::size_t steps = ceil_div(positions, step_positions);
  std::vector<WeightPiece> pieces(groups.size() * steps);
  for (std::size_t index = 0; index < groups.size(); ++index) {
    const Group& group = groups[index];
    for (std::size_t step = 0; plain && step < steps; ++step) {
      const Interval range = nth_part(step, step_positions, positions);
      pieces[index * steps + step] = {
          0, group.outputs.size() * range.size() * each * size_of(codes ? codes->dtype : dtype),
          ceil_div(range.size(), inputs), range.end};
    }
    std::size_t offset = group.offset;
    for (const PackedTile& tile : group.tiles) {
      WeightPiece& piece = pieces[index * steps + tile.first_block * inputs / step_positions];
      piece.offset = offset - piece.bytes;
      piece.bytes += tile.bytes;
      piece.end_position = std::min((tile.first_block + tile.blocks) * inputs, positions);
      ++piece.tiles;
      offset += tile.bytes;
    }
  }
  return pieces;
}

std::vector<Interval> Weights::blocks(std::size_t size) const {
  std::vector<Interval> list = sorted_blocks;
  for (std::size_t block = 0; order.empty() && block * size < groups_each(); ++block) {
    list.push_back(nth_part(block, size, groups_each()));
  }
  return list;
}

std::vector<Group> make_groups(std::size_t outputs, std::size_t slab_outputs, std::size_t lanes) {
  std::vector<Group> groups;
  for (std::size_t first = 0; first < outputs; first = groups.back().outputs.end) {
    const std::size_t slab = first / slab_outputs;
    groups.push_back(
        {{first, std::min(first + lanes, nth_part(slab, slab_outputs, outputs).end)}, slab});
  }
  return groups;
}

void pack(Weights& weights, const WeightValues& values, const Machine& machine) {
  const std::vector<Group> groups = weights.groups;
  weights.plain = false;
  weights.matrices = values.outputs() / weights.outputs();
  weights.non_zeros.resize(values.outputs());
  for (std::size_t matrix = 1; matrix < weights.matrices; ++matrix) {
    weights.groups.insert(weights.groups.end(), groups.begin(), groups.end());
  }
  for (std::size_t index = 0; index < weights.groups.size(); ++index) {
    Group& group = weights.groups[index];
    const std::vector<std::size_t> outputs =
        outputs_of_group(weights, group, index / groups.size());
    const WeightRows rows = values.rows(outputs);
    for (std::size_t lane = 0; lane < outputs.size(); ++lane) {
      weights.non_zeros[outputs[lane]] =
          count_nonzeros(rows.dtype, rows.rows[lane].data(), weights.positions);
    }
    group.offset = weights.stored_bytes;
    if (is_skipped(rows, machine)) {
      group.tiles.clear();
    } else if (weights.keeps_stored) {
      group.tiles = pack_group(rows, machine.mac, machine.decompress, weights.stored);
    } else {
      group.tiles = measure_group(rows, machine.mac, machine.decompress);
    }
    for (const PackedTile& tile : group.tiles) {
      weights.stored_bytes += tile.bytes;
    }
  }
}

Bytes repack(const Weights& weights, Interval groups, const WeightValues& values,
             const Machine& machine) {
  Bytes stored;
  stored.reserve(weights.bytes_of(groups).size());
  for (std::size_t index = groups.first; index < groups.end; ++index) {
    if (weights.bytes_of({index, index + 1}).size() > 0) {
      pack_group(
          rows_of_group(weights, weights.groups[index], values, index / weights.groups_each()),
          machine.mac, machine.decompress, stored);
    }
  }
  return stored;
}

std::optional<Weights> sorted_by_density(const Weights& packed, const WeightValues& values,
                                         const Machine& machine) {
  auto sorted = reordered(packed, values, machine, true);
  if (!sorted) {
    return std::nullopt;
  }
  std::size_t tiles = 0;
  for (const Group& group : sorted->groups) {
    const WeightRows rows = rows_of_group(*sorted, group, values);
    tiles += is_skipped(rows, machine) ? 0 : count_tiles(rows, machine.mac, machine.decompress);
  }
  if (tiles >= packed.tiles() - packed.tiles() / 32) {
    return std::nullopt;
  }
  pack(*sorted, values, machine);
  return sorted;
}

std::optional<Weights> with_permuted_positions(const Weights& packed, const WeightValues& values,
                                               const Machine& machine, bool may_sort,
                                               std::size_t tiles) {
  const std::size_t most_positions =
      std::min<std::size_t>(256 * machine.dma.rearrange_kib, 1 << 16);
  if (packed.matrices > 1 || packed.groups.back().slab != 0 || packed.positions > most_positions ||
      (packed.codes && packed.codes->scales)) {
    return std::nullopt;
  }
  const std::size_t fewest =
      packed.groups.size() * ceil_div(packed.positions, machine.mac.max_merge * machine.mac.inputs);
  const WeightRows all = values.all();
  const PositionOrder even = even_positions(all);
  const WeightValues evened = values_in_order(all, even);

  // The outputs get their order where the positions are even, and the positions then suit that.
  std::optional<Weights> best;
  tiles -= tiles / 32;
  for (const bool searches : {false, true}) {
    if (tiles <= fewest || (searches && !(machine.mac.borrowing && may_sort))) {
      break;
    }
    Weights permuted = (may_sort ? reordered(packed, evened, machine, searches) : std::nullopt)
                           .value_or(Weights{packed.dtype, packed.positions, packed.groups});
    permuted.codes = packed.codes;
    std::vector<WeightRows> groups;
    groups.reserve(permuted.groups.size());
    for (const Group& group : permuted.groups) {
      groups.push_back(rows_of_group(permuted, group, evened));
    }
    const PositionOrder fitted = fitted_positions(groups, machine.mac, machine.decompress);
    permuted.keeps_stored = true;
    pack(permuted, values_in_order(evened.all(), fitted), machine);
    permuted.places.resize(packed.positions);
    for (std::size_t place = 0; place < fitted.size(); ++place) {
      permuted.places[even[fitted[place]]] = place;
    }
    if (permuted.tiles() < tiles) {
      tiles = permuted.tiles();
      best = std::move(permuted);
    }
  }
  return best;
}

}  // namespace lacuna::compiler

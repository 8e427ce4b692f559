#include "software/compiler/kernels/product/position_order.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <utility>

#include "models/arch/random.h"
#include "models/arch/record.h"
#include "models/arch/tile.h"

namespace lacuna::compiler {
namespace {

std::size_t length_of(const WeightRows& weights) {
  return weights.rows[0].size() / size_of(weights.dtype);
}

// Counts are by lane and then by group, so that one loop serves all groups: first the non-zeros,
// and then those of them that the next lane could take.
class PositionSearch {
 public:
  PositionSearch(const std::vector<WeightRows>& groups, const TileGeometry& geometry)
      : geometry_(geometry),
        groups_(groups.size()),
        half_(geometry.outputs * groups_),
        length_(length_of(groups[0])),
        by_position_(length_ * 2 * half_) {
    for (std::size_t group = 0; group < groups_; ++group) {
      const DType dtype = groups[group].dtype;
      const std::vector<ByteView>& rows = groups[group].rows;
      for (std::size_t lane = 0; lane < rows.size(); ++lane) {
        const std::size_t next = (lane + 1) % geometry.outputs;
        for (std::size_t position = 0; position < length_; ++position) {
          if (is_nonzero(dtype, rows[lane].data(), position)) {
            std::uint8_t* const counts =
                &by_position_[position * 2 * half_ + lane * groups_ + group];
            counts[0] = 1;
            counts[half_] = geometry.borrowing && (next >= rows.size() ||
                                                   !is_nonzero(dtype, rows[next].data(), position));
          }
        }
      }
    }
  }

  // In rounds, while each places a tenth of the non-zeros that were left over.
  void improve(PositionOrder& order, std::size_t mode) {
    constexpr std::size_t kSwapsForEachPosition = 40;
    const std::size_t window = mode * geometry_.n;
    const std::size_t sets = ceil_div(length_, window);
    by_set_.assign(sets * 2 * half_, 0);
    lost_.assign(sets, 0);
    for (std::size_t place = 0; place < length_; ++place) {
      add(place / window, order[place], 1);
    }
    for (std::size_t set = 0; set < sets; ++set) {
      count_lost(set);
    }
    const auto swap = [&](std::size_t one, std::size_t other) {
      for (const auto& [place, arrives] :
           {std::pair(one, order[other]), std::pair(other, order[one])}) {
        add(place / window, std::exchange(order[place], arrives), -1);
        add(place / window, arrives, 1);
        count_lost(place / window);
      }
    };
    const auto all_lost = [&] { return std::accumulate(lost_.begin(), lost_.end(), 0.0); };
    Random random(0);
    for (double earlier = INFINITY; all_lost() < 0.9 * earlier;) {
      earlier = all_lost();
      for (std::size_t swaps = 0; swaps < kSwapsForEachPosition * length_; ++swaps) {
        const std::size_t one = random.below(length_);
        const std::size_t other = random.below(length_);
        if (one / window == other / window || lost_[one / window] == 0) {
          continue;
        }
        const std::size_t before = lost_[one / window] + lost_[other / window];
        swap(one, other);
        if (lost_[one / window] + lost_[other / window] > before) {
          swap(one, other);
        }
      }
    }
  }

 private:
  void add(std::size_t set, std::size_t position, std::int16_t times) {
    std::int16_t* const sums = &by_set_[set * 2 * half_];
    const std::uint8_t* const counts = &by_position_[position * 2 * half_];
    for (std::size_t index = 0, end = 2 * half_; index < end; ++index) {
      sums[index] = static_cast<std::int16_t>(sums[index] + times * counts[index]);
    }
  }

  // The non-zeros that find no slot in two turns round each ring.
  void count_lost(std::size_t set) {
    const std::size_t groups = groups_;
    const auto slots = static_cast<std::int16_t>(geometry_.n);
    carry_.assign(2 * groups, 0);
    std::int16_t* const carry = carry_.data();
    std::int16_t* const lost = carry + groups;
    for (std::size_t lane = 0; lane < 2 * geometry_.outputs; ++lane) {
      const std::int16_t* const own = &by_set_[set * 2 * half_ + lane % geometry_.outputs * groups];
      const std::int16_t* const spare = own + half_;
      for (std::size_t group = 0; group < groups; ++group) {
        const auto surplus = std::max<std::int16_t>(own[group] + carry[group] - slots, 0);
        carry[group] = std::min(surplus, spare[group]);
        lost[group] = static_cast<std::int16_t>(lost[group] + surplus - carry[group]);
      }
    }
    lost_[set] = std::accumulate(lost, lost + groups, std::size_t{0});
  }

  const TileGeometry& geometry_;
  const std::size_t groups_;
  const std::size_t half_;
  const std::size_t length_;
  Bytes by_position_;
  std::vector<std::int16_t> by_set_;
  std::vector<std::size_t> lost_;  // By set.
  std::vector<std::int16_t> carry_;
};

}  // namespace

// Ranks in the order of the golden ratio's multiples leave no stretch without large and small ones.
PositionOrder even_positions(const WeightRows& all) {
  const std::size_t length = length_of(all);
  std::vector<std::size_t> counts(length);
  for (const ByteView row : all.rows) {
    for (std::size_t position = 0; position < length; ++position) {
      counts[position] += is_nonzero(all.dtype, row.data(), position) ? 1 : 0;
    }
  }
  PositionOrder by_count(length);
  std::iota(by_count.begin(), by_count.end(), 0);
  PositionOrder places = by_count;
  std::ranges::stable_sort(by_count, {}, [&](std::size_t position) { return counts[position]; });
  std::ranges::sort(places, {}, [](std::uint64_t place) { return place * 0x9E37'79B9'7F4A'7C15; });
  PositionOrder order(length);
  for (std::size_t rank = 0; rank < length; ++rank) {
    order[places[rank]] = by_count[rank];
  }
  return order;
}

PositionOrder fitted_positions(const std::vector<WeightRows>& groups, const MacParameters& mac,
                               const DecompressParameters& decompress) {
  const std::size_t length = length_of(groups[0]);
  const auto tiles_of = [&](const PositionOrder& order) {
    std::size_t tiles = 0;
    for (const WeightRows& group : groups) {
      const Bytes values = in_order(group, order);
      tiles += count_tiles(rows_of(group.dtype, values, length), mac, decompress);
    }
    return tiles;
  };
  PositionOrder best(length);
  std::iota(best.begin(), best.end(), 0);
  std::size_t fewest = tiles_of(best);

  const TileGeometry geometry(mac, decompress);
  PositionSearch search(groups, geometry);
  std::size_t nonzeros = 0;
  for (const WeightRows& group : groups) {
    nonzeros += nonzeros_in(group);
  }
  for (std::size_t mode = geometry.max_merge; mode > 1; --mode) {
    if (geometry.has_mode(mode) &&
        could_save_tiles(mode, mac, {groups.size(), length, nonzeros, fewest})) {
      PositionOrder order = best;
      search.improve(order, mode);
      if (const std::size_t tiles = tiles_of(order); tiles < fewest) {
        fewest = tiles;
        best = std::move(order);
      }
    }
  }
  return best;
}

Bytes in_order(const WeightRows& weights, const PositionOrder& order) {
  const std::size_t width = size_of(weights.dtype);
  Bytes values(weights.rows.size() * order.size() * width);
  auto next = values.begin();
  for (const ByteView row : weights.rows) {
    for (const std::size_t position : order) {
      next = std::copy_n(&row[position * width], width, next);
    }
  }
  return values;
}

}  // namespace lacuna::compiler

#include "software/compiler/kernels/product/merging.h"

#include <algorithm>
#include <cstdint>
#include <numeric>

#include "models/arch/record.h"
#include "software/compiler/kernels/product/lending.h"
#include "software/compiler/kernels/product/scale_groups.h"

namespace lacuna::compiler {
namespace {

// The non-zeros in every run of N positions of every lane. A set of mode G draws on G such runs.
class NonzeroCensus {
 public:
  NonzeroCensus(const WeightRows& weights, const TileGeometry& geometry)
      : geometry_(geometry),
        lanes_(geometry.borrowing ? geometry.outputs : weights.rows.size()),
        handed_(lanes_) {
    const std::size_t width = size_of(weights.dtype);
    const std::size_t length = weights.rows.empty() ? 0 : weights.rows[0].size() / width;
    blocks_ = ceil_div(length, geometry.inputs);
    by_run_.resize((blocks_ + geometry.max_merge) * geometry.sets * lanes_);
    for (std::size_t lane = 0; lane < weights.rows.size(); ++lane) {
      for (std::size_t run = 0, first = 0; first < length; ++run, first += geometry.n) {
        by_run_[run * lanes_ + lane] =
            count_nonzeros(weights.dtype, &weights.rows[lane][first * width],
                           std::min(geometry.n, length - first));
      }
    }
    for (std::size_t block = 0; block < blocks_ + geometry.max_merge; ++block) {
      const auto first = by_run_.begin() + block * geometry.sets * lanes_;
      before_.push_back(std::accumulate(first, first + geometry.sets * lanes_, before_.back()));
    }
    if (geometry.borrowing) {
      count_spare(weights, length);
    }
  }

  std::size_t blocks() const { return blocks_; }

  std::size_t nonzeros(std::size_t first_block, std::size_t blocks) const {
    return before_[first_block + blocks] - before_[first_block];
  }

  bool sets_hold(std::size_t first_block, std::size_t blocks) {
    for (std::size_t set = 0; set < geometry_.sets; ++set) {
      const auto in_set = [&](const std::vector<std::uint16_t>& counts, std::size_t lane) {
        std::size_t found = 0;
        for (std::size_t run = 0; run < blocks; ++run) {
          found += counts[(first_block * geometry_.sets + set * blocks + run) * lanes_ + lane];
        }
        return found;
      };
      const auto own = [&](std::size_t lane) { return in_set(by_run_, lane); };
      const auto spare = [&](std::size_t lane) {
        return spare_.empty() ? 0 : in_set(spare_, lane);
      };
      if (!lend(geometry_.n, own, spare, handed_)) {
        return false;
      }
    }
    return true;
  }

 private:
  void count_spare(const WeightRows& weights, std::size_t length) {
    spare_ = by_run_;
    for (std::size_t lane = 0; lane < weights.rows.size(); ++lane) {
      const std::size_t next = (lane + 1) % lanes_;
      for (std::size_t place = 0; next < weights.rows.size() && place < length; ++place) {
        if (is_nonzero(weights.dtype, weights.rows[lane].data(), place) &&
            is_nonzero(weights.dtype, weights.rows[next].data(), place)) {
          --spare_[place / geometry_.n * lanes_ + lane];
        }
      }
    }
  }

  const TileGeometry& geometry_;
  std::size_t lanes_;
  std::size_t blocks_ = 0;
  std::vector<std::uint16_t> by_run_;   // With empty blocks past the end.
  std::vector<std::uint16_t> spare_;    // Those that the next lane could take.
  std::vector<std::size_t> before_{0};  // Each block.
  std::vector<std::size_t> handed_;
};

}  // namespace

std::vector<MergedTile> merge_blocks(const WeightRows& weights, const TileGeometry& geometry,
                                     Fill fill) {
  NonzeroCensus census(weights, geometry);
  const std::size_t room = geometry.outputs * geometry.inputs / (fill == Fill::kHalf ? 2 : 1);
  const auto scales_hold = [&](std::size_t block, std::size_t blocks) {
    const Interval positions{block * geometry.inputs, (block + blocks) * geometry.inputs};
    return !weights.scales ||
           scale_groups(positions, weights.scales->group, weights.rows[0].size()).size() <=
               geometry.scale_rows;
  };
  std::vector<MergedTile> tiles;
  for (std::size_t block = 0; block < census.blocks();) {
    if (geometry.max_merge > 1 && census.nonzeros(block, 1) == 0) {
      ++block;
      continue;
    }
    TileMode mode = TileMode::kDense;
    for (std::size_t blocks = geometry.max_merge; blocks > 0; --blocks) {
      const std::size_t next_smaller = geometry.any_merge ? blocks - 1 : blocks / 2;
      const bool gains_a_block = block + next_smaller < census.blocks();
      if (geometry.has_mode(blocks) && gains_a_block && census.nonzeros(block, blocks) <= room &&
          scales_hold(block, blocks) && census.sets_hold(block, blocks)) {
        mode = mode_of(blocks);
        break;
      }
    }
    tiles.push_back({block, mode});
    block += blocks_in(mode);
  }
  return tiles;
}

}  // namespace lacuna::compiler

#include "software/compiler/kernels/product/packing.h"

#include <algorithm>

#include <utility>
#include "models/arch/record.h"
#include "models/arch/stored_tile.h"
#include "software/compiler/kernels/product/lending.h"
#include "software/compiler/kernels/product/merging.h"
#include "software/compiler/kernels/product/scale_groups.h"
#include "software/graph/quantised.h"

namespace lacuna::compiler {
namespace {

// Its buffers serve one tile after another.
class TilePacker {
 public:
  TilePacker(const WeightRows& weights, const TileGeometry& geometry, RecordFormat format)
      : weights_(weights),
        codes_{weights.dtype, weights.scales},
        geometry_(geometry),
        format_(format) {}

  // Returns its size. Without `stored`, it finds only that.
  std::size_t append(const MergedTile& tile, Bytes* stored) {
    const RecordShape shape = geometry_.record_shape(weights_.dtype, tile.mode);
    const std::size_t set_span = shape.m * size_of(shape.dtype);
    const std::size_t lane_span = geometry_.sets * set_span;
    cut_out(tile.first_block * geometry_.inputs * size_of(shape.dtype), lane_span);

    const bool has_guests = geometry_.borrowing && lend_nonzeros(shape);

    header_.guests.clear();
    header_.first_block = tile.first_block;
    header_.mode = tile.mode;
    header_.formats.clear();
    values_.clear();
    masks_.clear();
    if (codes_.scales) {
      add_scales(tile);
    }
    for (std::size_t set = 0; set < geometry_.sets; ++set) {
      for (std::size_t lane = 0; lane < geometry_.lanes; lane += 2) {
        const std::uint8_t* first = &blocks_[lane * lane_span + set * set_span];
        const RecordPositions positions{first, first + lane_span};
        header_.formats.push_back(choose_format(format_, shape, positions));
        if (stored != nullptr || has_guests) {
          pack_record(header_.formats.back(), shape, positions, values_, masks_);
        }
      }
    }
    if (has_guests) {
      mark_guests(shape);
    }
    if (stored != nullptr) {
      append_parts(*stored);
    }
    return stored_size(geometry_, codes_, header_).bytes();
  }

 private:
  void append_parts(Bytes& stored) const {
    append_header(header_, codes_.scales.has_value(), stored);
    stored.insert(stored.end(), scales_.begin(), scales_.end());
    stored.insert(stored.end(), values_.begin(), values_.end());
    stored.insert(stored.end(), masks_.bytes().begin(), masks_.bytes().end());
  }

  // Those of the groups that the tile reaches into, unless the tile before it had them.
  void add_scales(const MergedTile& tile) {
    const std::size_t first = tile.first_block * geometry_.inputs;
    const std::size_t size = codes_.scales->group;
    const Interval groups = scale_groups({first, first + blocks_in(tile.mode) * geometry_.inputs},
                                         size, weights_.rows[0].size());
    const std::size_t first_fresh = std::max(groups.first, std::exchange(end_group_, groups.end));
    header_.scale_rows = groups.end - first_fresh;
    header_.newest_position = std::max((groups.end - 1) * size, first) - first;
    scales_.clear();
    row_.resize(codes_.scales->shared ? 1 : geometry_.outputs);
    for (std::size_t group = first_fresh; group < groups.end; ++group) {
      for (std::size_t lane = 0; lane < std::min(row_.size(), weights_.rows.size()); ++lane) {
        row_[lane] = Quantised::scale_at(weights_.scales_of_rows[lane], group);
      }
      append_scales(codes_, row_.data(), row_.size(), scales_);
    }
  }

  // Moves what a set cannot hold to the same positions of the next lane. Says whether it moved any.
  bool lend_nonzeros(const RecordShape& shape) {
    const std::size_t span = geometry_.sets * shape.m;
    const Bytes own = blocks_;
    const auto next = [&](std::size_t place) {
      return (place + span) % (geometry_.outputs * span);
    };
    const auto is_spare = [&](std::size_t place) {
      return is_nonzero(shape.dtype, own.data(), place) &&
             !is_nonzero(shape.dtype, own.data(), next(place));
    };
    const std::size_t width = size_of(shape.dtype);
    std::vector<std::size_t> handed(geometry_.outputs);
    is_guest_.assign(geometry_.outputs * span, false);
    for (std::size_t first = 0; first < span; first += shape.m) {
      const auto count = [&](std::size_t lane) {
        return count_nonzeros(shape.dtype, &own[(lane * span + first) * width], shape.m);
      };
      lend(shape.n, count, count, handed);  // The walk has seen to it that enough are spare.
      for (std::size_t lane = 0; lane < handed.size(); ++lane) {
        for (std::size_t place = lane * span + first; handed[lane] > 0; ++place) {
          if (is_spare(place)) {
            std::copy_n(&own[place * width], width, &blocks_[next(place) * width]);
            std::fill_n(&blocks_[place * width], width, 0);
            is_guest_[next(place)] = true;
            --handed[lane];
          }
        }
      }
    }
    return blocks_ != own;
  }

  // Which slot a position gets depends on its record's format, so the tile is read back.
  void mark_guests(const RecordShape& shape) {
    Bytes stored;
    append_parts(stored);
    Tile tile;
    unpack_tile(geometry_, codes_, header_, stored, tile);
    BitReader masks(tile.second_masks.bytes());
    header_.guests.resize(ceil_div(geometry_.outputs * geometry_.inputs, 8));
    for (std::size_t set = 0; set < geometry_.sets; ++set) {
      for (std::size_t lane = 0; lane < geometry_.lanes; ++lane) {
        const std::size_t number = lane * geometry_.sets + set;
        place_set(shape, masks, [&](std::size_t slot, std::size_t position) {
          if (lane < geometry_.outputs && is_guest_[number * shape.m + position]) {
            const std::size_t bit = number * shape.n + slot;
            header_.guests[bit / 8] |= 1 << bit % 8;
          }
        });
      }
    }
  }

  // Copies the tile's blocks, and pads their edges with zeros.
  void cut_out(std::size_t first_byte, std::size_t lane_span) {
    blocks_.assign(geometry_.lanes * lane_span, 0);
    for (std::size_t lane = 0; lane < weights_.rows.size(); ++lane) {
      const ByteView rest = weights_.rows[lane].subspan(first_byte);
      std::copy_n(rest.data(), std::min(lane_span, rest.size()), &blocks_[lane * lane_span]);
    }
  }

  const WeightRows& weights_;
  const Codes codes_;
  const TileGeometry& geometry_;
  RecordFormat format_;
  Bytes blocks_;
  std::vector<bool> is_guest_;  // For each of their values.
  TileHeader header_;
  std::size_t end_group_ = 0;  // Of the scales that have been stored.
  std::vector<Scale> row_;
  Bytes scales_;
  Bytes values_;
  BitString masks_;
};

std::vector<PackedTile> walk_group(const WeightRows& weights, const MacParameters& mac,
                                   const DecompressParameters& decompress, Bytes* stored) {
  const TileGeometry geometry(mac, decompress);
  TilePacker packer(weights, geometry, decompress.format);
  std::vector<PackedTile> packed;
  for (const MergedTile& tile : merge_blocks(weights, geometry, mac.fill)) {
    packed.push_back({tile.first_block, blocks_in(tile.mode), packer.append(tile, stored)});
  }
  return packed;
}

}  // namespace

WeightRows rows_of(DType dtype, ByteView values, std::size_t length) {
  WeightRows weights{dtype};
  for (std::size_t first = 0; first < values.size(); first += length * size_of(dtype)) {
    weights.rows.push_back(values.subspan(first, length * size_of(dtype)));
  }
  return weights;
}

std::size_t nonzeros_in(const WeightRows& weights) {
  std::size_t count = 0;
  for (const ByteView row : weights.rows) {
    count += count_nonzeros(weights.dtype, row.data(), row.size() / size_of(weights.dtype));
  }
  return count;
}

bool could_save_tiles(std::size_t mode, const MacParameters& mac, const Packing& now) {
  const std::size_t room =
      now.groups * mac.outputs * now.length / (mac.fill == Fill::kHalf ? 2 : 1);
  return (mode - 1) * now.nonzeros <= room &&
         now.groups * ceil_div(now.length, mode * mac.inputs) < now.tiles;
}

std::vector<PackedTile> pack_group(const WeightRows& weights, const MacParameters& mac,
                                   const DecompressParameters& decompress, Bytes& stored) {
  return walk_group(weights, mac, decompress, &stored);
}

std::vector<PackedTile> measure_group(const WeightRows& weights, const MacParameters& mac,
                                      const DecompressParameters& decompress) {
  return walk_group(weights, mac, decompress, nullptr);
}

std::size_t count_tiles(const WeightRows& weights, const MacParameters& mac,
                        const DecompressParameters& decompress) {
  return merge_blocks(weights, TileGeometry(mac, decompress), mac.fill).size();
}

}  // namespace lacuna::compiler

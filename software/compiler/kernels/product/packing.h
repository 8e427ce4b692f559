#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include <optional>
#include "models/arch/codes.h"
#include "models/arch/numbers.h"
#include "models/arch/parameters/weight_path.h"
#include "models/arch/quantities.h"
#include "software/base/tensor.h"

namespace lacuna::compiler {

// Up to O rows of a weight matrix, in the type in which they are stored.
struct WeightRows {
  DType dtype = DType::kInt8;
  std::vector<ByteView> rows;             // One for each lane in use, all of one length.
  std::shared_ptr<const Tensor> owner{};  // Of the rows, unless they outlive this anyway.
  std::optional<Scales> scales = std::nullopt;
  std::vector<const std::uint8_t*> scales_of_rows{};  // As in the rows of a Quantised.
};

WeightRows rows_of(DType dtype, ByteView values, std::size_t length);
std::size_t nonzeros_in(const WeightRows& weights);

struct PackedTile {
  std::size_t first_block = 0;
  std::size_t blocks = 0;  // Its mode; it may reach past the end of the rows.
  std::size_t bytes = 0;
};

// Walks along one group of outputs, merges its blocks into tiles and appends them, in their stored
// form and without gaps, to `stored`. Each tile can be decompressed on its own.
std::vector<PackedTile> pack_group(const WeightRows& weights, const MacParameters& mac,
                                   const DecompressParameters& decompress, Bytes& stored);

// The same tiles, for which nothing is stored.
std::vector<PackedTile> measure_group(const WeightRows& weights, const MacParameters& mac,
                                      const DecompressParameters& decompress);

// The tiles that pack_group() would make.
std::size_t count_tiles(const WeightRows& weights, const MacParameters& mac,
                        const DecompressParameters& decompress);

// Some groups, as they are packed so far.
struct Packing {
  std::size_t groups = 0;
  std::size_t length = 0;
  std::size_t nonzeros = 0;
  std::size_t tiles = 0;
};

// Whether another order might give most tiles that mode, and so fewer of them.
bool could_save_tiles(std::size_t mode, const MacParameters& mac, const Packing& now);

}  // namespace lacuna::compiler

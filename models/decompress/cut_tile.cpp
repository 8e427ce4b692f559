#include "models/decompress/cut_tile.h"

#include <algorithm>

#include "models/arch/errors.h"

namespace lacuna {
namespace {

void unpack_plain(const TileGeometry& geometry, const CutTile& cut, Tile& tile) {
  tile.dtype = cut.instruction->stored().dtype;
  tile.mode = cut.header.mode;
  tile.first_block = cut.header.first_block;
  tile.second_masks.clear();
  tile.guests.clear();
  const std::size_t rows = cut.instruction->plain->outputs;
  const std::size_t set_bytes = geometry.n * size_of(tile.dtype);
  const std::size_t row_bytes = cut.bytes.size() / rows;
  tile.sets.assign(geometry.sets * geometry.lanes * set_bytes, 0);
  for (std::size_t lane = 0; lane < rows; ++lane) {
    for (std::size_t first = 0; first < row_bytes; first += set_bytes) {
      std::copy_n(&cut.bytes[lane * row_bytes + first], std::min(set_bytes, row_bytes - first),
                  &tile.sets[first * geometry.lanes + lane * set_bytes]);
    }
  }
}

}  // namespace

void CutTile::unpack(const TileGeometry& geometry, Tile& tile) const {
  if (instruction->plain) {
    unpack_plain(geometry, *this, tile);
    return;
  }
  try {
    unpack_tile(geometry, instruction->stored(), header, bytes, tile);
  } catch (const HardwareFault& fault) {
    fail(fault.what());
  }
}

CutTile CutTile::with_no_zeros() const {
  CutTile filled = *this;
  std::ranges::fill(filled.bytes, 0x31);
  return filled;
}

void CutTile::fail(std::string_view reason) const {
  throw HardwareFault("bad tile at {:#x}: {}", address, reason);
}

}  // namespace lacuna

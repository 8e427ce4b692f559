#pragma once

#include <cstddef>
#include <string_view>

#include "models/arch/instructions/weight_path.h"
#include "models/arch/statistics.h"
#include "models/arch/stored_tile.h"
#include "models/arch/tile.h"

namespace lacuna {

// All that was cut out of the input buffer for one tile. The hardware decodes it record by record,
// but shows neither a result nor a fault before the tile is whole, so the model does it at once.
struct CutTile {
  void unpack(const TileGeometry& geometry, Tile& tile) const;

  // A plain tile in which every weight is an ordinary number, of whatever type.
  CutTile with_no_zeros() const;

  ByteView scales() const { return ByteView(bytes).subspan(size.header_bytes, size.scale_bytes); }
  ByteView masks() const { return ByteView(bytes).subspan(size.first_value() + size.value_bytes); }

  [[noreturn]] void fail(std::string_view reason) const;

  const Decompress* instruction = nullptr;
  LayerTag layer = kNoLayer;
  bool last = false;  // Of its instruction.
  Address address = 0;
  TileHeader header;
  StoredSize size;  // A plain tile has only value bytes, and no records.
  Bytes bytes;
};

}  // namespace lacuna

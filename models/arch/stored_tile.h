#pragma once

#include <cstddef>
#include <vector>

#include "models/arch/codes.h"
#include "models/arch/quantities.h"
#include "models/arch/record.h"
#include "models/arch/tile.h"

// A tile as it lies in DRAM and in the scratchpad. Its records are in the order of Tile::sets, and
// each of its parts is a whole number of bytes.
//
//   header   first block (32 bits), TileMode (7 bits), whether it has guests (1 bit), each record's
//            RecordFormat (2 bits), and from the next byte on the guests, if it has any. With
//            scales it ends with the rows of them that follow (8 bits), and newest_position (16)
//   scales   those rows, the oldest first: a scale for each lane, or one for all
//   values   of every record
//   masks    of every record, without gaps

namespace lacuna {

struct TileHeader {
  std::size_t first_block = 0;
  TileMode mode = TileMode::kDense;
  std::vector<RecordFormat> formats;

  // Empty, or a bit for each multiplier, lane after lane: its weight is that of the lane before.
  Bytes guests;

  // Rows that earlier tiles brought are not stored again. The newest applies from a position of the
  // tile on, and each older one to the group before that.
  std::size_t scale_rows = 0;
  std::size_t newest_position = 0;
};

struct StoredSize {
  std::size_t header_bytes = 0;
  std::size_t value_bytes = 0;
  std::size_t mask_bytes = 0;
  std::size_t scale_bytes = 0;

  std::size_t first_value() const { return header_bytes + scale_bytes; }
  std::size_t bytes() const { return first_value() + value_bytes + mask_bytes; }
};

std::size_t header_bytes(const TileGeometry& geometry, bool has_guests = false,
                         bool has_scales = false);

std::size_t scale_row_bytes(const TileGeometry& geometry, const Codes& codes);

// Whether the header that `stored` begins with says so, as far as it is there.
bool has_guests(const TileGeometry& geometry, ByteView stored);

StoredSize stored_size(const TileGeometry& geometry, const Codes& codes, const TileHeader& header);

void append_header(const TileHeader& header, bool has_scales, Bytes& stored);

// `stored` holds at least the header. Throws a HardwareFault if that is malformed.
void read_header(const TileGeometry& geometry, bool has_scales, ByteView stored,
                 TileHeader& header);

// Stage one, for every record of the whole tile that `stored` begins with.
void unpack_tile(const TileGeometry& geometry, const Codes& codes, const TileHeader& header,
                 ByteView stored, Tile& tile);

}  // namespace lacuna

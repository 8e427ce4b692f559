#include "models/arch/stored_tile.h"

#include "models/arch/errors.h"

namespace lacuna {
namespace {

constexpr std::size_t kFirstBlockBits = 32;
constexpr std::size_t kTileModeBits = 8;
constexpr std::size_t kRecordFormatBits = 2;
constexpr std::uint32_t kHasGuests = 0x80;  // Beside the mode.
constexpr std::size_t kScaleFieldBytes = 3;

std::size_t header_bits(const TileGeometry& geometry) {
  return kFirstBlockBits + kTileModeBits + geometry.records() * kRecordFormatBits;
}

}  // namespace

std::size_t header_bytes(const TileGeometry& geometry, bool has_guests, bool has_scales) {
  return ceil_div(header_bits(geometry), 8) +
         (has_guests ? ceil_div(geometry.outputs * geometry.inputs, 8) : 0) +
         (has_scales ? kScaleFieldBytes : 0);
}

std::size_t scale_row_bytes(const TileGeometry& geometry, const Codes& codes) {
  return codes.scales ? scales_bytes(codes, codes.scales->shared ? 1 : geometry.outputs) : 0;
}

bool has_guests(const TileGeometry& geometry, ByteView stored) {
  constexpr std::size_t kModeByte = kFirstBlockBits / 8;
  return geometry.borrowing && stored.size() > kModeByte && (stored[kModeByte] & kHasGuests) != 0;
}

StoredSize stored_size(const TileGeometry& geometry, const Codes& codes, const TileHeader& header) {
  const RecordShape shape = geometry.record_shape(codes.dtype, header.mode);
  std::size_t value_bytes = 0;
  std::size_t mask_bits = 0;
  for (const RecordFormat format : header.formats) {
    value_bytes += shape.value_bytes(format);
    mask_bits += shape.mask_bits(format);
  }
  return {header_bytes(geometry, !header.guests.empty(), codes.scales.has_value()), value_bytes,
          ceil_div(mask_bits, 8), header.scale_rows * scale_row_bytes(geometry, codes)};
}

void append_header(const TileHeader& header, bool has_scales, Bytes& stored) {
  BitString bits;
  bits.append(header.first_block, kFirstBlockBits);
  bits.append(static_cast<std::uint64_t>(header.mode) | (header.guests.empty() ? 0 : kHasGuests),
              kTileModeBits);
  for (const RecordFormat format : header.formats) {
    bits.append(static_cast<std::uint64_t>(format), kRecordFormatBits);
  }
  stored.insert(stored.end(), bits.bytes().begin(), bits.bytes().end());
  stored.insert(stored.end(), header.guests.begin(), header.guests.end());
  if (has_scales) {
    for (const std::size_t byte :
         {header.scale_rows, header.newest_position, header.newest_position >> 8}) {
      stored.push_back(static_cast<std::uint8_t>(byte));
    }
  }
}

void read_header(const TileGeometry& geometry, bool has_scales, ByteView stored,
                 TileHeader& header) {
  BitReader bits(stored);
  header.first_block = bits.take(kFirstBlockBits);
  const bool guests = has_guests(geometry, stored);
  const std::uint32_t mode = bits.take(kTileModeBits) - (guests ? kHasGuests : 0);
  if (mode >= kTileModeNames.size()) {
    throw HardwareFault("the header's mode code is {}, expected 0 to {}", mode,
                        kTileModeNames.size() - 1);
  }
  header.mode = static_cast<TileMode>(mode);
  if (!geometry.has_mode(blocks_in(header.mode))) {
    throw HardwareFault("the header asks for mode {}, but mac.max_merge is {}{}",
                        blocks_in(header.mode), geometry.max_merge,
                        geometry.any_merge ? "" : " and mac.merge_counts is powers");
  }
  header.formats.resize(geometry.records());
  for (RecordFormat& format : header.formats) {
    format = static_cast<RecordFormat>(bits.take(kRecordFormatBits));
  }
  if (bits.take(8 * header_bytes(geometry) - header_bits(geometry)) != 0) {
    throw HardwareFault("the header has formats for more than {} records", geometry.records());
  }
  header.guests.assign(stored.begin() + header_bytes(geometry),
                       stored.begin() + header_bytes(geometry, guests));
  BitReader scales(has_scales ? stored.subspan(header_bytes(geometry, guests)) : ByteView());
  header.scale_rows = scales.take(8);
  header.newest_position = scales.take(16);
  if (header.scale_rows > geometry.scale_rows) {
    throw HardwareFault("the header brings {} rows of scales, but decompress.scale_rows is {}",
                        header.scale_rows, geometry.scale_rows);
  }
}

void unpack_tile(const TileGeometry& geometry, const Codes& codes, const TileHeader& header,
                 ByteView stored, Tile& tile) {
  const RecordShape shape = geometry.record_shape(codes.dtype, header.mode);
  const StoredSize size = stored_size(geometry, codes, header);
  const std::uint8_t* values = &stored[size.first_value()];
  BitReader masks(stored.subspan(size.first_value() + size.value_bytes, size.mask_bytes));

  tile.dtype = codes.dtype;
  tile.mode = header.mode;
  tile.first_block = header.first_block;
  tile.guests = header.guests;
  tile.sets.resize(header.formats.size() * 2 * shape.set_bytes());
  tile.second_masks.clear();
  for (std::size_t record = 0; record < header.formats.size(); ++record) {
    const RecordFormat format = header.formats[record];
    try {
      unpack_record(format, shape, values, masks, &tile.sets[record * 2 * shape.set_bytes()],
                    tile.second_masks);
    } catch (const HardwareFault& fault) {
      throw HardwareFault("in record {} ({}), {}", record,
                          kRecordFormatNames[static_cast<std::size_t>(format)], fault.what());
    }
    values += shape.value_bytes(format);
  }
}

}  // namespace lacuna

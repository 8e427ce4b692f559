#include "models/arch/stored_tile.h"

#include <array>

#include "models/arch/errors.h"
#include "testbenches/fuzz/harness.h"

namespace lacuna::fuzz {
namespace {

constexpr std::size_t kSettingBytes = 2;

TileGeometry geometry_from(BitReader& settings) {
  MacParameters mac;
  DecompressParameters decompress;
  mac.outputs.set(1 + settings.take(2));
  decompress.n.set(2 << settings.take(2));
  mac.inputs.set(decompress.n << settings.take(1));
  mac.borrowing.set(settings.take(1) != 0);
  mac.merge_counts.set(settings.take(1) != 0 ? MergeCounts::kAny : MergeCounts::kPowers);
  return {mac, decompress};
}

Codes codes_from(BitReader& settings) {
  constexpr std::array kTypes{DType::kInt8, DType::kInt4, DType::kFp8E4m3, DType::kBf16};
  Codes codes{kTypes[settings.take(2)]};
  if (settings.take(1) != 0) {
    codes.scales = {.shared = settings.take(1) != 0, .zero_points = settings.take(1) != 0};
  }
  return codes;
}

// The input is a machine and a format, in kSettingBytes, and then a tile.
void fuzz_stored_tile(const Path& path) {
  const std::string input = contents_of(path);
  BitReader settings(bytes_in(input));
  const TileGeometry geometry = geometry_from(settings);
  const Codes codes = codes_from(settings);

  // Each step gets exactly its bytes, so that the sanitizer sees a read beyond them.
  const auto first = [&](std::size_t bytes) {
    if (input.size() < kSettingBytes + bytes) {
      throw HardwareFault("the tile is cut short");
    }
    return Bytes(&input[kSettingBytes], &input[kSettingBytes + bytes]);
  };
  const bool has_scales = codes.scales.has_value();
  const bool guests = has_guests(geometry, first(header_bytes(geometry)));
  const Bytes head = first(header_bytes(geometry, guests, has_scales));
  TileHeader header;
  read_header(geometry, has_scales, head, header);
  Bytes again;
  append_header(header, has_scales, again);
  require(again == head, "the header is written otherwise than it was read");

  Tile tile;
  unpack_tile(geometry, codes, header, first(stored_size(geometry, codes, header).bytes()), tile);
  const RecordShape shape = geometry.record_shape(codes.dtype, header.mode);
  BitReader masks(tile.second_masks.bytes());
  for (std::size_t set = 0; set < 2 * geometry.records(); ++set) {
    std::size_t slots = 0;
    place_set(shape, masks, [&](std::size_t /*slot*/, std::size_t /*position*/) { ++slots; });
    require(slots == shape.n, "a set's mask does not name a position for each slot");
  }
}

const Target kStoredTileTarget("stored_tile", "x.bin", fuzz_stored_tile);

}  // namespace
}  // namespace lacuna::fuzz

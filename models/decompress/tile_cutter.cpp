#include "models/decompress/tile_cutter.h"

#include <algorithm>
#include <limits>

#include "models/arch/errors.h"

namespace lacuna {

TileCutter::Cut TileCutter::cut(bool decoders_ready, bool drained) {
  if (idle()) {
    return Cut::kNothing;
  }
  tile_.instruction = jobs_.front().instruction;
  stored_ = tile_.instruction->stored();
  tile_.address = tile_.instruction->address + bytes_before_;
  if (item_bits(item_) > instruction_bits()) {
    return refuse("the instruction's bytes end before the tile does", drained);
  }
  if (item_bits(item_) > held_bits()) {
    return Cut::kNothing;
  }
  if (part_ == Part::kHeader) {
    return cut_header(drained);
  }
  if (!decoders_ready) {
    return Cut::kNothing;
  }
  return part_ == Part::kScales ? cut_scales() : cut_items();
}

// That have not been cut.
std::size_t TileCutter::instruction_bits() const {
  return tile_.instruction->plain ? std::numeric_limits<std::size_t>::max()
                                  : 8 * (tile_.instruction->bytes - bytes_before_) - cut_bits_;
}

std::size_t TileCutter::item_bits(std::size_t item) const {
  if (const auto& plain = tile_.instruction->plain) {
    return part_ == Part::kValues && item < plain->outputs ? 8 * row_bytes_ : 0;
  }
  if (part_ == Part::kHeader) {
    return 8 * header_bytes(geometry_, has_guests(geometry_, bytes_), stored_.scales.has_value());
  }
  if (part_ == Part::kScales) {
    return 8 * scale_row_bytes(geometry_, stored_);
  }
  const RecordShape record = geometry_.record_shape(stored_.dtype, tile_.header.mode);
  const RecordFormat format = tile_.header.formats[item];
  return part_ == Part::kValues ? 8 * record.value_bytes(format) : record.mask_bits(format);
}

bool TileCutter::needs_squeezer(std::size_t item) const {
  return part_ == Part::kValues && blocks_in(tile_.header.mode) > 1 &&
         tile_.header.formats[item] == RecordFormat::kDense;
}

TileCutter::Cut TileCutter::cut_header(bool drained) {
  if (const auto& plain = tile_.instruction->plain) {
    begin_plain_tile(*plain);
  } else {
    try {
      read_header(geometry_, stored_.scales.has_value(), bytes_, tile_.header);
    } catch (const HardwareFault& fault) {
      return refuse(fault.what(), drained);
    }
    tile_.size = stored_size(geometry_, stored_, tile_.header);
    tile_.last = bytes_before_ + tile_.size.bytes() == tile_.instruction->bytes;
  }
  cut_bits_ = 8 * tile_.size.header_bytes;
  part_ = tile_.size.scale_bytes > 0 ? Part::kScales : Part::kValues;
  return Cut::kHeader;
}

void TileCutter::begin_plain_tile(const PlainMatrix& plain) {
  tile_.header.first_block = plain.first_position / geometry_.inputs + tiles_before_;
  tile_.header.mode = TileMode::kDense;
  tile_.header.formats.clear();
  tile_.header.guests.clear();
  const std::size_t positions = plain.end_position - tile_.header.first_block * geometry_.inputs;
  row_bytes_ = std::min(geometry_.inputs, positions) * size_of(stored_.dtype);
  tile_.size = {.value_bytes = plain.outputs * row_bytes_};
  tile_.last = positions <= geometry_.inputs;
}

TileCutter::Cut TileCutter::cut_scales() {
  cut_bits_ += item_bits(0);
  part_ = cut_bits_ < 8 * tile_.size.first_value() ? Part::kScales : Part::kValues;
  return Cut::kItems;
}

TileCutter::Cut TileCutter::cut_items() {
  const std::size_t items = tile_.instruction->plain ? geometry_.outputs : geometry_.records();
  std::size_t end_item = std::min(items, round_up(item_ + 1, shape_.decoders));
  const std::size_t end_bit = cut_bits_ + std::min(held_bits(), instruction_bits());
  for (; item_ < end_item && cut_bits_ + item_bits(item_) <= end_bit; ++item_) {
    cut_bits_ += item_bits(item_);
    if (needs_squeezer(item_)) {
      end_item = std::min(end_item, item_ + shape_.squeezers);
    }
  }
  if (item_ < items) {
    return Cut::kItems;
  }
  item_ = 0;
  part_ = part_ == Part::kValues && tile_.size.mask_bytes > 0 ? Part::kMasks : Part::kHeader;
  return part_ == Part::kMasks ? Cut::kItems : Cut::kLastItems;
}

void TileCutter::finish_tile(CutTile& tile) {
  const std::size_t size = tile_.size.bytes();
  tile = tile_;
  tile.layer = layer();
  tile.bytes.assign(bytes_.begin(), bytes_.begin() + size);
  bytes_.erase(bytes_.begin(), bytes_.begin() + size);
  cut_bits_ = 0;
  bytes_before_ = tile.last ? 0 : bytes_before_ + size;
  tiles_before_ = tile.last ? 0 : tiles_before_ + 1;
  if (tile.last) {
    jobs_.pop();
  }
}

TileCutter::Cut TileCutter::refuse(std::string_view reason, bool drained) const {
  if (drained) {
    tile_.fail(reason);
  }
  return Cut::kNothing;
}

}  // namespace lacuna

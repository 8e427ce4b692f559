#include "models/decompress/decompress_unit.h"

#include "models/kernel/reset.h"

namespace lacuna {

DecompressUnit::DecompressUnit(const sc_core::sc_module_name& name, Context& context,
                               const MacParameters& mac, const DecompressParameters& parameters,
                               std::size_t word_bytes)
    : Unit(name, context),
      geometry_(mac, parameters),
      shape_(geometry_, parameters, word_bytes),
      words_(parameters.words),
      latency_cycles_(parameters.latency_cycles),
      reader_(*this, instructions_, geometry_, parameters, word_bytes) {
  restore_on_reset(*this, cutter_, cut_tiles_, whole_, widener_, widening_);
}

// The stages go from last to first. Each cycle belongs to the oldest instruction.
State DecompressUnit::step() {
  if (widening_) {
    work_for(widened_.layer);
  } else if (!cut_tiles_.empty()) {
    work_for(cut_tiles_.front().layer);
  } else if (!cutter_.idle()) {
    work_for(cutter_.layer());
  }
  const LayerTag worked_for = layer();
  const std::size_t room_bytes = cutter_.room_bytes();
  const bool takes_instruction = cutter_.takes_instruction();
  const bool drained = !widening_ && !whole_ && decoders_.empty();

  bool moved = hand_over();
  moved |= widen();
  moved |= decode();
  moved |= cut(drained);
  moved |= take_words(room_bytes);
  if (takes_instruction) {
    if (const Decompress* instruction = reader_.begin_instruction()) {
      cutter_.add(*instruction, instructions_.layer());
    }
  }
  reader_.request();

  if (moved) {
    work_for(worked_for);
    return kBusy;
  }
  if (whole_ || widening_) {
    return array_;
  }
  return cutter_.idle() ? instructions_.vacant() : scratchpad_;
}

// A tile that needs no widening passes the widener by, but never overtakes one in it.
bool DecompressUnit::hand_over() {
  if (widening_) {
    if (*widening_ > 0 || !tiles.ready()) {
      return false;
    }
    send(widened_);
    widening_.reset();
    return true;
  }
  if (!whole_ || cut_tiles_.front().instruction->codes || !tiles.ready()) {
    return false;
  }
  send(cut_tiles_.front());
  cut_tiles_.pop();
  whole_ = false;
  return true;
}

bool DecompressUnit::widen() {
  if (widening_ > 0) {
    --*widening_;
  } else if (!widening_ && whole_ && cut_tiles_.front().instruction->codes) {
    std::swap(widened_, cut_tiles_.front());
    cut_tiles_.pop();
    whole_ = false;
    widening_ = shape_.widen_cycles;
  } else {
    return false;
  }
  widen_cycles_.add(1, widened_.layer);
  return true;
}

void DecompressUnit::send(const CutTile& tile) {
  show_tile(tile);
  if (tile.instruction->plain && context().modes().timing_only) {
    tile.with_no_zeros().unpack(geometry_, unpacked_);
  } else {
    tile.unpack(geometry_, unpacked_);  // Not in the channel, where a faulty one would be seen.
  }
  if (const auto& codes = tile.instruction->codes) {
    widened_slots_ += geometry_.outputs * geometry_.inputs;
    if (codes->scales) {
      scaled_weights_ += count_nonzeros(codes->dtype, unpacked_.sets.data(), unpacked_.sets.size());
    }
    widener_.take_scales(*codes, tile.scales());
    widener_.widen(*codes, tile.header, tile.instruction->dtype, unpacked_);
  }
  std::swap(tiles.push(latency_cycles_), unpacked_);
  count_tile(tile);
  if (tile.last) {
    instructions_.retire();
  }
}

bool DecompressUnit::decode() {
  if (whole_ || decoders_.empty()) {
    return false;
  }
  if (const bool* last = decoders_.front()) {
    whole_ = *last;
    decoders_.pop();
  }
  return true;
}

bool DecompressUnit::cut(bool drained) {
  using enum TileCutter::Cut;
  const TileCutter::Cut made = cutter_.cut(decoders_.ready(), drained);
  if (made == kItems || made == kLastItems) {
    decoders_.push() = made == kLastItems;
  }
  if (made == kLastItems) {
    cutter_.finish_tile(cut_tiles_.push());
  }
  return made != kNothing;
}

bool DecompressUnit::take_words(std::size_t room_bytes) {
  std::size_t words = 0;
  for (; words < words_; reader_.pop()) {
    const WeightReader::Piece* piece = reader_.front();
    if (piece == nullptr || words + piece->words > words_ || piece->bytes > room_bytes) {
      break;
    }
    words += piece->words;
    room_bytes -= piece->bytes;
    cutter_.add(reader_.data());
  }
  return words > 0;
}

void DecompressUnit::count_tile(const CutTile& tile) {
  const StoredSize& size = tile.size;
  ++tiles_;
  header_bytes_ += size.header_bytes;
  (tile.instruction->plain ? plain_bytes_ : value_bytes_) += size.value_bytes;
  mask_bytes_ += size.mask_bytes;
  scale_bytes_ += size.scale_bytes;
  decoded_bits_ += 8 * (size.value_bytes + size.mask_bytes);
  for (const RecordFormat format : tile.header.formats) {
    ++records_[static_cast<std::size_t>(format)];
  }
}

void DecompressUnit::show_tile(const CutTile& tile) {
  const TileHeader& header = tile.header;
  const RecordFormat format = header.formats.empty() ? RecordFormat::kDense : header.formats[0];
  const RecordShape shape = geometry_.record_shape(tile.instruction->dtype, header.mode);
  block_probe_.set(header.first_block);
  mode_probe_.set(header.mode);
  format_probe_.set(format);
  BitReader masks(tile.masks());
  mask_probes_[0].set(masks.take_lowest_64(shape.first_mask_bits(format)));
  mask_probes_[1].set(masks.take_lowest_64(shape.second_mask_bits(format)));
  mask_probes_[2].set(masks.take_lowest_64(shape.second_mask_bits(format)));
}

}  // namespace lacuna

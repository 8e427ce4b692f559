#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "models/arch/decompress_shape.h"
#include "models/arch/instructions/weight_path.h"
#include "models/arch/tile.h"
#include "models/decompress/cut_tile.h"
#include "tlm/ring.h"

namespace lacuna {

// The input buffer, and what cuts its bytes into items: a tile's header, then each of its rows of
// scales, then each record's values (or each plain row), then each record's masks. Item k goes to
// decoder k mod D, and to squeezer k mod D mod S if it needs one.
class TileCutter {
 public:
  enum class Cut : std::uint8_t { kNothing, kHeader, kItems, kLastItems };

  TileCutter(const TileGeometry& geometry, const DecompressShape& shape)
      : geometry_(geometry), shape_(shape) {}

  bool idle() const { return jobs_.empty(); }
  LayerTag layer() const { return jobs_.front().layer; }

  bool takes_instruction() const { return jobs_.size() < shape_.instructions; }
  void add(const Decompress& instruction, LayerTag layer) { jobs_.push() = {&instruction, layer}; }

  std::size_t room_bytes() const { return shape_.buffer_bytes - ceil_div(held_bits(), 8); }
  void add(ByteView bytes) { bytes_.insert(bytes_.end(), bytes.begin(), bytes.end()); }

  // One cycle. A fault waits until all that was cut before has `drained`.
  Cut cut(bool decoders_ready, bool drained);

  // After kLastItems.
  void finish_tile(CutTile& tile);

 private:
  enum class Part : std::uint8_t { kHeader, kScales, kValues, kMasks };

  struct Job {
    const Decompress* instruction = nullptr;
    LayerTag layer = kNoLayer;
  };

  std::size_t held_bits() const { return 8 * bytes_.size() - cut_bits_; }
  std::size_t instruction_bits() const;
  std::size_t item_bits(std::size_t item) const;
  bool needs_squeezer(std::size_t item) const;

  Cut cut_header(bool drained);
  void begin_plain_tile(const PlainMatrix& plain);
  Cut cut_scales();
  Cut cut_items();
  Cut refuse(std::string_view reason, bool drained) const;

  const TileGeometry& geometry_;
  const DecompressShape& shape_;
  Ring<Job> jobs_;
  std::size_t bytes_before_ = 0;  // In the instruction's earlier tiles.
  std::size_t tiles_before_ = 0;

  CutTile tile_;
  Codes stored_;  // Of its instruction.
  Bytes bytes_;   // From the tile's first on. The buffer holds those that have not been cut.
  std::size_t cut_bits_ = 0;
  Part part_ = Part::kHeader;
  std::size_t item_ = 0;
  std::size_t row_bytes_ = 0;  // Of a plain tile.
};

}  // namespace lacuna

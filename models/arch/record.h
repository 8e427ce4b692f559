#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "models/arch/bits.h"
#include "models/arch/numbers.h"
#include "models/arch/quantities.h"

// A record stores two sets, A and B, of neighbouring lanes. A set is N slots that stand for N of M
// consecutive positions; its second mask says which. The masks of a record are, in this order:
//
//   dense            none                            2M values
//   bitmask          second masks of A and B         2N values
//   two_stage        first mask, second masks        N values
//   two_stage_pairs  the same, a bit for each pair   N values
//
// Values of 4 bits lie two in a byte, and a record's values end with a whole one.
// A mask with too few non-zeros to name is filled up with its lowest free bits. Where M = N the
// second masks would be all ones, and are left out.

namespace lacuna {

// kAuto is a wish for the smallest, and is never stored.
enum class RecordFormat : std::uint8_t { kDense, kBitmask, kTwoStage, kTwoStagePairs, kAuto };

constexpr std::array<std::string_view, 4> kRecordFormatNames{"dense", "bitmask", "two_stage",
                                                             "two_stage_pairs"};

struct RecordShape {
  DType dtype = DType::kInt8;  // Of 4, 8 or 16 bits.
  std::size_t n = 0;
  std::size_t m = 0;

  // Once it is unpacked, when a value of 4 bits has a byte to itself.
  std::size_t set_bytes() const { return n * size_of(dtype); }

  std::size_t values(RecordFormat format) const {
    return format == RecordFormat::kDense ? 2 * m : format == RecordFormat::kBitmask ? 2 * n : n;
  }

  std::size_t value_bytes(RecordFormat format) const { return bytes_of(dtype, values(format)); }

  std::size_t first_mask_bits(RecordFormat format) const {
    if (format == RecordFormat::kTwoStagePairs) {
      return n;
    }
    return format == RecordFormat::kTwoStage ? 2 * n : 0;
  }

  // Of each of the two.
  std::size_t second_mask_bits(RecordFormat format) const {
    if (format == RecordFormat::kDense || m == n) {
      return 0;
    }
    return format == RecordFormat::kTwoStagePairs ? m / 2 : m;
  }

  std::size_t mask_bits(RecordFormat format) const {
    return first_mask_bits(format) + 2 * second_mask_bits(format);
  }
};

// The M positions of A and of B, with at most N non-zeros each.
using RecordPositions = std::array<const std::uint8_t*, 2>;

// A negative zero is a zero.
std::size_t count_nonzeros(DType dtype, const std::uint8_t* values, std::size_t count);

inline bool is_nonzero(DType dtype, const std::uint8_t* values, std::size_t index) {
  if (is_integer(dtype)) {
    return values[index] != 0;
  }
  const unsigned code = bits_of(dtype) == 16 ? load<std::uint16_t>(values, index) : values[index];
  return (code & ((1U << (bits_of(dtype) - 1)) - 1)) != 0;
}

// `wanted` if it can hold the sets, and otherwise kBitmask.
RecordFormat choose_format(RecordFormat wanted, const RecordShape& shape,
                           const RecordPositions& positions);

// Appends a record in a format that can hold it.
void pack_record(RecordFormat format, const RecordShape& shape, const RecordPositions& positions,
                 Bytes& values, BitString& masks);

// Stage one. Writes the 2N slots of A and B to `sets` and, unless M = N, appends their second masks
// with a bit for each position. Throws a HardwareFault for a mask with the wrong number of bits
// set, and for a dense record with more non-zeros than slots.
void unpack_record(RecordFormat format, const RecordShape& shape, const std::uint8_t* values,
                   BitReader& masks, std::uint8_t* sets, BitString& second_masks);

// Stage two. Takes a set's second mask, and calls place(slot, position) for each of its slots.
template <class Placer>
void place_set(const RecordShape& shape, BitReader& second_masks, Placer place) {
  if (shape.m != shape.n) {
    second_masks.take_mask(shape.m, place);
    return;
  }
  for (std::size_t slot = 0; slot < shape.n; ++slot) {
    place(slot, slot);
  }
}

// Both stages: the M values of A, then those of B. The hardware never builds this.
Bytes expand_record(RecordFormat format, const RecordShape& shape, const std::uint8_t* values,
                    BitReader& masks);

}  // namespace lacuna

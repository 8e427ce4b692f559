#include "models/arch/record.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "models/arch/codes.h"
#include "models/arch/errors.h"

namespace lacuna {
namespace {

// Operations on cells. A cell is what one mask bit stands for: a value, or a pair of them.
template <class Cell, Cell kMagnitude>
struct Cells {
  static std::size_t nonzeros(const std::uint8_t* cells, std::size_t count) {
    constexpr std::size_t kRun = 32;  // Counted in a cell's own width, which vectorises best.
    std::size_t found = 0;
    std::size_t first = 0;
    for (; first + kRun <= count; first += kRun) {
      Cell in_run = 0;
#pragma GCC unroll 1
      for (std::size_t index = 0; index < kRun; ++index) {
        in_run += is_set(cells, first + index);
      }
      found += in_run;
    }
    for (; first < count; ++first) {
      found += is_set(cells, first);
    }
    return found;
  }

  static bool is_set(const std::uint8_t* cells, std::size_t index) {
    return static_cast<Cell>(load<Cell>(cells, index) & kMagnitude) != 0;
  }

  // A bit for each of at most kBitsAtOnce cells. The product gathers the lowest bits of 8 bytes.
  static std::uint64_t mask_of(const std::uint8_t* cells, std::size_t count) {
    std::array<std::uint8_t, kBitsAtOnce> flags{};
    for (std::size_t index = 0; index < count; ++index) {
      flags[index] = is_set(cells, index);
    }
    std::uint64_t bits = 0;
    for (std::size_t word = 0; word < flags.size() / 8; ++word) {
      bits |= load<std::uint64_t>(flags.data(), word) * 0x0102'0408'1020'4080 >> 56 << 8 * word;
    }
    return bits;
  }

  // Copies every non-zero, and the first zeros, to make `keep` cells, and appends the mask of them.
  static void squeeze(const std::uint8_t* cells, std::size_t count, std::size_t keep,
                      std::uint8_t* kept, BitString& mask) {
    const std::size_t found = nonzeros(cells, count);
    if (found > keep) {
      throw HardwareFault("a set has {} non-zeros for its {} slots", found, keep);
    }
    std::size_t spare = keep - found;
    for (std::size_t first = 0; first < count; first += kBitsAtOnce) {
      const std::size_t length = std::min(kBitsAtOnce, count - first);
      std::uint64_t bits = mask_of(cells + first * sizeof(Cell), length);
      for (const auto all = (std::uint64_t{1} << length) - 1; spare > 0 && bits != all; --spare) {
        bits |= bits + 1;
      }
      mask.append(bits, length);
      for (; bits != 0; bits &= bits - 1, kept += sizeof(Cell)) {
        store(kept, 0, load<Cell>(cells, first + std::countr_zero(bits)));
      }
    }
  }

  static void spread(const std::uint8_t* kept, BitReader& mask, std::size_t count,
                     std::uint8_t* cells) {
    std::memset(cells, 0, count * sizeof(Cell));
    mask.take_mask(count, [=](std::size_t rank, std::size_t position) {
      store(cells, position, load<Cell>(kept, rank));
    });
  }
};

template <class Action>
auto with_cells(DType dtype, bool pairs, Action action) {
  if (is_integer(dtype)) {
    return pairs ? action(Cells<std::uint16_t, 0xFFFF>{}) : action(Cells<std::uint8_t, 0xFF>{});
  }
  if (bits_of(dtype) == 4) {
    return pairs ? action(Cells<std::uint16_t, 0x0707>{}) : action(Cells<std::uint8_t, 0x07>{});
  }
  if (bits_of(dtype) == 8) {
    return pairs ? action(Cells<std::uint16_t, 0x7F7F>{}) : action(Cells<std::uint8_t, 0x7F>{});
  }
  return pairs ? action(Cells<std::uint32_t, 0x7FFF'7FFF>{})
               : action(Cells<std::uint16_t, 0x7FFF>{});
}

bool two_stages_hold(const RecordShape& shape, const RecordPositions& positions, bool pairs) {
  if (pairs && shape.n % 2 != 0) {
    return false;
  }
  const std::size_t count = pairs ? shape.m / 2 : shape.m;
  const std::size_t found = with_cells(shape.dtype, pairs, [&](auto cells) {
    return cells.nonzeros(positions[0], count) + cells.nonzeros(positions[1], count);
  });
  return (pairs ? 2 * found : found) <= shape.n;
}

void check_mask(BitReader mask, std::size_t length, std::size_t expected, const char* name) {
  std::size_t found = 0;
  for (std::size_t first = 0; first < length; first += kBitsAtOnce) {
    found += std::popcount(mask.take(std::min(kBitsAtOnce, length - first)));
  }
  if (found != expected) {
    throw HardwareFault("{} has {} of its {} bits set, expected {}", name, found, length, expected);
  }
}

std::uint64_t each_bit_twice(std::uint64_t bits) {
  bits = (bits | bits << 16) & 0x0000'FFFF'0000'FFFF;
  bits = (bits | bits << 8) & 0x00FF'00FF'00FF'00FF;
  bits = (bits | bits << 4) & 0x0F0F'0F0F'0F0F'0F0F;
  bits = (bits | bits << 2) & 0x3333'3333'3333'3333;
  bits = (bits | bits << 1) & 0x5555'5555'5555'5555;
  return bits | bits << 1;
}

void pass_on_mask(BitReader& from, std::size_t length, bool pairs, BitString& to) {
  for (std::size_t first = 0; first < length; first += kBitsAtOnce) {
    const std::size_t count = std::min(kBitsAtOnce, length - first);
    const std::uint64_t bits = from.take(count);
    to.append(pairs ? each_bit_twice(bits) : bits, pairs ? 2 * count : count);
  }
}

// From the positions of A and B to their 2N slots and second masks.
void form_sets(const RecordShape& shape, const RecordPositions& positions, bool pairs,
               std::uint8_t* sets, BitString& second_masks) {
  const int shift = pairs ? 1 : 0;
  for (const std::uint8_t* set : positions) {
    if (shape.m == shape.n) {
      std::memcpy(sets, set, shape.set_bytes());
    } else {
      with_cells(shape.dtype, pairs, [&](auto cells) {
        cells.squeeze(set, shape.m >> shift, shape.n >> shift, sets, second_masks);
      });
    }
    sets += shape.set_bytes();
  }
}

// Each value still has its own bytes.
void append_record(RecordFormat format, const RecordShape& shape, const RecordPositions& positions,
                   Bytes& values, BitString& masks) {
  if (format == RecordFormat::kDense) {
    for (const std::uint8_t* set : positions) {
      values.insert(values.end(), set, set + shape.m * size_of(shape.dtype));
    }
    return;
  }
  const std::size_t start = values.size();
  values.resize(start + 2 * shape.set_bytes());
  std::uint8_t* sets = &values[start];
  if (format == RecordFormat::kBitmask) {
    form_sets(shape, positions, false, sets, masks);
    return;
  }
  const bool pairs = format == RecordFormat::kTwoStagePairs;
  thread_local BitString second_masks;  // They are made first, and stored last.
  second_masks.clear();
  form_sets(shape, positions, pairs, sets, second_masks);
  const std::size_t slots = shape.first_mask_bits(format);
  with_cells(shape.dtype, pairs,
             [&](auto cells) { cells.squeeze(sets, slots, slots / 2, sets, masks); });
  values.resize(start + shape.set_bytes());
  BitReader made(second_masks.bytes());
  pass_on_mask(made, second_masks.size(), false, masks);
}

}  // namespace

std::size_t count_nonzeros(DType dtype, const std::uint8_t* values, std::size_t count) {
  return with_cells(dtype, false, [&](auto cells) { return cells.nonzeros(values, count); });
}

// A first mask of 2N bits saves N values, so it pays even for those of 4 bits, unless their one
// byte cannot shrink. Second masks always pay: they are only there where M is 2N or more.
RecordFormat choose_format(RecordFormat wanted, const RecordShape& shape,
                           const RecordPositions& positions) {
  using enum RecordFormat;
  switch (wanted) {
    case kAuto:
      if (shape.value_bytes(kTwoStage) < shape.value_bytes(kBitmask) &&
          two_stages_hold(shape, positions, false)) {
        return two_stages_hold(shape, positions, true) ? kTwoStagePairs : kTwoStage;
      }
      return shape.m == shape.n ? kDense : kBitmask;
    case kTwoStage:
    case kTwoStagePairs:
      return two_stages_hold(shape, positions, wanted == kTwoStagePairs) ? wanted : kBitmask;
    default:
      return wanted;
  }
}

void pack_record(RecordFormat format, const RecordShape& shape, const RecordPositions& positions,
                 Bytes& values, BitString& masks) {
  const std::size_t start = values.size();
  append_record(format, shape, positions, values, masks);
  if (bits_of(shape.dtype) == 4) {
    pack_nibbles(&values[start], shape.values(format), &values[start]);
    values.resize(start + shape.value_bytes(format));
  }
}

void unpack_record(RecordFormat format, const RecordShape& shape, const std::uint8_t* values,
                   BitReader& masks, std::uint8_t* sets, BitString& second_masks) {
  if (bits_of(shape.dtype) == 4) {
    thread_local Bytes unpacked;
    unpacked.resize(shape.values(format));
    unpack_nibbles(shape.dtype, values, unpacked.size(), unpacked.data());
    values = unpacked.data();
  }
  if (format == RecordFormat::kDense) {
    form_sets(shape, {values, values + shape.m * size_of(shape.dtype)}, false, sets, second_masks);
    return;
  }
  const bool pairs = format == RecordFormat::kTwoStagePairs;
  if (pairs && shape.n % 2 != 0) {
    throw HardwareFault("value pairs cannot fill sets of {}", shape.n);
  }
  const std::size_t bits_set = pairs ? shape.n / 2 : shape.n;
  if (const std::size_t length = shape.first_mask_bits(format); length > 0) {
    check_mask(masks, length, bits_set, "the first mask");
    with_cells(shape.dtype, pairs, [&](auto cells) { cells.spread(values, masks, length, sets); });
  } else {
    std::memcpy(sets, values, 2 * shape.set_bytes());
  }
  if (const std::size_t length = shape.second_mask_bits(format); length > 0) {
    for (const char* name : {"the second mask of set A", "the second mask of set B"}) {
      check_mask(masks, length, bits_set, name);
      pass_on_mask(masks, length, pairs, second_masks);
    }
  }
}

Bytes expand_record(RecordFormat format, const RecordShape& shape, const std::uint8_t* values,
                    BitReader& masks) {
  Bytes sets(2 * shape.set_bytes());
  BitString second_masks;
  unpack_record(format, shape, values, masks, sets.data(), second_masks);

  const std::size_t width = size_of(shape.dtype);
  Bytes dense(2 * shape.m * width);
  BitReader reader(second_masks.bytes());
  for (std::size_t set = 0; set < 2; ++set) {
    place_set(shape, reader, [&](std::size_t slot, std::size_t position) {
      std::memcpy(&dense[(set * shape.m + position) * width], &sets[(set * shape.n + slot) * width],
                  width);
    });
  }
  return dense;
}

}  // namespace lacuna

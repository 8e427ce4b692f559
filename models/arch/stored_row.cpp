#include "models/arch/stored_row.h"

#include <algorithm>

#include "models/arch/number_codes.h"

namespace lacuna {
namespace {

bool has_row_scales(const Codes& codes) { return codes.scales && !codes.scales->shared; }

std::size_t group_of_row(const Codes& codes, std::size_t columns) {
  return has_row_scales(codes) && codes.scales->group > 0 ? codes.scales->group
                                                          : std::max<std::size_t>(columns, 1);
}

}  // namespace

std::size_t stored_row_bytes(const Codes& codes, std::size_t columns) {
  const std::size_t group = group_of_row(codes, columns);
  return columns / group * bytes_of(codes.dtype, group) + bytes_of(codes.dtype, columns % group) +
         (has_row_scales(codes) ? ceil_div(columns, group) * scales_bytes(codes, 1) : 0);
}

void append_row(const Codes& codes, const std::uint8_t* values, std::size_t columns,
                const Scale* scales, Bytes& stored) {
  const std::size_t group = group_of_row(codes, columns);
  for (std::size_t first = 0; first < columns; first += group) {
    const std::size_t count = std::min(group, columns - first);
    const std::size_t start = stored.size();
    stored.insert(stored.end(), values + first * size_of(codes.dtype),
                  values + (first + count) * size_of(codes.dtype));
    if (bits_of(codes.dtype) == 4) {
      pack_nibbles(&stored[start], count, &stored[start]);
      stored.resize(start + bytes_of(codes.dtype, count));
    }
    if (has_row_scales(codes)) {
      append_scales(codes, scales++, 1, stored);
    }
  }
}

void widen_row(const Codes& codes, const std::uint8_t* stored, std::size_t columns, Scale shared,
               float* values) {
  if (!is_code_type(codes.dtype)) {
    for (std::size_t column = 0; column < columns; ++column) {
      values[column] = static_cast<float>(load_number(codes.dtype, stored, column));
    }
    return;
  }
  thread_local Bytes unpacked;
  const std::size_t group = group_of_row(codes, columns);
  for (std::size_t first = 0; first < columns; first += group) {
    const std::size_t count = std::min(group, columns - first);
    const std::uint8_t* own = stored;
    stored += bytes_of(codes.dtype, count);
    if (bits_of(codes.dtype) == 4) {
      unpacked.resize(count);
      unpack_nibbles(codes.dtype, own, count, unpacked.data());
      own = unpacked.data();
    }
    Scale scale = shared;
    if (has_row_scales(codes)) {
      read_scales(codes, stored, 1, &scale);
      stored += scales_bytes(codes, 1);
    }
    widen_codes(codes.dtype, own, count, scale, values + first);
  }
}

}  // namespace lacuna

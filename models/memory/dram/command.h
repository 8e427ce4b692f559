#pragma once

#include <cstddef>
#include <cstdint>

#include "models/arch/quantities.h"

namespace lacuna::dram {

// What one request reads or writes of one 64-byte line: a burst, or two.
struct Transfer {
  std::uint64_t arrival = 0;  // Its number in the order of arrival.
  std::uint32_t row = 0;
  std::uint32_t request = 0;  // The caller's own.
  std::uint16_t line = 0;     // Within the row.
  std::uint8_t burst = 0;     // The next one, within the line.
  std::uint8_t bursts = 1;    // That are left, with it.
  bool write = false;

  bool same_line(const Transfer& other) const { return row == other.row && line == other.line; }
};

enum Kind : std::uint8_t { kRead, kWrite, kActivate, kPrecharge, kRefresh };
constexpr std::size_t kKinds = 5;

struct Command {
  Cycle cycle = kNever;  // Its first on the command bus.
  Kind kind = kRefresh;
  std::uint8_t pseudo_channel = 0;
  bool row_hit = false;    // A read or write that is not the first since its row was opened.
  bool closes = false;     // A read or write with an automatic precharge.
  std::uint32_t bank = 0;  // For a refresh, the first of its banks.
  Transfer transfer;       // What a read, a write or an activate is for, as it was before.

  bool moves_data() const { return kind <= kWrite; }
  bool ends_transfer() const { return moves_data() && transfer.bursts == 1; }
};

}  // namespace lacuna::dram

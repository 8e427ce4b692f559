#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "models/arch/parameters/dram.h"

namespace lacuna::dram {

struct Place {
  std::uint32_t channel = 0;  // Of the data bus: by channel, then pseudo channel.
  std::uint32_t bank = 0;     // Numbered through that bus: by rank, then group, then bank.
  std::uint32_t row = 0;
  std::uint32_t column = 0;  // The line within the row.
};

// Reads a line's number as digits: its place among the interleaved bytes, and above that one for
// each field of the mapping. A field's base is its count, which need not be a power of two.
class AddressMap {
 public:
  explicit AddressMap(const DramParameters& parameters);

  Place locate(std::uint64_t line) const;

  // From the place of the line before `line` to its own.
  void advance(Place& place, std::uint64_t line) const {
    if (++place.column % within_.base == 0) {
      place = locate(line);
    }
  }

 private:
  struct Digit {
    std::uint64_t weight = 1;
    std::uint64_t base = 1;
    int shift = 0;
  };

  template <bool kBinary>
  Place locate_in(std::uint64_t line) const;

  std::uint32_t groups_;
  std::uint32_t banks_;
  bool bank_hash_;
  bool channel_hash_;
  Digit within_;
  std::array<Digit, 6> digits_;
  Digit above_channel_;
  bool binary_ = false;
};

}  // namespace lacuna::dram

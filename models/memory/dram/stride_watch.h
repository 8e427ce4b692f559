#pragma once

#include <array>
#include <cstdint>

#include "models/memory/dram/address_map.h"

namespace lacuna::dram {

// Watches the lines that enter one controller in one direction. It has no effect on them.
class StrideWatch {
 public:
  // Whether the line is for the bank of one of the last two, without going on from the later.
  bool returns_to_bank(const Place& place) {
    const Place& same = last_[last_[0].bank == place.bank ? 0 : 1];
    const bool returns =
        same.bank == place.bank && (same.row != place.row || place.column - same.column > 1);
    last_[1] = last_[0];
    last_[0] = place;
    return returns;
  }

 private:
  static constexpr Place kNowhere{.bank = UINT32_MAX};

  std::array<Place, 2> last_{kNowhere, kNowhere};
};

}  // namespace lacuna::dram

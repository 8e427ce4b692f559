#pragma once

#include <algorithm>
#include <cstddef>

#include "models/arch/quantities.h"
#include "software/compiler/interval.h"

namespace lacuna::compiler {

// The groups of scales that some positions of a row reach into. A `group` of 0 is the whole row.
inline Interval scale_groups(Interval positions, std::size_t group, std::size_t length) {
  return group == 0
             ? Interval{0, 1}
             : Interval{positions.first / group, ceil_div(std::min(positions.end, length), group)};
}

// The most that any one block of a row does. The widener has to hold as many.
inline std::size_t groups_in_a_block(std::size_t inputs, std::size_t group, std::size_t length) {
  std::size_t most = 0;
  for (std::size_t first = 0; first < length; first += inputs) {
    most = std::max(most, scale_groups({first, first + inputs}, group, length).size());
  }
  return most;
}

}  // namespace lacuna::compiler

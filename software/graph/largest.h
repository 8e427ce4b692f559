#pragma once

#include <cstddef>
#include <functional>
#include <span>

namespace lacuna {

// Which of many magnitudes are the largest. Of equal ones, the earlier are.
struct Largest {
  bool holds(double magnitude, std::size_t index) const {
    return magnitude > threshold || (magnitude == threshold && index < end_of_ties);
  }

  double threshold = -1;
  std::size_t end_of_ties = 0;
};

// Shows all the magnitudes to a visitor, in order and a part at a time. None is negative or a NaN.
using MagnitudeScan = std::function<void(const std::function<void(std::span<const double>)>&)>;

// The largest `keep` of `count`. It holds at most `most_held` of them, and scans them once more for
// each 21 of their leading bits that it takes to single out so few.
Largest find_largest(const MagnitudeScan& scan, std::size_t count, std::size_t keep,
                     std::size_t most_held = 1 << 21);

}  // namespace lacuna

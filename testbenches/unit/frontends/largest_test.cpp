#include "software/graph/largest.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "models/arch/random.h"

namespace lacuna {
namespace {

TEST(LargestMagnitudes, AreThoseOfAStableSortHoweverFewAreHeld) {
  Random random(1);
  std::vector<double> values{0, 0, HUGE_VAL, 5e-324};
  while (values.size() < 200) {  // Ties, and neighbours that differ in each of the three digits.
    values.push_back(1 + std::ldexp(random.below(4), -5 - 23 * static_cast<int>(random.below(3))));
  }
  std::vector<std::size_t> order(values.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) { return values[index]; });
  const MagnitudeScan in_two_parts = [&](const auto& visit) {
    visit(std::span(values).first(70));
    visit(std::span(values).subspan(70));
  };
  for (const std::size_t most_held : {0, 30, 200}) {
    for (const std::size_t keep : {0, 1, 37, 90, 170, 199, 200}) {
      const Largest largest = find_largest(in_two_parts, values.size(), keep, most_held);
      for (std::size_t rank = 0; rank < order.size(); ++rank) {
        ASSERT_EQ(largest.holds(values[order[rank]], order[rank]), rank < keep)
            << keep << " kept, " << most_held << " held";
      }
    }
  }
}

}  // namespace
}  // namespace lacuna

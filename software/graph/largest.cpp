#include "software/graph/largest.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace lacuna {
namespace {

// Magnitudes are ordered as their bits are, so the first to go is found digit by digit.
class RadixSelection {
 public:
  RadixSelection(const MagnitudeScan& scan, std::size_t count, std::size_t keep)
      : scan_(scan), candidates_(count), keep_(keep) {}

  Largest select(std::size_t most_held) {
    while (candidates_ > most_held && open_bits_ > 0) {
      settle_a_digit();
    }
    return open_bits_ > 0 ? among_few() : among_equals();
  }

 private:
  static constexpr int kDigitBits = 21;

  // Calls visit(bits, index) for those that begin with the settled digits.
  template <class Visit>
  void for_each_candidate(const Visit& visit) const {
    std::size_t index = 0;
    scan_([&](std::span<const double> part) {
      for (const double magnitude : part) {
        if (const auto bits = std::bit_cast<std::uint64_t>(magnitude);
            bits >> open_bits_ == settled_) {
          visit(bits, index);
        }
        ++index;
      }
    });
  }

  void settle_a_digit() {
    const int below = open_bits_ - kDigitBits;
    std::vector<std::size_t> counts(std::size_t{1} << kDigitBits);
    for_each_candidate([&](std::uint64_t bits, std::size_t /*index*/) {
      ++counts[(bits >> below) & ((1 << kDigitBits) - 1)];
    });
    std::size_t digit = counts.size() - 1;
    for (; digit > 0 && counts[digit] <= keep_; --digit) {
      keep_ -= counts[digit];
    }
    candidates_ = counts[digit];
    settled_ = settled_ << kDigitBits | digit;
    open_bits_ = below;
  }

  Largest among_few() const {
    std::vector<std::pair<std::uint64_t, std::size_t>> ranked;
    ranked.reserve(candidates_);
    for_each_candidate(
        [&](std::uint64_t bits, std::size_t index) { ranked.emplace_back(~bits, index); });
    std::nth_element(ranked.begin(), ranked.begin() + keep_, ranked.end());
    return {std::bit_cast<double>(~ranked.at(keep_).first), ranked[keep_].second};
  }

  Largest among_equals() const {
    Largest largest{std::bit_cast<double>(settled_)};
    std::size_t seen = 0;
    for_each_candidate([&](std::uint64_t /*bits*/, std::size_t index) {
      largest.end_of_ties = seen++ == keep_ ? index : largest.end_of_ties;
    });
    return largest;
  }

  const MagnitudeScan& scan_;
  std::size_t candidates_;
  std::size_t keep_;  // Of the candidates.
  std::uint64_t settled_ = 0;
  int open_bits_ = 63;
};

}  // namespace

Largest find_largest(const MagnitudeScan& scan, std::size_t count, std::size_t keep,
                     std::size_t most_held) {
  return keep >= count ? Largest{} : RadixSelection(scan, count, keep).select(most_held);
}

}  // namespace lacuna

#pragma once

#include "software/graph/seeded.h"

namespace lacuna {

// Numbers below `count`, of which the k-th most frequent has a chance in proportion to k^-exponent.
class Zipf {
 public:
  // `random` scatters the frequent ones.
  Zipf(std::uint64_t count, double exponent, Random& random);

  std::uint64_t draw(Random& random) const;

 private:
  std::uint64_t count_;
  double exponent_;
  std::uint64_t first_;
  std::uint64_t stride_;
};

// Integers of the seeding's range, of which the k-th most frequent has a chance in proportion to
// k^-exponent. The frequent ones are scattered over the range.
Source seeded_zipf(const Seeding& seeding, const Shape& shape, double exponent);

}  // namespace lacuna

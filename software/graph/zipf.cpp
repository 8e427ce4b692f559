#include "software/graph/zipf.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace lacuna {
namespace {

// A rank from 1 to `count`, without a table. Rank 1 has a box of its own, and rank k the strip of
// x^-s from k - 1 to k. That is never too low, and a draw is kept by the share that it is too high.
std::uint64_t draw_rank(Random& random, double count, double exponent) {
  const double power = 1 - exponent;
  const double tail = power == 0 ? std::log(count) : std::expm1(power * std::log(count)) / power;
  for (;;) {
    const double area = random.fraction() * (1 + tail) - 1;
    if (area <= 0) {
      return 1;
    }
    const double x = std::exp(power == 0 ? area : std::log1p(power * area) / power);
    const double rank = std::min(std::ceil(x), count);
    if (random.fraction() < std::pow(x / rank, exponent)) {
      return static_cast<std::uint64_t>(rank);
    }
  }
}

Tensor draw_zipf(Seeding seeding, const Shape& shape, double exponent) {
  const auto [low, high] = seeding.range.value_or(std::array{0.0, 0.0});
  const Zipf zipf(static_cast<std::uint64_t>(high - low) + 1, exponent, seeding.random);
  Tensor tensor = Tensor::zeros(DType::kFp64, shape);
  for (double& value : tensor.as<double>()) {
    value = low + static_cast<double>(zipf.draw(seeding.random));
  }
  return convert(tensor, seeding.dtype);
}

}  // namespace

Zipf::Zipf(std::uint64_t count, double exponent, Random& random)
    : count_(count),
      exponent_(exponent),
      first_(random.below(count)),
      stride_(static_cast<std::uint64_t>(static_cast<double>(count) / std::numbers::phi)) {
  while (std::gcd(stride_, count) != 1) {
    ++stride_;
  }
}

std::uint64_t Zipf::draw(Random& random) const {
  const __uint128_t rank = draw_rank(random, static_cast<double>(count_), exponent_);
  return (first_ + rank * stride_) % count_;
}

Source seeded_zipf(const Seeding& seeding, const Shape& shape, double exponent) {
  check_shape(shape);
  return {seeding.dtype, shape, [=] { return draw_zipf(seeding, shape, exponent); }};
}

}  // namespace lacuna

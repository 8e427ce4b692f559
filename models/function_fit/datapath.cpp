#include "models/function_fit/datapath.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <utility>

namespace lacuna {
namespace {

constexpr std::uint64_t kTopBit = std::uint64_t{1} << 63;
constexpr int kFractionBits = 52;  // The scaled argument is held in an fp64.
constexpr int kExponentBias = 1023;

std::uint64_t high_product(std::uint64_t a, std::uint64_t b) {
  return static_cast<std::uint64_t>(static_cast<__uint128_t>(a) * b >> 64);
}

}  // namespace

double fit_scaled(double x, double scale) {
  constexpr int kCutBits = kFractionBits + 1 - 40;
  constexpr std::uint64_t kFraction = (std::uint64_t{1} << kFractionBits) - 1;
  const auto cut = [](double value) {
    return std::bit_cast<double>(std::bit_cast<std::uint64_t>(value) >> kCutBits << kCutBits);
  };
  const double factor = cut(scale);
  const double product = x * factor;
  if ((std::bit_cast<std::uint64_t>(factor) & kFraction) == 0 || !std::isfinite(product)) {
    return product;
  }
  // The fp64 product may have been rounded up to just where the cut is.
  const bool rounded_up = cut(product) == product && std::fma(x, factor, -product) * product < 0;
  return cut(rounded_up ? std::nextafter(product, 0.0) : product);
}

FitDatapath::FitDatapath(const FitShape& shape, ByteView table)
    : shape_(shape),
      low_(static_cast<std::uint64_t>(std::ldexp(shape.low, shape.bits - shape.t))),
      values_{{kTopBit, 0}} {
  const auto width =
      static_cast<std::uint64_t>(std::ldexp(shape.high, shape.bits - shape.t)) - low_;
  const int shift = 62 + std::bit_width(width) - std::bit_width(shape.segments);
  segments_per_x1_ = static_cast<std::uint64_t>(
      ((static_cast<__uint128_t>(shape.segments) << shift) + width - 1) / width);
  position_shift_ = shift - shape.bits;

  FitTable decoded = FitTable::decode(shape, table);
  coefficients_ = std::move(decoded.coefficients);
  for (std::size_t key = 0; key < shape.keys; ++key) {
    const auto word = static_cast<std::uint64_t>(decoded.values.words[key]);
    values_.push_back({kTopBit | word << (64 - shape.bits), decoded.values.exponents[key]});
  }
}

FitSplit FitDatapath::split(double x) const {
  const double magnitude = std::abs(x);
  if (!(magnitude >= std::numeric_limits<float>::min() && magnitude < shape_.limit)) {
    return {};
  }
  const auto fields = std::bit_cast<std::uint64_t>(magnitude);
  const int exponent = static_cast<int>(fields >> kFractionBits) - kExponentBias;
  const std::uint64_t significand = kTopBit | fields << (63 - kFractionBits);
  const int shift = 62 - shape_.bits + shape_.t - exponent;  // Leaves one bit to round by.
  const std::uint64_t y = ((significand >> 1 >> std::min(shift - 1, 63)) + 1) >> 1;

  const bool direct = std::clamp(magnitude, shape_.low, shape_.high) == magnitude;
  const std::int64_t key = (direct ? 0 : -1) & (static_cast<std::int64_t>(y >> shape_.bits) - 1);
  return {direct ? FitPath::kDirect : FitPath::kSplit, std::signbit(x),
          y - (static_cast<std::uint64_t>(key) << shape_.bits), key};
}

// Horner's rule in fixed point, with each product rounded.
inline FitDatapath::Wide FitDatapath::fit(std::uint64_t x1) const {
  const int bits = shape_.bits;
  const auto position = static_cast<std::uint64_t>(
      static_cast<__uint128_t>(x1 - low_) * segments_per_x1_ >> position_shift_);
  const std::size_t segment = std::min<std::size_t>(position >> bits, shape_.segments - 1);
  const auto twice_along = static_cast<std::int64_t>(2 * (position - (segment << bits)));
  const std::int64_t u = (twice_along - (std::int64_t{1} << bits)) << (61 - bits);

  const std::int64_t* coefficient = &coefficients_.words[segment * (shape_.degree + 1)];
  std::int64_t sum = *coefficient;
  for (std::size_t left = shape_.degree; left > 0; --left) {
    const auto twice_product =
        static_cast<std::int64_t>(static_cast<__int128_t>(sum << 4) * u >> 64);
    sum = ((twice_product + 1) >> 1) + *++coefficient;
  }
  const auto positive = static_cast<std::uint64_t>(std::max<std::int64_t>(sum, 1));
  const int zeros = std::countl_zero(positive);
  return {positive << zeros, coefficients_.exponents[segment] + 64 - bits - zeros};
}

// To fit.bits, ties away from zero. The significand may lack its top bit.
inline FitDatapath::Wide FitDatapath::rounded(Wide value) const {
  const int short_by = value.significand < kTopBit ? 1 : 0;
  const std::uint64_t kept = ((value.significand >> (63 - short_by - shape_.bits)) + 1) >> 1;
  return {kTopBit | kept << (64 - shape_.bits),
          value.exponent - short_by + static_cast<std::int64_t>(kept >> shape_.bits)};
}

inline FitDatapath::Wide FitDatapath::multiply(Wide a, Wide b) const {
  return rounded({high_product(a.significand, b.significand), a.exponent + b.exponent + 1});
}

inline FitDatapath::Wide FitDatapath::reciprocal(Wide value) const {
  const auto quotient = static_cast<std::uint64_t>((__uint128_t{1} << 126) / value.significand);
  return rounded({quotient, -value.exponent});
}

double FitDatapath::special(double x) const {
  if (std::isnan(x)) {
    return std::numeric_limits<double>::quiet_NaN();
  }
  if (std::abs(x) < shape_.limit) {
    return 1;
  }
  return (x > 0) == (shape_.log_base > 0) ? std::numeric_limits<double>::infinity() : 0;
}

double FitDatapath::narrowed(Wide value) {
  const auto exponent = std::clamp<std::int64_t>(value.exponent, -200, 200) + kExponentBias;
  return round_to_fp32(std::bit_cast<double>(static_cast<std::uint64_t>(exponent) << kFractionBits |
                                             value.significand << 1 >> (64 - kFractionBits)));
}

// A loop for each stage lets the host overlap the lanes, which one long loop would not.
[[gnu::flatten]] FitPaths FitDatapath::evaluate(Lanes lanes) {
  FitPaths paths;
  work_.resize(std::max(work_.size(), lanes.size()));
  negatives_.resize(work_.size());
  std::size_t fitted = 0;
  for (double& lane : lanes) {
    const FitSplit x = split(lane);
    if (x.path == FitPath::kSpecial) {
      lane = special(lane);
      continue;
    }
    const std::size_t is_split = x.path == FitPath::kSplit ? 1 : 0;
    work_[fitted++] = {&lane, x.x1, is_split * (x.key - shape_.first_key + 1), x.negative};
    paths.split += is_split;
  }
  paths.direct = fitted - paths.split;

  const std::span work(work_.data(), fitted);
  for (Element& element : work) {
    element.power = fit(element.x1);
  }
  for (Element& element : work) {
    element.power = multiply(element.power, values_[element.entry]);
    negatives_[paths.reciprocal] = &element.power;
    paths.reciprocal += element.negative ? 1 : 0;
  }
  for (Wide* power : std::span(negatives_.data(), paths.reciprocal)) {
    *power = reciprocal(*power);
  }
  for (const Element& element : work) {
    *element.lane = narrowed(element.power);
  }
  return paths;
}

}  // namespace lacuna

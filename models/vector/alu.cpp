#include "models/vector/alu.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <utility>

namespace lacuna {
namespace {

// std::max keeps its first argument if either is a NaN.
double lane_max(double a, double b) {
  const double larger = std::max(a, b);
  return std::isnan(b) ? b : larger;
}

double lane_min(double a, double b) { return -lane_max(-a, -b); }

// The bit after the point decides whether the significand is halved.
double lane_exponent(double x) {
  const double exponent = std::logb(x);
  return std::isfinite(exponent) && std::ldexp(std::abs(x), -std::ilogb(x)) >= 1.5 ? exponent + 1
                                                                                   : exponent;
}

double lane_significand(double x) {
  if (x < 0 || std::isnan(x)) {
    return std::numeric_limits<double>::quiet_NaN();
  }
  const double exponent = lane_exponent(x);
  return std::isfinite(exponent) ? std::ldexp(x, -static_cast<int>(exponent)) : 1;
}

}  // namespace

void LaneAlus::load_constants(const LaneProgram& program) {
  for (const auto& [target, value] : program.constants) {
    std::ranges::fill(at(target, lanes_), program.wide ? value : round_to_fp32(value));
  }
}

// The sum, product or quotient of two fp32 values, rounded to fp64 and then to fp32, is the one
// that IEEE 754 gives in fp32. That does not hold for a multiply-add.
void LaneAlus::execute(const LaneProgram::Step& step, bool wide, std::size_t lanes) {
  const Lanes target = at(step.target, lanes);
  const ConstLanes a = at(step.sources[0], lanes);
  const ConstLanes b = at(step.sources[1], lanes);
  const ConstLanes c = at(step.sources[2], lanes);
  const auto each = [&](auto function) {
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      const double value = function(a[lane], b[lane], c[lane]);
      target[lane] = wide ? value : round_to_fp32(value);
    }
  };
  switch (step.opcode) {
    case Opcode::kAdd:
      return each([](double x, double y, double) { return x + y; });
    case Opcode::kSub:
      return each([](double x, double y, double) { return x - y; });
    case Opcode::kMul:
      return each([](double x, double y, double) { return x * y; });
    case Opcode::kDiv:
      return each([](double x, double y, double) { return x / y; });
    case Opcode::kMax:
      return each([](double x, double y, double) { return lane_max(x, y); });
    case Opcode::kMin:
      return each([](double x, double y, double) { return lane_min(x, y); });
    case Opcode::kMulAdd:
      return wide ? each([](double x, double y, double z) { return std::fma(x, y, z); })
                  : each([](float x, float y, float z) { return std::fma(x, y, z); });
    case Opcode::kRsqrt:
      return each([](double x, double, double) { return 1 / std::sqrt(x); });
    case Opcode::kAbs:
      return each([](double x, double, double) { return std::abs(x); });
    case Opcode::kSelect:
      return each([](double x, double y, double z) { return x < 0 ? y : z; });
    case Opcode::kWhere:
      return each([](double x, double y, double z) { return x != 0 ? y : z; });
    case Opcode::kLess:
      return each([](double x, double y, double) { return x < y ? 1.0 : 0.0; });
    case Opcode::kLessEqual:
      return each([](double x, double y, double) { return x <= y ? 1.0 : 0.0; });
    case Opcode::kEqual:
      return each([](double x, double y, double) { return x == y ? 1.0 : 0.0; });
    case Opcode::kRound:
      return each([](double x, double, double) { return std::rint(x); });
    case Opcode::kFloor:
      return each([](double x, double, double) { return std::floor(x); });
    case Opcode::kCeil:
      return each([](double x, double, double) { return std::ceil(x); });
    case Opcode::kTrunc:
      return each([](double x, double, double) { return std::trunc(x); });
    case Opcode::kQuotient:
      return each([&](double x, double y, double) {
        return std::trunc(wide ? x / y : round_to_fp32(x / y));
      });
    case Opcode::kSqrt:
      return each([](double x, double, double) { return std::sqrt(x); });
    case Opcode::kExponent:
      return each([](double x, double, double) { return lane_exponent(x); });
    case Opcode::kSignificand:
      return each([](double x, double, double) { return lane_significand(x); });
    default:
      break;
  }
  for (const DType dtype : kLaneTypes) {
    if (step.opcode == conversion_to(dtype)) {
      converted_.resize(lanes * size_of(dtype));
      pack_lanes(a, dtype, converted_.data());
      unpack_lanes(converted_.data(), dtype, wide, target);
    }
  }
}

void LaneAccumulators::add(Fold::Kind kind, ConstLanes values) {
  const std::size_t begun = std::min(used_, values.size());
  const auto held = values_.begin();
  if (kind == Fold::Kind::kSum) {
    std::transform(held, held + begun, values.begin(), held, std::plus<>());
  } else {
    std::transform(held, held + begun, values.begin(), held,
                   [](double a, double b) { return lane_max(a, b); });
  }
  std::copy(values.begin() + begun, values.end(), held + begun);
  used_ = std::max(used_, values.size());
}

// Across a row, the lanes are combined by a tree that halves them.
ConstLanes LaneAccumulators::finish(const Fold& fold) {
  while (fold.across_row && used_ > 1) {
    const std::size_t upper = used_ / 2;
    used_ -= upper;
    add(fold.kind, {&values_[used_], upper});
  }
  const Lanes folded(values_.data(), std::exchange(used_, 0));
  for (double& value : folded) {
    value /= fold.divisor;
  }
  return folded;
}

}  // namespace lacuna

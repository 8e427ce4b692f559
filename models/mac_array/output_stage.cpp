#include "models/mac_array/output_stage.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <limits>

#include "models/arch/array_formats.h"
#include "models/arch/number_codes.h"
#include "models/arch/parameters/weight_path.h"
#include "models/kernel/lanes.h"

namespace lacuna {
namespace {

template <class Sum, class Bias, class Wide>
void adjust_sums(const OutputStage& stage, const std::uint8_t* sums, const std::uint8_t* bias,
                 const std::uint8_t* scales, Lanes lanes) {
  using Limits = std::numeric_limits<Wide>;
  const auto scale = static_cast<Wide>(stage.scale);
  const Wide floor = stage.relu ? 0 : -Limits::infinity();
  for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
    const Wide offset = bias != nullptr ? load<Bias>(bias, lane) : 0;
    const Wide value =
        (load<Sum>(sums, lane) + offset) * (scales != nullptr ? load<float>(scales, lane) : scale);
    lanes[lane] = std::isnan(value) ? Limits::quiet_NaN() : std::max(value, floor);
  }
}

// It is added after the rounding, which would otherwise break ties towards another neighbour.
void add_zero_point(const OutputStage& stage, Lanes lanes) {
  const double zero = load_number(stage.dtype, &stage.zero_point);
  for (double& value : lanes) {
    value = (std::isnan(value) ? 0 : std::rint(value)) + zero;
  }
}

// What is left of values that are stored as `dtype`, and loaded again.
void convert_lanes(Lanes lanes, DType dtype, bool integers) {
  std::array<std::uint8_t, 4 * kWidestArray> stored;
  pack_lanes(lanes, dtype, stored.data());
  unpack_lanes(stored.data(), dtype, integers, lanes);
}

void finish_lanes(const OutputStage& stage, const Finish& finish, const std::uint8_t* residual,
                  Lanes lanes) {
  const bool integers = stage.finishes_integers();
  const DType arithmetic = integers ? DType::kInt32 : DType::kFp32;
  convert_lanes(lanes, stage.dtype, integers);
  if (finish.residual) {
    std::array<double, kWidestArray> addends;
    unpack_lanes(residual, finish.residual->dtype, integers, {addends.data(), lanes.size()});
    std::transform(lanes.begin(), lanes.end(), addends.begin(), lanes.begin(), std::plus<>());
    convert_lanes(lanes, arithmetic, integers);
  }
  std::array bounds{finish.low, finish.high};
  convert_lanes(bounds, arithmetic, integers);
  for (double& value : lanes) {
    value = std::isnan(value) ? std::numeric_limits<double>::quiet_NaN()
                              : std::min(std::max(value, bounds[0]), bounds[1]);
  }
}

}  // namespace

void finish_sums(const OutputStage& stage, DType operands, const std::uint8_t* sums,
                 const std::uint8_t* bias, std::uint8_t* results, const std::uint8_t* residual,
                 const std::uint8_t* scales) {
  std::array<double, kWidestArray> values;
  const Lanes lanes(values.data(), stage.outputs);
  if (!is_integer(operands)) {
    adjust_sums<float, float, float>(stage, sums, bias, scales, lanes);
  } else if (stage.float_bias) {
    adjust_sums<std::int32_t, float, double>(stage, sums, bias, scales, lanes);
  } else {
    adjust_sums<std::int32_t, std::int32_t, double>(stage, sums, bias, scales, lanes);
  }
  if (stage.zero_point != 0 && is_byte_integer(stage.dtype)) {
    add_zero_point(stage, lanes);
  }
  if (stage.finish) {
    finish_lanes(stage, *stage.finish, residual, lanes);
  }
  pack_lanes(lanes, stage.written_dtype(), results);
}

}  // namespace lacuna

#include "models/kernel/lanes.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

#include "models/arch/errors.h"
#include "models/arch/number_codes.h"
#include "models/arch/round_to_odd.h"

namespace lacuna {
namespace {

template <class T, class Widen>
void unpack_as(const std::uint8_t* __restrict bytes, Lanes lanes, Widen widen) {
  for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
    lanes[lane] = widen(load<T>(bytes, lane));
  }
}

template <class Narrow>
void pack_as(ConstLanes lanes, std::uint8_t* __restrict bytes, Narrow narrow) {
  for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
    store(bytes, lane, narrow(lanes[lane]));
  }
}

// Adding 1.5 * 2^52 rounds to a whole number, and leaves it in the low bits.
template <class Integer>
Integer saturate_lane(double value) {
  using Limits = std::numeric_limits<Integer>;
  const double number = value == value ? value : 0;  // NOLINT(misc-redundant-expression)
  const double bounded = std::min<double>(std::max<double>(number, Limits::min()), Limits::max());
  return static_cast<Integer>(std::bit_cast<std::int64_t>(bounded + 0x1.8p52));
}

// The lanes address whole bytes, and have no scales.
bool is_lane_type(DType dtype) {
  return dtype == DType::kFp16 || dtype == DType::kUint8 || dtype == DType::kFp8E4m3 ||
         dtype == DType::kFp8E5m2;
}

[[noreturn]] void refuse_lane_type(DType dtype) {
  throw HardwareFault("its lanes cannot hold {}", name_of(dtype));
}

}  // namespace

void unpack_lanes(const std::uint8_t* bytes, DType dtype, bool wide, Lanes lanes) {
  const auto exactly = [](auto value) -> double { return value; };
  switch (dtype) {
    case DType::kInt8:
      return unpack_as<std::int8_t>(bytes, lanes, exactly);
    case DType::kInt32:
      return wide ? unpack_as<std::int32_t>(bytes, lanes, exactly)
                  : unpack_as<std::int32_t>(bytes, lanes, [](float value) { return value; });
    case DType::kBf16:
      return unpack_as<std::uint16_t>(bytes, lanes, [](auto bits) { return from_bf16(bits); });
    case DType::kFp32:
      return unpack_as<float>(bytes, lanes, exactly);
    case DType::kInt64:
      return unpack_as<std::int64_t>(bytes, lanes, [&](std::int64_t value) {
        const double narrow = saturate_lane<std::int32_t>(static_cast<double>(value));
        return wide ? narrow : round_to_fp32(narrow);
      });
    case DType::kFp64:
      return unpack_as<double>(bytes, lanes, round_to_fp32);
    default:
      if (!is_lane_type(dtype)) {
        refuse_lane_type(dtype);
      }
      for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
        lanes[lane] = load_number(dtype, bytes, lane);
      }
  }
}

void pack_lanes(ConstLanes lanes, DType dtype, std::uint8_t* bytes) {
  switch (dtype) {
    case DType::kInt8:
      return pack_as(lanes, bytes, [](double value) { return saturate_lane<std::int8_t>(value); });
    case DType::kInt32:
      return pack_as(lanes, bytes, [](double value) { return saturate_lane<std::int32_t>(value); });
    case DType::kBf16:
      return pack_as(lanes, bytes, [](double value) { return to_bf16(round_to_odd(value)); });
    case DType::kFp32:
      return pack_as(lanes, bytes, [](float value) { return value; });
    default:
      if (!is_lane_type(dtype)) {
        refuse_lane_type(dtype);
      }
      for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
        store_number(dtype, bytes, lane, lanes[lane]);
      }
  }
}

}  // namespace lacuna

#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "models/arch/codes.h"
#include "software/graph/workload.h"

namespace lacuna {

// The codes and scales of an fp32 constant, in rows along which a product reduces. Those are the
// last axis; or of four axes [N, C, R, S], (r, s, c); or `by_columns`, the last axis but one.
struct Quantised {
  static constexpr std::size_t kScaleBytes = sizeof(float) + 1;

  static Scale scale_at(const std::uint8_t* scales, std::size_t group) {
    return {load<float>(scales + group * kScaleBytes), scales[group * kScaleBytes + sizeof(float)]};
  }

  std::size_t group() const { return codes.scales->group > 0 ? codes.scales->group : positions; }
  std::size_t groups() const { return ceil_div(positions, group()); }
  std::size_t row_bytes() const { return positions + groups() * kScaleBytes; }

  Codes codes;
  bool by_columns = false;
  std::size_t positions = 0;

  // A matrix of bytes. Each row has a byte for each code, as codes.h stores it, and then its
  // scales.
  std::shared_ptr<Constant> rows;
};

}  // namespace lacuna

#pragma once

#include <cstddef>

#include "software/graph/source.h"

namespace lacuna {

// Each 8-bit code of constant weights XOR its zero point, so that a weight which stands for 0 is 0
// and can be left out of its tile. There is one zero point, or one for each place on `axis`.
Source relative_codes(const TensorSpec& weights, const TensorSpec& zero_points, std::size_t axis);

}  // namespace lacuna

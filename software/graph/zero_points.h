#pragma once

#include <cstddef>

#include "software/graph/prune.h"
#include "software/graph/source.h"

namespace lacuna {

// Each 8-bit code of constant weights XOR its zero point, so that a weight which stands for 0 is 0
// and can be left out of its tile. There is one zero point, or one for each place on `axis`.
Source relative_codes(const TensorSpec& weights, const TensorSpec& zero_points, std::size_t axis);

// Which of some codes are to stand for 0.
struct CodedZeros {
  bool at_code_zero = false;  // Those that are 0, as seeding leaves them.
  Sparsity prune;             // Then those that this rule takes of the values, code - zero point.
};

// The 8-bit codes, with their zero point in those places.
Source with_coded_zeros(const TensorSpec& codes, const TensorSpec& zero_points, std::size_t axis,
                        const CodedZeros& zeros);

}  // namespace lacuna

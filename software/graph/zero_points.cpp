#include "software/graph/zero_points.h"

#include <span>

namespace lacuna {

Source relative_codes(const TensorSpec& weights, const TensorSpec& zero_points, std::size_t axis) {
  const auto make = [weights, zero_points, axis]() -> Values {
    Tensor codes = *weights.constant->dense();
    const Bytes zeros = zero_points.constant->dense()->bytes;
    const std::size_t run = element_count(std::span(codes.shape).subspan(axis + 1));
    for (std::size_t index = 0; index < codes.bytes.size(); ++index) {
      codes.bytes[index] ^= zeros[index / run % zeros.size()];
    }
    return codes;
  };
  return {weights.dtype, weights.shape, make};
}

}  // namespace lacuna

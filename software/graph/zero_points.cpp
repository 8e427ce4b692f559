#include "software/graph/zero_points.h"

#include <cstdint>
#include <functional>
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

Source with_coded_zeros(const TensorSpec& codes, const TensorSpec& zero_points, std::size_t axis,
                        const CodedZeros& zeros) {
  const auto make = [codes, zero_points, axis, zeros]() -> Values {
    const Tensor points =
        convert(convert(*zero_points.constant->dense(), codes.dtype), DType::kInt32);
    const std::size_t run = element_count(std::span(codes.shape).subspan(axis + 1));
    const auto change_each = [&](Tensor tensor, const auto& change) {
      const std::span<std::int32_t> all = tensor.as<std::int32_t>();
      for (std::size_t index = 0; index < all.size(); ++index) {
        all[index] = change(all[index], points.as<std::int32_t>()[index / run % points.size()]);
      }
      return tensor;
    };
    Tensor values = change_each(convert(*codes.constant->dense(), DType::kInt32),
                                [&](std::int32_t code, std::int32_t point) {
                                  return zeros.at_code_zero && code == 0 ? 0 : code - point;
                                });
    codes.constant->release();
    values = to_dense(pruned(source_of(std::move(values)), zeros.prune).make(), DType::kInt32);
    return convert(change_each(std::move(values), std::plus()), codes.dtype);
  };
  return {codes.dtype, codes.shape, make};
}

}  // namespace lacuna

#include "models/arch/array_formats.h"

namespace lacuna {

std::size_t rate_of(const MacParameters& mac, DType weights) {
  switch (weights) {
    case DType::kInt8:
      return mac.int8_rate;
    case DType::kUint8:
      return 1;
    case DType::kInt4:
      return mac.int4_rate;
    case DType::kFp8E4m3:
    case DType::kFp8E5m2:
      return mac.fp8_rate;
    case DType::kBf16:
      return mac.bf16_rate;
    case DType::kFp16:
      return mac.fp16_rate;
    default:
      return 0;
  }
}

DType multiplied_type(const MacParameters& mac, DType activations, DType weights) {
  const bool has_weights = rate_of(mac, weights) > 0;
  if (multiplies_integers(activations, weights)) {
    return has_weights ? weights : DType::kInt8;
  }
  if (is_fp8(activations) && is_fp8(weights) && has_weights) {
    return weights;
  }
  const bool fp16_holds_weights = weights == DType::kFp16 || bits_of(weights) <= 8;
  return activations == DType::kFp16 && fp16_holds_weights && mac.fp16_rate > 0 ? DType::kFp16
                                                                                : DType::kBf16;
}

bool takes_rows(DType weights, DType activations) {
  if (weights == DType::kBf16) {
    return is_row_type(activations);
  }
  return is_integer(weights) ? is_byte_integer(activations)
         : is_fp8(weights)   ? is_fp8(activations)
                             : activations == weights;
}

bool finishes_in(const MacParameters& mac, DType dtype) {
  return is_result_type(dtype) || (!is_integer(dtype) && rate_of(mac, dtype) > 0);
}

}  // namespace lacuna

#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include <string_view>
#include "models/arch/codes.h"
#include "software/graph/prune.h"
#include "software/graph/source.h"

// Constants that are stored as codes and scales. Each is an fp32 tensor of the values that those
// stand for. All of these throw an InputError for a quantisation that cannot be.
namespace lacuna {

struct Quantisation {
  DType dtype = DType::kInt8;
  std::size_t group = 0;     // 0 for a whole row, or for a microscaling format its block.
  bool shared = false;       // One scale for the whole tensor.
  bool zero_points = false;  // Unsigned codes always have them.
  bool by_columns = false;   // As in Quantised.
  std::optional<DType> scale_dtype = std::nullopt;  // By default bf16 for groups, and else fp32.
};

// Each scale brings the largest magnitude of its group, or with zero points its range, to that of
// the codes. Zeros stay zeros.
TensorSpec quantised_tensor(std::string name, Source floats, const Quantisation& how);

struct GivenCodes {
  Source codes;
  Source scales;  // One, or one for each output channel, each row, or each group of each row.
  std::optional<Source> zero_points;  // The same.
  std::size_t group = 0;
  bool by_columns = false;
  std::optional<Sparsity> prune;  // By the values that the codes stand for.
};

TensorSpec dequantised_tensor(std::string name, GivenCodes given);

// The types that --dtype takes.
constexpr std::string_view kWeightTypes =
    "int8, uint8, int4, uint4, fp8_e4m3, fp8_e5m2, mxfp8, mxfp4, bf16 or fp16";
constexpr bool is_weight_type(DType dtype) { return is_code_type(dtype) || bits_of(dtype) == 16; }

// What --dtype makes of a weight. int8, uint8 and fp8 get a scale for each output channel, and
// integers of 4 bits one for each group of 64. Wider types are plain conversions.
TensorSpec stored_weight(std::string name, Source floats, DType dtype, bool by_columns = false);

}  // namespace lacuna

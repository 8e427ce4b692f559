#include "software/frontends/dtype_names.h"

#include "models/arch/errors.h"
#include "models/arch/words.h"
#include "software/base/text.h"
#include "software/graph/quantise.h"

namespace lacuna {

std::optional<DType> parse_dtype(std::string_view text) {
  const std::string name = lower_case(trim(text));
  for (std::size_t i = 0; i < kNumberFormats.size(); ++i) {
    if (name == kNumberFormats[i].name || name == kNumberFormats[i].long_name) {
      return static_cast<DType>(i);
    }
  }
  return name == "fp8" ? std::optional(DType::kFp8E4m3) : std::nullopt;
}

DType parse_weight_dtype(std::string_view text) {
  const auto dtype = parse_dtype(text);
  if (!dtype || !is_weight_type(*dtype)) {
    throw InputError("found {}, expected {}", excerpt(text), kWeightTypes);
  }
  return *dtype;
}

}  // namespace lacuna

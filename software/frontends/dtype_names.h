#pragma once

#include <optional>
#include <string_view>

#include "models/arch/numbers.h"

namespace lacuna {

// By our name ("fp32") or by NumPy's and PyTorch's ("float32"), in any letter case.
std::optional<DType> parse_dtype(std::string_view text);

// Throws an InputError unless products can have weights of it.
DType parse_weight_dtype(std::string_view text);

}  // namespace lacuna

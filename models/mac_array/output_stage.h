#pragma once

#include <cstdint>

#include "models/arch/instructions/weight_path.h"
#include "models/arch/numbers.h"

namespace lacuna {

// Turns one row of sums of `operands` into stage.outputs results. `bias`, `residual` and `scales`
// are null if the stage has none. Every NaN comes out with the same bits.
void finish_sums(const OutputStage& stage, DType operands, const std::uint8_t* sums,
                 const std::uint8_t* bias, std::uint8_t* results,
                 const std::uint8_t* residual = nullptr, const std::uint8_t* scales = nullptr);

}  // namespace lacuna

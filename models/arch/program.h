#pragma once

#include <array>
#include <cstdint>
#include <variant>
#include <vector>

#include "models/arch/engine.h"
#include "models/arch/instructions/dma.h"
#include "models/arch/instructions/fit.h"
#include "models/arch/instructions/reduce.h"
#include "models/arch/instructions/vector.h"
#include "models/arch/instructions/weight_path.h"

namespace lacuna {

using Operation = std::variant<Copy, Windows, Rearrange, Gather, Decompress, Multiply, Reduce, Fit,
                               VectorOperation, Pick>;

struct Instruction {
  Operation operation;
  Tokens waits{};           // It issues once every engine has retired this many instructions.
  std::uint32_t layer = 0;  // For reports and waveforms only.
};

// The instruction stream of each engine.
using Program = std::array<std::vector<Instruction>, kEngines>;

}  // namespace lacuna

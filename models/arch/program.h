#pragma once

#include <array>
#include <cstdint>
#include <optional>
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

// Makes an instruction depend on a count in the scratchpad. It is skipped unless the count is above
// `first`, and a Multiply takes at most as many rows as it is above.
struct Guard {
  bool operator==(const Guard&) const = default;

  Address count = 0;
  std::size_t first = 0;
};

struct Instruction {
  Operation operation;
  Tokens waits{};           // It issues once every engine has retired this many instructions.
  std::uint32_t layer = 0;  // For reports and waveforms only.
  std::optional<Guard> guard;
};

// The instruction stream of each engine.
using Program = std::array<std::vector<Instruction>, kEngines>;

}  // namespace lacuna

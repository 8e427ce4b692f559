#pragma once

#include <optional>

#include "models/accelerator/accelerator.h"
#include "models/arch/machine.h"
#include "models/kernel/context.h"
#include "models/memory/dram.h"
#include "software/compiler/executable.h"
#include "software/graph/weight_memory.h"
#include "software/runtime/deferred_image.h"

namespace lacuna {

// The accelerator on its own DRAM, with the testbench's untimed way into the memories.
class Platform {
 public:
  Platform(const Machine& machine, const TestModes& modes);

  Storage& storage(Space space);

  // Frees each segment once it is in DRAM. A deferred one is made when it is read.
  void load(std::vector<compiler::Segment> image, const WeightMemory& memory = {});
  double making_seconds() const { return deferred_ ? deferred_->making_seconds() : 0; }

  void read(Location from, ByteSpan bytes);

  Context context;
  Accelerator accelerator;
  Dram dram;

 private:
  std::optional<DeferredImage> deferred_;
};

}  // namespace lacuna

#include "software/simulator/platform.h"

#include <algorithm>
#include <iterator>

#include "models/memory/banked_memory.h"

namespace lacuna {

Platform::Platform(const Machine& machine, const TestModes& modes)
    : context(machine.clock.mhz, modes),
      accelerator("accelerator", context, machine),
      dram("dram", context, machine.dram, machine.memory.ideal) {
  Wiring& wiring = context.wiring();
  wiring.connect(wiring.in_bursts(accelerator.memory_socket, machine.memory.burst_bytes),
                 dram.socket());
}

Storage& Platform::storage(Space space) {
  if (space == Space::kDram) {
    return dram.storage();
  }
  return (space == Space::kPools ? accelerator.pools() : accelerator.scratchpad()).storage();
}

void Platform::load(std::vector<compiler::Segment> image, const WeightMemory& memory) {
  const auto deferred = std::stable_partition(
      image.begin(), image.end(),
      [](const compiler::Segment& segment) { return segment.values != nullptr; });
  if (deferred != image.end()) {
    deferred_.emplace(std::vector(std::move_iterator(deferred), std::move_iterator(image.end())),
                      memory.image_bytes());
    image.erase(deferred, image.end());
    dram.storage().unwritten = [this](Address address, ByteSpan bytes) {
      deferred_->read(address, bytes);
    };
  }
  for (compiler::Segment& segment : image) {
    dram.storage().write(segment.address, segment.values->bytes);
    segment.values.reset();
  }
}

void Platform::read(Location from, ByteSpan bytes) {
  storage(from.space).read(from.address, bytes);
}

}  // namespace lacuna

#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <map>
#include <vector>

#include "software/compiler/compile.h"

namespace lacuna {

// Pieces the layers' results together from the modelled memories, a tile at the moment that it is
// written. It only looks: nothing goes back to the model.
class ResultCopies {
 public:
  using Reader = std::function<void(Location, ByteSpan)>;
  using Receiver = std::function<void(std::size_t layer, Tensor result)>;

  // Only the layers that are `wanted` reach `receive`, each once it is whole.
  ResultCopies(const compiler::Visibility& visibility, const std::vector<bool>& wanted, Reader read,
               Receiver receive);

  // Once the image is in DRAM.
  void begin();

  // Once the visibility has the snapshots of the next stage.
  void begin_stage() { retired_ = next_snapshot_ = {}; }

  // For each instruction, in the cycle of its token.
  void retired(Engine engine);

 private:
  struct Copy {
    Bytes bytes;
    std::size_t snapshots_left = 0;
    std::vector<std::size_t> layers;
  };

  void take(const compiler::Snapshot& snapshot);
  void deliver(Copy copy);

  const compiler::Visibility& visibility_;
  Reader read_;
  Receiver receive_;
  std::map<compiler::BufferId, Copy> copies_;
  std::array<std::size_t, kEngines> retired_{};
  std::array<std::size_t, kEngines> next_snapshot_{};
  Bytes staged_;
};

}  // namespace lacuna

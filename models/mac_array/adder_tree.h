#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace lacuna {

// A tile of floats in lanes whose products meet in a tree. How they are rounded depends on the
// slots that the weights have.
class AdderTrees {
 public:
  // Empties every slot. A tree has a power of two of them.
  void clear(std::size_t lanes, std::size_t inputs);

  // `second` meets the activation after that of `weight`. Their products are added first.
  void place(std::size_t lane, std::size_t slot, float weight, float second,
             std::size_t activation) {
    slots_[slot * lanes_ + lane] = {weight, second, static_cast<std::uint32_t>(activation)};
  }

  // Each lane's sum of products: of neighbouring slots first, then of neighbouring sums.
  std::span<const float> multiply(const float* activations) const;

 private:
  struct Slot {
    float weight = 0;
    float second = 0;
    std::uint32_t activation = 0;
  };

  std::size_t lanes_ = 0;
  std::vector<Slot> slots_;           // [slot][lane]
  mutable std::vector<float> nodes_;  // Scratch space of the same shape.
};

}  // namespace lacuna

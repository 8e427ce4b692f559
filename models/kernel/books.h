#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "models/arch/statistics.h"

namespace lacuna {

class Component;

// Every count once more, by layer: a page for each layer, and on it an entry for each counter and
// state. A last page takes the work that belongs to no layer.
class Books {
 public:
  struct Heading {
    const Component* component = nullptr;
    std::string name;  // "busy", "stalls.weights", "tiles", "conflicts_by_requester.mac.bias"
    Price price;
  };

  Books() = default;
  Books(const Books&) = delete;
  Books& operator=(const Books&) = delete;

  // While the model is built. Returns the entry's place on a page.
  std::size_t add(Heading heading) {
    headings_.push_back(std::move(heading));
    open(0);
    return headings_.size() - 1;
  }

  // Once it is built, and before it runs. Without this call there is only the last page.
  void open(std::size_t layers) {
    layers_ = layers;
    entries_.assign((layers + 1) * headings_.size(), 0);
    width_ = headings_.size();
    turn_to(kNoLayer);
  }

  const std::vector<Heading>& headings() const { return headings_; }

  std::span<std::uint64_t> page(LayerTag layer) {
    return {entries_.data() + std::min<std::size_t>(layer, layers_) * width_, width_};
  }

  // The page of the layer that the running process works for.
  void turn_to(LayerTag layer) { present_ = page(layer).data(); }
  std::uint64_t& present(std::size_t entry) { return present_[entry]; }

  // A unit may hold back counts that are the same in cycle after cycle. `enter` enters them.
  void hold_back(std::function<void()> enter) { held_back_.push_back(std::move(enter)); }

  // Before counters or pages are read.
  void settle() {
    std::uint64_t* const present = present_;
    for (const auto& enter : held_back_) {
      enter();
    }
    present_ = present;
  }

 private:
  std::uint64_t* present_ = nullptr;
  std::size_t layers_ = 0;
  std::size_t width_ = 0;
  std::vector<std::uint64_t> entries_;
  std::vector<Heading> headings_;
  std::vector<std::function<void()>> held_back_;
};

}  // namespace lacuna

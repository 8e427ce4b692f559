#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "software/graph/workload.h"
#include "software/runtime/element_set.h"

namespace lacuna {

// Follows the elements that layers need back to the constants, and counts each byte of those once.
// An operator that only moves elements need not run at all, so it needs no more than its users do.
class ConstantReads {
 public:
  static constexpr std::size_t kWidestElementBytes = 4;  // The host narrows what is wider.

  explicit ConstantReads(const Workload& workload);

  // Whether it is a constant, or holds elements of one.
  bool is_given(TensorId tensor) const { return spec(tensor).constant || views_.contains(tensor); }

  // An element of a weight takes at most `element_bytes`.
  void need(TensorId tensor, ElementBox box, std::size_t element_bytes = kWidestElementBytes);
  void need_all(TensorId tensor, std::size_t element_bytes = kWidestElementBytes) {
    need(tensor, ElementBox(spec(tensor).shape), element_bytes);
  }

  // At least so many bytes of the constant are read.
  void reach(TensorId constant, std::uint64_t bytes);

  // The bytes that were first needed since the last call.
  std::uint64_t take_fresh_bytes();

 private:
  struct Need {
    TensorId tensor = 0;
    ElementBox box;
    std::size_t element_bytes = 0;  // At most.
  };

  // What is known to be read of one constant. Parts that were named in different shapes cannot be
  // joined, so the largest counts.
  struct Reads {
    std::map<TensorId, ElementSet> by_shape;
    std::size_t element_bytes = sizeof(double);
    std::uint64_t bytes = 0;
  };

  const TensorSpec& spec(TensorId tensor) const { return workload_.tensors[tensor]; }
  void read(TensorId constant, const Need& need);
  void follow(const Need& wanted);
  void follow(const op::Concat& concat, const Need& wanted);
  void follow(const op::Append& last, const Need& wanted);
  void follow_part_of_reshape(TensorId input, const Need& wanted);

  const Workload& workload_;
  std::map<TensorId, const Layer*> views_;  // Results that hold elements of constants.
  std::set<std::pair<TensorId, std::size_t>> wholes_;
  std::map<TensorId, Reads> reads_;
  std::vector<Need> open_;
  std::uint64_t fresh_bytes_ = 0;
};

// Of so many elements in the tensor's own format, with their share of its scales.
std::uint64_t stored_bytes_of(const TensorSpec& tensor, std::size_t elements);

}  // namespace lacuna

#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "software/graph/weight_memory.h"

namespace lacuna {

// Holds each layer's result, as the model left it, until the reference has checked it and every
// layer that reads it.
class Checker {
 public:
  // What the compiler did to a layer.
  struct Treatment {
    bool hidden =
        false;  // Its result never exists, so it is checked with the layer that ends its group.
    bool folded_bias = false;
    bool has_fp16 = false;  // As in Leeway.
  };

  // Without `treatments`, each layer runs as it is written.
  Checker(const Workload& workload, double exp_error, std::vector<Treatment> treatments = {},
          const WeightMemory& memory = {});

  // It may be rounded to bf16, if only the array reads it.
  void take(std::size_t layer, Tensor result);

  // Checks, in the workload's order, the layers whose results have come.
  void catch_up();

  // Whether an output, as it lies in DRAM at the end, is the result that was checked.
  void check_output(TensorId output, const Tensor& values);

  std::size_t checked_layers() const { return next_layer_; }

  // Whether every layer has been checked.
  bool is_done() const { return next_layer_ == workload_.layers.size() && hidden_.empty(); }

  // The first difference.
  const std::optional<std::string>& mismatch() const { return mismatch_; }

 private:
  std::vector<const Layer*> take_group(const Layer& last);
  bool keeps(TensorId constant);
  void drop_if_unused(TensorId tensor);

  const Workload& workload_;
  double exp_error_;
  std::vector<Treatment> treatments_;
  std::map<TensorId, std::shared_ptr<const Tensor>> results_;
  std::map<TensorId, const Layer*> hidden_;  // That are not yet checked, by their results.
  std::map<TensorId, std::size_t> output_hashes_;
  std::vector<std::size_t> uses_left_;
  std::set<TensorId> kept_;  // Constants that later layers take too.
  std::size_t room_bytes_;   // For more of those.
  std::size_t next_layer_ = 0;
  std::optional<std::string> mismatch_;
};

}  // namespace lacuna

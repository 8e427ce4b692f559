#pragma once

#include <map>
#include <optional>
#include <string>

#include "software/base/yaml.h"
#include "software/frontends/load.h"
#include "software/graph/source.h"

namespace lacuna {

// What --sparsity and --dtype do to the entries under a workload's `tensors`. They apply to the
// given weights of its products, and leave every other tensor as it is.
class WeightOptions {
 public:
  WeightOptions() = default;
  WeightOptions(const Yaml& root, const LoadOptions& options);

  // The entry, with the options in place of its own keys for the same.
  Yaml rewritten(const std::string& name, const Yaml& entry) const;

  // In the type of --dtype. `values` are those before the entry's own quantisation, if it has any.
  TensorSpec retyped(TensorSpec tensor, std::optional<Source> values) const;

  // Whether its output channels are its last axis.
  bool by_columns(const std::string& name) const {
    return weights_.contains(name) && weights_.at(name);
  }

 private:
  std::map<std::string, bool> weights_;  // Whether each is [..., K, N], as matmul's b is.
  std::string sparsity_text_;            // Empty without --sparsity.
  std::optional<DType> dtype_;
};

}  // namespace lacuna

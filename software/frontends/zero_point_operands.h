#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "software/base/yaml.h"
#include "software/graph/workload.h"

namespace lacuna {

// The given tensors that products read with a zero point. Their `prune` and `sparsity` are about
// the values that the codes stand for, and a zero among those is the zero point, not the code 0.
class ZeroPointOperands {
 public:
  ZeroPointOperands() = default;
  explicit ZeroPointOperands(const Yaml& root);

  // The entry without what apply() has to do, which is noted for it.
  Yaml set_aside(const std::string& name, const Yaml& entry);

  // Once all tensors are read, since a zero point may be one of them.
  void apply(std::span<TensorSpec> tensors) const;

 private:
  struct Use {
    Yaml zero_point;
    bool by_columns = false;  // There may be one for each place on the last axis, not the first.
  };
  struct Sparse {
    std::optional<Yaml> prune;
    bool has_seeded_zeros = false;
  };

  bool has_one_given_zero_point(const std::string& name) const;

  std::set<std::string> given_;
  std::map<std::string, std::vector<Use>> uses_;
  std::map<std::string, Sparse> sparse_;
};

}  // namespace lacuna

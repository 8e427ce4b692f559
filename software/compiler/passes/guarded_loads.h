#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <utility>

#include "software/compiler/graph.h"

namespace lacuna::compiler {

// A load of something given can be skipped with its task, if every later task that uses the buffer
// is skipped then too.
class GuardedLoads {
 public:
  explicit GuardedLoads(const Graph& graph);

  // The `first` of the guard that the step's loads of this buffer may have.
  std::optional<std::size_t> first(const Step& step, BufferId buffer) const;

 private:
  std::map<std::pair<TaskId, BufferId>, std::size_t> firsts_;
};

}  // namespace lacuna::compiler

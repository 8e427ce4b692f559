#pragma once

#include <cstddef>
#include <cstdint>
#include <set>
#include <vector>

#include "models/arch/machine.h"
#include "software/compiler/executable.h"
#include "software/graph/workload.h"
#include "software/runtime/run_record.h"

namespace lacuna {

// The two figures that a layer's DRAM bytes are held against: `least` and `unspilled` of its Usage.
class TrafficFloors {
 public:
  TrafficFloors(const Workload& workload, const compiler::Executable& executable,
                const Machine& machine);

  // A row of the layer goes to that expert.
  void route(std::size_t layer, std::size_t expert) { routed_[layer].insert(expert); }

  // By layer, with the experts that rows have gone to so far.
  std::vector<LeastTraffic> least() const;

  // Once, at the end of the run.
  void add_to(RunRecord& record) const;

 private:
  std::uint64_t weight_bytes(std::size_t layer) const;
  LeastTraffic unspilled(std::size_t layer, const LeastTraffic& least) const;
  void add_experts(std::vector<LeastTraffic>& least) const;
  void add_rereads(std::vector<LeastTraffic>& least) const;

  const Workload& workload_;
  const compiler::Executable& executable_;
  const double chip_bytes_;
  const std::vector<LeastTraffic> without_routes_;
  std::vector<std::set<std::size_t>> routed_;  // By layer.
  std::set<TensorId> caches_;
};

}  // namespace lacuna

#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "models/arch/program.h"
#include "software/base/tensor.h"
#include "software/compiler/placement.h"

namespace lacuna::compiler {

// Bytes that are in DRAM before the run. Those of a large workload are deferred: they have no
// values, and are made whenever they are needed.
struct Segment {
  std::size_t bytes() const { return values ? values->bytes.size() : deferred_bytes; }

  Address address = 0;
  std::shared_ptr<const Tensor> values;
  std::size_t deferred_bytes = 0;
  std::function<Bytes()> make{};
};

// Of a result from which dead channels were taken.
struct Channels {
  std::size_t axis = 0;
  std::vector<std::size_t> live;
  std::vector<double> constants;  // For each channel, what it holds if it is dead.
};

// When an instruction of the move channel retires, the host has to compute a layer's result.
struct HostCall {
  std::size_t instruction = 0;
  std::uint32_t layer = 0;
  std::vector<Placement> operands;
  Placement result;
};

// All that a platform needs to run a workload and to find its results.
struct Executable {
  Program program;
  std::vector<Segment> image;    // To be written into DRAM before the start.
  std::uint64_t dram_bytes = 0;  // Of the image, and of all that the program writes.

  // By entry of Workload::outputs: where in DRAM it is when the program has finished.
  std::vector<Placement> outputs;

  // By layer: the stored size of its weights, if the host packed them.
  std::map<std::uint32_t, std::uint64_t> packed_bytes{};
  std::map<std::uint32_t, Channels> live_channels{};  // Of the layers that have dead ones.
  std::vector<HostCall> host_calls{};                 // Of `program`, in its order.

  // By layer of experts: the stored size of each one's weights.
  std::map<std::uint32_t, std::vector<std::size_t>> expert_bytes{};
};

}  // namespace lacuna::compiler

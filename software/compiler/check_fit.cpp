#include <algorithm>

#include "models/arch/errors.h"
#include "software/compiler/compile.h"
#include "software/compiler/passes/passes.h"
#include "software/graph/generation.h"
#include "software/graph/quantised.h"

// Only the compiler knows for sure, and it needs the weights. So it is asked only where the shapes
// leave the answer open.
namespace lacuna::compiler {
namespace {

// No kernel needs more for its smallest task: that of a product, of one row and one merged tile.
std::size_t ample_scratchpad_bytes(const Machine& machine) {
  const std::size_t positions = machine.mac.max_merge * machine.mac.inputs;
  return 4 * (machine.mac.outputs + 1) * (positions + 32) + 16 * machine.scratchpad.word_bytes;
}

struct DramNeed {
  double least = 0;  // What is given and cannot be packed, and the results.
  double most = 0;   // Every value, with weights grown by their masks and padding.
};

DramNeed dram_need(const Graph& graph, const Machine& machine) {
  constexpr double kAlignment = 1024;
  DramNeed need;
  std::map<const void*, double> fixed;
  for (const Value& value : graph.values) {
    const auto bytes = static_cast<double>(value.bytes());
    need.most += (value.is_weight() ? 1.5 : 2) * bytes + kAlignment;
    if (!value.is_weight() && value.constant) {
      fixed[&value] = bytes;
    }
  }
  for (const ValueId output : graph.outputs) {
    fixed[&graph.values[output]] =
        graph.updates.empty() ? static_cast<double>(graph.values[output].bytes()) : 0;
  }
  for (const Node& node : graph.nodes) {
    if (const Value& first = graph.values[node.inputs[0]];
        first.is_weight() && node.is<work::Product, work::RowSums>()) {
      const DType stored = first.quantised ? first.quantised->codes.dtype : first.dtype;
      fixed[first.constant.get()] = static_cast<double>(bytes_of(stored, first.view.elements()));
    }
    if (const auto* product = node.as<work::Product>()) {
      const auto outputs =
          static_cast<double>(round_up(product->dense_outputs, machine.mac.outputs));
      need.most +=
          4 * outputs *
          static_cast<double>(machine.mac.max_merge * machine.mac.inputs * product->groups);
    }
  }
  for (const auto& [owner, bytes] : fixed) {
    need.least += bytes;
  }
  return need;
}

}  // namespace

void check_model_fits(const Workload& workload, const Machine& machine) {
  constexpr double kGib = 1 << 30;
  const std::uint64_t capacity = machine.dram.capacity_bytes();
  if (!workload.generation ||
      workload.generation->simulated.bytes() <= static_cast<double>(capacity)) {
    return;
  }
  const Generation::Footprint& need = workload.generation->simulated;
  throw InputError(
      "{}: it needs at least {:.0f} bytes of DRAM ({:.2f} GiB of weights and {:.2f} GiB of cache) "
      "and {} are available ({:.2f} GiB); raise dram.rows or dram.channels, or use --dtype, "
      "--sparsity or --layers",
      workload.name, need.bytes(), need.weight_bytes / kGib, need.cache_bytes / kGib, capacity,
      static_cast<double>(capacity) / kGib);
}

void check_fit(const Workload& workload, const Machine& machine) {
  check_model_fits(workload, machine);
  const DramNeed need =
      workload.generation ? DramNeed{} : dram_need(translate(workload, machine, false), machine);
  const auto capacity = static_cast<double>(machine.dram.capacity_bytes());
  if (need.least > capacity) {
    throw InputError(
        "it needs at least {:.0f} bytes of DRAM and {:.0f} are available; raise dram.channels",
        need.least, capacity);
  }
  if (need.most > capacity || machine.scratchpad.layout().bytes < ample_scratchpad_bytes(machine)) {
    compile(workload, machine);
  }
}

}  // namespace lacuna::compiler

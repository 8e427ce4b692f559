#include "software/graph/weight_memory.h"

#include <set>

#include "software/graph/tables.h"

namespace lacuna {

bool WeightMemory::holds_all_of(const Workload& workload) const {
  return 4 * constant_bytes(workload) <= static_cast<double>(bytes);
}

double needed_bytes(const Workload& workload, TensorId tensor) {
  const TensorSpec& spec = workload.tensors[tensor];
  const auto rows = rows_looked_up(workload, tensor);
  return static_cast<double>((rows ? rows->size() * spec.shape[1] : element_count(spec.shape)) *
                             size_of(spec.dtype));
}

// A sparse matrix is small beside its shape.
double constant_bytes(const Workload& workload) {
  std::set<TensorId> constants;
  for (const Layer& layer : workload.layers) {
    const auto* reduce = std::get_if<op::SparseReduce>(&layer.op);
    for (const TensorId tensor : layer.inputs) {
      if (workload.tensors[tensor].constant && (reduce == nullptr || tensor != reduce->matrix)) {
        constants.insert(tensor);
      }
    }
  }
  double bytes = 0;
  for (const TensorId tensor : constants) {
    bytes += needed_bytes(workload, tensor);
  }
  return bytes;
}

}  // namespace lacuna

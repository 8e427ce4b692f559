#include "software/runtime/written_outputs.h"

#include <numeric>
#include <variant>
#include <vector>

namespace lacuna {

bool only_moves(const Operator& op) {
  return std::holds_alternative<op::Reshape>(op) || std::holds_alternative<op::Transpose>(op) ||
         std::holds_alternative<op::Slice>(op) || std::holds_alternative<op::Concat>(op);
}

bool needs_no_arithmetic(const Workload& workload, const Layer& layer) {
  const auto* convert = std::get_if<op::Convert>(&layer.op);
  return only_moves(layer.op) ||
         (convert != nullptr && convert->scale == 1 &&
          workload.tensors[convert->input].dtype == workload.tensors[layer.output].dtype);
}

std::set<TensorId> written_outputs(const Workload& workload,
                                   const compiler::Executable& executable) {
  // The tensor that each is a whole view of.
  std::vector<TensorId> origin(workload.tensors.size());
  std::iota(origin.begin(), origin.end(), TensorId{0});
  std::set<TensorId> computed;
  const auto size = [&](TensorId tensor) { return element_count(workload.tensors[tensor].shape); };
  for (const Layer& layer : workload.layers) {
    if (std::holds_alternative<op::Append>(layer.op)) {
      continue;
    }
    if (!needs_no_arithmetic(workload, layer)) {
      computed.insert(layer.output);
    } else if (size(layer.inputs.front()) == size(layer.output)) {
      origin[layer.output] = origin[layer.inputs.front()];
    }
  }
  std::set<TensorId> kept;
  for (const TensorSpec& tensor : workload.tensors) {
    if (tensor.update && !computed.contains(origin[*tensor.update])) {
      kept.insert(origin[*tensor.update]);
    }
  }
  std::set<TensorId> outputs;
  std::set<Address> written;
  for (std::size_t index = 0; index < workload.outputs.size(); ++index) {
    const TensorId output = workload.final_value(workload.outputs[index]);
    if (!kept.contains(origin[output]) &&
        written.insert(executable.outputs[index].location.address).second) {
      outputs.insert(output);
    }
  }
  return outputs;
}

}  // namespace lacuna

#include "software/runtime/traffic_floors.h"

#include <algorithm>
#include <map>
#include <optional>
#include <string_view>
#include <utility>
#include <variant>

#include "software/graph/generation.h"
#include "software/runtime/least_traffic.h"
#include "software/runtime/needed_elements.h"

namespace lacuna {

TrafficFloors::TrafficFloors(const Workload& workload, const compiler::Executable& executable,
                             const Machine& machine)
    : workload_(workload),
      executable_(executable),
      chip_bytes_(static_cast<double>((machine.scratchpad.kib + machine.reduce.kib) << 10)),
      without_routes_(least_traffic(workload, executable)),
      routed_(workload.layers.size()) {
  for (const Layer& layer : workload.layers) {
    if (std::holds_alternative<op::Append>(layer.op)) {
      caches_.insert(layer.output);
    }
  }
}

std::vector<LeastTraffic> TrafficFloors::least() const {
  std::vector<LeastTraffic> bytes = without_routes_;
  add_experts(bytes);
  if (workload_.generation) {
    add_rereads(bytes);
  }
  return bytes;
}

void TrafficFloors::add_to(RunRecord& record) const {
  const std::vector<LeastTraffic> bytes = least();
  for (std::size_t layer = 0; layer < bytes.size(); ++layer) {
    // A fused layer's bytes are moved by the instructions of the layer that it runs in.
    Usage& carrier = record.layers[record.mapping.layers[layer].runs_in].usage;
    for (Usage* usage : {&carrier, &record.usage}) {
      usage->least += bytes[layer];
      usage->unspilled += unspilled(layer, bytes[layer]);
    }
  }
}

// Those that the host packed, and that the layer multiplies by.
std::uint64_t TrafficFloors::weight_bytes(std::size_t layer) const {
  if (!std::holds_alternative<op::ExpertLinear>(workload_.layers[layer].op)) {
    const auto packed = executable_.packed_bytes.find(layer);
    return packed == executable_.packed_bytes.end() ? 0 : packed->second;
  }
  std::uint64_t bytes = 0;
  for (const std::size_t expert : routed_[layer]) {
    bytes += executable_.expert_bytes.at(layer)[expert];
  }
  return bytes;
}

// Each product loads its weights anew, and a cache stays in DRAM.
LeastTraffic TrafficFloors::unspilled(std::size_t layer, const LeastTraffic& least) const {
  const auto& tensors = workload_.tensors;
  const Operator& op = workload_.layers[layer].op;
  LeastTraffic own{.read_bytes = weight_bytes(layer)};
  if (const auto* append = std::get_if<op::Append>(&op)) {
    own.write_bytes =
        bytes_of(tensors[append->cache].dtype, element_count(tensors[append->input].shape));
  } else if (const auto* attention = std::get_if<op::Attention>(&op)) {
    const std::size_t keys = live_keys(*attention, tensors[attention->query].shape).size();
    for (const TensorId cache : {attention->key, attention->value}) {
      const Shape& shape = tensors[cache].shape;
      const std::size_t elements = element_count(shape) / shape.end()[-2] * keys;
      own.read_bytes += caches_.contains(cache) ? bytes_of(tensors[cache].dtype, elements) : 0;
    }
  }
  return {std::max(least.read_bytes, own.read_bytes), std::max(least.write_bytes, own.write_bytes)};
}

// A weight counts once, and not here if another operator takes it too.
void TrafficFloors::add_experts(std::vector<LeastTraffic>& least) const {
  std::vector<bool> counted(workload_.tensors.size());
  for (const Layer& layer : workload_.layers) {
    for (const TensorId input : layer.inputs) {
      counted[input] = counted[input] || !std::holds_alternative<op::ExpertLinear>(layer.op);
    }
  }
  for (std::size_t layer = 0; layer < least.size(); ++layer) {
    for (const std::size_t expert : routed_[layer]) {
      const TensorId weight =
          std::get<op::ExpertLinear>(workload_.layers[layer].op).weights[expert];
      least[layer].read_bytes += counted[weight] ? 0 : executable_.expert_bytes.at(layer)[expert];
      counted[weight] = true;
    }
  }
}

// A language model's pass has to wait for the token of the one before. So of the weights and the
// context that it shares with earlier passes, it reads again all that the chip cannot hold.
void TrafficFloors::add_rereads(std::vector<LeastTraffic>& least) const {
  const Generation& generation = *workload_.generation;
  std::map<std::pair<std::optional<std::size_t>, std::string_view>, std::uint64_t> first_reads;
  std::vector<double> shared(least.size());
  std::vector<double> shared_by_pass(generation.passes());
  for (std::size_t layer = 0; layer < least.size(); ++layer) {
    const Generation::Place& place = generation.places[layer];
    const Operator& op = workload_.layers[layer].op;
    if (place.content != Content::kActivations && !std::holds_alternative<op::Embedding>(op)) {
      const std::uint64_t fresh = least[layer].read_bytes;
      const std::uint64_t needed =
          std::holds_alternative<op::ExpertLinear>(op)
              ? weight_bytes(layer)
              : first_reads.try_emplace({place.block, place.step}, fresh).first->second;
      shared[layer] = static_cast<double>(std::max(needed, fresh) - fresh);
      shared_by_pass[place.pass] += shared[layer];
    }
  }
  for (std::size_t layer = 0; layer < least.size(); ++layer) {
    if (const double all = shared_by_pass[generation.places[layer].pass]; all > chip_bytes_) {
      least[layer].read_bytes +=
          static_cast<std::uint64_t>(shared[layer] * (1 - chip_bytes_ / all));
    }
  }
}

}  // namespace lacuna

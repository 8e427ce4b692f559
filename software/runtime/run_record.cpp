#include "software/runtime/run_record.h"

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "software/runtime/host_layers.h"

namespace lacuna {

std::vector<LayerRecord> describe_layers(const Workload& workload) {
  std::vector<LayerRecord> records;
  for (const Layer& layer : workload.layers) {
    const TensorSpec& result = workload.tensors[layer.output];
    records.push_back({.name = layer.name,
                       .op = layer.op_name,
                       .dense_macs = layer.dense_macs,
                       .output_shape = result.shape,
                       .dtype = result.dtype,
                       .operand_bytes = element_count(result.shape) * size_of(result.dtype)});
    records.back().timed = !runs_on_host(layer);
    if (const auto* convolution = std::get_if<op::Conv2d>(&layer.op)) {
      records.back().output_features = result.shape[1] / convolution->groups;
    } else if (std::holds_alternative<op::Pool>(layer.op)) {
      records.back().output_features = result.shape[1];
    } else if (!result.shape.empty()) {
      records.back().output_features = result.shape.back();
    }
    for (const TensorId input : layer.inputs) {
      const TensorSpec& spec = workload.tensors[input];
      records.back().input_shapes.push_back(spec.shape);
      records.back().operand_bytes += element_count(spec.shape) * size_of(spec.dtype);
    }
  }
  return records;
}

std::vector<const LayerRecord*> longest_layers(const RunRecord& run, std::size_t most) {
  std::vector<const LayerRecord*> layers;
  layers.reserve(run.layers.size());
  for (const LayerRecord& layer : run.layers) {
    layers.push_back(&layer);
  }
  std::ranges::stable_sort(layers, std::greater<>(), [](const LayerRecord* layer) {
    return std::max(layer->usage.cycles,
                    std::ranges::max(layer->usage.engines, {}, &EngineTime::active).active);
  });
  layers.resize(std::min(layers.size(), most));
  std::ranges::sort(layers);
  return layers;
}

bool is_memory(const ComponentStatistics& component) {
  return component.name == "scratchpad" || component.name == "pools" || component.name == "dram";
}

double gb_per_second(const RunRecord& run, const ComponentStatistics& memory) {
  const double bytes = counter_value(memory, "read_bytes") + counter_value(memory, "write_bytes");
  return run.seconds > 0 ? bytes / run.seconds / 1e9 : 0;
}

std::uint64_t counter_value(const RunRecord& run, std::string_view component,
                            std::string_view counter) {
  const auto owner = std::ranges::find(run.components, component, &ComponentStatistics::name);
  if (owner == run.components.end()) {
    throw std::logic_error("there is no component " + std::string(component));
  }
  return counter_value(*owner, counter);
}

std::uint64_t counter_value(const ComponentStatistics& component, std::string_view counter) {
  const auto readings = readings_of(component, counter);
  return readings.empty() ? 0 : readings.front().value;
}

std::span<const Reading> readings_of(const ComponentStatistics& component,
                                     std::string_view counter) {
  const auto found = std::ranges::find(component.counters, counter, &CounterValue::name);
  if (found == component.counters.end()) {
    throw std::logic_error("there is no counter " + component.name + "." + std::string(counter));
  }
  return found->readings;
}

double dram_bytes_per_cycle(const Machine& machine) {
  return machine.memory.ideal ? std::numeric_limits<double>::infinity()
                              : machine.dram_bytes_per_cycle();
}

}  // namespace lacuna

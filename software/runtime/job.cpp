#include "software/runtime/job.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "software/base/text.h"
#include "software/compiler/compile.h"
#include "software/frontends/load.h"
#include "software/runtime/host_layers.h"
#include "software/runtime/stored_program.h"

namespace lacuna {

Job::Job(const std::filesystem::path& workload, const Machine& machine, std::uint64_t seed) {
  const Workload loaded = load_workload(workload, {.seed = seed});
  for (const Layer& layer : loaded.layers) {
    if (runs_on_host(layer)) {
      throw InputError("layer '{}' is computed by the host, which only `lacuna run` arranges",
                       layer.name);
    }
    if (layer.doubts.result || !layer.doubts.operands.empty()) {
      spdlog::warn("layer '{}' may round or saturate integers; `lacuna run` tells whether it does",
                   layer.name);
    }
  }
  const bool has_inputs = std::ranges::any_of(
      loaded.tensors, [](const TensorSpec& tensor) { return tensor.role != Role::kWeight; });
  compiler::Compiled compiled = compiler::compile(
      loaded, machine.resolved(), {.inputs_are_final = !has_inputs, .in_one_stage = true});
  executable_ = std::move(compiled.executable);
  // A job needs no file once it is built.
  for (compiler::Segment& segment : executable_.image) {
    if (const auto make = std::exchange(segment.make, {})) {
      segment.values = std::make_shared<Tensor>(Tensor{DType::kInt8, {segment.bytes()}, make()});
    }
  }
  inputs_ = std::move(compiled.arguments);
  store_program(executable_, machine);
  executable_.dram_bytes =
      round_up(executable_.dram_bytes, std::max<std::size_t>(machine.memory.burst_bytes, 1));
  for (std::size_t index = 0; index < loaded.outputs.size(); ++index) {
    outputs_[loaded.tensors[loaded.outputs[index]].name] = executable_.outputs[index];
  }
}

void Job::write_image(const MemoryWriter& write) const {
  for (const compiler::Segment& segment : executable_.image) {
    if (!segment.values->bytes.empty()) {
      write(segment.address, segment.values->bytes);
    }
  }
}

void Job::write_input(const std::string& name, const Tensor& values,
                      const MemoryWriter& write) const {
  const auto input = inputs_.find(name);
  if (input == inputs_.end()) {
    throw InputError("the workload has no tensor {} with the role of an input or a state",
                     excerpt(name));
  }
  const compiler::Placement& place = input->second;
  if (values.dtype != place.dtype || values.shape != place.shape ||
      values.bytes.size() != place.bytes()) {
    throw InputError("found {} {} in {} bytes for {}, expected {} {}", name_of(values.dtype),
                     describe(values.shape), values.bytes.size(), excerpt(name),
                     name_of(place.dtype), describe(place.shape));
  }
  if (!values.bytes.empty()) {
    write(place.location.address, values.bytes);
  }
}

std::map<std::string, Tensor> Job::read_outputs(const MemoryReader& read) const {
  std::map<std::string, Tensor> tensors;
  for (const auto& [name, placement] : outputs_) {
    Tensor& tensor = tensors[name] = Tensor::zeros(placement.dtype, placement.shape);
    if (!tensor.bytes.empty()) {
      read(placement.location.address, tensor.bytes);
    }
  }
  return tensors;
}

}  // namespace lacuna

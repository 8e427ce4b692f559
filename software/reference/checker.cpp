#include "software/reference/checker.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <string_view>
#include <utility>

#include "software/reference/check.h"

namespace lacuna {
namespace {

std::size_t hash_of(const Tensor& tensor) {
  return std::hash<std::string_view>()(
      {reinterpret_cast<const char*>(tensor.bytes.data()), tensor.bytes.size()});
}

std::size_t bytes_in(const TensorSpec& tensor) {
  return element_count(tensor.shape) * size_of(tensor.dtype);
}

}  // namespace

Checker::Checker(const Workload& workload, double exp_error, std::vector<Treatment> treatments,
                 const WeightMemory& memory)
    : workload_(workload),
      exp_error_(exp_error),
      treatments_(std::move(treatments)),
      uses_left_(workload.uses()),
      room_bytes_(memory.checked_bytes()) {
  treatments_.resize(workload.layers.size());
  for (const TensorId tensor : workload.outputs) {
    output_hashes_[workload.final_value(tensor)] = 0;
  }
}

void Checker::take(std::size_t layer, Tensor result) {
  const TensorId tensor = workload_.layers[layer].output;
  if (const auto output = output_hashes_.find(tensor); output != output_hashes_.end()) {
    output->second = hash_of(result);
  }
  results_[tensor] = std::make_shared<Tensor>(std::move(result));
}

void Checker::catch_up() {
  for (; next_layer_ < workload_.layers.size(); ++next_layer_) {
    const Layer& layer = workload_.layers[next_layer_];
    if (treatments_[next_layer_].hidden) {
      hidden_[layer.output] = &layer;
      continue;
    }
    if (!results_.contains(layer.output)) {
      return;
    }
    const std::vector<const Layer*> group = take_group(layer);
    const bool folded_bias = std::ranges::any_of(group, [&](const Layer* each) {
      return treatments_[each - workload_.layers.data()].folded_bias;
    });
    for (const Layer* member : group) {
      if (const auto* linear = std::get_if<op::Linear>(&member->op);
          linear != nullptr && uses_left_[linear->weight] > 1 && keeps(linear->weight)) {
        workload_.tensors[linear->weight].constant->dense();
      }
    }
    if (!mismatch_) {
      mismatch_ = reference::check(
          workload_, group, [&](TensorId tensor) { return results_.at(tensor); },
          {exp_error_, folded_bias, treatments_[&layer - workload_.layers.data()].has_fp16});
    }
    drop_if_unused(layer.output);
    for (const Layer* member : group) {
      for (const TensorId tensor : member->inputs) {
        --uses_left_[tensor];
        drop_if_unused(tensor);
      }
    }
  }
}

std::vector<const Layer*> Checker::take_group(const Layer& last) {
  std::vector group{&last};
  for (std::size_t next = 0; next < group.size(); ++next) {
    for (const TensorId tensor : group[next]->inputs) {
      if (auto producer = hidden_.extract(tensor)) {
        group.push_back(producer.mapped());
      }
    }
  }
  std::ranges::sort(group);
  return group;
}

void Checker::check_output(TensorId output, const Tensor& values) {
  const TensorId tensor = workload_.final_value(output);
  const TensorSpec& spec = workload_.tensors[tensor];
  if (!mismatch_ && hash_of(values) != (spec.constant ? hash_of(*spec.constant->dense())
                                                      : output_hashes_.at(tensor))) {
    mismatch_ =
        fmt::format("output '{}' in DRAM differs from the result that was checked", spec.name);
  }
}

// The first to ask get the room, since a model that comes round again would flush a cache.
bool Checker::keeps(TensorId constant) {
  const TensorSpec& spec = workload_.tensors[constant];
  if (spec.constant && bytes_in(spec) <= room_bytes_ && kept_.insert(constant).second) {
    room_bytes_ -= bytes_in(spec);
  }
  return kept_.contains(constant);
}

void Checker::drop_if_unused(TensorId tensor) {
  const TensorSpec& spec = workload_.tensors[tensor];
  const bool is_unused = uses_left_[tensor] == 0;
  if (is_unused) {
    results_.erase(tensor);
    room_bytes_ += kept_.erase(tensor) * bytes_in(spec);
  }
  if (spec.constant && (is_unused || (spec.constant->is_held() && !keeps(tensor)))) {
    spec.constant->release();
  }
}

}  // namespace lacuna

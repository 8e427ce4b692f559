#include "software/runtime/dram_contents.h"

#include <algorithm>
#include <map>

#include "software/graph/generation.h"

namespace lacuna {
namespace {

// Each content lasts from its address to the next one.
std::map<Address, Content> contents_by_address(const Workload& workload,
                                               const compiler::Compiled& compiled) {
  std::map<Address, Content> contents{{0, Content::kActivations}};
  for (const compiler::Region& region : compiled.given) {
    contents[region.start.address] = Content::kWeights;
    contents.try_emplace(region.start.address + region.bytes, Content::kActivations);
  }
  for (const TensorSpec& tensor : workload.tensors) {
    if (const auto found = compiled.arguments.find(tensor.name);
        found != compiled.arguments.end()) {
      contents[found->second.location.address] =
          tensor.role == Role::kState ? Content::kCache : Content::kActivations;
    }
  }
  return contents;
}

}  // namespace

std::function<void(Address, std::size_t, LayerTag)> count_by_content(
    const Workload& workload, const compiler::Compiled& compiled, RunRecord& record) {
  return [contents = contents_by_address(workload, compiled), &layers = record.layers](
             Address address, std::size_t bytes, LayerTag layer) {
    const Content content = std::prev(contents.upper_bound(address))->second;
    layers[layer < layers.size() ? layer : 0]
        .dram_bytes_by_content[static_cast<std::size_t>(content)] += bytes;
  };
}

}  // namespace lacuna

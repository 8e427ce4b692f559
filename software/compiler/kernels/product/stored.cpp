#include "software/compiler/kernels/product/stored.h"

#include <memory>
#include <utility>

namespace lacuna::compiler {
namespace {

// All that the segments of one weight share.
struct PackingRecipe {
  Weights weights;
  std::function<WeightValues()> make_values;
  const Machine& machine;
};

}  // namespace

std::vector<Segment> stored_segments(Weights& weights, std::function<WeightValues()> make_values,
                                     std::size_t band_bytes, const Machine& machine) {
  if (weights.keeps_stored) {
    return {{0, std::make_shared<Tensor>(Tensor{
                    DType::kInt8, {weights.stored_bytes}, std::exchange(weights.stored, {})})}};
  }
  const auto recipe =
      std::make_shared<PackingRecipe>(PackingRecipe{weights, std::move(make_values), machine});
  for (Group& group : recipe->weights.groups) {
    group.tiles = std::vector<PackedTile>();
  }
  std::vector<Segment> segments;
  for (Interval groups{0, 1}; groups.end <= weights.groups.size(); ++groups.end) {
    const Interval bytes = weights.bytes_of(groups);
    if (bytes.size() > 0 && (bytes.size() >= band_bytes || groups.end == weights.groups.size())) {
      segments.push_back({bytes.first, nullptr, bytes.size(), [recipe, groups] {
                            return repack(recipe->weights, groups, recipe->make_values(),
                                          recipe->machine);
                          }});
      groups.first = groups.end;
    }
  }
  return segments;
}

}  // namespace lacuna::compiler

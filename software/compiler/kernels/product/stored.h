#pragma once

#include <functional>

#include "software/compiler/kernels/product/weights.h"

namespace lacuna::compiler {

// Takes the stored bytes out of packed weights. If they kept none, the segments pack their groups
// again when they are needed: as many at once as fill `band_bytes`.
std::vector<Segment> stored_segments(Weights& weights, std::function<WeightValues()> make_values,
                                     std::size_t band_bytes, const Machine& machine);

}  // namespace lacuna::compiler

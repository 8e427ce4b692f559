#pragma once

#include <vector>

#include "software/graph/workload.h"
#include "software/runtime/element_set.h"

// The elements of an operand that an operator's result depends on.
namespace lacuna {

// For each position of the reduction, whether any weight there is not zero. `weights` is
// [groups, outputs, positions], and the answer [groups, positions].
std::vector<bool> live_positions(const Tensor& weights, std::size_t groups, std::size_t positions);

// The rows of a matrix, or of all of a batch of them, that are not all zeros.
Indices live_rows(const Tensor& matrices);

Indices indices_of(const std::vector<bool>& chosen);

// The pixels of `image` that the windows of `result` cover.
ElementBox covered_pixels(const Shape& image, const op::Window& window, const Shape& result);

// The same for a convolution, where `live` is by channel and then by tap. Of a channel with zeros
// in some taps, it has only what the first of the others covers.
std::vector<ElementBox> covered_pixels(const Shape& image, const op::Window& window,
                                       const Shape& result, const std::vector<bool>& live);

// The keys that any of the queries sees.
Indices live_keys(const op::Attention& attention, const Shape& queries);

// The rows of `table` that are named.
ElementBox named_rows(const Shape& table, Indices rows);

}  // namespace lacuna

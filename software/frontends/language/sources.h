#pragma once

#include <cstddef>

#include "software/graph/source.h"

// How the host gets a model's tensors ready. Nothing is made until it is needed.
namespace lacuna::language {

// One of the matrices that a tensor of the checkpoint holds side by side.
struct Part {
  std::size_t index = 0;
  std::size_t count = 1;
};

// Of [inputs, count x outputs], or of a vector: that part, as [outputs, inputs] or a vector.
Source turned_part(const Source& whole, const Shape& shape, Part part);

// [..., positions, width], of which `past` has the first positions. The others are zero.
Source with_room(const Source& past, const Shape& shape);

// A matrix as the sum of its mean row, [1, columns], and the rest. Both are fp32.
struct Centred {
  Source mean;
  Source rest;
};

Centred centred(const Source& matrix);

}  // namespace lacuna::language

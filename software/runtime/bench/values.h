#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "software/base/tensor.h"
#include "software/base/yaml.h"

// The numbers that a bench states. Each function throws an InputError.
namespace lacuna::bench {

// One of at most 32 bits.
DType read_dtype(const Yaml& dtype);

// A number, nested lists, {shape, from, step}, or {tensor: ...} as in a workload. Floats are
// rounded to `dtype`, and a value that an integer type does not hold is refused.
Tensor read_values(const Yaml& values, DType dtype);

// The same, with two axes. One list is one row.
Tensor read_matrix(const Yaml& values, DType dtype);

// Refuses a large block before it is made.
void expect_small(std::size_t bytes, const Yaml& place);

}  // namespace lacuna::bench

#include "software/runtime/bench/values.h"

#include <algorithm>

#include "software/base/limits.h"
#include "software/frontends/dtype_names.h"
#include "software/frontends/tensor_entry.h"

namespace lacuna::bench {
namespace {

Tensor read_lists(const Yaml& values) {
  const auto [shape, items] = values.nested_items();
  std::vector<double> numbers(items.size());
  std::ranges::transform(items, numbers.begin(), &Yaml::real);
  return Tensor::of(DType::kFp64, shape, numbers);
}

void expect_few_values(const Shape& shape, const Yaml& place) {
  located(place.place(), [&] { check_shape(shape); });
  expect_small(element_count(shape) * sizeof(float), place);
}

Tensor read_ramp(const Yaml& ramp) {
  Shape shape;
  for (const Yaml& length : ramp.at("shape").items()) {
    shape.push_back(length.whole(0, INT64_MAX));
  }
  expect_few_values(shape, ramp);
  const double from = ramp.at("from").real();
  const double step = ramp.find("step") ? ramp.at("step").finite() : 0;
  std::vector<double> numbers(element_count(shape));
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    numbers[index] = from + step * static_cast<double>(index);
  }
  return Tensor::of(DType::kFp64, shape, numbers);
}

Tensor read_numbers(const Yaml& values) {
  if (!values.is_map()) {
    return read_lists(values);
  }
  values.allow_keys("shape from step tensor");
  if (!values.find("tensor")) {
    return read_ramp(values);
  }
  values.allow_keys("tensor");
  const TensorSpec spec = read_tensor_entries(values, 0).front();
  expect_few_values(spec.shape, values);
  return convert(*spec.constant->dense(), DType::kFp64);
}

}  // namespace

DType read_dtype(const Yaml& dtype) {
  const auto type = parse_dtype(dtype.text());
  if (!type || bits_of(*type) > 32) {
    dtype.reject("a type of at most 32 bits, such as int8, int32, bf16 or fp32");
  }
  return *type;
}

Tensor read_values(const Yaml& values, DType dtype) {
  const Tensor numbers = read_numbers(values);
  Tensor tensor = convert(numbers, dtype);
  if (is_integer(dtype)) {
    const Tensor held = convert(tensor, DType::kFp64);
    const auto stated = numbers.as<double>();
    const auto lost = std::ranges::mismatch(stated, held.as<double>()).in1;
    if (lost != stated.end()) {
      values.fail("value {} is {}, which {} does not hold", lost - stated.begin(), *lost,
                  name_of(dtype));
    }
  }
  return tensor;
}

Tensor read_matrix(const Yaml& values, DType dtype) {
  Tensor matrix = read_values(values, dtype);
  if (matrix.shape.size() > 2) {
    values.fail("found the shape {}, expected rows of numbers", describe(matrix.shape));
  }
  matrix.shape.insert(matrix.shape.begin(), 2 - matrix.shape.size(), 1);
  return matrix;
}

void expect_small(std::size_t bytes, const Yaml& place) {
  if (bytes > limits::kBenchBlockBytes) {
    place.fail("it takes {} bytes, and a bench's block may have {}", bytes,
               limits::kBenchBlockBytes);
  }
}

}  // namespace lacuna::bench

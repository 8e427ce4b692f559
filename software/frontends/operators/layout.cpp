#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>

#include "software/base/limits.h"
#include "software/frontends/operators/reader.h"

namespace lacuna {
namespace {

Inferred read_reshape(OperatorReader& reader) {
  const Operand input = reader.operand("input");
  const Yaml field = reader.entry().at("shape");
  std::vector<std::int64_t> wanted;
  Shape shape;
  for (const Yaml& extent : field.items()) {
    wanted.push_back(extent.whole(-1, limits::kElements));
    shape.push_back(std::abs(wanted.back()));
  }
  if (std::ranges::count(wanted, -1) > 1) {
    field.fail("found -1 twice, expected it at most once");
  }
  located(field.place(), [&] { check_shape(shape); });
  const std::size_t elements = element_count(input.shape);
  const auto open = std::ranges::find(wanted, -1);
  if (open != wanted.end() && element_count(shape) != 0) {
    shape[open - wanted.begin()] = elements / element_count(shape);
  }
  if (element_count(shape) != elements) {
    field.fail("found [{}], expected a shape of {} elements, because {}", fmt::join(wanted, ", "),
               elements, input.description());
  }
  return {op::Reshape{input.id}, moved_type(input.dtype), shape};
}

Inferred read_transpose(OperatorReader& reader) {
  const Operand input = reader.operand("input");
  std::vector<std::size_t> reversed(input.shape.size());
  std::iota(reversed.rbegin(), reversed.rend(), 0);
  std::vector<std::size_t> axes = reversed;
  if (const auto field = reader.entry().find("axes")) {
    axes.clear();
    for (const Yaml& axis : field->items()) {
      axes.push_back(read_axis(axis, input.shape.size()));
    }
    if (!std::ranges::is_permutation(axes, reversed)) {
      field->fail("found {}, expected each axis once, because {}", describe(axes),
                  input.description());
    }
  }
  Shape shape(axes.size());
  std::ranges::transform(axes, shape.begin(), [&](std::size_t axis) { return input.shape[axis]; });
  return {op::Transpose{input.id, axes}, moved_type(input.dtype), shape};
}

// As in Python: a negative bound counts from the end, and either stops at the ends.
std::size_t slice_bound(const std::optional<Yaml>& field, std::size_t extent,
                        std::size_t otherwise) {
  if (!field) {
    return otherwise;
  }
  using Limits = std::numeric_limits<std::int64_t>;
  const auto size = static_cast<std::int64_t>(extent);
  const std::int64_t bound = field->whole(Limits::min(), Limits::max());
  return std::clamp<std::int64_t>(bound < 0 ? bound + size : bound, 0, size);
}

Inferred read_slice(OperatorReader& reader) {
  const Operand input = reader.operand("input");
  const std::size_t rank = input.shape.size();
  if (rank == 0) {
    input.reject("at least one axis");
  }
  const std::size_t axis = reader.axis(rank);
  const std::size_t extent = input.shape[axis];
  const std::size_t start = slice_bound(reader.entry().find("start"), extent, 0);
  const std::size_t stop = slice_bound(reader.entry().find("stop"), extent, extent);
  if (start >= stop) {
    reader.entry().fail("the slice from {} to {} of axis {} is empty; {}", start, stop, axis,
                        input.description());
  }
  op::Slice slice{input.id, Shape(rank, 0), Shape(rank, 1)};
  slice.first[axis] = start;
  if (const auto step = reader.entry().find("step")) {
    slice.step[axis] = step->whole(1, limits::kElements);
  }
  Shape shape = input.shape;
  shape[axis] = ceil_div(stop - start, slice.step[axis]);
  return {slice, moved_type(input.dtype), shape};
}

Inferred read_concat(OperatorReader& reader) {
  const Yaml list = reader.entry().at("inputs");
  std::vector<Operand> inputs;
  for (const Yaml& field : list.items()) {
    inputs.push_back(reader.operand(field));
  }
  if (inputs.empty() || inputs[0].shape.empty()) {
    list.reject("tensors with at least one axis");
  }
  const Operand& first = inputs[0];
  op::Concat concat{{}, reader.axis(first.shape.size())};
  Shape shape = first.shape;
  shape[concat.axis] = 0;
  DType dtype = moved_type(first.dtype);
  for (const Operand& input : inputs) {
    Shape across = input.shape;
    if (across.size() == shape.size()) {
      across[concat.axis] = first.shape[concat.axis];
    }
    if (across != first.shape) {
      input.reject(fmt::format("a shape that differs only along axis {}, because {}", concat.axis,
                               first.description()));
    }
    if (hardware_type(input.dtype) != hardware_type(first.dtype) &&
        moved_type(input.dtype) != dtype) {
      input.reject(fmt::format("the same type, because {}; convert one", first.description()));
    }
    shape[concat.axis] += input.shape[concat.axis];
    dtype = dtype == moved_type(input.dtype) ? dtype : hardware_type(dtype);
    concat.inputs.push_back(input.id);
  }
  return {concat, dtype, shape};
}

}  // namespace

std::span<const OperatorKind> layout_operators() {
  static constexpr auto kKinds = std::to_array<OperatorKind>({
      {"reshape", "input", "shape:wholes!", read_reshape},
      {"transpose", "input", "axes:wholes", read_transpose},
      {"slice", "input", "axis:whole start:whole stop:whole step:whole", read_slice},
      {"concat", "inputs:tensors", "axis:whole", read_concat},
  });
  return kKinds;
}

}  // namespace lacuna

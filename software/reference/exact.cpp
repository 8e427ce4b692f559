// The operators that have one right answer.

#include "software/reference/arithmetic.h"
#include "software/reference/indexing.h"
#include "software/reference/verify.h"

namespace lacuna::reference {
namespace {

void expect_strided_copy(const Operand& input, std::size_t first, const Shape& strides,
                         Judge& judge) {
  Walk walk(judge.shape(), strides);
  for (std::size_t i = 0, size = judge.size(); i < size; ++i) {
    judge.expect(i, input[first + walk.next()]);
  }
}

}  // namespace

// No hardware computed it, so there is nothing to check.
void verify(const op::Host& /*host*/, const Inputs& /*inputs*/, Judge& /*judge*/) {}

void verify(const op::Relu& relu, const Inputs& inputs, Judge& judge) {
  const Operand input = inputs[relu.input];
  for (std::size_t i = 0, size = judge.size(); i < size; ++i) {
    judge.expect(i, apply_arithmetic(op::Arithmetic::kMax, input[i], 0.0));
  }
}

void verify(const op::Binary& binary, const Inputs& inputs, Judge& judge) {
  const Operand a = inputs[binary.a];
  const Operand b = inputs[binary.b];
  const op::Arithmetic arithmetic = binary.arithmetic;
  const bool integers =
      is_integer(a.dtype()) && is_integer(b.dtype()) && keeps_integers(arithmetic);
  Walk in_a = Walk::broadcasting(a.shape(), judge.shape());
  Walk in_b = Walk::broadcasting(b.shape(), judge.shape());
  for (std::size_t i = 0, size = judge.size(); i < size; ++i) {
    const double x = a[in_a.next()];
    const double y = b[in_b.next()];
    judge.expect(i, integers ? round_to(DType::kInt32, apply_arithmetic(arithmetic, x, y))
                             : apply_arithmetic<float>(arithmetic, x, y));
  }
}

void verify(const op::Where& where, const Inputs& inputs, Judge& judge) {
  const Operand condition = inputs[where.condition];
  const Operand a = inputs[where.a];
  const Operand b = inputs[where.b];
  const bool integers = is_integer(a.dtype()) && is_integer(b.dtype());
  Walk in_condition = Walk::broadcasting(condition.shape(), judge.shape());
  Walk in_a = Walk::broadcasting(a.shape(), judge.shape());
  Walk in_b = Walk::broadcasting(b.shape(), judge.shape());
  for (std::size_t i = 0, size = judge.size(); i < size; ++i) {
    const double x = a[in_a.next()];
    const double y = b[in_b.next()];
    const double chosen = condition[in_condition.next()] != 0 ? x : y;
    judge.expect(i, integers ? chosen : static_cast<float>(chosen));
  }
}

void verify(const op::Convert& convert, const Inputs& inputs, Judge& judge) {
  const Operand input = inputs[convert.input];
  for (std::size_t i = 0, size = judge.size(); i < size; ++i) {
    judge.expect(i, is_integer(input.dtype()) ? input[i] * convert.scale
                                              : input.fp32(i) * static_cast<float>(convert.scale));
  }
}

void verify(const op::Reshape& reshape, const Inputs& inputs, Judge& judge) {
  expect_strided_copy(inputs[reshape.input], 0,
                      broadcast_strides(judge.shape(), judge.shape().size()), judge);
}

void verify(const op::Transpose& transpose, const Inputs& inputs, Judge& judge) {
  const Operand input = inputs[transpose.input];
  const Shape strides = broadcast_strides(input.shape(), input.shape().size());
  Shape permuted;
  for (const std::size_t axis : transpose.axes) {
    permuted.push_back(strides[axis]);
  }
  expect_strided_copy(input, 0, permuted, judge);
}

void verify(const op::Slice& slice, const Inputs& inputs, Judge& judge) {
  const Operand input = inputs[slice.input];
  Shape strides = broadcast_strides(input.shape(), input.shape().size());
  std::size_t first = 0;
  for (std::size_t axis = 0; axis < strides.size(); ++axis) {
    first += slice.first[axis] * strides[axis];
    strides[axis] *= slice.step[axis];
  }
  expect_strided_copy(input, first, strides, judge);
}

void verify(const op::Concat& concat, const Inputs& inputs, Judge& judge) {
  const Shape strides = broadcast_strides(judge.shape(), judge.shape().size());
  std::size_t first = 0;
  for (const TensorId id : concat.inputs) {
    const Operand part = inputs[id];
    Walk walk(part.shape(), strides);
    for (std::size_t i = 0, size = part.size(); i < size; ++i) {
      judge.expect(first + walk.next(), part[i]);
    }
    first += part.shape()[concat.axis] * strides[concat.axis];
  }
}

}  // namespace lacuna::reference

"""Matrix products."""

import numpy as np

from ..algebra import absorbing, binary, reshape, scale, shift, swap_axes
from ..program import Operand, Value, emit
from .call import Call, handles


def is_weight(x: Operand) -> bool:
    return not isinstance(x, Value) and x.ndim == 2


def as_matrix(x: Operand) -> Operand:
    """A constant without its leading extents of 1, if that leaves a matrix."""
    stacked = not isinstance(x, Value) and x.ndim > 2 and set(x.shape[:-2]) == {1}
    return reshape(x, x.shape[-2:]) if stacked else x


def product(a: Operand, b: Operand) -> Operand:
    if is_weight(a) and isinstance(b, Value):
        return swap_axes(product(swap_axes(b, -1, -2), swap_axes(a, 0, 1)), -1, -2)
    shape = [*np.broadcast_shapes(a.shape[:-2], b.shape[:-2]), a.shape[-2], b.shape[-1]]
    if is_weight(b):
        return absorbing(emit("linear", shape, input=a, weight=swap_axes(b, 0, 1)), -1)
    return absorbing(emit("matmul", shape, a=a, b=b), -1)


@handles("MatMul")
def matmul(call: Call) -> Operand:
    return matrix_product(call, *call.operands)


def matrix_product(call: Call, a: Operand, b: Operand) -> Operand:
    call.require_floats()
    a, b = as_matrix(a), as_matrix(b)
    rows = reshape(a, [1, *a.shape]) if len(a.shape) == 1 else a
    result = product(rows, reshape(b, [*b.shape, 1]) if len(b.shape) == 1 else b)
    if len(a.shape) == 1 and is_weight(b):
        return absorbing(reshape(result, call.result_shape), -1)
    return result


@handles("Gemm")
def gemm(call: Call) -> Operand:
    call.require_floats()
    a, b = (
        swap_axes(operand, -1, -2) if call.attribute(flag) and len(operand.shape) > 1 else operand
        for operand, flag in zip(call.operands[:2], ("transA", "transB"), strict=True)
    )
    result = matrix_product(call, a, b) if isinstance(a, Value) or isinstance(b, Value) else a @ b
    if (alpha := call.attribute("alpha", 1)) != 1:
        result = scale(result, np.array(alpha))
    if (c := call.optional(2)) is None or call.attribute("beta") == 0:
        return result
    result = reshape(result, call.result_shape)
    term = binary("mul", c, call.attribute("beta", 1))
    return binary("add", result, term) if isinstance(term, Value) else shift(result, term)

"""Reductions, of which most run as pooling, and running totals."""

import math
from collections.abc import Callable, Sequence
from functools import partial, reduce

import numpy as np

from ..algebra import (
    add,
    binary,
    by_halves,
    concat,
    each_element,
    equal,
    magnitude,
    mul,
    negate,
    padded,
    reshape,
    resized,
    sub,
    take,
    where,
)
from ..program import Operand, emit, is_integer
from .call import Call, handles
from .formulas import power_of
from .integers import wrapping


def pool_whole(op: str, image: Operand, kernel: list[int]) -> Operand:
    """One window for each plane, or for each column. `op` is "maxpool", "avgpool" or "sum"."""
    shape = [*image.shape[:2], 1, image.shape[3] // kernel[1]]
    if op != "sum":
        return emit(op, shape, op == "maxpool" and is_integer(image), input=image, kernel=kernel)
    # Padding, which is never read, makes the divisor a power of two. Undoing that rounds nothing.
    whole = [1 << (extent - 1).bit_length() for extent in kernel]
    padding = [0, 0, whole[0] - kernel[0], whole[1] - kernel[1]]
    mean = emit("avgpool", shape, input=image, kernel=whole, padding=padding)
    return binary("mul", mean, math.prod(whole))


def pool_axes(op: str, x: Operand, axes: Sequence[int]) -> Operand:
    """Reduces each run of adjacent axes to an extent of 1, with one window."""
    if len(x.shape) == 4 and [*axes] == [2, 3]:
        return pool_whole(op, x, [*x.shape[2:]])
    for first in (axis for axis in axes if axis - 1 not in axes):
        shape, end = [*x.shape], first
        while end in axes:
            shape, end = resized(shape, end, 1), end + 1
        parts = (x.shape[:first], x.shape[first:end], x.shape[end:])
        outer, length, inner = map(math.prod, parts)
        x = reshape(pool_whole(op, reshape(x, [1, outer, length, inner]), [length, 1]), shape)
    return x


def summed(x: Operand, axes: Sequence[int]) -> Operand:
    return (
        reduce(partial(by_halves, "add"), axes, x) if is_integer(x) else pool_axes("sum", x, axes)
    )


def reverse_order(x: Operand) -> Operand:
    """Negating the least int32 would overflow."""
    return binary("sub", -1, x) if is_integer(x) else negate(x)


@handles("GlobalAveragePool", "GlobalMaxPool")
def global_pool(call: Call) -> Operand:
    op = "maxpool" if call.node.op == "GlobalMaxPool" else "avgpool"
    return pool_axes(op, call.x, range(2, len(call.x.shape)))


def p_norm(x: Operand, p: float, total: Callable[[Operand], Operand]) -> Operand:
    return power_of(total(power_of(x if p % 2 == 0 else magnitude(x), p)), 1 / p)


@handles("GlobalLpPool")
def global_lp_pool(call: Call) -> Operand:
    axes = range(2, len(call.x.shape))
    return p_norm(call.x, call.attribute("p", 2), lambda x: pool_axes("sum", x, axes))


def reduced_axes(call: Call) -> list[int]:
    rank = len(call.x.shape)
    every = [] if call.attribute("noop_with_empty_axes") else range(rank)
    return sorted({axis % rank for axis in call.argument(1, "axes") or every})


@handles("ReduceMean", "ReduceSum", "ReduceProd", "ReduceMax", "ReduceMin")
@wrapping
def reduction(call: Call) -> Operand:
    x, axes, op = call.x, reduced_axes(call), call.node.op
    if op == "ReduceMax":
        return pool_axes("maxpool", x, axes)
    if op == "ReduceMin":
        return reverse_order(pool_axes("maxpool", reverse_order(x), axes))
    if op == "ReduceProd":
        return reduce(partial(by_halves, "mul"), axes, x)
    if op == "ReduceSum":
        return summed(x, axes)
    if is_integer(x):
        return binary("quotient", summed(x, axes), math.prod(x.shape[axis] for axis in axes))
    return pool_axes("avgpool", x, axes)


@handles("ReduceL1", "ReduceL2", "ReduceSumSquare", "ReduceLogSum")
@wrapping
def sum_of_terms(call: Call) -> Operand:
    x, op = call.x, call.node.op
    if op in ("ReduceL2", "ReduceLogSum"):
        call.require_floats()
    terms = x if op == "ReduceLogSum" else magnitude(x) if op == "ReduceL1" else mul(x, x)
    total = summed(terms, reduced_axes(call))
    last = {"ReduceL2": "sqrt", "ReduceLogSum": "log"}.get(op)
    return each_element(last, total) if last else total


@handles("ReduceLogSumExp")
def log_sum_exp(call: Call) -> Operand:
    call.require_floats()
    axes = reduced_axes(call)
    largest = pool_axes("maxpool", call.x, axes)
    largest = where(equal(magnitude(largest), np.inf), 0, largest)
    total = pool_axes("sum", each_element("exp", sub(call.x, largest)), axes)
    return add(each_element("log", total), largest)


@handles("CumSum", "CumProd")
@wrapping
def running_total(call: Call) -> Operand:
    """Each round doubles the number of elements that every position has taken in."""
    x, axis = call.x, int(call.constant(1).item()) % len(call.x.shape)
    extent, backwards = x.shape[axis], call.attribute("reverse")
    combine, neutral = (add, 0) if call.node.op == "CumSum" else (mul, 1)
    if call.attribute("exclusive"):
        rest = take(x, axis, range(1, extent) if backwards else range(extent - 1))
        fill = np.full(resized(x.shape, axis, 1), neutral, np.int32)
        x = concat([rest, fill] if backwards else [fill, rest], axis)
    for step in (2**turn for turn in range((extent - 1).bit_length())):
        rest = take(x, axis, range(step, extent) if backwards else range(extent - step))
        before, after = (0, step) if backwards else (step, 0)
        x = combine(x, padded(rest, axis, before, after, neutral))
    return x

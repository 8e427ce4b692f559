"""Softmax and the normalisations."""

import math
from functools import reduce

import numpy as np

from ..algebra import (
    absorbing,
    add,
    binary,
    div,
    each_element,
    equal,
    mul,
    padded,
    reshape,
    scale,
    shift,
    sub,
    swap_axes,
    take,
    where,
)
from ..errors import Unsupported
from ..program import Operand, Value, emit
from .call import Call, handles
from .formulas import log1p, power_of
from .reductions import p_norm, pool_axes


def as_rows(x: Operand, first: int, last: int) -> Operand:
    """Merges the axes from first to last into one, and swaps it with the final axis."""
    merged = [*x.shape[:first], math.prod(x.shape[first : last + 1]), *x.shape[last + 1 :]]
    return swap_axes(reshape(x, merged), first, -1)


def row_axes(call: Call) -> range:
    """Before opset 13, a row of the softmax family runs from the axis to the end."""
    old = call.node.opset < 13
    axis = call.axis(1 if old else -1)
    return range(axis, len(call.x.shape) if old else axis + 1)


@handles("Softmax")
def softmax(call: Call) -> Operand:
    axes = row_axes(call)
    rows = as_rows(call.x, axes[0], axes[-1])
    return swap_axes(emit("softmax", rows.shape, input=rows), axes[0], -1)


@handles("LogSoftmax")
def log_softmax(call: Call) -> Operand:
    axes = row_axes(call)
    below = sub(call.x, pool_axes("maxpool", call.x, axes))
    # The largest term, 1, is left out of the sum, which would otherwise swallow the small ones.
    largest = equal(below, 0)
    others = pool_axes("sum", sub(each_element("exp", below), largest), axes)
    return sub(below, log1p(add(others, sub(pool_axes("sum", largest, axes), 1))))


def normalise(call: Call, rows: Operand, epsilon: float = 1e-5, centred: bool = True) -> Operand:
    op = "layernorm" if centred else "rmsnorm"
    epsilon = call.attribute("epsilon", epsilon)
    if not 0 <= epsilon < np.inf:
        raise Unsupported(f"its epsilon is {epsilon}")
    return emit(op, rows.shape, input=rows, epsilon=epsilon)


def weigh(x: Operand, weight: Operand | None, bias: Operand | None) -> Operand:
    if weight is not None:
        x = binary("mul", x, weight) if isinstance(weight, Value) else scale(x, weight)
    if bias is not None:
        x = binary("add", x, bias) if isinstance(bias, Value) else shift(x, bias)
    return x


@handles("LayerNormalization", "RMSNormalization", "SimplifiedLayerNormalization")
def layer_norm(call: Call) -> list[Operand]:
    axis, final = call.axis(-1), len(call.x.shape) - 1
    centred = call.node.op == "LayerNormalization"
    rows = as_rows(call.x, axis, call.attribute("last_axis", final))
    result = reshape(swap_axes(normalise(call, rows, centred=centred), axis, -1), call.x.shape)
    if axis == final:
        result = absorbing(result, -1)
    result = weigh(result, call.optional(1), call.optional(2))
    if not centred or not (call.wants(1) or call.wants(2)):
        return [result]
    axes = range(axis, final + 1)
    mean = pool_axes("avgpool", call.x, axes)
    deviation = sub(call.x, mean)
    variance = pool_axes("avgpool", mul(deviation, deviation), axes)
    root = each_element("sqrt", add(variance, call.attribute("epsilon", 1e-5)))
    return [result, mean, div(1, root)]


def along_channels(call: Call, vector: Operand) -> Operand:
    return reshape(vector, [*vector.shape, *[1] * (len(call.x.shape) - 1 - len(vector.shape))])


@handles("InstanceNormalization", "GroupNormalization")
def group_norm(call: Call) -> Operand:
    x, weight, bias = call.operands
    groups = call.attribute("num_groups", x.shape[1])
    if weight.shape != x.shape[1:2]:  # Before opset 21 there is one for each group.
        group_of = [channel * groups // x.shape[1] for channel in range(x.shape[1])]
        weight, bias = take(weight, 0, group_of), take(bias, 0, group_of)
    rows = reshape(x, [x.shape[0], groups, math.prod(x.shape[1:]) // groups])
    result = reshape(normalise(call, rows), x.shape)
    return weigh(result, along_channels(call, weight), along_channels(call, bias))


@handles("BatchNormalization")
def batch_norm(call: Call) -> Operand:
    if call.attribute("training_mode") or len(call.node.outputs) > 1:
        raise Unsupported("the model was exported in training mode")
    if any(isinstance(operand, Value) for operand in call.operands[1:]):
        gain, offset, centre, spread = (along_channels(call, each) for each in call.operands[1:])
        root = each_element("sqrt", add(spread, call.attribute("epsilon", 1e-5)))
        return add(mul(sub(call.x, centre), div(gain, root)), offset)
    weight, bias, mean, variance = (call.constant(i).astype(np.float64) for i in range(1, 5))
    factor = weight / np.sqrt(variance + call.attribute("epsilon", 1e-5))
    return weigh(call.x, along_channels(call, factor), along_channels(call, bias - mean * factor))


@handles("LRN")
def local_response_norm(call: Call) -> Operand:
    size, channels = call.attribute("size"), call.x.shape[1]
    squares = padded(mul(call.x, call.x), 1, (size - 1) // 2, size // 2)
    total = reduce(add, (take(squares, 1, range(tap, tap + channels)) for tap in range(size)))
    level = add(mul(total, call.attribute("alpha", 1e-4) / size), call.attribute("bias", 1.0))
    return mul(call.x, power_of(level, -call.attribute("beta", 0.75)))


@handles("LpNormalization")
def lp_norm(call: Call) -> Operand:
    norm = p_norm(call.x, call.attribute("p", 2), lambda x: pool_axes("sum", x, [call.axis(-1)]))
    return where(equal(norm, 0), 0, div(call.x, norm))

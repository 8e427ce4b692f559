"""Arithmetic and activations."""

from functools import partial, reduce

import numpy as np

from ..algebra import binary, each_element, magnitude, negate, rectify, scale, sealed, shift
from ..errors import Unsupported
from ..program import Operand, Value, is_integer
from .call import Call, handles
from .integers import wrapping


@handles("Add", "Mul")
@wrapping
def add_or_multiply(call: Call) -> Operand:
    a, b = sorted(call.operands, key=lambda operand: not isinstance(operand, Value))
    if isinstance(b, Value):
        return binary(call.node.op.lower(), a, b)
    return shift(a, b) if call.node.op == "Add" else scale(a, b)


@handles("Sub")
@wrapping
def subtract(call: Call) -> Operand:
    a, b = call.operands
    if isinstance(b, Value) or is_integer(b):
        return binary("sub", a, b)
    return shift(a, np.asarray(-b))


@handles("Div")
@wrapping
def divide(call: Call) -> Operand:
    a, b = call.operands
    if is_integer(a):
        return binary("quotient", a, b)
    if isinstance(a, Value) and a.channel_axis is not None and not isinstance(b, Value):
        with np.errstate(all="ignore"):
            return scale(a, np.asarray(1 / b))
    return binary("div", a, b)


@handles("Sum", "Mean", "Max", "Min")
def combine(call: Call) -> Operand:
    op = call.node.op
    total = reduce(partial(binary, op.lower() if op in ("Max", "Min") else "add"), call.operands)
    return binary("div", total, len(call.operands)) if op == "Mean" else total


@handles("Neg")
@wrapping
def neg(call: Call) -> Operand:
    return scale(call.x, np.array(-1))


@handles("Abs")
@wrapping
def absolute(call: Call) -> Operand:
    return magnitude(call.x)


@handles("Reciprocal")
def reciprocal(call: Call) -> Operand:
    return binary("div", 1, call.x)


@handles("Relu")
def relu(call: Call) -> Operand:
    return rectify(call.x)


@handles("Exp", "Sigmoid", "Tanh", "Erf", "Log", "Sqrt", "Sin", "Cos", "Round", "Floor", "Ceil")
def function(call: Call) -> Operand:
    return each_element(call.node.op.lower(), call.x)


@handles("Gelu", "com.microsoft.Gelu")
def gelu(call: Call) -> Operand:
    if (approximate := call.attribute("approximate")) not in (None, "none", "tanh"):
        raise Unsupported(f"found approximate '{approximate}', expected 'none' or 'tanh'")
    return each_element("gelu", call.x, approximate=approximate)


@handles("Swish", "com.microsoft.QuickGelu")
def swish(call: Call) -> Operand:
    alpha = call.attribute("alpha", 1 if call.node.op == "Swish" else 1.702)
    return binary("div", each_element("silu", binary("mul", call.x, alpha)), alpha)


def clamp(x: Operand, low: Operand | float | None, high: Operand | float | None) -> Operand:
    if low is not None:
        is_zero = not isinstance(low, Value) and not np.any(low)
        x = rectify(x) if is_zero else binary("max", x, low)
    return x if high is None else binary("min", x, high)


@handles("Clip")
def clip(call: Call) -> Operand:
    low = call.attribute("min", call.optional(1))
    return clamp(call.x, low, call.attribute("max", call.optional(2)))


@handles("HardSigmoid")
def hard_sigmoid(call: Call) -> Operand:
    sloped = scale(call.x, np.array(call.attribute("alpha", 0.2)))
    return clamp(shift(sloped, np.array(call.attribute("beta", 0.5))), 0, 1)


@handles("HardSwish")
def hard_swish(call: Call) -> Operand:
    return binary("mul", call.x, clamp(binary("add", binary("div", call.x, 6), 0.5), 0, 1))


@handles("LeakyRelu", "PRelu")
def leaky_relu(call: Call) -> Operand:
    x = sealed(call.x)
    slope = call.operands[1] if call.node.op == "PRelu" else np.array(call.attribute("alpha", 0.01))
    if not isinstance(slope, Value) and np.all((slope > 0) & (slope <= 1)):
        return binary("max", x, binary("mul", x, slope))
    return binary("sub", rectify(x), binary("mul", rectify(negate(x)), slope))

"""Casts, comparisons and masks. Truth values are the integers 0 and 1."""

import numpy as np

from ..algebra import as_float, binary, each_element, equal, less, magnitude, sub, where
from ..errors import Unsupported
from ..program import Operand, is_integer
from .call import Call, handles
from .integers import wrapped


def opposite(truth: Operand) -> Operand:
    return sub(1, truth)


@handles("Cast")
def cast(call: Call) -> Operand:
    source, target = call.node.inputs[0], call.node.outputs[0]
    before, after = call.graph.values[source], call.graph.values[target].dtype
    if after.kind == "f":
        half = call.graph.half(target)
        if half and half != call.graph.half(source):
            return each_element("convert", call.x, dtype=half)
        return as_float(call.x)
    if after.kind == "b":
        return call.x if before.dtype.kind == "b" else opposite(equal(call.x, 0))
    if is_integer(before):
        return call.x if np.can_cast(before.dtype, after) else wrapped(call.x, after)
    if not np.array_equal(np.trunc(before), call.graph.values[target]):
        raise Unsupported(f"'{source}' has values that {after} does not hold")
    return each_element("trunc", call.x, True, dtype="int32")


@handles("Not")
def logical_not(call: Call) -> Operand:
    return opposite(call.x)


@handles("And", "Or")
def connective(call: Call) -> Operand:
    return binary("min" if call.node.op == "And" else "max", *call.operands)


@handles("Xor")
def either(call: Call) -> Operand:
    return opposite(equal(*call.operands))


@handles("Equal", "Less", "LessOrEqual", "Greater", "GreaterOrEqual")
def compare(call: Call) -> Operand:
    op = call.node.op
    a, b = call.operands[::-1] if op.startswith("Greater") else call.operands
    return binary("equal" if op == "Equal" else "less_equal" if "OrEqual" in op else "less", a, b)


@handles("IsNaN")
def is_nan(call: Call) -> Operand:
    return opposite(equal(call.x, call.x))


@handles("IsInf")
def is_infinite(call: Call) -> Operand:
    negative, positive = (call.attribute(f"detect_{end}", 1) for end in ("negative", "positive"))
    if negative and positive:
        return equal(magnitude(call.x), np.inf)
    return equal(call.x, np.inf if positive else -np.inf if negative else np.nan)


@handles("Sign")
def sign(call: Call) -> Operand:
    return where(less(0, call.x), 1, where(less(call.x, 0), -1, call.x))


@handles("Where")
def choose(call: Call) -> Operand:
    return where(*call.operands)

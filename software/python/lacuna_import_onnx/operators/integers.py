"""Integers of any width, on the hardware's int32."""

from collections.abc import Callable

import numpy as np

from ..algebra import add, binary, less, mul, sub, where
from ..errors import Unsupported
from ..program import Operand, Value, is_integer
from .call import Call, handles


def remainder(a: Operand, b: Operand | int) -> Operand:
    """With the sign of a."""
    return sub(a, mul(binary("quotient", a, b), b))


def modulo(a: Operand, b: Operand | int) -> Operand:
    """With the sign of b."""
    rest = remainder(a, b)
    if not isinstance(b, Value) and np.all(np.greater(b, 0)):
        return add(rest, mul(less(rest, 0), b))
    return add(rest, mul(where(less(b, 0), less(0, rest), less(rest, 0)), b))


def wrapped(x: Operand, dtype: np.dtype[np.generic]) -> Operand:
    """What is left of x in an integer type of under 32 bits."""
    if dtype.kind not in "iu" or dtype.itemsize >= 4:
        return x
    span = 2 ** (8 * dtype.itemsize)
    half = span // 2 if dtype.kind == "i" else 0
    return sub(modulo(add(x, half), span), half)


def wrapping(handler: Callable[[Call], Operand]) -> Callable[[Call], Operand]:
    return lambda call: wrapped(handler(call), call.graph.values[call.node.outputs[0]].dtype)


@handles("Mod")
def mod(call: Call) -> Operand:
    if not is_integer(call.x):
        raise Unsupported("found floats, expected integers")
    return remainder(*call.operands) if call.attribute("fmod") else modulo(*call.operands)


@handles("BitShift")
@wrapping
def bit_shift(call: Call) -> Operand:
    places = call.constant(1)
    if places.min() < 0 or places.max() > 30:
        raise Unsupported("expected shifts of 0 to 30 places")
    factor = np.asarray(2**places)
    if call.attribute("direction") == "LEFT":
        return mul(call.x, factor)
    return binary("quotient", sub(call.x, modulo(call.x, factor)), factor)


@handles("BitwiseNot")
def complement(call: Call) -> Operand:
    dtype = call.graph.values[call.node.outputs[0]].dtype
    return sub(np.iinfo(dtype).max if dtype.kind == "u" else -1, call.x)

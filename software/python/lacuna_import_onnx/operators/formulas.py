"""Functions that are short formulas of the hardware's. They keep their accuracy near zero."""

from collections.abc import Callable

import numpy as np

from ..algebra import (
    add,
    as_float,
    binary,
    broadcast_to,
    div,
    each_element,
    equal,
    less,
    magnitude,
    mul,
    negate,
    sub,
    where,
)
from ..errors import Unsupported
from ..program import Operand, Value, is_integer
from .call import Call, handles
from .integers import wrapping

HIGHEST_PRODUCT = 32  # Higher powers go through the logarithm.


def exp(x: Operand) -> Operand:
    return each_element("exp", x)


def log(x: Operand) -> Operand:
    return each_element("log", x)


def sqrt(x: Operand) -> Operand:
    return each_element("sqrt", x)


def log1p(x: Operand) -> Operand:
    """The quotient of x and what 1 + x kept of it undoes that rounding."""
    total = add(x, 1)
    kept = sub(total, 1)
    return where(equal(kept, 0), x, mul(log(total), where(equal(kept, x), 1, div(x, kept))))


def expm1(x: Operand) -> Operand:
    tangent = each_element("tanh", mul(x, 0.5))
    return where(less(magnitude(x), 1), div(mul(tangent, 2), sub(1, tangent)), sub(exp(x), 1))


def asinh(x: Operand) -> Operand:
    size, inverse = magnitude(x), div(1, magnitude(x))
    rising = log1p(add(size, div(size, add(inverse, sqrt(add(mul(inverse, inverse), 1))))))
    return where(less(x, 0), negate(rising), where(equal(size, np.inf), size, rising))


FORMULAS: dict[str, Callable[[Operand], Operand]] = {
    "Log1p": log1p,
    "Expm1": expm1,
    "Softplus": lambda x: add(binary("max", x, 0), log1p(exp(negate(magnitude(x))))),
    "Tan": lambda x: div(each_element("sin", x), each_element("cos", x)),
    "Sinh": lambda x: mul(sub(expm1(x), expm1(negate(x))), 0.5),
    "Cosh": lambda x: mul(add(exp(x), exp(negate(x))), 0.5),
    "Asinh": asinh,
    "Acosh": lambda x: log1p(add(sub(x, 1), mul(sqrt(sub(x, 1)), sqrt(add(x, 1))))),
    "Atanh": lambda x: mul(sub(log1p(x), log1p(negate(x))), 0.5),
}


@handles(*FORMULAS)
def formula(call: Call) -> Operand:
    return FORMULAS[call.node.op](call.x)


def whole_power(x: Operand, exponent: int) -> Operand:
    if exponent <= 1:
        return (
            x if exponent else where(equal(x, x), 1, np.ones((), int if is_integer(x) else float))
        )
    half = whole_power(x, exponent // 2)
    return mul(mul(half, half), x) if exponent % 2 else mul(half, half)


def any_power(x: Operand, y: Operand) -> Operand:
    """A negative base has only whole powers, of which the odd ones are negative."""
    size = exp(mul(log(magnitude(x)), y))
    odd = less(each_element("floor", mul(y, 0.5)), mul(y, 0.5))
    mirrored = where(equal(each_element("floor", y), y), where(odd, negate(size), size), np.nan)
    is_one = binary("max", equal(y, 0), equal(x, 1))
    return where(is_one, 1, where(less(x, 0), mirrored, size))


def power_of(x: Operand, exponent: float) -> Operand:
    size = abs(exponent)
    if size == 0.5 or (size % 1 == 0 and size <= HIGHEST_PRODUCT):
        result = sqrt(x) if size == 0.5 else whole_power(x, int(size))
        return result if exponent >= 0 else div(1, result)
    if exponent % 1:
        return exp(mul(log(x), exponent))
    result = exp(mul(log(magnitude(x)), exponent))
    return where(less(x, 0), negate(result), result) if exponent % 2 else result


@handles("Pow")
@wrapping
def power(call: Call) -> Operand:
    x, y = call.operands
    exponent = None if isinstance(y, Value) or np.unique(y).size > 1 else float(y.flat[0])
    if is_integer(x) and exponent not in range(HIGHEST_PRODUCT + 1):
        raise Unsupported(f"a power of integers needs one whole exponent, 0 to {HIGHEST_PRODUCT}")
    if exponent is None:
        return any_power(x, as_float(y))
    return broadcast_to(power_of(x, exponent), call.result_shape)

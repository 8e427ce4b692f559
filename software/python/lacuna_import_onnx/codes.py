"""Quantised constants, which reach the workload as their codes and scales."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

# By NumPy's names, the workload's types that hold such codes.
CODE_TYPES = {
    **{name: name for name in ("int8", "uint8", "int4", "uint4")},
    "int2": "int4",
    "uint2": "uint4",
    "float8_e4m3fn": "fp8_e4m3",
    "float8_e5m2": "fp8_e5m2",
}
# The same for an input, or for what a layer gives. Those have whole bytes.
HELD_AS = {name: dtype.replace("int4", "int8") for name, dtype in CODE_TYPES.items()}
HELD_AS["float4_e2m1fn"] = "fp8_e4m3"
QUANTISERS = ("QuantizeLinear", "com.microsoft.QuantizeLinear")
DEQUANTISERS = ("DequantizeLinear", "com.microsoft.DequantizeLinear")
# Of a product's weights and their zero point, among its inputs.
WEIGHT_PLACES = {
    **dict.fromkeys(("QLinearConv", "QLinearMatMul", "QGemm"), (3, 5)),
    **dict.fromkeys(("MatMulInteger", "DynamicQuantizeMatMul"), (1, 3)),
    "MatMulIntegerToFloat": (1, 5),
}


def spread(parameter: Array, shape: tuple[int, ...], axis: int, block: int) -> Array:
    """A scale or a zero point, in a shape that broadcasts to that of its tensor."""
    if parameter.size == 1:
        return parameter.reshape(())
    if block:
        return parameter.take(np.arange(shape[axis]) // block, axis)
    return parameter.reshape(-1, *[1] * (len(shape) - 1 - axis))


@dataclass(frozen=True)
class Codes:
    """As DequantizeLinear takes them."""

    codes: Array
    scale: Array
    zero: Array
    axis: int = 0
    block: int = 0

    def values(self) -> Array:
        scale, zero = (
            spread(part.astype(np.float32), self.codes.shape, self.axis, self.block)
            for part in (self.scale, self.zero)
        )
        return np.asarray((self.codes.astype(np.float32) - zero) * scale)

    def transposed(self) -> Codes:
        return Codes(self.codes.T, self.scale.T, self.zero.T, 1 - self.axis, self.block)

    def is_by_rows(self) -> bool:
        """Whether each scale belongs to the whole, to a row, or to a part of one."""
        if self.block:
            return self.codes.ndim == 2 and self.axis == 1
        return self.scale.size == 1 or self.axis == 0


class Dequantised(np.ndarray[Any, Any]):
    """Values that remember the codes that they, or those that they were made from, stand for."""

    origin: Codes | None

    def __array_finalize__(self, source: Any) -> None:
        self.origin = getattr(source, "origin", None)


def dequantised(origin: Codes, values: Array) -> Dequantised:
    array = values.view(Dequantised)
    array.origin = origin
    return array


def codes_of(array: Array) -> Codes | None:
    """Those of a weight or a table, with its outputs or rows along the first axis."""
    origin = array.origin if isinstance(array, Dequantised) else None
    if origin is None or origin.codes.size != array.size:
        return None
    for codes in [origin, origin.transposed()] if origin.codes.ndim == 2 else [origin]:
        fits = codes.is_by_rows() and len(codes.codes) == len(array)
        # A model of 16 bits has rounded its values.
        if fits and np.allclose(codes.values().reshape(array.shape), array, 2**-8, 2**-24):
            return replace(codes, codes=codes.codes.reshape(array.shape))
    return None


def unsaturating(op: str, operands: Sequence[Array | None]) -> Sequence[Array | None]:
    """The same operands, with int8 weights and their zero point 128 higher, as uint8.

    On x86 without VNNI, onnxruntime saturates sums of two products of uint8 by int8.
    """
    if op not in WEIGHT_PLACES or len(operands) <= WEIGHT_PLACES[op][1]:
        return operands
    rows, weights, zero = (operands[place] for place in (0, *WEIGHT_PLACES[op]))
    if rows is None or weights is None or zero is None:
        return operands
    if rows.dtype == np.int8 or weights.dtype != np.int8:
        return operands
    moved = [np.asarray(each.view(np.uint8) ^ np.uint8(128)) for each in (weights, zero)]
    by_place = dict(zip(WEIGHT_PLACES[op], moved, strict=True))
    return [by_place.get(place, operand) for place, operand in enumerate(operands)]


def savable(codes: Array) -> Array:
    """NumPy's files have no types below a byte, and no small floats."""
    name = codes.dtype.name
    if codes.dtype.type.__module__ == "numpy":
        return codes
    return codes.astype(np.float32 if "float" in name else np.uint8 if name[0] == "u" else np.int8)

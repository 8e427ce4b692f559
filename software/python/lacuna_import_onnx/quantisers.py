"""Between values and their codes, on the vector unit."""

from dataclasses import dataclass
from typing import Any

import ml_dtypes
import numpy as np

from .algebra import as_float, binary, each_element, reshape, take
from .codes import CODE_TYPES
from .errors import Unsupported
from .program import Layer, Operand, Source, Value, emit
from .storage import KEEP_ROUNDING

BYTE_TYPES = ("int8", "uint8")


@dataclass(frozen=True)
class Grid:
    """A code of `dtype` stands for (code - zero) x scale. Both broadcast to its tensor."""

    dtype: np.dtype[Any]
    scale: Operand
    zero: Operand


def along(parameter: Operand, shape: tuple[int, ...], axis: int, block: int) -> Operand:
    """A scale or a zero point of the whole, of each place on an axis, or of blocks along one."""
    if np.prod(parameter.shape) == 1:
        return reshape(parameter, ())
    if not block:
        return reshape(parameter, [shape[axis], *[1] * (len(shape) - 1 - axis)])
    return take(parameter, axis, (np.arange(shape[axis]) // block).tolist())


def stored_type(source: Source) -> str | None:
    """Where a layer names it, or takes it over from one that does."""
    if not isinstance(source, Layer):
        return source.half
    if source.op in (*KEEP_ROUNDING, "concat"):
        types = {stored_type(part) for _, part in source.sources()}
        return types.pop() if len(types) == 1 else None
    return source.fields.get("dtype")


def as_codes(x: Operand, dtype: np.dtype[Any]) -> Operand:
    """The same integers, stored in the type of 8 bits that the model gives them."""
    if not isinstance(x, Value):
        return x.astype(dtype)
    if stored_type(x.source) == dtype.name:
        return x
    return each_element("convert", x, True, dtype=dtype.name)


def dequantise(codes: Operand, grid: Grid) -> Operand:
    if isinstance(codes, Value) and not isinstance(grid.zero, Value) and not grid.zero.any():
        return as_float(binary("mul", codes, grid.scale))
    return binary("mul", binary("sub", codes, as_float(grid.zero)), grid.scale)


def round_to_codes(steps: Operand, dtype: np.dtype[Any], zero: Operand) -> Operand:
    """`steps` is a value over its scale. Ties go to even before the zero point is added."""
    if not isinstance(steps, Value):
        steps, zero = binary("add", np.rint(steps), zero), np.zeros(())
    if isinstance(zero, Value) or zero.any():
        steps = binary("add", each_element("round", steps), as_float(zero))
    if dtype.name in BYTE_TYPES:
        return each_element("convert", steps, True, dtype=dtype.name)
    limits = ml_dtypes.iinfo(dtype)  # type: ignore[no-untyped-call]
    clamped = binary("min", binary("max", steps, float(limits.min)), float(limits.max))
    return each_element("convert", clamped, True, dtype="int8" if limits.bits < 8 else "int32")


def quantise(x: Operand, grid: Grid, saturate: bool = True) -> Operand:
    steps = as_float(binary("div", as_float(x), grid.scale))
    if "int" in grid.dtype.name:
        return round_to_codes(steps, grid.dtype, grid.zero)
    if grid.dtype.name not in CODE_TYPES:
        raise Unsupported(f"the hardware lacks {grid.dtype.name}")
    if saturate:
        largest = float(ml_dtypes.finfo(grid.dtype).max)  # type: ignore[no-untyped-call]
        steps = binary("min", binary("max", steps, -largest), largest)
    return each_element("convert", steps, dtype=CODE_TYPES[grid.dtype.name])


def filled(shape: list[int], code: Operand, dtype: np.dtype[Any]) -> Operand:
    zeros = np.zeros(shape, dtype)
    return emit("add", shape, True, a=zeros, b=reshape(code, [1]), dtype=dtype.name)

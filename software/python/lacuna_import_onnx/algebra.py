"""Array operations that add layers. What is constant or does nothing adds none."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial, reduce
from itertools import accumulate, pairwise
from typing import Any

import numpy as np

from .codes import Dequantised
from .program import INT32, Array, Layer, Operand, Value, emit, in_hardware_type, is_integer

ARITHMETIC: dict[str, Callable[[Array, Array], Any]] = {
    "add": np.add,
    "sub": np.subtract,
    "mul": np.multiply,
    "div": np.divide,
    "max": np.maximum,
    "min": np.minimum,
    "quotient": lambda a, b: np.trunc(a / b).astype(a.dtype),
    "less": np.less,
    "less_equal": np.less_equal,
    "equal": np.equal,
}
NORMS = ("layernorm", "rmsnorm")
COMPARING = ("less", "less_equal", "equal")
NEUTRAL = {"add": 0, "sub": 0, "mul": 1, "div": 1, "max": -np.inf, "min": np.inf}

# Beyond this many slices, one look-up of rows replaces them.
MOST_SLICES = 8


def reshape(x: Operand, shape: Sequence[int]) -> Operand:
    if not isinstance(x, Value):
        return x.reshape(shape)
    return x if x.shape == tuple(shape) else Value(x.source, tuple(shape))


def transpose(x: Operand, axes: Sequence[int]) -> Operand:
    if not isinstance(x, Value):
        return x.transpose(axes)
    shape = [x.shape[axis] for axis in axes]
    moved = [axis for axis in axes if x.shape[axis] > 1]
    if moved == sorted(moved):
        return Value(x.source, tuple(shape))
    return emit("transpose", shape, is_integer(x), input=x, axes=[*axes])


def swap_axes(x: Operand, first: int, second: int) -> Operand:
    axes = list(range(len(x.shape)))
    axes[first], axes[second] = axes[second], axes[first]
    return transpose(x, axes)


def resized(shape: Sequence[int], axis: int, extent: int) -> list[int]:
    return [*shape[:axis], extent, *shape[axis + 1 :]]


def concat(parts: Sequence[Operand], axis: int) -> Operand:
    parts = [part for part in parts if part.shape[axis] > 0] or parts[:1]
    if len(parts) == 1:
        return parts[0]
    constants = [part for part in parts if not isinstance(part, Value)]
    if len(constants) == len(parts):
        return in_hardware_type(np.concatenate(constants, axis))
    integer = all(map(is_integer, parts))
    shape = resized(parts[0].shape, axis, sum(part.shape[axis] for part in parts))
    inputs = [part if integer else as_float(part) for part in parts]
    return emit("concat", shape, integer, inputs=inputs, axis=axis)


def ascending_runs(indices: Sequence[int]) -> list[range]:
    runs: list[range] = []
    for index in indices:
        last = runs[-1] if runs else None
        if last and index > last[-1] and (len(last) == 1 or index - last[-1] == last.step):
            runs[-1] = range(last.start, index + 1, index - last[-1])
        else:
            runs.append(range(index, index + 1))
    return runs


def take(x: Operand, axis: int, indices: Sequence[int]) -> Operand:
    """The elements at constant indices along one axis."""
    if not isinstance(x, Value):
        return x.take(np.array(indices, int), axis)
    if not indices:
        return np.zeros(resized(x.shape, axis, 0), np.float32)
    runs = ascending_runs(indices)
    if len(runs) > MOST_SLICES:
        return look_up(x, axis, np.array(indices, np.int32))
    slices = {run: take_run(x, axis, run) for run in runs}
    return concat([slices[run] for run in runs], axis)


def take_run(x: Operand, axis: int, run: range) -> Operand:
    if len(run) == x.shape[axis]:
        return x
    shape = resized(x.shape, axis, len(run))
    bounds = {"start": run.start, "stop": run.stop, "step": run.step}
    return emit("slice", shape, is_integer(x), input=x, axis=axis, **bounds)


def split(x: Operand, axis: int, extents: Sequence[int]) -> list[Operand]:
    ends = [0, *accumulate(extents)]
    return [take(x, axis, range(first, end)) for first, end in pairwise(ends)]


def padded(x: Operand, axis: int, before: int, after: int, value: float = 0) -> Operand:
    dtype = np.int32 if is_integer(x) else np.float32
    first, last = (np.full(resized(x.shape, axis, n), value, dtype) for n in (before, after))
    return concat([first, x, last], axis)


def broadcast_to(x: Operand, shape: Sequence[int]) -> Operand:
    x = reshape(x, (1,) * (len(shape) - len(x.shape)) + x.shape)
    grown = [new if new != old else 1 for old, new in zip(x.shape, shape, strict=True)]
    return binary("mul", x, np.ones(grown, np.int32))


def look_up(table: Operand, axis: int, indices: Operand) -> Operand:
    """Like take, with indices that the DMA reads. None may be negative."""
    table = swap_axes(table, 0, axis)
    stored = as_stored(indices)
    shape = [*stored.shape, *table.shape[1:]]
    rows = emit("embedding", shape, is_integer(table), table=table, indices=stored)
    return swap_axes(reshape(rows, [math.prod(indices.shape), *table.shape[1:]]), 0, axis)


def as_stored(x: Operand) -> Operand:
    """The same elements, in the shape that costs no layer."""
    return Value(x.source, x.source.shape) if isinstance(x, Value) else x


def each_element(op: str, x: Operand, integer: bool = False, **fields: Any) -> Operand:
    stored = as_stored(x)
    return reshape(emit(op, stored.shape, integer, input=stored, **fields), x.shape)


def as_float(x: Operand) -> Operand:
    if not isinstance(x, Value):
        return x.astype(np.float32, copy=False)
    return each_element("convert", x, dtype="fp32") if is_integer(x) else x


def within_int32(x: Operand) -> Operand:
    """For a constant that is only compared with: one beyond int32 is as good as the limit."""
    if isinstance(x, Value) or not is_integer(x):
        return x
    return np.asarray(x.astype(np.float64).clip(INT32.min, INT32.max), np.int32)


def binary(op: str, first: Operand | float, second: Operand | float) -> Operand:
    a, b = (x if isinstance(x, Value) else in_hardware_type(np.asarray(x)) for x in (first, second))
    if op in ("max", "min", *COMPARING):
        a, b = within_int32(a), within_int32(b)
    if not isinstance(a, Value) and not isinstance(b, Value):
        with np.errstate(all="ignore"):
            return in_hardware_type(np.asarray(ARITHMETIC[op](a, b)))
    shape = np.broadcast_shapes(a.shape, b.shape)
    if not isinstance(b, Value) and shape == a.shape and op in NEUTRAL and np.all(b == NEUTRAL[op]):
        return a
    integer = is_integer(a) and is_integer(b) and op != "div"
    a, b = (x if integer or isinstance(x, Value) else as_float(x) for x in (a, b))
    return emit(op, shape, integer or op in COMPARING, a=a, b=b)


add, sub, mul, div = (partial(binary, op) for op in ("add", "sub", "mul", "div"))
less, equal = partial(binary, "less"), partial(binary, "equal")


def where(condition: Operand, first: Operand | float, second: Operand | float) -> Operand:
    a, b = (x if isinstance(x, Value) else in_hardware_type(np.asarray(x)) for x in (first, second))
    shape = np.broadcast_shapes(condition.shape, a.shape, b.shape)
    if not isinstance(condition, Value):
        if not isinstance(a, Value) and not isinstance(b, Value):
            return in_hardware_type(np.where(condition, a, b))
        if is_integer(a) == is_integer(b) and (condition.all() or not condition.any()):
            return broadcast_to(a if condition.any() else b, shape)
    integer = is_integer(a) and is_integer(b)
    a, b = (x if integer or isinstance(x, Value) else as_float(x) for x in (a, b))
    return emit("where", shape, integer, condition=condition, a=a, b=b)


def magnitude(x: Operand) -> Operand:
    return each_element("abs", x, is_integer(x))


def negate(x: Operand | float) -> Operand:
    return binary("mul", x, -1)


def by_halves(op: str, x: Operand, axis: int) -> Operand:
    """A reduction that no pool does: a product, or a sum that has to stay an integer."""
    odd_ones = []
    while (extent := x.shape[axis]) > 1:
        half = extent // 2
        odd_ones += [take(x, axis, [extent - 1])] * (extent % 2)
        x = binary(op, take(x, axis, range(half)), take(x, axis, range(half, 2 * half)))
    return reduce(partial(binary, op), odd_ones, x)


def per_channel(x: Value, array: Array) -> Array | None:
    """The array as one value for each of x's channels, if that is how it broadcasts."""
    if x.channel_axis is None or array.ndim > len(x.shape):
        return None
    channels = x.shape[x.channel_axis]
    extents = (1,) * (len(x.shape) - array.ndim) + array.shape
    if array.size not in (1, channels) or array.size != extents[x.channel_axis]:
        return None
    return np.broadcast_to(array.astype(np.float32).ravel(), [channels])


def scale(x: Operand, factor: Array) -> Operand:
    """x * factor, within the layer that computes x if it can be. The caller must not reuse x."""
    factors = per_channel(x, factor) if isinstance(x, Value) else None
    if factors is None or not np.isfinite(factors).all():
        return binary("mul", x, factor)
    assert isinstance(x, Value) and isinstance(x.source, Layer)
    fields = x.source.fields
    weight = fields.get("weight", np.ones(1, np.float32) if x.source.op in NORMS else None)
    if isinstance(weight, np.ndarray) and not isinstance(weight, Dequantised):
        fields["weight"] = weight * factors.reshape(-1, *[1] * (weight.ndim - 1))
        if "bias" in fields:
            fields["bias"] = fields["bias"] * factors
        return x
    if factor.size > 1:
        return binary("mul", x, factor)
    fields["scale"] = fields.get("scale", 1) * float(factors[0])
    return x


def shift(x: Operand, term: Array) -> Operand:
    """x + term, within the layer that computes x if it can be. The caller must not reuse x."""
    terms = per_channel(x, term) if isinstance(x, Value) else None
    if terms is not None:
        assert isinstance(x, Value) and isinstance(x.source, Layer)
        fields = x.source.fields
        if "scale" not in fields and x.source.op != "rmsnorm":
            fields["bias"] = fields.get("bias", 0) + terms
            return x
    return binary("add", x, term)


def rectify(x: Operand) -> Operand:
    """ReLU, within the layer that computes x if it can be. The caller must not reuse x."""
    if isinstance(x, Value) and x.channel_axis is not None:
        assert isinstance(x.source, Layer)
        if x.source.op not in NORMS:
            x.source.fields["relu"] = True
            return sealed(x)
    return each_element("relu", x, is_integer(x))


def absorbing(x: Operand, channel_axis: int) -> Operand:
    """Opens a new product or norm to scale, shift and rectify."""
    return replace(x, channel_axis=channel_axis % len(x.shape)) if isinstance(x, Value) else x


def sealed(x: Operand) -> Operand:
    return replace(x, channel_axis=None) if isinstance(x, Value) else x

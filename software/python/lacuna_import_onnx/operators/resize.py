"""Resizing, one axis after the other."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from ..algebra import concat, reshape, resized, take, transpose, where
from ..errors import Unsupported
from ..program import Array, Operand, Value, emit, in_hardware_type, is_integer
from .call import Call, handles

ONE, HALF = Fraction(1), Fraction(1, 2)
# Where position x of the result lies in the input, given the scale and the two extents.
COORDINATES: dict[str, Callable[[int, Fraction, int, int], Fraction]] = {
    "asymmetric": lambda x, scale, old, new: x / scale,
    "half_pixel": lambda x, scale, old, new: (x + HALF) / scale - HALF,
    "half_pixel_symmetric": lambda x, scale, old, new: (
        (old - new / scale) / 2 + (x + HALF) / scale - HALF
    ),
    "pytorch_half_pixel": lambda x, scale, old, new: ((x + HALF) / scale - HALF) * (new > 1),
    "tf_half_pixel_for_nn": lambda x, scale, old, new: (x + HALF) / scale,
    "align_corners": lambda x, scale, old, new: x * (old - 1) / max(scale * old - 1, ONE),
}
ROUNDINGS: dict[str, Callable[[Fraction], int]] = {
    "floor": math.floor,
    "ceil": math.ceil,
    "round_prefer_floor": lambda x: math.ceil(x - HALF),
    "round_prefer_ceil": lambda x: math.floor(x + HALF),
}
CUBIC_REACH = 2
# How far an interpolation may be from onnxruntime's, as a share of the largest value.
AGREEMENT = 5e-3


@dataclass
class Stretch:
    """Where each position of the result lies along one axis of the input."""

    old: int
    scale: Fraction
    places: list[Fraction]
    is_cropped: bool = False

    def is_outside(self, place: Fraction) -> bool:
        return self.is_cropped and not 0 <= place <= self.old - 1


def scales_of(call: Call, axes: list[int]) -> list[Fraction]:
    shape = call.x.shape
    scales = [Fraction(new, old) for old, new in zip(shape, call.result_shape, strict=True)]
    given = [*map(Fraction, call.argument(2 if call.node.opset >= 11 else 1, "scales") or [])]
    policy = call.attribute("keep_aspect_ratio_policy", "stretch")
    if not given and policy != "stretch":
        sizes = zip(call.argument(3, "") or [], axes, strict=True)
        ratios = [Fraction(size, shape[axis]) for size, axis in sizes]
        given = [min(ratios) if policy == "not_larger" else max(ratios)] * len(axes)
    for axis, scale in zip(axes, given, strict=False):
        scales[axis] = scale
    return scales


def stretches_of(call: Call) -> list[Stretch]:
    rank = len(call.x.shape)
    axes = [axis % rank for axis in call.attribute("axes", range(rank))]
    usual = "half_pixel" if call.node.opset >= 11 else "asymmetric"
    mode = call.attribute("coordinate_transformation_mode", usual)
    region = [*map(Fraction, call.argument(1, "") or [])] if mode == "tf_crop_and_resize" else []
    bounds = dict(zip(axes, zip(region, region[len(axes) :], strict=False), strict=False))
    stretches = []
    for axis, scale in enumerate(scales_of(call, axes)):
        old, new = call.x.shape[axis], call.result_shape[axis]
        if mode == "tf_crop_and_resize":
            first, last = bounds.get(axis, (0, 1))
            shares = [Fraction(x, new - 1) for x in range(new)] if new > 1 else [HALF]
            places = [(first + share * (last - first)) * (old - 1) for share in shares]
        elif scale == 1:
            places = [*map(Fraction, range(new))]
        else:
            places = [COORDINATES[mode](x, scale, old, new) for x in range(new)]
        stretches.append(Stretch(old, scale, places, mode == "tf_crop_and_resize"))
    return stretches


def pick(x: Operand, axis: int, positions: list[int]) -> Operand:
    copies = len(positions) // x.shape[axis]
    if positions != np.repeat(np.arange(x.shape[axis]), copies).tolist():
        return take(x, axis, positions)
    column = reshape(x, [*x.shape[: axis + 1], 1, *x.shape[axis + 1 :]])
    return reshape(concat([column] * copies, axis + 1), resized(x.shape, axis, len(positions)))


def shares_of(call: Call, stretch: Stretch) -> Array:
    """The matrix that takes one axis of the input to that of the result."""
    cubic, a = call.attribute("mode") == "cubic", call.attribute("cubic_coeff_a", -0.75)
    squeeze = min(float(stretch.scale), 1) if call.attribute("antialias") else 1
    reach = math.ceil((CUBIC_REACH if cubic else 1) / squeeze)
    places = np.array(stretch.places, float)[:, None]
    taps = np.floor(places).astype(int) + np.arange(1 - reach, reach + 1)
    d = np.abs(taps - places) * squeeze
    if cubic:
        near, far = ((a + 2) * d - (a + 3)) * d * d + 1, a * (((d - 5) * d + 8) * d - 4)
        shares = np.where(d <= 1, near, far * (d < 2))
    else:
        shares = np.maximum(1 - d, 0)
    if call.attribute("exclude_outside"):
        shares *= (taps >= 0) & (taps < stretch.old)
    shares /= np.maximum(shares.sum(1, keepdims=True), 1e-30)
    matrix = np.zeros((len(places), stretch.old), np.float32)
    np.add.at(matrix, (np.arange(len(places))[:, None], taps.clip(0, stretch.old - 1)), shares)
    return matrix


def blend(x: Operand, axis: int, matrix: Array) -> Operand:
    """On the reduce engine, in fp32. A pixel's channels stay together."""
    if matrix.shape[0] == matrix.shape[1] and np.array_equal(matrix, np.eye(len(matrix))):
        return x
    if not isinstance(x, Value):
        return np.moveaxis(np.tensordot(matrix, x, (1, axis)), 0, axis)
    others = sorted((each for each in range(len(x.shape)) if each != axis), key=lambda i: i == 1)
    moved = transpose(x, [axis, *others])
    rows = reshape(moved, [x.shape[axis], math.prod(moved.shape[1:])])
    sums = emit("sparse_reduce", [len(matrix), rows.shape[1]], matrix=matrix, input=rows)
    return transpose(
        reshape(sums, resized(moved.shape, 0, len(matrix))), np.argsort([axis, *others]).tolist()
    )


def resampled(call: Call, x: Operand) -> Operand:
    nearest = call.attribute("mode", "nearest") == "nearest"
    usual = "round_prefer_floor" if call.node.opset >= 11 else "floor"
    rounding = ROUNDINGS[call.attribute("nearest_mode", usual)]
    stretches = stretches_of(call)
    for axis, stretch in enumerate(stretches):
        if nearest:
            x = pick(x, axis, [min(max(rounding(p), 0), stretch.old - 1) for p in stretch.places])
        else:
            x = blend(x, axis, shares_of(call, stretch))
    for axis, stretch in enumerate(stretches):
        outside = np.array([*map(stretch.is_outside, stretch.places)], np.int32)
        if outside.any():
            fill = np.array(
                call.attribute("extrapolation_value", 0), int if is_integer(x) else float
            )
            x = where(outside.reshape(-1, *[1] * (len(stretches) - 1 - axis)), fill, x)
    return x


@handles("Resize", "Upsample")
def resize(call: Call) -> Operand:
    for index in range(1, len(call.node.inputs)):
        call.argument(index, "")
    known = {
        "coordinate_transformation_mode": [*COORDINATES, "tf_crop_and_resize"],
        "nearest_mode": [*ROUNDINGS],
    }
    for key, choices in known.items():
        if call.attribute(key, choices[0]) not in choices:
            raise Unsupported(f"found the {key} '{call.attribute(key)}'")
    nearest = call.attribute("mode", "nearest") == "nearest"
    if not nearest:
        call.require_floats()
    before, after = (
        in_hardware_type(call.graph.values[names[0]])
        for names in (call.node.inputs, call.node.outputs)
    )
    margin = 0 if nearest else AGREEMENT * np.abs(after[np.isfinite(after)]).max(initial=0)
    if not np.allclose(np.asarray(resampled(call, before)), after, 0, margin, equal_nan=True):
        raise Unsupported("onnxruntime samples it otherwise than the specification does")
    return resampled(call, call.x)

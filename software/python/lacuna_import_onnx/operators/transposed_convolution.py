"""ConvTranspose, as an ordinary convolution that multiplies no inserted zeros.

Output position q * stride + r takes only the taps r, r + stride, ... So each phase r is a small
filter of its own, and the phases' results are interleaved afterwards.
"""

import math
from dataclasses import dataclass

from ..algebra import broadcast_to, padded, reshape, resized, take, transpose
from ..errors import Unsupported
from ..program import Operand, emit
from .call import Call, handles
from .windows import as_image, as_pair


@dataclass
class Axis:
    extent: int  # Of the input.
    stride: int
    dilation: int
    reach: int
    kept: range  # Of the positions that any tap reaches.

    @property
    def taps(self) -> int:
        """Of each phase."""
        return -(-self.reach // self.stride)

    @property
    def skipped(self) -> int:
        """The first values of q, which nothing that is kept needs."""
        return min(self.kept.start // self.stride, self.taps - 1)

    @property
    def padding(self) -> tuple[int, int]:
        return self.taps - 1 - self.skipped, max(-(-self.kept.stop // self.stride) - self.extent, 0)

    @property
    def steps(self) -> int:
        return self.extent + sum(self.padding) - self.taps + 1


def read_axes(call: Call, kernel: list[int]) -> list[Axis]:
    rank = len(call.x.shape) - 2
    strides, dilations = (
        as_pair(call.attribute(key, [1, 1]), 1) for key in ("strides", "dilations")
    )
    extras = as_pair(call.attribute("output_padding", [0, 0]), 0)
    firsts = as_pair(call.attribute("pads", [0] * rank)[:rank], 0)
    automatic = call.attribute("auto_pad", "NOTSET")
    axes = []
    for side in range(2):
        extent, length = (as_image(shape)[2 + side] for shape in (call.x.shape, call.result_shape))
        reach, first = (kernel[side] - 1) * dilations[side] + 1, firsts[side]
        if call.attribute("output_shape") or automatic.startswith("SAME"):
            excess = max(strides[side] * (extent - 1) + extras[side] + reach - length, 0)
            first = excess // 2 if automatic == "SAME_UPPER" else excess - excess // 2
        if first < 0:
            raise Unsupported("expected no negative pads")
        axes.append(
            Axis(extent, strides[side], dilations[side], reach, range(first, first + length))
        )
    return axes


def in_phases(weight: Operand, at: int, axis: Axis) -> Operand:
    """Splits an axis of the kernel into its taps, last first, and their phases."""
    shape = weight.shape
    column = reshape(weight, [*shape[: at + 1], 1, *shape[at + 1 :]])
    dilated = padded(column, at + 1, 0, axis.dilation - 1)
    dilated = take(
        reshape(dilated, resized(shape, at, shape[at] * axis.dilation)), at, range(axis.reach)
    )
    whole = padded(dilated, at, 0, axis.taps * axis.stride - axis.reach)
    parts = reshape(whole, [*shape[:at], axis.taps, axis.stride, *shape[at + 1 :]])
    return take(parts, at, range(axis.taps)[::-1])


@handles("ConvTranspose")
def transposed_convolution(call: Call) -> Operand:
    call.require_floats()
    if len(call.x.shape) > 4:
        raise Unsupported(f"found a window of {len(call.x.shape) - 2} axes, expected 1 or 2")
    groups = call.attribute("group", 1)
    channels, filters, *kernel = as_image(call.operands[1].shape)
    down, across = read_axes(call, kernel)
    # Within a group the filters go by phase, so that a pixel's channels stay together.
    weight = reshape(call.operands[1], [groups, channels // groups, filters, *kernel])
    weight = transpose(in_phases(in_phases(weight, 4, across), 3, down), [0, 4, 6, 2, 1, 3, 5])
    outputs = [groups, down.stride, across.stride, filters]
    if (bias := call.optional(2)) is not None:
        bias = broadcast_to(reshape(bias, [groups, 1, 1, filters]), outputs)
        bias = reshape(bias, [math.prod(outputs)])
    batch = call.x.shape[0]
    padding = [side for pair in zip(down.padding, across.padding, strict=True) for side in pair]
    phases: Operand = emit(
        "conv2d",
        [batch, math.prod(outputs), down.steps, across.steps],
        input=reshape(call.x, as_image(call.x.shape)),
        weight=reshape(weight, [math.prod(outputs), channels // groups, down.taps, across.taps]),
        bias=bias,
        padding=padding if any(padding) else None,
        groups=call.attribute("group"),
    )
    phases = reshape(phases, [batch, *outputs, down.steps, across.steps])
    image = [down.steps * down.stride, across.steps * across.stride]
    pixels = reshape(transpose(phases, [0, 5, 2, 6, 3, 1, 4]), [batch, *image, groups * filters])
    for at, axis in enumerate((down, across), 1):
        first = axis.kept.start - axis.skipped * axis.stride
        pixels = take(pixels, at, range(first, first + len(axis.kept)))
    return transpose(pixels, [0, 3, 1, 2])

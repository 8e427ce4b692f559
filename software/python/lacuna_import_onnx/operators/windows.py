"""Convolution and pooling."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ..algebra import absorbing, concat, mul, padded, reshape, shift, swap_axes, take, transpose
from ..errors import Unsupported
from ..program import Operand, Value, emit, is_integer
from .call import Call, handles
from .layout import pad_value, pad_widths
from .reductions import p_norm

MOST_AXES = 3


def as_image(shape: Sequence[int]) -> list[int]:
    """A signal of one axis is an image of height 1."""
    return [*shape[:2], 1, shape[2]] if len(shape) == 3 else [*shape]


def as_pair(values: Sequence[int], height: int) -> list[int]:
    return [height, *values][-2:]


@dataclass
class Window:
    """How a node's window slides over the height and width of `x`."""

    x: Operand
    kernel: list[int]
    stride: list[int]
    dilation: list[int]
    padding: list[int]  # Top, left, bottom, right.

    def reach(self, axis: int) -> int:
        return (self.kernel[axis] - 1) * self.dilation[axis] + 1

    def fields(self) -> dict[str, Any]:
        return {
            "input": reshape(self.x, as_image(self.x.shape)),
            "stride": self.stride,
            "padding": self.padding if any(self.padding) else None,
            "dilation": self.dilation if max(self.dilation) > 1 else None,
        }


def padding_of(call: Call, axis: int, reach: int) -> tuple[int, int]:
    """Before and after one of the axes that a window slides along."""
    rank = len(call.x.shape) - 2
    automatic = call.attribute("auto_pad", "NOTSET")
    if automatic not in ("SAME_UPPER", "SAME_LOWER"):
        pads = call.attribute("pads", [0] * 2 * rank)
        return pads[axis], pads[rank + axis]
    stride = call.attribute("strides", [1] * rank)[axis]
    missing = max((call.result_shape[2 + axis] - 1) * stride + reach - call.x.shape[2 + axis], 0)
    before = (missing + (automatic == "SAME_LOWER")) // 2
    return before, missing - before


def read_window(call: Call, kernel: Sequence[int], axes: slice = slice(-2, None)) -> Window:
    """Along one or two of the node's axes, by default the last."""
    rank = len(kernel)
    if rank > MOST_AXES:
        raise Unsupported(f"found a window of {rank} axes, expected at most {MOST_AXES}")
    strides, dilations = (call.attribute(key, [1] * rank) for key in ("strides", "dilations"))
    sides = [padding_of(call, i, (kernel[i] - 1) * dilations[i] + 1) for i in range(rank)[axes]]
    before, after = (as_pair(side, 0) for side in zip(*sides, strict=True))
    kernel, strides, dilations = (as_pair(each[axes], 1) for each in (kernel, strides, dilations))
    return Window(call.x, kernel, strides, dilations, before + after)


def absorb_zero_pad(call: Call, window: Window, *, within_reach: bool) -> bool:
    node = call.graph.producers.get(call.node.inputs[0])
    if node is None or node.op != "Pad":
        return False
    pad = Call(call.graph, node, call.bound)
    widths = pad_widths(pad)
    before, after = (as_pair(side[2:], 0) for side in zip(*widths, strict=True))
    padding = [own + more for own, more in zip(window.padding, before + after, strict=True)]
    if pad_value(pad) != 0 or widths[:2] != [(0, 0)] * 2 or min(before + after) < 0:
        return False
    if within_reach and any(size >= window.reach(side % 2) for side, size in enumerate(padding)):
        return False
    window.x, window.padding = pad.x, padding
    return True


def volume_convolution(call: Call, window: Window) -> Operand:
    """Each plane of the result is a conv2d, whose channels are those of all the planes under it."""
    weight, groups = call.operands[1], call.attribute("group", 1)
    along = read_window(call, weight.shape[2:], slice(1))
    batch, filters, depth, *plane = call.result_shape
    x = padded(call.x, 2, along.padding[1], along.padding[3])
    x = reshape(x, [batch, groups, 1, weight.shape[1], *x.shape[2:]])
    firsts = range(0, along.reach(1), along.dilation[1])
    taps = [take(x, 4, range(first, x.shape[4], along.stride[1])[:depth]) for first in firsts]
    stacked = transpose(concat(taps, 2), [0, 4, 1, 2, 3, 5, 6])
    channels = len(taps) * weight.shape[1]
    window.x = reshape(stacked, [batch * depth, groups * channels, *x.shape[5:]])
    layer = emit(
        "conv2d",
        [batch * depth, filters, *plane],
        **window.fields(),
        weight=reshape(swap_axes(weight, 1, 2), [filters, channels, *window.kernel]),
        groups=call.attribute("group"),
        bias=call.optional(2),
    )
    return swap_axes(reshape(layer, [batch, depth, filters, *plane]), 1, 2)


@handles("Conv")
def convolution(call: Call) -> Operand:
    call.require_floats()
    weight = call.operands[1]
    window = read_window(call, weight.shape[2:])
    if len(weight.shape) == 2 + MOST_AXES:
        return volume_convolution(call, window)
    absorb_zero_pad(call, window, within_reach=False)
    bias = call.optional(2)
    layer = emit(
        "conv2d",
        as_image(call.result_shape),
        **window.fields(),
        weight=reshape(weight, as_image(weight.shape)),
        groups=call.attribute("group"),
        bias=bias if isinstance(bias, Value) else None,
    )
    if isinstance(bias, Value):
        return layer
    result = absorbing(reshape(layer, call.result_shape), 1)
    return result if bias is None else shift(result, bias.reshape(-1, *[1] * len(weight.shape[2:])))


def refuse_empty_windows(window: Window) -> None:
    if any(size >= window.reach(side % 2) for side, size in enumerate(window.padding)):
        raise Unsupported("some of its windows lie wholly in the padding")


def pooled(call: Call, window: Window, shape: Sequence[int], count_padding: bool) -> Operand:
    average = call.node.op == "AveragePool"
    refuse_empty_windows(window)
    return emit(
        "avgpool" if average else "maxpool",
        shape,
        not average and is_integer(call.x),
        **window.fields(),
        kernel=window.kernel,
        ceil_mode=bool(call.attribute("ceil_mode")) or None,
        count_padding=count_padding if average else None,
    )


@handles("MaxPool", "AveragePool")
def pool(call: Call) -> Operand:
    kernel = call.attribute("kernel_shape")
    window = read_window(call, kernel)
    count_padding = bool(call.attribute("count_include_pad"))
    if len(kernel) == MOST_AXES:  # Each plane first, and then along the depth.
        batch, channels, depth, *plane = call.x.shape
        window.x = reshape(call.x, [batch, channels * depth, *plane])
        new_depth, *new_plane = call.result_shape[2:]
        planes = pooled(call, window, [batch, channels * depth, *new_plane], count_padding)
        window = read_window(call, kernel, slice(1))
        lines = reshape(planes, [batch, channels, depth, math.prod(new_plane)])
        window.x = swap_axes(lines, 2, 3)
        shape = [batch, channels, lines.shape[3], new_depth]
        return swap_axes(pooled(call, window, shape, count_padding), 2, 3)
    absorbs = call.node.op == "AveragePool" and not call.attribute("ceil_mode")
    if absorbs and (count_padding or not any(window.padding)):
        count_padding |= absorb_zero_pad(call, window, within_reach=True)
    return pooled(call, window, as_image(call.result_shape), count_padding)


@handles("LpPool")
def lp_pool(call: Call) -> Operand:
    if len(call.x.shape) > 4:
        raise Unsupported(f"found a window of {len(call.x.shape) - 2} axes, expected 1 or 2")
    window = read_window(call, call.attribute("kernel_shape"))
    shape = as_image(call.result_shape)
    # With all that a window covers declared as padding, every divisor is the same.
    for axis in range(2):
        covered = (shape[2 + axis] - 1) * window.stride[axis] + window.reach(axis)
        beyond = covered - as_image(call.x.shape)[2 + axis] - window.padding[axis]
        window.padding[axis + 2] = max(beyond, 0)
    refuse_empty_windows(window)

    def total(x: Operand) -> Operand:
        window.x = x
        mean = emit("avgpool", shape, **window.fields(), kernel=window.kernel)
        return mul(mean, math.prod(window.kernel))

    return p_norm(call.x, call.attribute("p", 2), total)

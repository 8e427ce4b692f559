"""The operators that only move elements."""

from typing import Literal

import numpy as np

from ..algebra import broadcast_to, concat, reshape, resized, split, take, transpose, where
from ..errors import Unsupported
from ..program import Operand, in_hardware_type
from .call import Call, handles

PAD_MODES: dict[str, Literal["edge", "reflect", "wrap"]] = {
    "edge": "edge",
    "reflect": "reflect",
    "wrap": "wrap",
}


@handles("Identity", "Flatten", "Reshape", "Squeeze", "Unsqueeze")
def same_elements(call: Call) -> Operand:
    call.argument(1, "shape")
    return call.x


@handles("Dropout")
def dropout(call: Call) -> Operand:
    if call.argument(2, "training_mode") == [True]:
        raise Unsupported("the model was exported in training mode")
    return call.x


@handles("Transpose")
def permute(call: Call) -> Operand:
    return transpose(call.x, call.attribute("perm", range(len(call.x.shape))[::-1]))


@handles("Concat")
def join(call: Call) -> Operand:
    return concat(call.operands, call.axis(0))


@handles("Split")
def divide_up(call: Call) -> list[Operand]:
    call.argument(1, "split")
    axis = call.axis(0)
    return split(call.x, axis, [call.graph.values[name].shape[axis] for name in call.node.outputs])


@handles("Slice")
def cut(call: Call) -> Operand:
    starts, ends = call.argument(1, "starts") or [], call.argument(2, "ends") or []
    axes = call.argument(3, "axes") or range(len(starts))
    steps = call.argument(4, "steps") or [1] * len(starts)
    x = call.x
    for start, end, axis, step in zip(starts, ends, axes, steps, strict=True):
        extent = x.shape[axis]
        x = take(x, axis % len(x.shape), range(extent)[max(start, -extent) : end : step])
    return x


@handles("Expand")
def expand(call: Call) -> Operand:
    call.constant(1)
    return broadcast_to(call.x, call.result_shape)


@handles("Tile")
def tile(call: Call) -> Operand:
    x = call.x
    for axis, repeats in enumerate(call.constant(1).tolist()):
        x = concat([x] * repeats, axis)
    return x


@handles("DepthToSpace")
def depth_to_space(call: Call) -> Operand:
    batch, channels, *image = call.x.shape
    block = call.attribute("blocksize")
    if call.attribute("mode", "DCR") == "DCR":
        parts = reshape(call.x, [batch, block, block, channels // block**2, *image])
        return transpose(parts, [0, 3, 4, 1, 5, 2])
    parts = reshape(call.x, [batch, channels // block**2, block, block, *image])
    return transpose(parts, [0, 1, 4, 2, 5, 3])


@handles("SpaceToDepth")
def space_to_depth(call: Call) -> Operand:
    batch, channels, height, width = call.x.shape
    block = call.attribute("blocksize")
    parts = reshape(call.x, [batch, channels, height // block, block, width // block, block])
    by_block = call.attribute("mode", "DCR") == "DCR"
    return transpose(parts, [0, 3, 5, 1, 2, 4] if by_block else [0, 1, 3, 5, 2, 4])


@handles("Trilu")
def triangle(call: Call) -> Operand:
    [diagonal] = call.argument(1, "") or [0]
    rows, columns = np.indices(call.x.shape[-2:])
    kept = columns - rows >= diagonal if call.attribute("upper", 1) else columns - rows <= diagonal
    return where(
        in_hardware_type(kept), call.x, np.zeros((), call.graph.values[call.node.inputs[0]].dtype)
    )


def pad_widths(call: Call) -> list[tuple[int, int]]:
    """What a Pad adds before and after each axis."""
    pads = call.argument(1, "pads") or []
    widths = [(0, 0)] * len(call.x.shape)
    for index, axis in enumerate(call.argument(3, "axes") or range(len(widths))):
        widths[axis] = (pads[index], pads[index + len(pads) // 2])
    return widths


def pad_value(call: Call) -> float | None:
    """The constant that a Pad fills with, unless it repeats its input."""
    if call.attribute("mode", "constant") != "constant":
        return None
    value: float = (call.argument(2, "value") or [0])[0]
    return value


@handles("Pad")
def pad(call: Call) -> Operand:
    x, value = call.x, pad_value(call)
    dtype = call.graph.values[call.node.inputs[0]].dtype
    for axis, (before, after) in enumerate(pad_widths(call)):
        kept = range(max(-before, 0), x.shape[axis] + min(after, 0))
        added = call.result_shape[axis] - len(kept)
        leading = min(max(before, 0), added)
        widths = (leading, added - leading)
        if value is None:
            indices = np.pad(np.array(kept), widths, PAD_MODES[call.attribute("mode")])
            x = take(x, axis, indices.tolist())
        else:
            first, last = (
                in_hardware_type(np.full(resized(x.shape, axis, width), value, dtype))
                for width in widths
            )
            x = concat([first, take(x, axis, kept), last], axis)
    return x

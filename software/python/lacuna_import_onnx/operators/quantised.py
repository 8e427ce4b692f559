"""The quantisers, and onnxruntime's operators on codes that need no product."""

import math
from collections.abc import Sequence
from copy import copy
from dataclasses import replace

import numpy as np
import onnx

from ..algebra import add, as_float, binary, concat, div, mul, negate, reshape, sub, transpose
from ..codes import DEQUANTISERS, QUANTISERS
from ..program import Operand, Value, emit
from ..quantisers import Grid, along, dequantise, quantise, round_to_codes
from .call import HANDLERS, Call, handles
from .reductions import pool_axes

# The places of the operands that have a scale and a zero point behind them.
FLOAT_TWINS = {
    **{op: [0] for op in ("AveragePool", "GlobalAveragePool", "LeakyRelu", "Sigmoid", "Softmax")},
    "Where": [1, 4],
}


def grid_at(call: Call, index: int, owner: str, axis: int = 0, block: int = 0) -> Grid:
    """Of the tensor `owner`, whose scale is input `index` and whose zero point follows that."""
    codes = call.graph.values[owner]
    axis %= max(codes.ndim, 1)
    scale, zero = call.optional(index), call.optional(index + 1)
    return Grid(
        codes.dtype,
        np.ones((), np.float32) if scale is None else along(scale, codes.shape, axis, block),
        np.zeros((), np.int32) if zero is None else along(zero, codes.shape, axis, block),
    )


def own_grid(call: Call, owner: str) -> Grid:
    return grid_at(call, 1, owner, call.attribute("axis", 1), call.attribute("block_size", 0))


def values_at(call: Call, index: int) -> Operand:
    name = call.node.inputs[index]
    return dequantise(call.bound[name], grid_at(call, index + 1, name))


@handles(*QUANTISERS)
def quantize_linear(call: Call) -> Operand:
    grid = own_grid(call, call.node.outputs[0])
    return quantise(call.x, grid, bool(call.attribute("saturate", 1)))


@handles(*DEQUANTISERS)
def dequantize_linear(call: Call) -> Operand:
    return dequantise(call.x, own_grid(call, call.node.inputs[0]))


def largest(x: Operand) -> Operand:
    """Or 0. First within each channel or column, since those lie across the vector unit's lanes."""
    if len(x.shape) != 4:
        rows = reshape(x, [1, math.prod(x.shape[:-1]), 1, math.prod(x.shape[-1:])])
        x = transpose(rows, [0, 3, 1, 2])
    x = pool_axes("maxpool", pool_axes("maxpool", x, [2, 3]), [0, 1])
    return binary("max", reshape(x, [1]), 0.0)


def dynamic_codes(x: Operand) -> list[Operand]:
    """uint8 codes, with the scale and the zero point that make them span x and 0."""
    dtype = np.dtype(np.uint8)
    below = largest(negate(x))
    span = binary("add", largest(x), below)
    # Where all is 0, so is the span, and the scale is 1.
    is_empty = emit("equal", [1], True, a=span, b=np.zeros((), np.float32))
    scale = binary("add", binary("div", span, 255.0), is_empty)
    zero = round_to_codes(binary("div", below, scale), dtype, np.zeros(()))
    return [quantise(x, Grid(dtype, reshape(scale, ()), reshape(zero, ()))), scale, zero]


@handles("DynamicQuantizeLinear")
def dynamic_quantize_linear(call: Call) -> list[Operand]:
    return dynamic_codes(call.x)


def in_floats(call: Call, op: str, operands: Sequence[Operand], shape: Sequence[int]) -> Operand:
    """What the ordinary operator, with this node's attributes, makes of those operands."""
    names = [f"{call.node.outputs[0]}:{place}" for place in range(len(operands) + 1)]
    graph = copy(call.graph)
    shapes = [*(operand.shape for operand in operands), shape]
    stand_ins = [np.broadcast_to(np.float32(0), each) for each in shapes]
    graph.values = call.graph.values | dict(zip(names, stand_ins, strict=True))
    opset = call.attribute("opset", onnx.defs.onnx_opset_version())
    node = replace(call.node, op=op, inputs=names[:-1], outputs=names[-1:], opset=opset)
    result = HANDLERS[op](Call(graph, node, dict(zip(names, operands, strict=False))))
    assert not isinstance(result, list)
    return reshape(result, shape)


@handles(*(f"com.microsoft.QLinear{op}" for op in FLOAT_TWINS))
def on_codes(call: Call) -> Operand:
    op = call.node.op.removeprefix("com.microsoft.QLinear")
    places = FLOAT_TWINS[op]
    operands = [*call.operands[: places[0]], *(values_at(call, place) for place in places)]
    shape = call.result_shape
    if call.attribute("channels_last"):
        order = [0, len(shape) - 1, *range(1, len(shape) - 1)]
        turned = [transpose(operands[0], order)]
        result = in_floats(call, op, turned, [shape[axis] for axis in order])
        result = transpose(result, np.argsort(order).tolist())
    else:
        result = in_floats(call, op, operands, shape)
    return quantise(result, grid_at(call, places[-1] + 3, call.node.outputs[0]))


@handles("com.microsoft.QLinearAdd", "com.microsoft.QLinearMul")
def add_or_multiply_codes(call: Call) -> Operand:
    """In onnxruntime's order, which takes few steps and decides most ties as it does."""
    a, b = (call.bound[call.node.inputs[place]] for place in (0, 3))
    first, second = (grid_at(call, place + 1, call.node.inputs[place]) for place in (0, 3))
    result = grid_at(call, 6, call.node.outputs[0])
    if call.node.op.endswith("Mul"):
        ratio = div(mul(first.scale, second.scale), result.scale)
        product = mul(sub(a, as_float(first.zero)), sub(b, as_float(second.zero)))
        steps = add(mul(as_float(product), ratio), as_float(result.zero))
    else:
        ratios = [div(grid.scale, result.scale) for grid in (first, second)]
        steps = sub(result.zero, add(mul(ratios[0], first.zero), mul(ratios[1], second.zero)))
        terms = [mul(a, ratios[0]), mul(b, ratios[1])]
        for term in sorted(terms, key=lambda term: isinstance(term, Value)):
            steps = add(term, steps)
    return round_to_codes(as_float(steps), result.dtype, np.zeros(()))


@handles("com.microsoft.QLinearConcat")
def join_codes(call: Call) -> Operand:
    parts = [values_at(call, place) for place in range(2, len(call.node.inputs), 3)]
    axis = call.attribute("axis") % len(call.result_shape)
    return quantise(concat(parts, axis), grid_at(call, 0, call.node.outputs[0]))

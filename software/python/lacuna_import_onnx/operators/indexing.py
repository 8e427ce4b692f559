"""The operators that find elements by indices."""

import math

import numpy as np

from ..algebra import add, concat, each_element, equal, less, look_up, mul, reshape, take, where
from ..errors import Unsupported
from ..program import Array, Operand, Value, is_integer
from .call import Call, handles

# The inputs whose elements each of these moves. Its other inputs say where to.
MOVED = {
    **dict.fromkeys(("Compress", "GatherElements", "GatherND", "ReverseSequence"), (0,)),
    **dict.fromkeys(("Scatter", "ScatterElements", "ScatterND"), (0, 2)),
    "TensorScatter": (0, 1),
}


def from_the_start(call: Call, extents: int | Array) -> Operand:
    """The indices. Those that count from the end cost steps, so only a model that has some pays."""
    indices = call.operands[1]
    if call.graph.values[call.node.inputs[1]].min() >= 0:
        return indices
    return add(indices, mul(less(indices, 0), extents))


@handles("Gather")
def gather(call: Call) -> Operand:
    table, indices = call.operands
    axis = call.axis(0)
    if not isinstance(indices, Value):
        return take(table, axis, (indices.ravel() % table.shape[axis]).tolist())
    return look_up(table, axis, from_the_start(call, table.shape[axis]))


def gather_elements(call: Call) -> Operand:
    shape, axis = call.x.shape, call.axis(0)
    places = np.indices(call.result_shape)
    places[axis] = 0
    offsets = mul(from_the_start(call, shape[axis]), math.prod(shape[axis + 1 :]))
    starts = np.ravel_multi_index(tuple(places), shape)
    return look_up(reshape(call.x, [math.prod(shape)]), 0, add(offsets, starts))


def gather_slices(call: Call) -> Operand:
    shape, batch = call.x.shape, call.attribute("batch_dims", 0)
    *lists, depth = call.operands[1].shape
    indices = from_the_start(call, np.array(shape[batch : batch + depth]))
    batches = np.arange(math.prod(shape[:batch]))
    rows: Operand = batches.reshape(*shape[:batch], *[1] * (len(lists) - batch + 1))
    for place in range(depth):
        rows = add(take(indices, len(lists), [place]), mul(rows, shape[batch + place]))
    table = reshape(call.x, [math.prod(shape[: batch + depth]), math.prod(shape[batch + depth :])])
    return look_up(table, 0, rows)


def origins(call: Call) -> Array:
    """Where each element of the result comes from: the operator is run on the elements' numbers."""
    operands: list[Array | None] = []
    count = 0
    for index, name in enumerate(call.node.inputs):
        if index in MOVED[call.node.op]:
            array = call.graph.values[name]
            operands.append(np.arange(count, count + array.size).reshape(array.shape))
            count += array.size
        else:
            if name:
                call.constant(index)
            operands.append(call.graph.values.get(name))
    assert call.node.kernel
    return np.asarray(call.node.kernel(operands)[0]).ravel()


@handles(*MOVED)
def move(call: Call) -> Operand:
    op = call.node.op
    if op.startswith("Gather") and isinstance(call.operands[1], Value):
        return gather_elements(call) if op == "GatherElements" else gather_slices(call)
    if call.attribute("reduction", "none") != "none":
        raise Unsupported("expected no reduction")
    positions = origins(call)
    parts = [call.bound[call.node.inputs[index]] for index in MOVED[op]]
    # Elements that stay together move as one row.
    breaks = np.flatnonzero(np.diff(positions, prepend=-2) != 1)
    sizes = [math.prod(part.shape) for part in parts]
    row = int(np.gcd.reduce([*sizes, len(positions), *breaks, *positions[breaks]]))
    rows = [reshape(part, [size // row, row]) for part, size in zip(parts, sizes, strict=True)]
    return take(concat(rows, 0), 0, (positions[::row] // row).tolist())


@handles("OneHot")
def one_hot(call: Call) -> Operand:
    call.constant(1)
    shape = call.result_shape
    axis = call.attribute("axis", -1) % len(shape)
    indices = reshape(call.x, [*shape[:axis], 1, *shape[axis + 1 :]])
    if not is_integer(indices):
        indices = each_element("trunc", indices, True, dtype="int32")
    if call.node.opset >= 11:
        indices = add(indices, mul(less(indices, 0), shape[axis]))
    classes = np.arange(shape[axis]).reshape(-1, *[1] * (len(shape) - 1 - axis))
    off, on = (take(reshape(call.operands[2], [2]), 0, [side]) for side in range(2))
    return where(equal(indices, classes), on, off)

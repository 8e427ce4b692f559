"""Random uses of the operators that only move elements, and of the host."""

from .graph import ANY_RANK, HARDWARE_TYPES, NARROW_TYPES, Graph


def reshape(graph: Graph, op: str) -> None:
    graph.reshape(graph.operand(*ANY_RANK), graph.dice.choice(ANY_RANK))


def transpose(graph: Graph, op: str) -> None:
    x = graph.operand(*ANY_RANK)
    axes = graph.dice.sample(range(len(x.shape)), len(x.shape))
    graph.add(op, [x.shape[axis] for axis in axes], x.dtype, input=x, axes=axes)


def resized(shape: list[int], axis: int, extent: int) -> list[int]:
    return [*shape[:axis], extent, *shape[axis + 1 :]]


def slice_(graph: Graph, op: str) -> None:
    dice = graph.dice
    x = graph.operand(*ANY_RANK)
    axis = dice.randrange(len(x.shape))
    start = dice.size(0, x.shape[axis] - 1)
    stop, step = dice.randint(start + 1, x.shape[axis]), dice.pick(1, 1, 2, 3, 7)
    shape = resized(x.shape, axis, len(range(start, stop, step)))
    graph.add(op, shape, x.dtype, input=x, axis=axis, start=start, stop=stop, step=step)


def concat(graph: Graph, op: str) -> None:
    dice = graph.dice
    x = graph.operand(*ANY_RANK)
    axis = dice.randrange(len(x.shape))
    inputs = [x]
    for _ in range(dice.size(0, 3)):
        extent = dice.pick(x.shape[axis], dice.size(1, x.shape[axis] + 1))
        inputs.append(graph.shaped(resized(x.shape, axis, extent), x.dtype))
    dice.shuffle(inputs)
    shape = resized(x.shape, axis, sum(tensor.shape[axis] for tensor in inputs))
    graph.add(op, shape, x.dtype, inputs=inputs, axis=dice.pick(axis, axis - len(shape)))


def patch(graph: Graph, op: str) -> None:
    """A state of which a part is replaced."""
    dice = graph.dice
    part = graph.operand(*ANY_RANK)
    axis = dice.randrange(len(part.shape))
    kept = dice.size(1, 5)
    shape = resized(part.shape, axis, kept + part.shape[axis])
    state = graph.declare(shape, part.dtype, role="state")
    first = dice.pick(0, 0, part.shape[axis])
    fields = {"axis": axis, "start": first, "stop": first + kept}
    rest = graph.add("slice", resized(shape, axis, kept), part.dtype, input=state, **fields)
    graph.add(op, shape, part.dtype, inputs=[rest, part], axis=axis)


def host(graph: Graph, op: str) -> None:
    dice = graph.dice
    inputs = [graph.operand(*ANY_RANK) for _ in range(dice.size(1, 3))]
    shape = dice.pick(inputs[0].shape, dice.shape(dice.choice(ANY_RANK), graph.elements))
    dtype = dice.pick(None, "int8", "int32", dice.choice(HARDWARE_TYPES + NARROW_TYPES))
    graph.files["host.onnx"] = b""  # The stand-in does not read it.
    graph.add(op, shape, "fp32", inputs=inputs, file="host.onnx", shape=shape, dtype=dtype)

"""For each operator, a function that adds a random valid use of it to a graph."""

import math
from collections.abc import Callable
from typing import Any, TypeVar

from . import sequences, views
from .dice import Dice
from .graph import ANY_RANK, HARDWARE_TYPES, NARROW_TYPES, Graph, Tensor

T = TypeVar("T")
BYTE_RANGES = {"int8": (-128, 127), "uint8": (0, 255)}
COMPARISONS = "less less_equal greater greater_equal equal"


def maybe(dice: Dice, value: T) -> T | None:
    return value if dice.chance(0.4) else None


def maybe_vector(graph: Graph, length: int) -> Tensor | None:
    return graph.shaped([length]) if graph.dice.chance(0.5) else None


def maybe_dtype(dice: Dice) -> str | None:
    return maybe(dice, dice.choice(2 * HARDWARE_TYPES + NARROW_TYPES))


def maybe_scale(dice: Dice) -> float | None:
    return maybe(dice, dice.pick(0.001, 0.0078125, 0.5, -0.3, 1, 40))


def width(graph: Graph, *others: int) -> int:
    """An extent that keeps a tensor small, when it is multiplied by any of `others`."""
    most = max(1, min(150, 2 * graph.elements // max(others)))
    return graph.dice.pick(graph.dice.size(1, most), graph.dice.randint(1, most))


def weights(graph: Graph, shape: list[int], beside: Tensor) -> Tensor:
    narrow = graph.dice.pick("int4", "uint4", "int8", "fp32", "fp32", *NARROW_TYPES)
    usual = graph.dice.pick(
        beside.dtype if beside.dtype in ("int8", *NARROW_TYPES) else "bf16", narrow
    )
    return graph.shaped(shape, usual if graph.dice.chance(0.8) else None, sparse=0.8)


def activations(graph: Graph, *ranks: int) -> Tensor:
    return graph.operand(*ranks, dtype=graph.dice.pick("int8", "int8", "bf16", None))


def zero_points(
    graph: Graph, pair: dict[str, Tensor], outputs: int, padded: bool
) -> dict[str, Any]:
    """Those of constant weights and of a padded image have to be constants."""
    dice = graph.dice
    fields: dict[str, Any] = {}
    for is_weight, (key, tensor) in enumerate(pair.items()):
        dtype = tensor.stored or tensor.dtype
        if dtype not in BYTE_RANGES or dice.chance(0.6):
            continue
        shape = [dice.pick(1, outputs) if is_weight else 1]
        is_packed = tensor.stored and "role" not in graph.entries[tensor.name]
        if (is_packed if is_weight else padded) or dice.chance(0.5):
            choices = (
                dice.randint(*BYTE_RANGES[dtype]),
                graph.constant(shape, dtype, has_role=False),
            )
            fields[f"{key}_zero_point"] = dice.choice(choices)
        else:
            given = graph.declare(shape, dtype, role="input")
            fields[f"{key}_zero_point"] = dice.pick(
                given, graph.add("relu", shape, dtype, input=given)
            )
    return fields


def product(
    graph: Graph, op: str, shape: list[int], depth: int, pair: dict[str, Tensor], **fields: Any
) -> None:
    dice = graph.dice
    graph.dense_macs += math.prod(shape) * depth
    rows, weight = (tensor.stored or tensor.dtype for tensor in pair.values())
    integers = rows in ("int8", "uint8") and weight in ("int8", "uint8", "int4", "uint4")
    outputs = shape[1 if op == "conv2d" else -1]
    dtype, scales = maybe_dtype(dice), graph.shaped([outputs]) if dice.chance(0.2) else None
    if dtype in BYTE_RANGES and dice.chance(0.5):
        fields["output_zero_point"] = dice.randint(*BYTE_RANGES[dtype])
    if integers:
        fields |= zero_points(graph, pair, outputs, any(fields.get("padding", ())))
    has_zero_point = any(fields.get(f"{key}_zero_point") is not None for key in pair)
    graph.add(
        op,
        shape,
        "int32" if integers and (has_zero_point or "uint8" not in (rows, weight)) else "fp32",
        **pair,
        **fields,
        bias=maybe_vector(graph, outputs),
        scale=None if scales else maybe_scale(dice),
        scales=scales,
        relu=maybe(dice, True),
        dtype=dtype,
    )


def linear(graph: Graph, op: str) -> None:
    x = activations(graph, 1, 2, 2, 2, 3, 4)
    *rows, depth = x.shape
    outputs = width(graph, math.prod(rows), depth // 8)
    weight = weights(graph, [outputs, depth], x)
    product(graph, op, [*rows, outputs], depth, {"input": x, "weight": weight})


def broadcast_partner(graph: Graph, shape: list[int]) -> tuple[list[int], list[int]]:
    """A shape that broadcasts with `shape`, and the shape of the two together."""
    dice = graph.dice
    partner = [
        dice.pick(extent, extent, 1) if extent > 1 else dice.pick(1, 1, 3) for extent in shape
    ]
    if dice.chance(0.3):
        partner = partner[dice.randint(0, len(shape)) :]
    elif len(shape) < 4 and dice.chance(0.15):
        return [2, *partner], [2, *map(max, shape, partner)]
    return partner, list(map(max, shape, [1] * (len(shape) - len(partner)) + partner))


def matmul(graph: Graph, op: str) -> None:
    a = activations(graph, 2, 3, 4)
    *batch, rows, depth = a.shape
    b_batch, batch = broadcast_partner(graph, batch)
    columns = width(graph, math.prod(batch) * rows, math.prod(b_batch) * depth // 2)
    b = weights(graph, [*b_batch, depth, columns], a)
    product(graph, op, [*batch, rows, columns], depth, {"a": a, "b": b})


def window(
    dice: Dice, image: list[int], pooling: bool, ceil_mode: bool = False
) -> tuple[list[int], dict[str, list[int]], list[int]]:
    """The kernel, the other fields of a window, and the height and width of the result."""
    axes = []
    for extent in image:
        while True:
            kernel, stride = dice.pick(1, 2, 3, 3, dice.size(1, 9)), dice.pick(1, 1, 1, 2, 2, 3, 5)
            dilation = dice.pick(1, 1, 1, 2, 3)
            reach = (kernel - 1) * dilation + 1
            most = reach - 1 if pooling else reach + 1
            before, after = (dice.pick(0, reach // 2, dice.size(0, most)) for _ in range(2))
            room = before + extent + after - reach
            if room >= 0:
                break
        last = -(-room // stride) if ceil_mode else room // stride
        count = last if ceil_mode and last * stride >= before + extent else last + 1
        axes.append((kernel, stride, dilation, before, after, count))
    kernels, strides, dilations, befores, afters, counts = map(list, zip(*axes, strict=True))
    return kernels, {"stride": strides, "dilation": dilations, "padding": befores + afters}, counts


def conv2d(graph: Graph, op: str) -> None:
    x = activations(graph, 4)
    batch, channels, *image = x.shape
    groups = graph.dice.pick(1, 1, channels, graph.dice.divisor(channels))
    kernel, fields, result = window(graph.dice, image, pooling=False)
    depth = channels // groups * math.prod(kernel)
    filters = groups * width(graph, groups * batch * math.prod(result), groups * depth // 4)
    pair = {"input": x, "weight": weights(graph, [filters, channels // groups, *kernel], x)}
    product(graph, op, [batch, filters, *result], depth, pair, groups=groups, **fields)


def pool(graph: Graph, op: str) -> None:
    x = graph.operand(4)
    ceil_mode = graph.dice.chance(0.3)
    kernel, fields, result = window(graph.dice, x.shape[2:], pooling=True, ceil_mode=ceil_mode)
    graph.add(
        op,
        x.shape[:2] + result,
        "fp32" if op == "avgpool" else x.dtype,
        input=x,
        kernel=kernel,
        ceil_mode=ceil_mode,
        count_padding=maybe(graph.dice, False) if op == "avgpool" else None,
        **fields,
    )


def sparse_reduce(graph: Graph, op: str) -> None:
    x = graph.operand(2)
    rows = width(graph, x.shape[1], x.elements // 8, x.shape[0] * 2)
    matrix = graph.constant([rows, x.shape[0]], sparse=0.9, has_role=False)
    graph.add(op, [rows, x.shape[1]], "fp32", matrix=matrix, input=x)


def embedding_bag(graph: Graph, op: str) -> None:
    dice = graph.dice
    table = graph.operand(2)
    bags = width(graph, table.shape[1], 8)
    fields: dict[str, Any] = {}
    if dice.chance(0.3):
        shape = [bags, width(graph, bags * table.shape[1], bags * 4)]
        if dice.chance(0.3):
            shape, fields["bag_size"] = dice.pick(shape[::-1], [math.prod(shape)]), shape[1]
    else:
        shape = [width(graph, table.shape[1] // 2, 2)]
        offsets = [0, *sorted(dice.randint(0, shape[0]) for _ in range(bags - 1))]
        if dice.chance(0.3):
            offsets.append(shape[0])
            fields["include_last_offset"] = True
        fields["offsets"] = graph.declare([len(offsets)], "int64", values=offsets)
    last = dice.pick(table.shape[0], dice.size(1, table.shape[0])) - 1
    drawn: dict[str, Any] = {"range": [0, last], "role": dice.pick("weight", "input")}
    drawn |= dice.pick({}, {"zipf": 1.05})
    indices = graph.declare(shape, dice.pick("int32", "int64"), **drawn)
    if dice.chance(0.3):
        fields["weights"] = graph.shaped(shape)
    else:
        fields["mode"] = dice.pick("sum", "mean", None)
    graph.add(op, [bags, table.shape[1]], "fp32", table=table, indices=indices, **fields)


def function(graph: Graph, op: str) -> None:
    x = graph.operand(*ANY_RANK)
    approximate = maybe(graph.dice, "tanh") if op == "gelu" else None
    dtype = x.dtype if op == "relu" else "fp32"
    axis = maybe(graph.dice, -1) if op == "softmax" else None
    graph.add(op, x.shape, dtype, input=x, approximate=approximate, axis=axis)


def layernorm(graph: Graph, op: str) -> None:
    x = graph.operand(*ANY_RANK)
    weight, bias = (maybe_vector(graph, x.shape[-1]) for _ in range(2))
    bias = bias if op == "layernorm" else None
    epsilon = maybe(graph.dice, graph.dice.pick(0, 1e-12, 0.1))
    graph.add(op, x.shape, "fp32", input=x, weight=weight, bias=bias, epsilon=epsilon)


def convert(graph: Graph, op: str) -> None:
    x = graph.operand(0, *ANY_RANK)
    dtype = graph.dice.choice(2 * HARDWARE_TYPES + NARROW_TYPES)
    graph.add(op, x.shape, dtype, input=x, dtype=dtype, scale=maybe_scale(graph.dice))


def arithmetic(graph: Graph, op: str) -> None:
    dice = graph.dice
    x = graph.operand(0, *ANY_RANK)
    other: Tensor | float
    if dice.chance(0.2):
        other, shape = dice.pick(0, 3, -70000, 0.125, -2.5), x.shape
        integers = isinstance(other, int)
    else:
        partner, shape = broadcast_partner(graph, x.shape) if dice.chance(0.6) else (x.shape,) * 2
        other = graph.shaped(partner)
        integers = other.is_integer
    dtype = "int32" if integers and x.is_integer and op != "div" else "fp32"
    dtype = "int8" if op in COMPARISONS.split() else dtype
    a, b = (x, other) if dice.chance(0.6) else (other, x)
    graph.add(op, shape, dtype, a=a, b=b, dtype=maybe_dtype(dice))


def unary(graph: Graph, op: str) -> None:
    x = graph.operand(0, *ANY_RANK)
    dtype = "int32" if x.is_integer and op != "sqrt" else "fp32"
    graph.add(op, x.shape, dtype, input=x, dtype=maybe_dtype(graph.dice))


def where(graph: Graph, op: str) -> None:
    x = graph.operand(*ANY_RANK)
    partner, shape = broadcast_partner(graph, x.shape)
    operands = [x, graph.shaped(partner), graph.dice.pick(x, graph.shaped(shape))]
    graph.dice.shuffle(operands)
    condition, a, b = operands
    dtype = "int32" if a.is_integer and b.is_integer else "fp32"
    graph.add(op, shape, dtype, condition=condition, a=a, b=b, dtype=maybe_dtype(graph.dice))


def attention(graph: Graph, op: str) -> None:
    queries = activations(graph, 2, 3, 4)
    *heads, rows, depth = queries.shape
    count = width(graph, math.prod(heads) * max(rows, depth) // 4, 1)
    attend(graph, op, queries, weights(graph, [*heads, depth, count], queries))


def attend(graph: Graph, op: str, queries: Tensor, keys: Tensor) -> None:
    dice = graph.dice
    (*heads, rows, _), count = queries.shape, keys.shape[-1]
    graph.dense_macs += queries.elements * count
    shape = [*heads, rows, count]
    scores = graph.add(op, shape, "fp32", a=queries, b=keys, scale=maybe_scale(dice), dtype="fp32")
    if dice.chance(0.4):
        mask = graph.shaped(dice.pick(shape, shape[-1:], shape[-2:]))
        scores = graph.add("add", shape, "fp32", a=scores, b=mask)
    shares = graph.add("softmax", shape, "fp32", input=scores)
    columns = width(graph, math.prod(heads) * max(rows, count))
    values = graph.shaped([*dice.pick(heads, []), count, columns])
    graph.dense_macs += shares.elements * columns
    graph.add(op, [*heads, rows, columns], "fp32", a=shares, b=values, scale=maybe_scale(dice))


def fusable(graph: Graph, op: str) -> None:
    """A product, element-wise operators, and perhaps a product that takes their result."""
    dice = graph.dice
    add_product = linear if op == "linear" else conv2d
    add_product(graph, op)
    graph.follows = True
    for _ in range(dice.size(1, 4)):
        add, names = dice.pick(*[(arithmetic, "add add max min mul")] * 5, *ELEMENTWISE)
        add(graph, dice.choice(names.split()))
    if dice.chance(0.5):
        add_product(graph, op)
    graph.follows = False


ELEMENTWISE = [
    (function, "relu relu relu gelu sigmoid exp erf log sin"),
    (convert, "convert"),
    (unary, "abs sqrt round floor ceil trunc"),
    (arithmetic, f"quotient {COMPARISONS}"),
    (where, "where"),
]

# Each family is as likely as the next, however many operators it has.
FAMILIES: list[tuple[Callable[[Graph, str], None], str]] = [
    *[(linear, "linear"), (conv2d, "conv2d")] * 2,
    (matmul, "matmul"),
    (pool, "maxpool avgpool"),
    (sparse_reduce, "sparse_reduce"),
    (embedding_bag, "embedding_bag"),
    (function, "exp sigmoid tanh silu gelu erf log sin cos"),
    (function, "softmax softmax relu"),
    (layernorm, "layernorm rmsnorm"),
    (convert, "convert"),
    (arithmetic, "add sub mul div max min"),
    *ELEMENTWISE[2:],
    (views.reshape, "reshape"),
    (views.transpose, "transpose"),
    (views.slice_, "slice"),
    (views.concat, "concat"),
    (attention, "matmul"),
    *[(fusable, "linear conv2d")] * 2,
    (views.patch, "concat"),
    (views.host, "host"),
    (sequences.expert_linear, "expert_linear"),
    (sequences.rope, "rope"),
    (sequences.append, "append"),
    (sequences.grouped_attention, "attention"),
    (sequences.generation, "attention"),
    (sequences.ranking, "argmax topk topk"),
    (sequences.embedding, "embedding embedding embedding_bag"),
]


def add_operators(graph: Graph, count: int) -> None:
    for _ in range(count):
        add, names = graph.dice.choice(FAMILIES)
        add(graph, graph.dice.choice(names.split()))

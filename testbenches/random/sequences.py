"""Random uses of the operators of language models."""

import math

from .graph import HARDWARE_TYPES, NARROW_TYPES, Graph, Tensor

RANKS = (2, 3, 4, 4, 5)


def any_dtype(graph: Graph) -> str | None:
    return graph.dice.pick(None, None, graph.dice.choice(HARDWARE_TYPES + NARROW_TYPES))


def rope(graph: Graph, op: str) -> None:
    dice = graph.dice
    x = graph.operand(*RANKS)
    if x.shape[-1] % 2:
        x = graph.shaped([*x.shape[:-1], x.shape[-1] + 1])
    llama3 = {"low_freq_factor": 1, "high_freq_factor": 4, "original_max_position_embeddings": 64}
    graph.add(
        op,
        x.shape,
        "fp32",
        input=x,
        position=dice.pick(None, dice.size(0, 100000)),
        theta=dice.pick(None, 100, 500000),
        scaling=dice.pick(None, {"factor": 2}, {"factor": 8, **llama3}),
        dtype=any_dtype(graph),
    )


def append_to(graph: Graph, cache: Tensor, rows: Tensor, position: int) -> Tensor:
    scale = graph.dice.pick(None, None, 16)
    return graph.add(
        "append", cache.shape, cache.dtype, cache=cache, input=rows, position=position, scale=scale
    )


def append(graph: Graph, op: str) -> None:
    dice = graph.dice
    rows = graph.operand(*RANKS)
    *heads, count, depth = rows.shape
    spare = dice.size(0, 5)
    shape = [*heads, count + spare, depth]
    state = dice.chance(0.6)
    cache = graph.declare(shape, rows.dtype, role="state") if state else graph.shaped(shape)
    for _ in range(dice.size(1, 3)):
        cache = append_to(graph, cache, rows, dice.randint(0, spare))


def attend(graph: Graph, query: Tensor, key: Tensor, value: Tensor, length: int) -> None:
    dice = graph.dice
    causal = dice.chance(0.8)
    graph.dense_macs += math.prod(query.shape[:-1]) * length * (key.shape[-1] + value.shape[-1])
    graph.add(
        "attention",
        [*query.shape[:-1], value.shape[-1]],
        "fp32",
        query=query,
        key=key,
        value=value,
        length=length,
        causal=causal,
        window=dice.size(1, length + 1) if causal and dice.chance(0.4) else None,
        scale=dice.pick(None, None, 0.001, -0.3),
        key_scale=dice.pick(None, 0.0078125),
        value_scale=dice.pick(None, 0.5),
        dtype=any_dtype(graph),
    )


def grouped_attention(graph: Graph, op: str) -> None:
    dice = graph.dice
    query = graph.operand(3, 4, 5)
    *batch, heads, count, depth = query.shape
    length = count + dice.size(0, 100)
    rows = [*batch, dice.divisor(heads), length + dice.size(0, 3)]
    if math.prod(rows) * max(depth, count) <= 30 * graph.elements:
        key, value = graph.shaped([*rows, depth]), graph.shaped([*rows, dice.size(1, 20)])
        attend(graph, query, key, value, length)
    else:
        graph.reshape(query, 2)


def generation(graph: Graph, op: str) -> None:
    """Appends to a cache, each followed by attention over what it then holds."""
    dice = graph.dice
    heads, group, depth = dice.size(1, 3), dice.size(1, 4), dice.size(1, 24)
    counts = [dice.size(1, 40) for _ in range(dice.size(1, 3))]
    length = dice.size(0, 80)
    shape = [heads, length + sum(counts) + dice.size(0, 3), depth]
    cache = state = graph.declare(shape, dice.choice(HARDWARE_TYPES + NARROW_TYPES), role="state")
    for count in counts:
        cache = append_to(graph, cache, graph.shaped([heads, count, depth]), length)
        length += count
        attend(graph, graph.shaped([heads * group, count, depth]), cache, cache, length)
    graph.entries[state.name]["update"] = cache


def ranking(graph: Graph, op: str) -> None:
    dice = graph.dice
    x = graph.operand(1, 2, 2, 3, 5)
    axis = dice.pick(None, -1, len(x.shape) - 1)
    if op == "argmax":
        graph.add(op, x.shape[:-1] or [1], "int32", input=x, axis=axis)
        return
    k, gives = dice.size(1, min(x.shape[-1], 6)), dice.pick("values", "indices")
    dtype = x.dtype if gives == "values" else "int32"
    shape, largest = [*x.shape[:-1], k], dice.chance(0.7)
    graph.add(op, shape, dtype, input=x, k=k, gives=gives, largest=largest, axis=axis)


def chosen(graph: Graph, shape: list[int], among: int) -> Tensor:
    """Computed indices, which differ along the last axis."""
    scores = graph.shaped([*shape[:-1], among])
    return graph.add("topk", shape, "int32", input=scores, k=shape[-1], gives="indices")


def expert_linear(graph: Graph, op: str) -> None:
    dice = graph.dice
    x = graph.operand(1, 2, 2, 3)
    if x.is_integer:
        x = graph.add("convert", x.shape, "fp32", input=x, dtype="fp32")
    *tokens, depth = x.shape
    count = dice.size(1, 5)
    routes = chosen(graph, [*tokens, dice.size(1, min(count, 3))], count)
    dtype = dice.pick("bf16", "fp32", "int8", dice.pick("int4", "uint4", *NARROW_TYPES))
    for _ in range(dice.size(1, 2)):
        outputs = dice.size(1, max(1, min(100, 4 * graph.elements // max(routes.elements, depth))))
        weights = [
            graph.constant([outputs, depth], dtype, sparse=0.8, has_role=False)
            for _ in range(count)
        ]
        graph.dense_macs += routes.elements * outputs * depth
        shape, depth = [*routes.shape, outputs], outputs
        narrow = dice.pick(None, "bf16")
        x = graph.add(op, shape, "fp32", input=x, weights=weights, experts=routes, dtype=narrow)


def embedding(graph: Graph, op: str) -> None:
    dice = graph.dice
    table = graph.operand(2) if op == "embedding_bag" else graph.operand(1, 2, 2, 3)
    rows, *inner = table.shape
    most = max(1, min(40, graph.elements // max(rows, math.prod(inner))))
    shape = [dice.size(1, most), dice.size(1, min(rows, 3))]
    if op == "embedding_bag":
        graph.add(op, [shape[0], *inner], "fp32", table=table, indices=chosen(graph, shape, rows))
        return
    if dice.chance(0.5):
        indices = chosen(graph, shape, rows)
    else:
        indices = graph.declare(
            shape, "int64", range=[0, rows - 1], role=dice.pick("weight", "input")
        )
    graph.add(op, shape + inner, table.dtype, table=table, indices=indices)

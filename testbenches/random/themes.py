"""Mechanisms that act only where a machine and a workload suit each other.

By chance alone that would happen in fewer than one case in a hundred. So each function adds
work for one mechanism to a graph, and gives the parameters that the mechanism needs.
"""

from collections.abc import Callable

from . import operators
from .graph import CODES, NARROW_TYPES, Graph
from .machine import Settings


def narrow_product(graph: Graph) -> Settings:
    dice = graph.dice
    fp8 = dice.choices(["fp8_e4m3", "fp8_e5m2"], k=2)
    rows, weights = dice.pick(("int8", "int4"), ("uint8", "uint4"), ("fp16", "fp16"), fp8, fp8)
    count, depth, outputs = dice.size(1, 20), dice.size(1, 150), dice.size(1, 40)
    x = graph.constant([count, depth], rows)
    pair = {"input": x, "weight": graph.constant([outputs, depth], weights, sparse=0.7)}
    operators.product(graph, "linear", [count, outputs], depth, pair)
    rates = {f"mac.{dtype}_rate": dice.pick(1, 2) for dtype in ("int8", "int4", "fp8")}
    return {**rates, "mac.bf16_rate": 1, "mac.fp16_rate": 1}


def merged_blocks(graph: Graph) -> Settings:
    """A long reduction with few non-zeros, under activations that have few too."""
    dice = graph.dice
    inputs, dtype = dice.pick(4, 8, 8, 12, 16), dice.pick("int8", "bf16")
    count, depth, outputs = dice.size(1, 40), inputs * dice.randint(4, 24), dice.randint(2, 24)
    x = graph.declare([count, depth], dtype, sparsity=dice.pick(0, 0.5, 0.99), role="input")
    weight = graph.declare([outputs, depth], dtype, sparsity=round(dice.uniform(0.7, 0.97), 2))
    operators.product(graph, "linear", [count, outputs], depth, {"input": x, "weight": weight})
    return {
        "mac.inputs": inputs,
        "mac.outputs": dice.size(2, 12),
        "mac.max_merge": dice.pick(6, 7, 8),
        "mac.fill": dice.pick("half", "full", "full"),
        "mac.skip_rows": dice.pick(0, 1, 3),
        "mac.borrowing": dice.pick("true", "false"),
        "compiler.permute": dice.pick("true", "false"),
    }


def dead_channels(graph: Graph) -> Settings:
    dice = graph.dice
    x = graph.operand(2)
    for _ in range(dice.randint(2, 3)):
        (count, depth), outputs = x.shape, dice.size(2, 40)
        weight = graph.declare([outputs, depth], "bf16", prune=f"{dice.pick(0.3, 0.8)} channels")
        graph.dense_macs += count * depth * outputs
        bias = operators.maybe_vector(graph, outputs)
        x = graph.add("linear", [count, outputs], "fp32", input=x, weight=weight, bias=bias)
        x = graph.add(dice.pick("relu", "tanh"), x.shape, "fp32", input=x)
    return {"compiler.dead_work": dice.pick("true", "true", "false")}


def long_rows(graph: Graph) -> Settings:
    """They cannot stay in the scratchpad whole, so the reduction is sliced."""
    dice = graph.dice
    count, depth, outputs = dice.randint(6, 12), dice.randint(300, 600), dice.randint(16, 32)
    x, weight = (graph.declare([rows, depth], "bf16") for rows in (count, outputs))
    graph.dense_macs += count * depth * outputs
    graph.add("linear", [count, outputs], "fp32", input=x, weight=weight)
    array = {"mac.outputs": dice.pick(4, 8), "mac.inputs": 32, "mac.residual_words": 1}
    return {**array, "scratchpad.kib": dice.randint(4, 8)}


def long_scores(graph: Graph) -> Settings:
    """Attention that is written as products, with too many keys for whole rows of scores."""
    dice = graph.dice
    rows, depth, count = dice.randint(8, 16), dice.size(1, 8), dice.randint(40, 80)
    dtype = dice.pick("int8", "bf16", *NARROW_TYPES)
    queries = graph.constant([rows, depth], dtype)
    keys = graph.shaped([depth, count], dice.pick(dtype, dtype, None))
    operators.attend(graph, "matmul", queries, keys)
    rates = {f"mac.{name}_rate": dice.pick(0, 1, 1) for name in ("fp16", "fp8")}
    return {**rates, "mac.outputs": dice.size(1, 8), "scratchpad.kib": dice.randint(6, 9)}


def forgotten_lines(graph: Graph) -> Settings:
    """A computed table makes the cache forget a given one, which is then read again."""
    dice = graph.dice
    shape = [dice.randint(2, 5), dice.randint(4, 16)]
    table = graph.declare(shape, "fp32")
    indices = graph.declare(shape, "int32", range=[0, shape[0] - 1])
    first = graph.add("embedding_bag", shape, "fp32", table=table, indices=indices)
    second = graph.add("embedding_bag", shape, "fp32", table=first, indices=indices)
    graph.add("embedding_bag", shape, "fp32", table=table, indices=indices, weights=second)
    return {"dma.cache_kib": dice.size(1, 4), "compiler.allocate": "false"}


def repeated_lookups(graph: Graph) -> Settings:
    dice = graph.dice
    if dice.chance(0.2):
        return forgotten_lines(graph)
    rows, columns, bags = dice.randint(20, 200), dice.randint(1, 24), dice.randint(5, 20)
    stored = dice.pick({}, {"quantize": dice.choice(CODES)})
    dtype = "fp32" if stored else dice.pick("fp32", "fp32", "bf16", *NARROW_TYPES)
    table = graph.declare([rows, columns], dtype, **stored)
    indices = graph.declare([bags, 12], "int32", range=[0, rows - 1], zipf=1)
    graph.add("embedding_bag", [bags, columns], "fp32", table=table, indices=indices)
    return {"dma.cache_kib": dice.size(1, 4), "dma.cache_ways": dice.power_of_two(1, 8)}


def crowded_sums(graph: Graph) -> Settings:
    """Long rows of entries for an engine with little room, whose sums wait for each other."""
    dice = graph.dice
    rows, inner, columns = dice.randint(4, 30), dice.randint(8, 40), dice.size(1, 20)
    matrix = graph.declare([rows, inner], "fp32", sparsity=dice.pick(0.3, 0.8))
    x = graph.shaped([inner, columns])
    graph.add("sparse_reduce", [rows, columns], "fp32", matrix=matrix, input=x)
    names = ("latency_cycles", "add_cycles", "requests", "partition_rounds", "drain_words")
    sizes = {f"reduce.{name}": dice.size(1, 9) for name in names}
    return {**sizes, "reduce.forwarding": dice.pick("true", "false")}


def spilled_activations(graph: Graph) -> Settings:
    """They pass through DRAM in order, and may be read across as well."""
    dice = graph.dice
    shape = [dice.randint(20, 56), dice.randint(20, 56)]
    x = graph.declare(shape, "fp32", sparsity=dice.pick(0.05, 0.5, 0.95))
    spilled = graph.add("relu", shape, "fp32", input=x)
    graph.add("layernorm", shape, "fp32", input=spilled)
    if dice.chance(0.3):
        turned = graph.add("transpose", shape[::-1], "fp32", input=spilled)
        graph.add("softmax", turned.shape, "fp32", input=turned)
    return {"dma.compression": "true", "dma.compression_kib": 1, "compiler.allocate": "false"}


THEMES: list[Callable[[Graph], Settings]] = [
    narrow_product,
    merged_blocks,
    merged_blocks,
    dead_channels,
    long_rows,
    long_scores,
    repeated_lookups,
    crowded_sums,
    spilled_activations,
]

"""Finds the functions that exporters spell out in small operators."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

from .graph import Graph, Node

Bindings = dict[str, str]


@dataclass
class Op:
    op: str
    arguments: tuple[Pattern, ...]
    label: str = ""  # Binds the operator's result.


# A string binds a tensor, a number stands for that constant, and a list holds alternatives.
Pattern = Op | str | float | list["Pattern"]


def op(name: str, *arguments: Pattern, label: str = "") -> Op:
    return Op(name, arguments, label)


def mul(a: Pattern, b: Pattern) -> Op:
    return op("Mul", a, b)


def times(x: Pattern, factor: float) -> Pattern:
    return [mul(x, factor), op("Div", x, 1 / factor)]


def gelu_through(function: Pattern) -> Pattern:
    gate = op("Add", function, 1)
    return [times(mul("x", gate), 0.5), mul(times("x", 0.5), gate), mul("x", times(gate, 0.5))]


def mean_square(x: Pattern) -> Pattern:
    return op("ReduceMean", [op("Pow", x, 2), mul(x, x)], label="variance")


def over_root(x: Pattern, squares: Pattern) -> Pattern:
    padded = op("Add", squares, "epsilon")
    root = op("Sqrt", padded)
    inverse: Pattern = [op("Reciprocal", root), op("Div", 1, root), op("Pow", padded, -0.5)]
    return [op("Div", x, root), mul(x, inverse)]


CUBIC = 0.044715
SLOPE = math.sqrt(2 / math.pi)
TANH_ARGUMENT: Pattern = [
    mul(op("Add", "x", mul([op("Pow", "x", 3), mul("x", mul("x", "x"))], CUBIC)), SLOPE),
    mul(mul("x", SLOPE), op("Add", 1, mul(mul("x", CUBIC), "x"))),
]
FUNCTIONS: list[tuple[Pattern, str, dict[str, str]]] = [
    (gelu_through(op("Erf", times("x", math.sqrt(0.5)))), "Gelu", {}),
    (gelu_through(op("Tanh", TANH_ARGUMENT)), "Gelu", {"approximate": "tanh"}),
    (mul("x", op("Sigmoid", "x")), "Swish", {}),
]
CENTRED = op("Sub", "x", op("ReduceMean", "x", label="mean"))
VARIANCE: Pattern = [mean_square(CENTRED), op("Sub", mean_square("x"), mul("mean", "mean"))]
NORMS = {
    "LayerNormalization": over_root(CENTRED, VARIANCE),
    "RMSNormalization": over_root("x", mean_square("x")),
}


def origin(graph: Graph, name: str) -> str:
    """Looks through the operators that the model does nothing for."""
    while (node := graph.producers.get(name)) and node.op in ("Identity", "Cast"):
        if any(graph.values[end].dtype.kind != "f" for end in (name, node.inputs[0])):
            break
        name = node.inputs[0]
    return name


def spelling(node: Node) -> str:
    return "Add" if node.op == "Sum" and len(node.inputs) == 2 else node.op


def match(graph: Graph, pattern: Pattern, name: str, bound: Bindings) -> Iterator[Bindings]:
    name = origin(graph, name)
    if isinstance(pattern, list):
        for alternative in pattern:
            yield from match(graph, alternative, name, bound)
    elif isinstance(pattern, str):
        if bound.get(pattern, name) == name:
            yield bound | {pattern: name}
    elif not isinstance(pattern, Op):
        value = graph.constant(name)
        tolerance = 1e-3 if value is not None and value.itemsize == 2 else 1e-4
        tolerance = 2**-8 if graph.bf16 else tolerance
        if value is not None and value.size == 1 and abs(value.item() / pattern - 1) < tolerance:
            yield bound
    elif (node := graph.producers.get(name)) and spelling(node) == pattern.op:
        bound = bound | {pattern.label: name}
        orders = [node.inputs, node.inputs[::-1]] if pattern.op in ("Add", "Mul") else [node.inputs]
        for inputs in orders:
            for partial in match(graph, pattern.arguments[0], inputs[0], bound):
                if len(pattern.arguments) == 1:
                    yield partial
                else:
                    yield from match(graph, pattern.arguments[1], inputs[1], partial)


def norm_attributes(graph: Graph, bound: Bindings) -> dict[str, float] | None:
    """The axis and epsilon of a norm, if its means run over the same adjacent axes."""
    epsilon = graph.constant(bound["epsilon"])
    rank = graph.values[bound["x"]].ndim
    reduced = set()
    for node in (graph.producers[bound[key]] for key in ("mean", "variance") if key in bound):
        if not node.attributes.get("keepdims", 1):
            return None
        axes = graph.argument(node, 1, "axes") or range(rank)
        reduced.add(tuple(sorted(axis % rank for axis in axes)))
    first = min(reduced)
    if epsilon is None or epsilon.size != 1 or len(reduced) > 1 or not first:
        return None
    if first != tuple(range(first[0], first[-1] + 1)):
        return None
    return {"axis": first[0], "last_axis": first[-1], "epsilon": epsilon.item()}


def replacement(graph: Graph, node: Node) -> Node | None:
    result = node.outputs[0]
    for pattern, name, attributes in FUNCTIONS:
        for bound in match(graph, pattern, result, {}):
            return Node(name, node.name, [bound["x"]], [result], attributes)
    for name, pattern in NORMS.items():
        for bound in match(graph, pattern, result, {}):
            if settings := norm_attributes(graph, bound):
                return Node(name, node.name, [bound["x"]], [result], settings)
    return None


def recognise_patterns(graph: Graph) -> None:
    if graph.failures:  # Then some tensors have no shapes, and the model is refused anyway.
        return
    graph.nodes = [
        (node.op in ("Mul", "Div") and replacement(graph, node)) or node for node in graph.nodes
    ]
    graph.drop_unused_nodes()

"""Turns the nodes that depend on the inputs into layers."""

from collections import Counter

import numpy as np

from .algebra import reshape, sealed
from .codes import DEQUANTISERS, HELD_AS, QUANTISERS
from .errors import InputError, Unsupported
from .graph import Graph, Node
from .host import host_layers
from .operators import HANDLERS
from .operators.call import Call
from .program import (
    INT32,
    Input,
    Layer,
    Operand,
    Program,
    Value,
    as_input,
    copy_of,
    in_hardware_type,
    is_beyond_int32,
    is_integer,
)
from .storage import PRODUCTS, choose_types
from .tolerance import COMPARISONS

INT32_ENDS = (INT32.min, INT32.max)


def refuse_unheld_values(graph: Graph, node: Node) -> None:
    """The hardware's integers are int32, and saturate."""
    tensors = {n: graph.values[n] for n in node.inputs + node.outputs if n in graph.values}
    has_huge_constant = any(map(is_beyond_int32, tensors.values()))
    for name, array in tensors.items():
        if name not in graph.variable or array.dtype.kind == "b":
            continue
        if array.dtype.name in HELD_AS and node.op in (*QUANTISERS, *DEQUANTISERS):
            continue
        if array.dtype.type.__module__ != "numpy" or array.dtype.kind not in "iuf":
            raise Unsupported(f"'{name}' is {array.dtype}, which the hardware lacks")
        if is_beyond_int32(array):
            raise Unsupported(f"'{name}' has values beyond int32")
        if node.op in COMPARISONS and has_huge_constant and np.isin(array, INT32_ENDS).any():
            raise Unsupported(f"'{name}' reaches an end of int32, and is compared with more")


def lower_empty(graph: Graph, node: Node) -> list[Operand] | None:
    """No layer takes or gives an empty tensor."""
    results = [graph.values.get(name, np.zeros(0)) for name in node.outputs]
    if all(result.size == 0 for result in results):
        return [in_hardware_type(result) for result in results]
    if node.op != "Concat" and graph.values[node.inputs[0]].size == 0:
        raise Unsupported(f"'{node.inputs[0]}' is empty")
    return None


def lower_node(call: Call) -> list[Operand]:
    graph, node = call.graph, call.node
    if node.op not in HANDLERS:
        raise Unsupported
    refuse_unheld_values(graph, node)
    result = lower_empty(graph, node) or HANDLERS[node.op](call)
    results = result if isinstance(result, list) else [result]
    if extra := [name for name in node.outputs[len(results) :] if graph.uses[name]]:
        raise Unsupported(f"its output '{extra[0]}' is not computed")
    for name, operand in zip(node.outputs, results, strict=False):
        inexact = isinstance(operand, Value) and graph.uses[name]
        if inexact and is_integer(operand) != is_integer(graph.values[name]):
            raise Unsupported(f"its {graph.values[name].dtype} result would not be exact")
    return results


def listing(refused: list[tuple[Node, str]]) -> str:
    """Each operator once for each reason, with the first node that has it."""
    counts = Counter((node.op, why) for node, why in refused)
    first = {(node.op, why): node for node, why in reversed(refused)}
    parts = []
    for (op, why), count in counts.items():
        more = f" and {count - 1} more" if count > 1 else ""
        parts.append(f"{op} (node '{first[op, why].name}'{more}){why and ': '}{why}")
    separator = "; " if any(why for _, why in counts) else ", "
    return f"operator{'s' * (len(parts) > 1)}: {separator.join(parts)}"


def add_output(program: Program, name: str, operand: Operand) -> None:
    if not isinstance(operand, Value):
        program.outputs[name] = operand
        return
    source = operand.materialise()
    if isinstance(source, Input) and is_beyond_int32(source.values):
        raise InputError(f"'{name}' has values beyond int32")
    if not isinstance(source, Layer) or any(source is old for old in program.outputs.values()):
        source = copy_of(source, source.shape)
    program.adopt(source, name)
    program.outputs[name] = source


class Lowering:
    def __init__(self, graph: Graph, host_fallback: bool) -> None:
        self._graph = graph
        self._host_fallback = host_fallback
        self.program = Program()
        self.refused: list[tuple[Node, str]] = []
        self.hosted: list[tuple[Node, str]] = []
        self.host_could_help = not graph.failures
        self.operands: dict[str, Operand] = {
            name: in_hardware_type(array)
            for name, array in graph.values.items()
            if graph.uses[name] and name not in graph.variable and array.dtype.kind not in "OUSc"
        }
        for name in graph.inputs:
            narrow = graph.half(name) or HELD_AS.get(graph.values[name].dtype.name)
            self.operands[name] = as_input(name, graph.values[name], narrow)

    def add(self, node: Node) -> None:
        graph = self._graph
        if any(node is failed for failed, _ in graph.failures):
            return
        if not all(name in graph.values for name in node.inputs if name):
            self.refused += [] if node.op in HANDLERS else [(node, "")]
            return
        try:
            results = lower_node(Call(graph, node, self.operands))
        except Unsupported as why:
            results = self._do_without(node, str(why))
        for name, result in zip(node.outputs, results, strict=False):
            if graph.uses[name]:
                self._bind(node, name, result if len(results) == 1 else sealed(result))

    def _do_without(self, node: Node, why: str) -> list[Operand]:
        """Even a refused node gets results, so that those after it are still looked at."""
        try:
            results = host_layers(self._graph, node, self.operands)
        except Unsupported as why_not:
            self.refused.append((node, str(why_not) if self._host_fallback else why))
            self.host_could_help = False
            arrays = (self._graph.values.get(name, np.zeros(0)) for name in node.outputs)
            return [Value(Input(a.shape, is_integer(a), "-", values=a), a.shape) for a in arrays]
        (self.hosted if self._host_fallback else self.refused).append((node, why))
        return results

    def _bind(self, node: Node, name: str, result: Operand) -> None:
        graph, layers = self._graph, self.program.layers
        if isinstance(result, Value):
            before, half = len(layers), graph.half(name)
            self.program.adopt(result.source, node.name)
            for layer in layers[before:]:  # An operator's inner sums and functions stay in fp32.
                is_seen = layer is result.source or layer.op in (*PRODUCTS, "embedding")
                layer.half = half if is_seen and not layer.integer else None
        result = reshape(result, graph.values[name].shape)
        self.operands[name] = result if graph.uses[name] == 1 else sealed(result)


def lower(graph: Graph, host_fallback: bool = False) -> Program:
    lowering = Lowering(graph, host_fallback)
    for node in graph.nodes:
        lowering.add(node)
    if refused := lowering.refused + graph.failures:
        hint = ". With --host-fallback the host computes such nodes" * lowering.host_could_help
        raise InputError(f"unsupported {listing(refused)}{hint}")
    program = lowering.program
    if lowering.hosted:
        program.notes.append(f"The host stands in for the unsupported {listing(lowering.hosted)}.")
    for name in graph.outputs:
        if name not in lowering.operands:
            raise InputError(f"the output '{name}' is not a tensor of numbers")
        add_output(program, name, lowering.operands[name])
    program.drop_unused_layers()
    choose_types(program)
    return program

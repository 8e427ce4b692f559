"""Flattens a model into a Graph, computing each node as it comes.

Shapes and constants are therefore known when a function, a branch or a loop has to be spelt out.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnx

from .control_flow import CONTROL_FLOW, DependsOnValues
from .disputes import refuse_disputed_window
from .errors import InputError, NotComputable
from .functions import bound_nodes, has_definition, standard_definition
from .graph import Graph, Node
from .operators import HANDLERS
from .oracle import Kernel
from .program import Array
from .protos import (
    RANDOM,
    Opsets,
    attributes_of,
    check_form,
    domain_of,
    op_of,
    opsets_of,
    read_tensor,
)

SHAPE_READERS = {"Shape", "Size"}
DEEPEST_CALL = 64


@dataclass
class Scope:
    """A graph, or one turn of a body or a function."""

    tracer: Tracer
    names: dict[str, str]  # The Graph's name for each of its own.
    opsets: Opsets
    prefix: str = ""
    depth: int = 0

    def within(self, label: str, names: dict[str, str], opsets: Opsets) -> Scope:
        if self.depth == DEEPEST_CALL:
            raise InputError(f"functions and bodies are nested more than {DEEPEST_CALL} deep")
        return Scope(self.tracer, names, opsets, f"{label}/", self.depth + 1)

    def run(self, body: onnx.GraphProto, label: str, arguments: Sequence[str]) -> list[str]:
        """One turn of a body. Returns its outputs."""
        own = dict(zip((info.name for info in body.input), arguments, strict=False))
        inner = self.within(label, self.names | own, self.opsets)
        for tensor in body.initializer:
            inner.names[tensor.name] = self.constant(label, self.tracer.values_of(tensor))
        self.tracer.trace(body.node, inner)
        return [inner.look_up(info.name, label) for info in body.output]

    def look_up(self, name: str, reader: str) -> str:
        if name and name not in self.names:
            raise InputError(f"node '{reader}' reads '{name}' before it is defined")
        return name and self.names[name]

    def constant(self, label: str, array: Array) -> str:
        name = self.tracer.fresh(f"{label}/constant")
        self.tracer.graph.define(name, array)
        return name

    def apply(self, op: str, label: str, inputs: Sequence[str], **attributes: Any) -> str:
        """A node that the model implies."""
        node = onnx.helper.make_node(op, inputs, [op], **attributes)
        inner = self.within(label, {name: name for name in inputs}, {"": 18})
        self.tracer.trace([node], inner)
        return inner.names[op]


class Tracer:
    def __init__(self, graph: Graph, model: onnx.ModelProto, folder: Path) -> None:
        self.graph = graph
        self._folder = folder
        self._functions = {(domain_of(f), f.name, f.overload): f for f in model.functions}
        self._taken = {*graph.values, *(name for node in model.graph.node for name in node.output)}
        self._counts: Counter[str] = Counter()

    def fresh(self, wanted: str) -> str:
        name = wanted
        while name in self._taken:
            self._counts[wanted] += 1
            name = f"{wanted}:{self._counts[wanted]}"
        self._taken.add(name)
        return name

    def values_of(self, tensor: onnx.TensorProto) -> Array:
        if (array := read_tensor(tensor, self._folder)) is None:
            raise InputError(f"'{tensor.name}', in a function or a body, has no values")
        return array

    def trace(self, protos: Iterable[onnx.NodeProto], scope: Scope) -> None:
        for proto in protos:
            results = self._visit(proto, scope)
            scope.names.update(zip(proto.output, results, strict=False))

    def _visit(self, proto: onnx.NodeProto, scope: Scope) -> list[str]:
        op = op_of(proto)
        own = proto.name or (op if scope.depth else next(filter(None, proto.output), op))
        name = f"{scope.prefix}{own}"
        check_form(proto, scope.opsets, name)
        outputs = [o and (self.fresh(scope.prefix + o) if scope.depth else o) for o in proto.output]
        if op == "Constant" and proto.attribute and proto.attribute[0].HasField("t"):
            if outputs[0] not in self.graph.values:  # It may have been seeded.
                self.graph.define(outputs[0], self.values_of(proto.attribute[0].t))
            return outputs
        if op == "CastLike":
            proto, op = self._as_cast(proto, scope, name), "Cast"
        kernel = Kernel(proto, scope.opsets, list(self._functions.values()))
        inputs = [scope.look_up(read, name) for read in kernel.reads]
        opset = scope.opsets.get(domain_of(proto), 1)
        node = Node(op, name, inputs, outputs, attributes_of(proto), opset, kernel)
        varies = op not in SHAPE_READERS and not self.graph.variable.isdisjoint(inputs)
        varies = varies or kernel.is_random
        if function := self._functions.get((domain_of(proto), proto.op_type, proto.overload)):
            return self._call(function, proto, node, scope)
        computable = all(name in self.graph.values for name in inputs if name)
        if varies and op not in HANDLERS and op not in RANDOM:
            if computable and (results := self._spell_out(proto, node, scope)):
                return results
            if not computable and (op in CONTROL_FLOW or has_definition(proto, scope.opsets)):
                self.graph.variable.update(filter(None, outputs))
                return outputs
        if varies:
            self.graph.variable.update(filter(None, outputs))
            self.graph.nodes.append(node)
        else:
            self.graph.constant_producers.update(dict.fromkeys(outputs, node))
        if computable:
            self._compute(node, kernel)
        return outputs

    def _as_cast(self, proto: onnx.NodeProto, scope: Scope, name: str) -> onnx.NodeProto:
        like = scope.look_up(proto.input[-1], name)
        kind = self.graph.onnx_type(like) if like in self.graph.values else onnx.TensorProto.FLOAT
        cast = onnx.helper.make_node("Cast", proto.input[:1], proto.output, to=kind)
        cast.attribute.extend(proto.attribute)
        return cast

    def _spell_out(self, proto: onnx.NodeProto, node: Node, scope: Scope) -> list[str] | None:
        graph = self.graph
        if node.op in CONTROL_FLOW:
            before = len(graph.nodes)
            try:
                return CONTROL_FLOW[node.op](graph, node, len(proto.input), scope)
            except DependsOnValues:
                del graph.nodes[before:]
                return None
        types = [
            onnx.helper.make_tensor_type_proto(graph.onnx_type(name), graph.values[name].shape)
            if name
            else onnx.TypeProto()
            for name in node.inputs[: len(proto.input)]
        ]
        try:
            function = standard_definition(proto, scope.opsets, types)
        except onnx.shape_inference.InferenceError as error:
            raise InputError(f"node '{node.name}' ({node.op}) is malformed: {error}") from error
        return self._call(function, proto, node, scope) if function else None

    def _call(
        self, function: onnx.FunctionProto, proto: onnx.NodeProto, node: Node, scope: Scope
    ) -> list[str]:
        arguments = node.inputs[: len(proto.input)] + [""] * len(function.input)
        names = dict(zip(function.input, arguments, strict=False))
        inner = scope.within(node.name, names, {**scope.opsets, **opsets_of(function)})
        absent = {name for name, argument in names.items() if not argument}
        self.trace(bound_nodes(function, proto, scope.opsets, absent), inner)
        wanted = zip(function.output, node.outputs, strict=False)
        return [output and inner.look_up(name, node.name) for name, output in wanted]

    def _compute(self, node: Node, kernel: Kernel) -> None:
        graph = self.graph
        try:
            results = kernel([graph.values[name] if name else None for name in node.inputs])
            refuse_disputed_window(graph, node, results[0])
        except NotComputable as why:
            graph.failures.append((node, str(why)))
            return
        floats = [name for name in node.inputs if name and graph.values[name].dtype.kind == "f"]
        in_bf16 = node.op != "Cast" and bool(floats) and floats[0] in graph.bf16
        for name, result in zip(node.outputs, results, strict=True):
            if result is not None:
                graph.define(name, result)
                if in_bf16 and result.dtype == np.float32:
                    graph.bf16.add(name)


def trace_model(
    graph: Graph, model: onnx.ModelProto, nodes: Iterable[onnx.NodeProto], folder: Path
) -> None:
    """Adds the nodes to a graph that holds the inputs and the weights."""
    tracer = Tracer(graph, model, folder)
    scope = Scope(tracer, {name: name for name in graph.values}, opsets_of(model))
    tracer.trace(nodes, scope)
    graph.outputs = list(dict.fromkeys(info.name for info in model.graph.output))
    for name in graph.outputs:
        if name not in scope.names:
            raise InputError(f"no node gives the output '{name}'")
        if scope.names[name] != name:
            tracer.trace([onnx.helper.make_node("Identity", [name], [name])], scope)
    graph.drop_unused_nodes()

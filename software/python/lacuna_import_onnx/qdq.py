"""Finds the operators on codes that the QDQ form spells out in floats, between quantisers."""

from collections.abc import Callable, Container
from dataclasses import replace

import ml_dtypes
import numpy as np

from .codes import CODE_TYPES, DEQUANTISERS, QUANTISERS, Codes, dequantised, spread
from .graph import Graph, Node
from .program import Array
from .quantisers import BYTE_TYPES

# These only choose among the elements of their first input.
CHOOSERS = {
    *("DepthToSpace", "Flatten", "GlobalMaxPool", "Identity", "MaxPool", "Reshape", "Slice"),
    *("Split", "Squeeze", "Transpose", "Unsqueeze"),
}
ON_CODES = {"Conv": "QLinearConv", "MatMul": "QLinearMatMul", "Gemm": "com.microsoft.QGemm"}
ON_SUMS = {"ConvInteger": "QLinearConv", "MatMulInteger": "QLinearMatMul"}


def padded(node: Node, count: int) -> list[str]:
    return [*node.inputs, *[""] * count][:count]


class Rewriter:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph

    def rewrite(self) -> None:
        steps = (self.choose_among_codes, self.multiply_codes, self.scale_sums)
        for step in (*steps, self.quantise_in_product):
            self.replace_nodes(step)
        for name in self.graph.uses:
            codes = self.parts(node) if (node := self.dequantiser_of(name)) else None
            if codes and name not in self.graph.variable and codes.codes.dtype.name in CODE_TYPES:
                self.graph.values[name] = dequantised(codes, self.graph.values[name])

    def replace_nodes(self, step: Callable[[Node], list[Node] | None]) -> None:
        nodes = []
        for node in self.graph.nodes:
            for new in step(node) or [node]:
                self.graph.producers.update(dict.fromkeys(new.outputs, new))
                nodes.append(new)
        self.graph.nodes = nodes
        self.graph.drop_unused_nodes()

    def parts(self, node: Node) -> Codes | None:
        """Of a quantiser whose scale and zero point are constant. Its codes may be computed."""
        x, scale_name, zero_name = padded(node, 3)
        codes = self.graph.values[node.outputs[0] if node.op in QUANTISERS else x]
        scale = self.graph.constant(scale_name)
        zero = self.graph.constant(zero_name) if zero_name else np.zeros((), np.int8)
        if scale is None or zero is None:
            return None
        axis = node.attributes.get("axis", 1) % max(codes.ndim, 1)
        return Codes(codes, scale, zero, axis, node.attributes.get("block_size", 0))

    def dequantiser_of(self, name: str) -> Node | None:
        node = self.graph.producers.get(name) or self.graph.constant_producers.get(name)
        return node if node and node.op in DEQUANTISERS else None

    def dequantiser(self, name: str) -> tuple[Node, Codes] | None:
        """One with positive constant scales."""
        codes = self.parts(node) if (node := self.dequantiser_of(name)) else None
        return (node, codes) if node and codes and np.all(codes.scale > 0) else None

    def add_constant(self, beside: str, role: str, array: Array) -> str:
        name = f"{beside}:{role}"
        self.graph.values[name] = array
        return name

    def choose_among_codes(self, node: Node) -> list[Node] | None:
        """Moves a dequantiser behind a chooser, and drops it where a quantiser undoes it."""
        found = self.dequantiser(node.inputs[0]) if node.inputs else None
        if not found or found[1].scale.size > 1 or found[1].codes.dtype.name not in BYTE_TYPES:
            return None
        source, codes = found
        if source.inputs[0] not in self.graph.variable:
            return None
        if node.op in QUANTISERS and (own := self.parts(node)):
            same = own.codes.dtype == codes.codes.dtype and np.all(own.scale == codes.scale)
            if same and np.all(own.zero == codes.zero):
                return [Node("Identity", node.name, source.inputs[:1], node.outputs)]
        if node.op not in CHOOSERS or (node.op == "MaxPool" and len(node.outputs) > 1):
            return None
        names = [f"{name}:codes" for name in node.outputs]
        nodes = [replace(node, inputs=[source.inputs[0], *node.inputs[1:]], outputs=names)]
        for name, result in zip(names, node.outputs, strict=True):
            self.graph.variable.add(name)
            self.graph.values[name] = np.zeros(self.graph.values[result].shape, codes.codes.dtype)
            inputs = [name, *source.inputs[1:]]
            nodes.append(Node(source.op, f"{node.name}.values", inputs, [result]))
        return nodes

    def factor(self, name: str, outputs_axis: int | None) -> list[str] | None:
        """The codes, scale and zero point of an operand, if the integer array can take it."""
        found = self.dequantiser(name)
        if not found or found[1].block:
            return None
        node, parts = found
        codes, zero = parts.codes, parts.zero
        along_outputs = outputs_axis is not None and parts.axis == outputs_axis % max(codes.ndim, 2)
        if parts.scale.size > 1 and not along_outputs:
            return None
        is_weight = node.inputs[0] not in self.graph.variable
        if is_weight and outputs_axis is not None and codes.dtype.name in ("int4", "uint4"):
            centred = codes.astype(np.int8) - spread(
                zero.astype(np.int8), codes.shape, parts.axis, 0
            )
            fits = centred.min() >= -8 and centred.max() < 8
            codes, zero = centred.astype(ml_dtypes.int4 if fits else np.int8), np.zeros((), np.int8)
        elif codes.dtype.name not in BYTE_TYPES:
            return None
        return [
            self.add_constant(name, "codes", codes) if is_weight else node.inputs[0],
            self.add_constant(name, "scale", parts.scale),
            self.add_constant(name, "zero", zero),
        ]

    def bias(self, name: str, *scales: str) -> str:
        """Its integers, if they count in the steps of the sums."""
        found = self.dequantiser(name)
        if not found or name in self.graph.variable or found[1].codes.dtype != np.int32:
            return name
        steps = np.multiply(*(self.graph.values[scale].ravel() for scale in scales))
        codes = found[1]
        same = codes.scale.size in (1, steps.size) or steps.size == 1
        if same and np.allclose(codes.scale.ravel(), steps, 1e-6, 0) and not codes.zero.any():
            return self.add_constant(name, "codes", codes.codes)
        return name

    def multiply_codes(self, node: Node) -> list[Node] | None:
        if node.op not in ON_CODES:
            return None
        x, weight, bias = padded(node, 3)
        if node.op == "Conv" and self.graph.values[weight].ndim > 4:
            return None
        if node.op == "Gemm" and bias:
            is_vector = np.prod(self.graph.values[bias].shape[:-1]) == 1
            if not is_vector or any(node.attributes.get(key, 1) != 1 for key in ("alpha", "beta")):
                return None
        outputs_axis = 0 if node.op == "Conv" or node.attributes.get("transB") else -1
        a, b = self.factor(x, None), self.factor(weight, outputs_axis)
        if not a or not b:
            return None
        bias = bias and self.bias(bias, a[1], b[1])
        rest = [bias, "", ""] if node.op == "Gemm" else ["", "", bias]
        self.graph.on_integers.update(node.outputs)
        return [replace(node, op=ON_CODES[node.op], inputs=[*a, *b, *rest], kernel=None)]

    def only_for(self, name: str, ops: Container[str]) -> Node | None:
        """The node that makes a tensor which has one reader."""
        node = self.graph.producers.get(name)
        return node if node and node.op in ops and self.graph.uses[name] == 1 else None

    def scale_sums(self, node: Node) -> list[Node] | None:
        """Dynamic quantisation casts and scales the sums, which the output stage can do."""
        for floats, scale in (node.inputs, node.inputs[::-1]) if node.op == "Mul" else ():
            cast = self.only_for(floats, ["Cast"])
            sums = cast and self.only_for(cast.inputs[0], ON_SUMS)
            result, factor = self.graph.values[floats], self.graph.values[scale]
            if not sums or result.dtype != np.float32 or factor.ndim > result.ndim:
                continue
            behind = result.ndim - 1 if sums.op == "ConvInteger" else 1
            is_matrix = self.graph.values[sums.inputs[1]].ndim > 1
            along = is_matrix and factor.ndim >= behind and factor.shape[-behind] == factor.size
            if factor.size == 1 or (along and factor.size == result.shape[-behind]):
                a, b, a_zero, b_zero = padded(sums, 4)
                inputs = [a, "", a_zero, b, scale, b_zero]
                return [
                    Node(
                        ON_SUMS[sums.op],
                        sums.name,
                        inputs,
                        node.outputs,
                        sums.attributes,
                        sums.opset,
                    )
                ]
        return None

    def quantise_in_product(self, node: Node) -> list[Node] | None:
        codes = self.parts(node) if node.op in QUANTISERS else None
        if not codes or codes.codes.dtype.name not in BYTE_TYPES:
            return None
        relu = self.only_for(node.inputs[0], ["Relu"])
        product = self.only_for((relu or node).inputs[0], ON_CODES.values())
        if not product or codes.scale.size > 1 or codes.scale.item() <= 0:
            return None
        place = 7 if product.op == ON_CODES["Gemm"] else 6
        inputs = padded(product, 9)
        inputs[place : place + 2] = padded(node, 3)[1:]
        attributes = product.attributes | {"relu": relu is not None}
        return [
            replace(
                product, inputs=inputs, outputs=node.outputs, attributes=attributes, kernel=None
            )
        ]


def recognise_quantisation(graph: Graph) -> None:
    if not graph.failures:
        Rewriter(graph).rewrite()

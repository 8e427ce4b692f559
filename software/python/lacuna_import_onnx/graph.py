"""A flat ONNX graph, split into what is constant and what depends on the inputs' values."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import onnx

from .bf16 import widened
from .oracle import Kernel
from .program import Array


@dataclass
class Node:
    op: str
    name: str
    inputs: list[str]
    outputs: list[str]
    attributes: dict[str, Any] = field(default_factory=dict)
    opset: int = onnx.defs.onnx_opset_version()
    kernel: Kernel | None = None  # None if the importer made the node up.


class Graph:
    def __init__(self) -> None:
        self.inputs: list[str] = []
        self.outputs: list[str] = []
        # No value of a tensor that is not constant goes into a layer.
        self.values: dict[str, Array] = {}
        self.variable: set[str] = set()
        self.bf16: set[str] = set()  # Their values are held as fp32.
        self.nodes: list[Node] = []  # Those that give variable tensors.
        self.failures: list[tuple[Node, str]] = []  # Their results, and all later, have no values.
        self.uses: Counter[str] = Counter()
        self.producers: dict[str, Node] = {}
        self.constant_producers: dict[str, Node] = {}
        self.on_integers: set[str] = set()  # Results of float products that run on their codes.

    def define(self, name: str, array: Array) -> None:
        self.values[name] = widened(array)
        if array.dtype.name == "bfloat16":
            self.bf16.add(name)

    def onnx_type(self, name: str) -> int:
        if name in self.bf16:
            return onnx.TensorProto.BFLOAT16
        return onnx.helper.np_dtype_to_tensor_dtype(self.values[name].dtype)

    def half(self, name: str) -> str | None:
        """A workload's name for the tensor's type, if that is a float of 16 bits."""
        if name in self.bf16:
            return "bf16"
        return "fp16" if self.values[name].dtype == np.float16 else None

    def drop_unused_nodes(self) -> None:
        self.uses = Counter(self.outputs)
        used = []
        for node in reversed(self.nodes):
            if self.failures or any(self.uses[name] for name in node.outputs):
                self.uses.update(filter(None, node.inputs))
                used.append(node)
        self.nodes = used[::-1]
        self.producers = {name: node for node in self.nodes for name in node.outputs if name}

    def constant(self, name: str) -> Array | None:
        return None if name in self.variable else self.values.get(name)

    def argument(self, node: Node, index: int, attribute: str) -> list[Any] | None:
        """A constant list that is an attribute in older opsets, and an input in newer ones."""
        if attribute in node.attributes:
            value = node.attributes[attribute]
            return value if isinstance(value, list) else [value]
        array = self.constant(node.inputs[index]) if index < len(node.inputs) else None
        return None if array is None else array.ravel().tolist()

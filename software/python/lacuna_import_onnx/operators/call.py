"""What a handler is given: one node, and its operands."""

from collections import ChainMap
from collections.abc import Callable, MutableMapping
from dataclasses import dataclass
from typing import Any, TypeVar

from ..errors import Unsupported
from ..graph import Graph, Node
from ..program import Array, Operand, Shape, Value


@dataclass
class Call:
    graph: Graph
    node: Node
    bound: MutableMapping[str, Operand]

    @property
    def x(self) -> Operand:
        return self.bound[self.node.inputs[0]]

    @property
    def operands(self) -> list[Operand]:
        return [self.bound[name] for name in self.node.inputs if name]

    @property
    def result_shape(self) -> Shape:
        return self.graph.values[self.node.outputs[0]].shape

    def kind(self, name: str) -> str:
        """NumPy's letter for the kind of an ONNX tensor's type."""
        return self.graph.values[name].dtype.kind

    def optional(self, index: int) -> Operand | None:
        inputs = self.node.inputs
        return self.bound[inputs[index]] if index < len(inputs) and inputs[index] else None

    def attribute(self, name: str, default: Any = None) -> Any:
        return self.node.attributes.get(name, default)

    def axis(self, default: int) -> int:
        return int(self.attribute("axis", default)) % len(self.x.shape)

    def constant(self, index: int) -> Array:
        operand = self.bound[self.node.inputs[index]]
        if isinstance(operand, Value):
            name = self.node.inputs[index]
            raise Unsupported(f"'{name}' depends on an input's values, expected a constant")
        return operand

    def argument(self, index: int, attribute: str) -> list[Any] | None:
        if self.optional(index) is not None:
            self.constant(index)
        return self.graph.argument(self.node, index, attribute)

    def wants(self, index: int) -> bool:
        """Whether anything reads this output."""
        return index < len(self.node.outputs) and self.graph.uses[self.node.outputs[index]] > 0

    def finish_with(self, op: str, x: Operand, **attributes: Any) -> Operand:
        """Applies another operator to x, which has the type and shape of this node's result."""
        result = self.node.outputs[0]
        node = Node(op, self.node.name, [result], [result], attributes)
        finished = HANDLERS[op](Call(self.graph, node, ChainMap({result: x}, self.bound)))
        assert not isinstance(finished, list)
        return finished

    def require_floats(self) -> None:
        if self.kind(self.node.outputs[0]) != "f":
            raise Unsupported("found integers, expected floats")


# The caller reshapes each result to the shape that ONNX gives it.
Handler = Callable[[Call], Operand | list[Operand]]
HANDLERS: dict[str, Handler] = {}

SomeHandler = TypeVar("SomeHandler", bound=Handler)


def handles(*ops: str) -> Callable[[SomeHandler], SomeHandler]:
    def register(handler: SomeHandler) -> SomeHandler:
        HANDLERS.update(dict.fromkeys(ops, handler))
        return handler

    return register

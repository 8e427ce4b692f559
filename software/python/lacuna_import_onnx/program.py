"""The workload under construction: layers, and the values that flow between them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .errors import Unsupported

Array = NDArray[Any]
Shape = tuple[int, ...]
INT32 = np.iinfo(np.int32)


@dataclass(eq=False)
class Source:
    """A tensor of the workload that depends on the inputs' values: an Input or a Layer."""

    shape: Shape
    integer: bool
    name: str = ""
    # "bf16" or "fp16", if that is its type in the model; or an input's type of 8 bits.
    half: str | None = None
    reshaped: dict[Shape, Layer] = field(default_factory=dict)


@dataclass(eq=False, kw_only=True)
class Input(Source):
    values: Array


@dataclass(eq=False)
class Layer(Source):
    op: str = ""
    # As in a workload file, with a Source or an array in place of a tensor's name.
    fields: dict[str, Any] = field(default_factory=dict)

    def sources(self) -> Iterator[tuple[str, Source]]:
        for key, value in self.fields.items():
            for item in value if isinstance(value, list) else [value]:
                if isinstance(item, Source):
                    yield key, item


@dataclass(eq=False)
class Narrow:
    """A constant that lies in DRAM in a narrower type than the array's."""

    values: Array
    dtype: str


@dataclass(frozen=True)
class Value:
    """A tensor seen in some shape. Reshapes cost a layer only when the last of them is read."""

    source: Source
    shape: Shape
    # Set while the layer has one reader, and can absorb a scale and a shift along this axis.
    channel_axis: int | None = None

    def materialise(self) -> Source:
        source = self.source
        if self.shape == source.shape:
            return source
        if self.shape not in source.reshaped:
            source.reshaped[self.shape] = copy_of(source, self.shape)
        return source.reshaped[self.shape]


Operand = Value | Array


def copy_of(source: Source, shape: Shape) -> Layer:
    return Layer(shape, source.integer, op="reshape", fields={"input": source, "shape": [*shape]})


def has_integers(array: Array) -> bool:
    return array.dtype.kind in "biu" or array.dtype.name.removeprefix("u") in ("int4", "int2")


def is_integer(operand: Operand) -> bool:
    return operand.source.integer if isinstance(operand, Value) else has_integers(operand)


def emit(op: str, shape: Sequence[int], integer: bool = False, /, **fields: Any) -> Value:
    """A new layer. Fields that are None are left out."""

    def resolve(item: Any) -> Any:
        if isinstance(item, list):
            return [resolve(part) for part in item]
        if isinstance(item, np.ndarray) and is_beyond_int32(item):
            raise Unsupported("a constant has values beyond int32")
        return item.materialise() if isinstance(item, Value) else item

    resolved = {key: resolve(item) for key, item in fields.items() if item is not None}
    return Value(Layer(tuple(shape), integer, op=op, fields=resolved), tuple(shape))


def as_input(name: str, array: Array, half: str | None = None) -> Value:
    values = in_hardware_type(array)
    return Value(Input(array.shape, is_integer(array), name, half, values=values), array.shape)


def is_beyond_int32(array: Array) -> bool:
    if array.dtype.kind not in "iu":
        return False
    return int(array.min(initial=0)) < INT32.min or int(array.max(initial=0)) > INT32.max


def in_hardware_type(array: Array) -> Array:
    """Integers beyond int32 stay as they are, for no layer to take."""
    if has_integers(array):
        return array if is_beyond_int32(array) else array.astype(np.int32, copy=False)
    with np.errstate(over="ignore"):
        return array.astype(np.float32, copy=False)


@dataclass
class Program:
    layers: list[Layer] = field(default_factory=list)  # Each after those that it reads.
    outputs: dict[str, Source | Array] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)  # What a reader of the results has to know.

    def adopt(self, source: Source, name: str) -> None:
        """Appends a new layer, after the new layers that it reads."""
        pending = [source]
        while pending:
            layer = pending[-1]
            if not isinstance(layer, Layer) or layer.name:
                pending.pop()
            elif new := [s for _, s in layer.sources() if isinstance(s, Layer) and not s.name]:
                pending += reversed(new)
            else:
                layer.name = name if layer is source else f"{name}.{layer.op}"
                self.layers.append(layer)

    def drop_unused_layers(self) -> None:
        used = {output for output in self.outputs.values() if isinstance(output, Source)}
        for layer in reversed(self.layers):
            if layer in used:
                used.update(source for _, source in layer.sources())
        self.layers = [layer for layer in self.layers if layer in used]

"""Chooses the type in which each tensor lies between layers."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

import numpy as np

from .bf16 import rounded_to_bf16
from .codes import Dequantised
from .program import Array, Input, Layer, Narrow, Program, Source

PRODUCTS = {"linear", "conv2d", "matmul"}
OPERANDS = {"input", "weight", "a", "b"}
COMPARISONS = {"less", "less_equal", "greater", "greater_equal", "equal"}
# The compiler joins a chain of these, and its inner results lie nowhere.
STEPS = COMPARISONS | {
    *("add", "sub", "mul", "div", "max", "min", "quotient", "where", "convert"),
    *("abs", "sqrt", "round", "floor", "ceil", "trunc"),
}
FUNCTIONS = {"exp", "sigmoid", "tanh", "silu", "gelu", "erf", "log", "sin", "cos"}
TAKE_DTYPE = PRODUCTS | STEPS | {"host"}
# Their result has the type of their input. Rounding before one gives the same bits as after it.
KEEP_ROUNDING = {"reshape", "transpose", "slice", "relu", "maxpool"}


def widest(source: Source) -> str:
    return "int32" if source.integer else "fp32"


def holds(dtype: str, array: Array) -> bool:
    with np.errstate(all="ignore"):
        if dtype == "bf16":
            narrow = rounded_to_bf16(array)
        else:
            narrow = array.astype({"fp16": "float16", "fp32": "float32"}.get(dtype, dtype))
    return np.array_equal(narrow, array, equal_nan=True)


def narrow_to_bf16(program: Program) -> None:
    """Keeps in bf16 the results that only the array reads, since it would round them anyway."""
    wide = {output for output in program.outputs.values() if isinstance(output, Source)}
    for layer in reversed(program.layers):
        narrow = layer not in wide and not layer.integer and layer.half != "fp16"
        if narrow and layer.op in TAKE_DTYPE:
            layer.fields["dtype"] = "bf16"
        elif narrow and layer.op != "embedding":
            layer.half = None  # The compiler narrows it, without a layer that converts.
        for key, source in layer.sources():
            rounds = layer.op in PRODUCTS and key in OPERANDS and layer.half != "fp16"
            if not rounds and not (narrow and layer.op in KEEP_ROUNDING):
                wide.add(source)


class Types:
    """Follows the types through the layers, and adds the conversions that they call for."""

    def __init__(self, program: Program) -> None:
        self._types: dict[Source, str] = {}
        self._outputs = [each for each in program.outputs.values() if isinstance(each, Source)]
        self._readers: dict[Source, set[Layer]] = defaultdict(set)
        self.layers: list[Layer] = []
        for layer in program.layers:
            for _, source in layer.sources():
                self._readers[source].add(layer)
        for layer in program.layers:
            if layer.op == "concat":
                self._match_parts(layer)
            elif layer.op == "embedding" and layer.integer:
                narrow_integer_table(layer)
            elif layer.half:
                narrow_constants(layer, layer.half)
            if layer.half and self._given_by(layer) == "fp32" and self._is_stored(layer):
                self._round(layer, layer.half)
            self._add(layer)

    def _of(self, source: Source) -> str:
        return source.half or widest(source) if isinstance(source, Input) else self._types[source]

    def _given_by(self, layer: Layer) -> str:
        fields = layer.fields
        if "dtype" in fields:
            return str(fields["dtype"])
        if layer.op in COMPARISONS:
            return "int8"
        if layer.op in (*KEEP_ROUNDING, "concat") or fields.get("gives") == "values":
            return next((self._of(source) for _, source in layer.sources()), widest(layer))
        if layer.op == "embedding" and not isinstance(table := fields["table"], np.ndarray):
            return table.dtype if isinstance(table, Narrow) else self._of(table)
        return widest(layer)

    def _add(self, layer: Layer) -> Layer:
        self._types[layer] = self._given_by(layer)
        self.layers.append(layer)
        return layer

    def _is_stored(self, layer: Layer) -> bool:
        readers = self._readers[layer]
        chained = len(readers) == 1 and all(reader.op in STEPS for reader in readers)
        return layer in self._outputs or not (chained and layer.op in STEPS | FUNCTIONS)

    def _round(self, layer: Layer, dtype: str) -> None:
        if layer.op not in TAKE_DTYPE:
            unrounded = self._add(replace(layer))
            layer.name, layer.op, layer.fields = (
                f"{layer.name}.{dtype}",
                "convert",
                {"input": unrounded},
            )
        layer.fields["dtype"] = dtype

    def _match_parts(self, concat: Layer) -> None:
        """They need one type: that of the computed parts, if it holds the constant ones."""
        parts = concat.fields["inputs"]
        [dtype, *others] = {self._of(source) for _, source in concat.sources()} or {widest(concat)}
        if others or not all(holds(dtype, part) for part in parts if isinstance(part, np.ndarray)):
            dtype = widest(concat)

        def matched(part: Any) -> Any:
            if isinstance(part, np.ndarray):
                return part if dtype == widest(concat) else Narrow(part, dtype)
            if not isinstance(part, Source) or self._of(part) == dtype:
                return part
            fields = {"input": part, "dtype": dtype}
            name = f"{concat.name}.convert"
            return self._add(Layer(part.shape, part.integer, name, op="convert", fields=fields))

        concat.fields["inputs"] = [matched(part) for part in parts]


def narrow_constants(layer: Layer, dtype: str) -> None:
    """Weights take the model's type. Other constants do if it still holds them."""
    for key, item in layer.fields.items():
        if not isinstance(item, np.ndarray) or item.dtype.kind != "f" or item.ndim == 0:
            continue
        if isinstance(item, Dequantised):
            continue
        is_weight = layer.op in PRODUCTS and key == "weight"
        if is_weight or (key in ("a", "b", "table") and holds(dtype, item)):
            layer.fields[key] = Narrow(item, dtype)


def narrow_integer_table(layer: Layer) -> None:
    if isinstance(table := layer.fields["table"], np.ndarray):
        for dtype in ("int8", "uint8"):
            if holds(dtype, table):
                layer.fields["table"] = Narrow(table.astype(dtype), dtype)


def choose_types(program: Program) -> None:
    narrow_to_bf16(program)
    program.layers = Types(program).layers

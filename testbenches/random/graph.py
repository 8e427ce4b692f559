"""A workload under construction: its tensors, and ways to get an operand."""

import json
import math
from dataclasses import dataclass
from typing import Any

from .dice import Dice

HARDWARE_TYPES = ("int8", "int32", "bf16", "fp32")
NARROW_TYPES = ("uint8", "fp16", "fp8_e4m3", "fp8_e5m2")
HELD_AS = {"int64": "int32", "fp64": "fp32", "int4": "int8", "uint4": "uint8"}
LARGEST = {"int4": 7, "uint4": 15, "int8": 100, "uint8": 255, "fp8_e4m3": 448, "fp8_e5m2": 50000}
CODES = ("int4", "int4", "uint4", "int8", "uint8", "fp8_e4m3", "fp8_e5m2", "mxfp8", "mxfp4")
SPECIAL_VALUES = (0.0, -0.0, 1e-40, -1e-30, 88.8, -104.0, 3e38, -3e38, ".inf", "-.inf", ".nan")


@dataclass(frozen=True)
class Tensor:
    name: str
    shape: list[int]
    dtype: str
    """As operators pass it on."""
    stored: str = ""
    """Of a constant."""

    @property
    def elements(self) -> int:
        return math.prod(self.shape)

    @property
    def is_integer(self) -> bool:
        return "int" in self.dtype


class Graph:
    def __init__(self, dice: Dice, elements: int) -> None:
        self.dice = dice
        self.elements = elements  # About the most that a tensor should have.
        self.entries: dict[str, dict[str, Any]] = {}
        self.ops: list[dict[str, Any]] = []
        self.constants: list[Tensor] = []
        self.results: list[Tensor] = []
        self.dense_macs = 0
        self.follows = False  # Whether each operator takes the last result.

    def declare(self, shape: list[int], dtype: str, **fields: Any) -> Tensor:
        tensor = Tensor(f"c{len(self.entries)}", shape, HELD_AS.get(dtype, dtype), dtype)
        self.entries[tensor.name] = {"shape": shape, "dtype": dtype, **fields}
        self.constants.append(tensor)
        return tensor

    def constant(
        self, shape: list[int], dtype: str | None = None, sparse: float = 0.2, has_role: bool = True
    ) -> Tensor:
        dice = self.dice
        dtype = dtype or dice.pick(
            *HARDWARE_TYPES, "int8", "int8", "fp32", *dice.sample([*HELD_AS, *NARROW_TYPES], 3)
        )
        elements = math.prod(shape)
        fields: dict[str, Any] = {}
        if has_role and "int4" not in dtype and dice.chance(0.25):
            fields["role"] = dice.pick("input", "input", "state")
        if "int" not in dtype and elements <= 200 and dice.chance(0.1):
            values = [
                dice.choice(SPECIAL_VALUES) if dice.chance(0.2) else round(dice.gauss(0, 3), 3)
                for _ in range(elements)
            ]
            return self.declare(shape, dtype, values=values, **fields)
        if dice.chance(0.4):
            most = min(dice.pick(1, 5, 100, 2**31 - 1), LARGEST.get(dtype, 2**31 - 1))
            fields["range"] = [0 if "uint" in dtype else dice.pick(-most, -most, 0), most]
        if dtype == "fp32" and "role" not in fields and dice.chance(0.5):
            fields["quantize"] = self.quantisation(len(shape))
        if shape and dice.chance(sparse):
            if dice.chance(0.15):
                fields["nonzeros"] = dice.size(0, elements)
            else:
                fields[dice.pick("sparsity", "prune")] = self.sparsity(len(shape))
        return self.declare(shape, dtype, **fields)

    def quantisation(self, rank: int) -> dict[str, Any]:
        dice = self.dice
        how: dict[str, Any] = {"dtype": dice.choice(CODES)}
        if "mx" not in how["dtype"]:
            how["group"] = dice.pick("channel", "tensor", 16, 32, 64, dice.size(1, 100))
            if dice.chance(0.3):
                how["scale_dtype"] = dice.pick("bf16", "fp32", "e8m0")
        if "int" in how["dtype"] and dice.chance(0.4):
            how["zero_point"] = True
        if rank > 1 and dice.chance(0.1):
            how["axis"] = dice.pick(0, -1)
        return how

    def sparsity(self, rank: int) -> str:
        dice = self.dice
        group = dice.pick(2, 3, 4, 4, 8, 16, 32)
        share = dice.pick(0.3, 0.5, 0.75, 0.85, 0.9, 0.95, 0.99)
        if rank > 1 and dice.chance(0.35):
            return f"{share} " + dice.pick("channels", "channels", "blocks 4x8")
        return dice.pick(f"{share}", f"{dice.size(1, group)}:{group}") + dice.pick("", "", " pairs")

    def add(self, op: str, shape: list[int], dtype: str, /, **fields: Any) -> Tensor:
        """Fields that are None are left out, and a `dtype` among them is the result's."""
        fields = {key: value for key, value in fields.items() if value is not None}
        result = Tensor(f"t{len(self.ops)}", shape, fields.get("dtype", dtype))
        self.ops.append({"op": op, **fields, "output": result.name})
        self.results.append(result)
        return result

    def reshape(self, tensor: Tensor, rank: int) -> Tensor:
        shape, left = [], tensor.elements
        for _ in range(rank - 1):
            shape.append(self.dice.divisor(left))
            left //= shape[-1]
        shape.append(left)
        self.dice.shuffle(shape)
        written = [-1, *shape[1:]] if self.dice.chance(0.3) else shape
        return self.add("reshape", shape, tensor.dtype, input=tensor, shape=written)

    def operand(self, *ranks: int, dtype: str | None = None) -> Tensor:
        """Mostly an earlier result, so that operators form chains and branches."""
        dice = self.dice
        earlier = dice.pick(self.results[-1:], self.results[-1:], self.results, self.constants)
        earlier = self.results[-1:] if self.follows else earlier
        earlier = [tensor for tensor in earlier if tensor.elements <= 2 * self.elements]
        if not earlier:
            return self.constant(dice.shape(dice.choice(ranks), self.elements), dtype)
        tensor = dice.choice(earlier)
        if len(tensor.shape) in ranks:
            return tensor
        return self.reshape(tensor, max(1, dice.choice(ranks)))

    def shaped(self, shape: list[int], dtype: str | None = None, sparse: float = 0.2) -> Tensor:
        """An operand of a given shape: one that exists, one computed for the purpose, or new."""
        fitting = [
            tensor
            for tensor in self.constants + self.results
            if tensor.shape == shape and dtype in (None, tensor.dtype)
        ]
        if fitting and self.dice.chance(0.5):
            return self.dice.choice(fitting)
        if self.dice.chance(0.8):
            return self.constant(shape, dtype, sparse)
        if self.dice.chance(0.5):
            source = self.constant(shape[::-1], dtype, sparse)
            return self.add("transpose", shape, source.dtype, input=source)
        source = self.constant(shape, dtype, sparse)
        return self.add("relu", shape, source.dtype, input=source)

    def update_states(self) -> None:
        for entry in self.entries.values():
            alike = [
                t for t in self.results if [t.shape, t.dtype] == [entry["shape"], entry["dtype"]]
            ]
            if entry.get("role") == "state" and alike and "update" not in entry:
                entry["update"] = self.dice.choice(alike)

    def text(self) -> str:
        def flow(value: object) -> str:
            return json.dumps(value, default=lambda tensor: tensor.name).replace('"', "")

        share = self.dice.pick(0, 0, 0.3)
        others = [t for t in self.results[:-1] if self.dice.chance(share)]
        others += [t for t in self.constants if self.dice.chance(0.03)]
        # Rounding and saturation are the hardware's too.
        lines = ["version: 1", "exact_integers: false", "tensors:"]
        lines += [f"  {name}: {flow(entry)}" for name, entry in self.entries.items()]
        lines += ["ops:", *(f"  - {flow(op)}" for op in self.ops)]
        if self.dice.chance(0.7):
            lines.append(f"outputs: {flow([*others, self.results[-1]])}")
        return "\n".join(lines) + "\n"

"""A workload under construction: its tensors, and ways to get an operand."""

import json
import math
from dataclasses import dataclass
from typing import Any

from .dice import Dice
from .workload import Workload

ANY_RANK = (1, 2, 2, 3, 4, 5)
ELEMENTS = (30, 100, 300, 300, 1000, 1000, 3000)
HARDWARE_TYPES = ("int8", "int32", "bf16", "fp32")
NARROW_TYPES = ("uint8", "fp16", "fp8_e4m3", "fp8_e5m2")
HELD_AS = {"int64": "int32", "fp64": "fp32", "int4": "int8", "uint4": "uint8"}
LARGEST = {"int4": 7, "uint4": 15, "int8": 100, "uint8": 255, "fp8_e4m3": 448, "fp8_e5m2": 50000}
CODES = ("int4", "int4", "uint4", "int8", "uint8", "fp8_e4m3", "fp8_e5m2", "mxfp8", "mxfp4")
SCALE_TYPES = ("bf16", "fp16", "fp32", "e8m0")
SAFETENSORS_TYPES = {"int8": ("I8", 1), "uint8": ("U8", 1), "bf16": ("BF16", 2), "fp16": ("F16", 2)}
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


def sparsity(dice: Dice, rank: int) -> str:
    group = dice.pick(2, 3, 4, 4, 8, 16, 32)
    share = dice.pick(0.3, 0.5, 0.75, 0.85, 0.9, 0.95, 0.99)
    if rank > 1 and dice.chance(0.35):
        return f"{share} " + dice.pick("channels", "channels", "blocks 4x8")
    rule = dice.pick(f"{share}", f"{dice.size(1, group)}:{group}") + dice.pick("", "", " pairs")
    return f"{rule} transposed" if rank > 1 and dice.chance(0.1) else rule


class Graph:
    def __init__(self, dice: Dice, scale: int = 1) -> None:
        self.dice = dice
        self.elements = scale * dice.choice(ELEMENTS)  # About the most that a tensor should have.
        self.entries: dict[str, dict[str, Any]] = {}
        self.ops: list[dict[str, Any]] = []
        self.constants: list[Tensor] = []
        self.results: list[Tensor] = []
        self.files: dict[str, bytes] = {}
        self.dense_macs = 0
        self.follows = False  # Whether each operator takes the last result.

    def declare(self, shape: list[int], dtype: str, /, **fields: Any) -> Tensor:
        """A `dtype` among the fields is that of codes, which stand for values of the other."""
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
        if dtype == "fp32" and shape and dice.chance(0.03):
            return self.declare(shape, "fp32", dtype=dice.pick("mxfp8", "mxfp4"))
        if has_role and "int4" not in dtype and dice.chance(0.25):
            fields["role"] = dice.pick("input", "input", "state")
        if "int" not in dtype and elements <= 200 and dice.chance(0.1):
            values = [
                dice.choice(SPECIAL_VALUES) if dice.chance(0.2) else round(dice.gauss(0, 3), 3)
                for _ in range(elements)
            ]
            return self.declare(shape, dtype, values=values, **fields)
        if dtype in SAFETENSORS_TYPES and dice.chance(0.04):
            return self.stored_in_a_file(shape, dtype, **fields)
        if dtype in ("int32", "bf16", "fp32") and dice.chance(0.03):
            return self.declare(shape, dtype, step=dice.pick(1, -3), **fields)
        if dtype == "fp32" and len(shape) in (2, 4) and not fields and dice.chance(0.1):
            return self.given_codes(shape)
        if dtype in ("bf16", "fp32") and dice.chance(0.05):
            fields["scale"] = dice.pick(0.01, -2)
        if dice.chance(0.4):
            most = min(dice.pick(1, 5, 100, 2**31 - 1), LARGEST.get(dtype, 2**31 - 1))
            fields["range"] = [0 if "uint" in dtype else dice.pick(-most, -most, 0), most]
        if dtype == "fp32" and "role" not in fields and dice.chance(0.5):
            fields["quantize"] = self.quantisation(len(shape))
            if fields["quantize"].get("scale_dtype") == "fp16":  # It has no large numbers.
                fields.pop("range", None)
        if shape and dice.chance(sparse):
            if dice.chance(0.15):
                fields["nonzeros"] = dice.size(0, elements)
            else:
                fields[dice.pick("sparsity", "prune")] = sparsity(dice, len(shape))
        return self.declare(shape, dtype, **fields)

    def quantisation(self, rank: int) -> dict[str, Any]:
        dice = self.dice
        how: dict[str, Any] = {"dtype": dice.choice(CODES)}
        if "mx" not in how["dtype"]:
            how["group"] = dice.pick("channel", "tensor", 16, 32, 64, dice.size(1, 100))
            if dice.chance(0.3):
                how["scale_dtype"] = dice.choice(SCALE_TYPES)
        if "int" in how["dtype"] and dice.chance(0.4):
            how["zero_point"] = True
        if rank > 1 and dice.chance(0.1):
            how["axis"] = dice.pick(0, -1)
        return how

    def given_codes(self, shape: list[int]) -> Tensor:
        """A weight that the workload has quantised already."""
        dice = self.dice
        codes = dice.choice([dtype for dtype in CODES if "mx" not in dtype])
        group = dice.pick(None, dice.size(1, 70))
        groups = math.ceil(math.prod(shape[1:]) / group) if group else 1
        count = shape[0] * groups if group else dice.pick(1, shape[0])
        scales = {"shape": [count], "range": [0.01, 2], "dtype": dice.choice(SCALE_TYPES[:-1])}
        how = {"scale": scales, "axis": 0} | ({"group": group} if group else {})
        if "int" in codes and dice.chance(0.5):
            how["zero_point"] = {"shape": [dice.pick(1, count)], "range": [0, 7], "dtype": codes}
        return self.declare(shape, "fp32", dtype=codes, dequantize=how)

    def stored_in_a_file(self, shape: list[int], dtype: str, **fields: Any) -> Tensor:
        """Any bits, so that floats are of every size, and some are no numbers."""
        tag, width = SAFETENSORS_TYPES[dtype]
        values = self.dice.randbytes(width * math.prod(shape))
        entry = {"dtype": tag, "shape": shape, "data_offsets": [0, len(values)]}
        header = json.dumps({"values": entry}).encode()
        file = f"{len(self.files)}.safetensors"
        self.files[file] = len(header).to_bytes(8, "little") + header + values
        return self.declare(shape, dtype, file=file, key="values", **fields)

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
            form = (entry["shape"], entry["dtype"])
            alike = [t for t in self.results if (t.shape, t.dtype) == form and not t.stored]
            if entry.get("role") == "state" and alike and "update" not in entry:
                entry["update"] = self.dice.choice(alike)

    def workload(self) -> Workload:
        def flow(value: object) -> str:
            return json.dumps(value, default=lambda tensor: tensor.name).replace('"', "")

        self.update_states()
        dice = self.dice
        share = dice.pick(0, 0, 0.3)
        hosted = {op["output"]: op["inputs"] for op in self.ops if op["op"] == "host"}
        hosted = {
            name: [tensor.name for tensor in operands]
            for name, operands in hosted.items()
            if not any(tensor.stored for tensor in operands)
        }
        watched = {n for name in hosted if dice.chance(0.7) for n in (name, *hosted[name])}
        others = [t for t in self.results[:-1] if t.name in watched or dice.chance(share)]
        others += [t for t in self.constants if dice.chance(0.03)]
        # Mostly, rounding and saturation are the hardware's too.
        lines = ["version: 1", f"exact_integers: {flow(dice.chance(0.1))}", "tensors:"]
        lines += [f"  {name}: {flow(entry)}" for name, entry in self.entries.items()]
        lines += ["ops:", *(f"  - {flow(op)}" for op in self.ops)]
        if watched or dice.chance(0.7):
            lines.append(f"outputs: {flow([*others, self.results[-1]])}")
        return Workload(
            {"workload.yaml": "\n".join([*lines, ""]).encode(), **self.files},
            dense_macs=self.dense_macs,
            results={tensor.name: (tensor.shape, tensor.dtype) for tensor in self.results},
            hosted=hosted,
            computes_indices=any(
                not op[key].stored for op in self.ops for key in ("indices", "experts") if key in op
            ),
        )

"""Random benches for the MAC array, with values and instructions that no compiler gives it."""

import json
import math
import struct
from collections.abc import Mapping
from typing import Any

from ..random.dice import Dice
from ..random.machine import Setting

RESULTS = ("int8", "uint8", "int32", "bf16", "fp32")
BYTE_INTEGERS = ("int8", "uint8")
FP8 = ("fp8_e4m3", "fp8_e5m2")
BYTES = dict.fromkeys(BYTE_INTEGERS + FP8, 1) | {"int32": 4, "bf16": 2, "fp16": 2, "fp32": 4}
RANGES = {"int4": (-8, 7), "int8": (-128, 127), "uint8": (0, 255)}
PORTS = "activations bias residuals results scales activation_zero weight_zeros"
SCALES = (1, 1, 1, 0.5, -0.25, 0.1, 1 / 3, 1e-3, 0, 2.0**-140, 1e36, 1e300, 5e-324, math.inf)
CORNERS = (0.0, -0.0, 0.5, 1.5, -2.5, 2.0**31, 2.0**-130, 3e38, math.inf, -math.inf, math.nan)
INTEGER_CORNERS = (0, -1, 127, -128, 2**24 + 2**16 + 1, 2**31 - 1, -(2**31))


class MacProgram:
    """Products follow each other closely, in any mix of types, steps and output stages."""

    def __init__(self, dice: Dice, settings: Mapping[str, Setting]) -> None:
        self.dice = dice
        self.settings = settings
        self.memory: dict[str, Any] = {}
        self.instructions: list[dict[str, Any]] = []
        self.exponent = 0
        self.corners = 0.0
        for _ in range(16):
            self.add_product()

    def text(self) -> str:
        held = ("mac", "decompress", *(f"mac.{port}" for port in PORTS.split()))
        bench = {
            "version": 1,
            "unit": "mac",
            "memory": self.memory,
            "instructions": self.instructions,
            "back_pressure": [
                {"hold": name, "chance": self.dice.pick(0.2, 0.8), "seed": self.dice.randrange(99)}
                for name in held
                if self.dice.chance(0.25)
            ],
        }
        return json.dumps(bench).replace("Infinity", ".inf").replace("NaN", ".nan")

    def size(self, name: str) -> int:
        return int(self.settings[f"mac.{name}"])

    def rate(self, dtype: str) -> int:
        usual = int(dtype in ("int8", "uint8", "bf16"))
        return int(self.settings.get(f"mac.{dtype.split('_')[0]}_rate", usual))

    def number(self, dtype: str) -> float:
        corner = self.dice.chance(self.corners)
        if dtype in RANGES:
            return self.dice.pick(*RANGES[dtype]) if corner else self.dice.randint(*RANGES[dtype])
        if dtype == "int32":
            return self.dice.choice(INTEGER_CORNERS) if corner else self.dice.randint(-9999, 9999)
        return self.dice.choice(CORNERS) if corner else self.dice.gauss(0, 2.0**self.exponent)

    def block(self, contents: dict[str, Any]) -> str:
        name = f"block{len(self.memory)}"
        self.memory[name] = contents
        return name

    def code(self, dtype: str) -> bytes:
        """A small float is finite, unless it is a corner."""
        if dtype in ("fp16", *FP8):
            bits = 8 * BYTES[dtype]
            most = 2 ** (bits - 1) if self.dice.chance(self.corners) else 2 ** (bits - 1) * 15 // 16
            magnitude = self.dice.pick(self.dice.randrange(most), self.dice.size(0, most - 1))
            return (self.dice.getrandbits(1) << bits - 1 | magnitude).to_bytes(bits // 8, "little")
        form = {"int8": "<b", "uint8": "<B", "int32": "<i"}.get(dtype, "<f")
        return struct.pack(form, self.number(dtype))[-BYTES[dtype] :]

    def numbers(self, dtype: str, count: int, density: float = 1, zero: int = 0) -> str:
        nothing = bytes([zero] * BYTES[dtype])
        codes = (self.code(dtype) if self.dice.chance(density) else nothing for _ in range(count))
        return self.block({"hex": b"".join(codes).hex(" ")})

    def add_product(self) -> None:
        self.exponent = self.dice.pick(0, 0, 3, 12, -66, 62)
        self.corners = self.dice.pick(0, 0.02, 0.3)
        dtype = self.dice.pick(*filter(self.rate, (*RANGES, "int8", "bf16", "bf16", "fp16", *FP8)))
        rows = self.dice.size(1, min(self.size("accumulator_rows"), 20))
        for _ in range(self.dice.pick(1, 1, 2, 3)):
            multiply = {"dtype": dtype, "rows": rows, "apart": self.dice.chance(0.4)}
            multiply["activation_dtype"] = self.row_type(dtype)
            if self.dice.chance(0.8):
                multiply |= self.tiles(dtype, str(multiply["activation_dtype"]), rows)
            self.instructions.append({"multiply": multiply})
        multiply["output_stage"] = self.output_stage(dtype, rows)

    def row_type(self, weights: str) -> str:
        if weights == "bf16" and self.dice.chance(0.5):
            return self.dice.pick("fp16", *BYTE_INTEGERS, *FP8)
        return self.dice.choice(
            BYTE_INTEGERS if weights in RANGES else FP8 if weights in FP8 else [weights]
        )

    def slot(self, dtype: str, paired: bool) -> float:
        """A pair is the value of its tile's type that has the same bits."""
        if not paired:
            return self.number(dtype)
        if dtype == "int4":
            return self.number("int8")
        halves = (self.code(dtype) if self.dice.chance(0.8) else b"\0" for _ in range(2))
        return float(struct.unpack("<f", b"\0\0" + b"".join(halves))[0])

    def tiles(self, dtype: str, row_type: str, rows: int) -> dict[str, Any]:
        """The row ends anywhere in the last block, so that some weights have no activation."""
        dice, inputs, blocks = self.dice, self.size("inputs"), self.dice.size(1, 12)
        paired = self.rate(dtype) == 2 and dice.chance(0.6)
        density = dice.pick(0.02, 0.05, 0.15, 0.4, 1)
        weights = [
            [
                self.slot(dtype, paired) if dice.chance(density) else 0
                for _ in range(blocks * inputs)
            ]
            for _ in range(self.size("outputs"))
        ]
        weights[0][-1] = 1
        slots = dtype if not paired else "int8" if dtype == "int4" else "bf16"
        name = self.block({"dtype": slots, "weights": weights})
        self.instructions.append(
            {"decompress": {"address": name, "bytes": f"{name}.bytes", "dtype": slots}}
        )
        positions = blocks * inputs - dice.randrange(inputs)
        length = positions * (2 if paired else 1)
        zero = dice.randrange(256) if dtype in RANGES and dice.chance(0.5) else 0
        fields = {
            "tiles": f"{name}.tiles",
            "paired": paired,
            "activations": self.numbers(row_type, rows * length, dice.pick(1, 0.5, 0.02), zero),
            "row_pitch": length * BYTES[row_type],
            "end_position": positions,
        }
        if zero:
            fields["activation_zero"] = self.block({"hex": f"{zero:02x} ff"})
        if dtype in BYTE_INTEGERS and not paired and dice.chance(0.5):
            lanes = dice.randint(1, self.size("outputs"))
            fields["weight_zeros"] = {
                "address": self.numbers(dtype, lanes),
                "lanes": lanes,
                "shared": dice.chance(0.3),
                "relative": dice.chance(0.6),
            }
        return fields

    def output_stage(self, operands: str, rows: int) -> dict[str, Any]:
        outputs = self.dice.pick(self.size("outputs"), self.dice.randint(1, self.size("outputs")))
        stage = {
            "address": self.block({"bytes": 4 * outputs * rows}),
            "row_pitch": 4 * outputs,
            "outputs": outputs,
            "dtype": self.dice.pick(*RESULTS),
            "scale": self.dice.choice(SCALES),
            "zero_point": self.dice.pick(0, self.dice.randrange(256)),
            "relu": self.dice.chance(0.3),
            "float_bias": self.dice.chance(0.4),
        }
        if self.dice.chance(0.7):
            integers = operands in RANGES and not stage["float_bias"]
            stage["bias"] = self.numbers("int32" if integers else "fp32", outputs)
        if self.dice.chance(0.4):
            stage["scales"] = self.numbers("fp32", outputs)
        if self.settings.get("mac.residual_words") != 0 and self.dice.chance(0.6):
            stage["finish"] = self.finish(outputs, rows)
        return stage

    def finish(self, outputs: int, rows: int) -> dict[str, Any]:
        finish: dict[str, Any] = {
            "dtype": self.dice.pick(*RESULTS, *filter(self.rate, ("fp16", *FP8))),
            "low": self.dice.pick(-math.inf, -math.inf, 0, -100, -0.75),
            "high": self.dice.pick(math.inf, math.inf, 0, 6, 2**24 + 1),
        }
        if self.dice.chance(0.7):
            dtype = self.dice.pick(*RESULTS)
            address = self.numbers(dtype, rows * outputs)
            pitch = outputs * BYTES[dtype]
            finish["residual"] = {"address": address, "row_pitch": pitch, "dtype": dtype}
        return finish

"""Work for the decompression unit that no compiler emits: any mixture of modes and formats, masks
that name zeros, negative zeros, any codes and scales, and plain matrices of any pitch, all at any
alignment."""

import json
from dataclasses import dataclass
from typing import Any

from ..random.dice import Dice

DENSE, BITMASK, TWO_STAGE, PAIRS = range(4)
MODE_CODES = {1: 1, 2: 2, 4: 3, 8: 4, 3: 5, 5: 6, 6: 7, 7: 8}
HAS_GUESTS = 0x80
INSTRUCTIONS = 120
INTEGERS = {"int8": 8, "uint8": 8, "int4": 4, "uint4": 4}
CODES = INTEGERS | {"fp8_e4m3": 8, "fp8_e5m2": 8, "mxfp8": 8, "mxfp4": 4}
SCALES = {"bf16": 16, "fp16": 16, "fp32": 32, "e8m0": 8}
BITS = CODES | SCALES
NOISE_BYTES = 2048


def packed(bits: list[int]) -> bytes:
    number = sum(bit << place for place, bit in enumerate(bits))
    return number.to_bytes(-(-len(bits) // 8), "little")


@dataclass
class Tiles:
    dice: Dice
    outputs: int
    inputs: int
    n: int
    modes: list[int]
    borrowing: bool
    widens: bool
    scale_rows: int

    def mask(self, length: int, ones: int) -> list[int]:
        return self.dice.sample([1] * ones + [0] * (length - ones), length)

    def values(self, live: list[int], dtype: str) -> bytes:
        bits = BITS[dtype]
        zeros = [0] if dtype in INTEGERS else [0, 1 << bits - 1]
        codes = [self.dice.getrandbits(bits) if each else self.dice.choice(zeros) for each in live]
        return packed([code >> bit & 1 for code in codes for bit in range(bits)])

    def scales(self, codes: dict[str, Any], positions: int) -> bytes:
        """The end of a header, and the rows that it announces. Some scales are zero or infinite."""
        if "scales" not in codes:
            return b""
        scales, rows = codes["scales"], self.dice.randint(0, self.scale_rows)
        count, bits = 1 if scales["shared"] else self.outputs, BITS[scales["dtype"]]
        special = [0, 1, {"fp16": 0x7C00, "e8m0": 0xFF}.get(scales["dtype"], 0xFF << bits >> 9)]
        stored = bytes([rows]) + self.dice.randint(0, positions + 2).to_bytes(2, "little")
        for _ in range(rows):
            for _ in range(count):
                code = self.dice.choice(special + [self.dice.getrandbits(bits)] * 20)
                stored += code.to_bytes(bits // 8, "little")
            stored += self.values([1] * count * scales["zero_points"], codes["dtype"])
        return stored

    def types(self, plain: bool) -> dict[str, Any]:
        dice = self.dice
        known = [dtype for dtype, bits in CODES.items() if bits == 8 or not plain]
        if not self.widens or dice.chance(0.4):
            return {"dtype": dice.choice(["bf16", "fp16", *(t for t in known if "mx" not in t)])}
        if not plain and dice.chance(0.15):
            return {"dtype": "int8", "codes": {"dtype": dice.pick("int4", "uint4")}}
        codes: dict[str, Any] = {"dtype": dice.choice(known)}
        if not plain and self.scale_rows > 0 and dice.chance(0.8):
            codes["scales"] = {
                "dtype": dice.choice(list(SCALES)),
                "group": dice.pick(0, 70000, *[dice.size(1, 3 * self.inputs)] * 6),
                "shared": dice.chance(0.2),
                "zero_points": codes["dtype"] in INTEGERS and dice.chance(0.6),
            }
        return {"dtype": dice.pick("bf16", "bf16", "fp16"), "codes": codes}

    def record(self, form: int, m: int, dtype: str) -> tuple[bytes, list[int]]:
        """Its values and its masks."""
        n = self.n
        if form == DENSE:
            live = self.mask(m, self.dice.randint(0, n)) + self.mask(m, self.dice.randint(0, n))
            return self.values(live, dtype), []
        cell = 2 if form == PAIRS else 1
        lengths = [2 * n] * (form != BITMASK) + [m, m] * (m > n)
        masks = [bit for length in lengths for bit in self.mask(length // cell, n // cell)]
        count = 2 * n if form == BITMASK else n
        return self.values(self.mask(count, self.dice.randint(0, count)), dtype), masks

    def tile(self, codes: dict[str, Any]) -> bytes:
        blocks = self.dice.choice([0, *self.modes])
        guests = self.borrowing and self.dice.chance(0.5)
        possible = range(4 - self.n % 2)
        allowed = self.dice.pick(possible, [self.dice.choice(possible)])
        count = (self.outputs + 1) // 2 * (self.inputs // self.n)
        forms = [self.dice.choice(allowed) for _ in range(count)]
        records = [self.record(form, self.n * max(1, blocks), codes["dtype"]) for form in forms]
        header = self.dice.randbytes(4) + bytes([MODE_CODES.get(blocks, 0) + HAS_GUESTS * guests])
        header += packed([form >> bit & 1 for form in forms for bit in (0, 1)])
        header += self.dice.randbytes(-(-self.outputs * self.inputs // 8) * guests)
        header += self.scales(codes, self.inputs * max(1, blocks))
        masks = packed([bit for _, bits in records for bit in bits])
        return header + b"".join(values for values, _ in records) + masks

    def plain(self) -> dict[str, int]:
        first = self.inputs * self.dice.randint(0, 1000)
        return {
            "row_pitch": self.dice.randint(0, NOISE_BYTES // 2 // self.outputs),
            "outputs": self.dice.randint(1, self.outputs),
            "first_position": first,
            "end_position": first + self.dice.randint(1, 3 * self.inputs),
        }

    def bench(self) -> str:
        stored = self.dice.randbytes(NOISE_BYTES)
        instructions = []
        for _ in range(INSTRUCTIONS):
            plain = self.dice.chance(0.25)
            fields = self.types(plain)
            if plain:
                fields |= {"address": self.dice.randint(0, 99), "plain": self.plain()}
            else:
                codes = fields.get("codes", fields)
                tiles = b"".join(self.tile(codes) for _ in range(self.dice.randint(1, 4)))
                fields |= {"address": len(stored), "bytes": len(tiles)}
                stored += tiles
            instructions.append({"decompress": fields})
        holds = [
            {"hold": "sink", "every": 300, "for": 100},
            {"hold": "decompress.weights", "chance": 0.2, "seed": 1},
            {"hold": "decompress", "chance": 0.1, "seed": 2},
        ]
        bench = {"version": 1, "unit": "decompress", "memory": {"w": {"hex": stored.hex()}}}
        return json.dumps(bench | {"instructions": instructions, "back_pressure": holds})

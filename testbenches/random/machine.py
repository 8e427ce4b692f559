"""Random valid machines."""

import functools
import math
from collections.abc import Callable, Mapping
from pathlib import Path

from ..command import ROOT, parameters
from .dice import Dice

Setting = int | float | str
Settings = Mapping[str, Setting]
Draw = Callable[[Dice], Setting]


def size(least: int, usual: int, rare: int) -> Draw:
    return lambda dice: dice.size(least, rare if dice.chance(0.05) else usual)


def power(least: int, most: int) -> Draw:
    return lambda dice: dice.power_of_two(least, most)


def one_of(*choices: Setting) -> Draw:
    return lambda dice: dice.choice(choices)


def each(section: str, names: str, draw: Draw) -> dict[str, Draw]:
    return {f"{section}.{name}": draw for name in names.split()}


DEPTH = size(1, 20, 64)
LATENCY = size(1, 9, 64)
WORDS = size(1, 8, 256)
LANES = size(1, 70, 1024)
MOSTLY_ON = one_of("true", "true", "true", "false")
COST = one_of(0, 0.01, 1, 37.5, 1e6)
DRAM_PRESETS = "ddr4_3200 hbm2 lpddr4 ddr5_4800 lpddr5_6400 hbm2e hbm3 hbm2_pc lpddr4_x16"

DRAWS: dict[str, Draw] = {
    "clock.mhz": one_of(50, 333.3, 700, 1000, 1587.3, 1600, 2500),
    "sequencer.queue_depth": DEPTH,
    "sequencer.fetch": one_of("true", "false"),
    "sequencer.fetch_lines": size(0, 20, 1024),
    **each("mac", "outputs inputs", size(1, 70, 200)),
    "mac.max_merge": one_of(1, 2, 4, 8, 8, 3, 5, 6, 7),
    "mac.merge_counts": one_of("powers", "any"),
    **each("mac", "borrowing gating", one_of("true", "false")),
    "mac.skip_rows": one_of(0, 0, 1, 1, 3, 7),
    "mac.fill": one_of("half", "full"),
    "mac.accumulator_rows": size(1, 70, 65536),
    **each("mac", "activation_words output_words", WORDS),
    **each("mac", "tile_buffers activation_requests output_requests", DEPTH),
    "mac.residual_words": one_of(0, 1, 1, 2, 2, 3, 4, 256),
    "mac.float_adders": one_of("chain", "tree"),
    "mac.int8_rate": one_of(1, 2),
    **each("mac", "int4_rate fp8_rate", one_of(0, 1, 2)),
    "mac.bf16_rate": one_of(0, *[1] * 15),  # An array without it refuses most workloads.
    "mac.fp16_rate": one_of(0, 1),
    "mac.instructions": DEPTH,
    "mac.latency_cycles": LATENCY,
    "decompress.format": one_of("dense", "bitmask", "two_stage", "two_stage_pairs", "auto"),
    "decompress.n": size(1, 32, 200),
    "decompress.words": WORDS,
    **each("decompress", "requests queue_depth", DEPTH),
    "decompress.latency_cycles": LATENCY,
    "decompress.widen_lanes": one_of(0, 1, 1, 2, 3, 4, 5, 16),
    "decompress.scale_rows": one_of(0, 1, 2, 3, 4, 5, 6, 8, 20),
    "reduce.pools": size(2, 17, 256),
    "reduce.kib": size(1, 64, 4096),
    "reduce.word_bytes": power(16, 1024),
    **each("reduce", "latency_cycles multiply_cycles add_cycles", LATENCY),
    **each("reduce", "requests partition_rounds", DEPTH),
    "reduce.rows": power(1, 128),
    "reduce.forwarding": one_of("true", "false"),
    "reduce.partitions": size(1, 5, 32),
    "reduce.drain_words": WORDS,
    "fit.base": one_of("e", 2, 10, 0.5, 1.25),
    "fit.interval": one_of("band", "from_zero"),
    "fit.t": lambda dice: dice.randint(-4, 2),
    "fit.m": size(1, 3, 5),
    "fit.n": size(0, 4, 10),
    "fit.segments": size(1, 40, 300),
    "fit.degree": lambda dice: dice.randint(0, 8),
    "fit.bits": lambda dice: dice.randint(10, 40),
    "fit.lanes": LANES,
    "fit.requests": DEPTH,
    **each("fit", "shift_cycles table_cycles degree_cycles", LATENCY),
    **each("fit", "multiply_cycles reciprocal_cycles", LATENCY),
    "vector.lanes": LANES,
    "vector.alus": size(1, 5, 32),
    "vector.reads": size(1, 5, 5),
    "vector.latency_cycles": LATENCY,
    "vector.converts": one_of("true", "true", "false"),
    "vector.requests": DEPTH,
    "dma.words": WORDS,
    "dma.requests": size(1, 100, 4096),
    "dma.index_words": size(1, 8, 4096),
    **each("dma", "rearrange_kib gather_kib", size(1, 4, 1024)),
    "dma.cache_kib": size(0, 8, 1024),
    "dma.cache_line_bytes": power(16, 1024),
    "dma.cache_ways": size(1, 16, 64),
    "dma.cache_policy": one_of("lru", "fifo"),
    "dma.compression": one_of("true", "true", "false"),
    **each("dma", "compression_kib compression_mib", size(1, 4, 64)),
    "scratchpad.kib": size(1, 40, 4096),
    "scratchpad.banks": size(1, 33, 1024),
    "scratchpad.word_bytes": lambda dice: dice.power_of_two(4, dice.pick(128, 1024)),
    "scratchpad.ports": size(1, 3, 64),
    "scratchpad.latency_cycles": LATENCY,
    "scratchpad.queue_depth": DEPTH,
    "scratchpad.mapping": one_of("interleave", "xor"),
    "scratchpad.arbitration": one_of("round_robin", "fixed_priority"),
    "dram.preset": one_of(*DRAM_PRESETS.split()),
    "dram.pseudo_channels": size(1, 2, 4),
    "dram.data_rate": power(1, 16),
    "dram.burst_bytes": one_of(32, 64),
    "dram.interleave_bytes": lambda dice: 64 * dice.size(1, 16),
    **each("dram", "row_bus bank_hash channel_hash", one_of("true", "false")),
    "dram.page_policy": one_of("open", "open_adaptive", "closed", "closed_adaptive"),
    "dram.refresh": one_of("all_bank", "per_bank", "same_bank"),
    "dram.refresh_banks": size(1, 4, 256),
    "dram.latency_ns": one_of(0, 0.001, 7.5, 20, 150),
    **each("dram", "activate_cycles column_cycles precharge_cycles", size(1, 4, 16)),
    **each("dram", "trcd_wr trtw trrefd tccd_l_wr", size(0, 40, 200)),
    "dram.tppd": size(0, 4, 16),
    "dram.channels": size(1, 5, 64),
    **each("dram", "ranks bank_groups banks", size(1, 5, 16)),
    "dram.rows": size(1, 1000, 1 << 20),
    "dram.row_bytes": lambda dice: 64 * dice.size(1, 1024),
    "dram.bus_bits": power(8, 256),
    "dram.mapping": lambda dice: "".join(dice.sample(["ro", "ra", "ba", "co", "bg", "ch"], 6)),
    **each("dram", "queue_depth bank_queue_depth row_hit_limit", DEPTH),
    "dram.tck_ns": one_of(0.3, 0.625, 0.833, 1, 1.25, 3.001),
    **each("dram", "write_wait trefi", size(0, 5000, 1_000_000)),
    **each("dram", "trfc trfc_pb", size(0, 600, 1000)),
    **each("dram", "cl cwl trcd trp tras tfaw twr trtp trtrs", size(0, 40, 200)),
    **each("dram", "trrd_s trrd_l tccd_s tccd_l twtr_s twtr_l", size(0, 16, 50)),
    "memory.ideal": one_of("true", "false", "false"),
    "memory.burst_bytes": one_of(0, 0, 0, 16, 32, 64, 256),
    **each("energy", "int8_multiply_pj bf16_multiply_pj int32_multiply_pj fp32_multiply_pj", COST),
    "technology.node": one_of(45, 28, 16, 7),
    **each("energy", "gate_pj cache_byte_pj", COST),
    **each("energy", "int32_add_pj fp32_add_pj divide_pj buffer_byte_pj", COST),
    **each("energy", "accumulator_byte_pj scratchpad_byte_pj pools_byte_pj dram_byte_pj", COST),
    **each("energy", "dram_activate_pj dram_refresh_pj dram_background_mw", COST),
    "compiler.permute": one_of("true", "false"),
    "compiler.stage_tasks": one_of(1, 8, 60, 400_000),
    **each("compiler", "canonicalise dead_work fuse layout schedule allocate", MOSTLY_ON),
}

NAMED = sorted(file.stem for file in ROOT.glob("configs/hardware/*.yaml"))
LEAST_DRAM_BYTES = 64 << 20  # A tiny scratchpad spills thousands of pieces, and each takes 1 KiB.


@functools.cache
def defaults(name: str, preset: Setting | None) -> dict[str, str]:
    return parameters("--config", name, *(["--set", f"dram.preset={preset}"] if preset else []))


class Machine:
    """Some parameters are drawn, and then moved as little as the rules between them allow."""

    def __init__(self, dice: Dice, name: str | None = None, needs: Settings | None = None) -> None:
        self.name = name  # Of the shipped machine that it starts from, if any.
        share = dice.pick(0.1, 0.3, 0.6, 1) if name is None else dice.pick(0, 0.03, 0.1)
        self.settings = {key: draw(dice) for key, draw in DRAWS.items() if dice.chance(share)}
        if dice.chance(0.4):  # Small workloads are tiled only on a small scratchpad.
            self.settings["scratchpad.kib"] = dice.size(2, 16)
        if name is None and dice.chance(0.25):  # A standard, exactly as it is.
            self.settings = {k: v for k, v in self.settings.items() if not k.startswith("dram.")}
            self.settings["dram.preset"] = DRAWS["dram.preset"](dice)
        self.settings |= needs or {}
        self.defaults = defaults(name or "default", self.settings.get("dram.preset"))
        if "decompress.n" in self.settings or (name and "mac.inputs" in self.settings):
            self.settings["decompress.n"] = dice.divisor(self["mac.inputs"])
        if self["mac.bf16_rate"] == 0:
            self.settings |= {"mac.fp16_rate": 0, "mac.fp8_rate": 0}
        self.make_room()
        self.allow_the_largest_mode()
        self.make_fit_converge()
        self.make_dram_divide()
        self.leave_time_between_refreshes()

    def __getitem__(self, key: str) -> int:
        return int(self.settings.get(key, self.defaults[key]))

    def at_least(self, key: str, least: float) -> None:
        if self[key] < least:
            self.settings[key] = math.ceil(least)

    def allow_the_largest_mode(self) -> None:
        if self["mac.max_merge"].bit_count() > 1:
            self.settings["mac.merge_counts"] = "any"

    def make_room(self) -> None:
        self.at_least("dma.compression_kib", 8 * self["scratchpad.word_bytes"] / 1024)
        if "dma.cache_ways" in self.settings:
            lines = self["dma.cache_kib"] * 1024 // self["dma.cache_line_bytes"]
            self.settings["dma.cache_ways"] = math.gcd(lines, self["dma.cache_ways"])
        self.at_least(
            "scratchpad.kib", self["scratchpad.banks"] * self["scratchpad.word_bytes"] / 1024
        )
        words = int(self.settings.get("reduce.rows", 1)) * self["reduce.pools"] + 6
        self.at_least("reduce.kib", words * self["reduce.word_bytes"] / 1024)
        parts = ("channels", "pseudo_channels", "ranks", "bank_groups", "banks", "row_bytes")
        self.at_least("dram.rows", LEAST_DRAM_BYTES / math.prod(self[f"dram.{p}"] for p in parts))

    def make_fit_converge(self) -> None:
        """The function may grow by half over a segment, for each coefficient."""
        base = self.settings.get("fit.base", "e")
        slope = 1 if base == "e" else abs(math.log(float(base)))
        growth = slope * 2.0 ** (self["fit.t"] + self["fit.m"])
        self.at_least("fit.segments", growth / (0.4 * (self["fit.degree"] + 1)))
        self.at_least("fit.bits", math.log2(growth) + 8)

    def make_dram_divide(self) -> None:
        banks = self["dram.bank_groups"] * self["dram.banks"]
        for key, whole in (
            ("dram.interleave_bytes", self["dram.row_bytes"]),
            ("dram.refresh_banks", banks),
            ("dram.bus_bits", 8 * self["dram.burst_bytes"] // self["dram.data_rate"]),
        ):
            if whole % self[key] != 0:
                self.settings[key] = math.gcd(whole, self[key])

    def leave_time_between_refreshes(self) -> None:
        def dram(names: str) -> list[int]:
            return [self[f"dram.{name}"] for name in names.split()]

        mode = self.settings.get("dram.refresh", self.defaults["dram.refresh"])
        ranks, sharers, trp = dram("ranks pseudo_channels trp")
        banks = math.prod(dram("bank_groups banks"))
        sets = {"per_bank": banks // self["dram.refresh_banks"], "same_bank": self["dram.banks"]}
        commands = sharers * sum(dram("activate_cycles column_cycles precharge_cycles"))
        precharge = max(sharers * self["dram.precharge_cycles"], self["dram.tppd"])
        burst = 8 * self["dram.burst_bytes"] // math.prod(dram("bus_bits data_rate"))
        close = max(sum(dram("cwl twr")) + burst, *dram("tras trtp")) + trp + commands - 2
        close += banks // sets.get(str(mode), 1) * precharge
        use = max(dram("tfaw trrd_s trrd_l")) + max(dram("trcd trcd_wr"))
        activates = sharers * ranks * self["dram.activate_cycles"]
        has_row_bus = self.settings.get("dram.row_bus", self.defaults["dram.row_bus"]) == "true"
        if not has_row_bus and max(min(dram("trrd_s trrd_l")), self["dram.tfaw"] / 4) <= activates:
            use += banks * activates
        least = self["dram.trfc"] + ranks * close + use
        if mode != "all_bank":
            turn = max(close, self["dram.trrefd"] + commands) + max(dram("trrd_s trrd_l"))
            least = max(ranks * sets[str(mode)] * turn, 2 * (self["dram.trfc_pb"] + turn + use))
            least *= 2 if mode == "same_bank" else 1
        if least > 1_000_000:
            self.settings["dram.trefi"] = 0
        elif self["dram.trefi"] != 0:
            self.at_least("dram.trefi", least)

    def write(self, folder: Path) -> list[str]:
        """Gives the arguments that choose it."""
        settings = self.settings.items()
        if self.name:
            return ["--config", self.name, *(f"--set={key}={value}" for key, value in settings)]
        file = folder / "machine.yaml"
        file.write_text("version: 1\n" + "".join(f"{key}: {value}\n" for key, value in settings))
        return ["--config", str(file)]


def random_machine(dice: Dice, needs: Settings) -> Machine:
    return Machine(dice, dice.choice(NAMED) if dice.chance(0.2) else None, needs)

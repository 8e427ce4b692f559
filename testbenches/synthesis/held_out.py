"""Whole units, synthesised flat, which no fit has seen. They judge `lacuna config --area`."""

import re
from pathlib import Path

from ..command import call
from .blocks import Measurements
from .flow import Design

NARROW = "scratchpad.word_bytes=16"
UNITS = [
    ("mac", "mac.outputs=1 mac.inputs=16 mac.max_merge=1 mac.residual_words=0"),
    ("mac", "mac.outputs=2 mac.inputs=12 decompress.n=2 mac.max_merge=2 mac.float_adders=tree"),
    ("mac", "mac.outputs=1 mac.inputs=32"),
    ("mac", "mac.outputs=3 mac.inputs=6 mac.max_merge=4 mac.float_adders=tree"),
    (
        "mac",
        "mac.outputs=2 mac.inputs=8 decompress.n=4 mac.max_merge=6 "
        "mac.borrowing=true mac.gating=true mac.skip_rows=1",
    ),
    ("decompress", f"mac.outputs=12 mac.inputs=16 mac.max_merge=1 {NARROW}"),
    (
        "decompress",
        f"mac.outputs=6 mac.inputs=12 decompress.n=2 mac.max_merge=2 decompress.words=1 {NARROW}",
    ),
    (
        "decompress",
        f"mac.outputs=8 mac.inputs=16 decompress.n=8 mac.max_merge=5 mac.borrowing=true {NARROW}",
    ),
    ("reduce", "reduce.pools=3 reduce.word_bytes=16 reduce.kib=16"),
    ("reduce", "reduce.pools=2 reduce.word_bytes=16 reduce.add_cycles=5 reduce.requests=8"),
    ("fit", "fit.lanes=3"),
    ("fit", "fit.lanes=2 fit.bits=18 fit.degree=2 fit.segments=32 fit.requests=4"),
    ("cache", "dma.cache_kib=128 dma.cache_ways=8"),
    ("codec", "dma.compression=true scratchpad.word_bytes=128"),
]


def flags(settings: str) -> list[str]:
    return [f"--set={setting}" for setting in settings.split()]


def design(unit: str, settings: str) -> Design:
    _, top, *rest = call("rtl", unit, *flags(settings)).splitlines()
    values = dict(word.removeprefix("-G").split("=") for word in rest if word.startswith("-G"))
    return Design(top, values, [Path(word) for word in rest if word.endswith(".sv")])


def estimated_gates(unit: str, settings: str) -> int:
    rows = [
        re.split(r"  +", line.strip())
        for line in call("config", "--area", *flags(settings)).splitlines()
    ]
    return sum(int(row[3].replace(",", "")) for row in rows if row[0] == unit and row[2] == "RTL")


def comparison(measurements: Measurements) -> list[tuple[str, str, int, int]]:
    """Each unit and its settings, with its gates as synthesised and as estimated."""
    return [
        (*key, measurements[f"whole {key[0]}", key[1]].gates, estimated_gates(*key))
        for key in UNITS
    ]

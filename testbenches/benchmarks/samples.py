"""Where the processor's time goes, from perf's samples."""

import re
from collections import Counter

from ..command import PROGRAM, ROOT
from .measure import Bench, Words, on_cores, output_of
from .report import Report
from .yardsticks import usual_cases

# The first pattern that matches a sample's "library symbol" takes it.
PARTS = {
    "The operating system and start-up": r"^\[kernel|^ld-linux",
    "The reference check": r"reference::",
    "Seeding, compiling and packing": r"compiler::|[sS]eed|Random|[pP]run|keep_|pack_|Cells<",
    "SystemC and the clocks": r"^libsystemc|Timekeeper|Clock",
    "DRAM": r"dram::|Dram",
    "Sockets, banks and copies of data": (
        r"Banked|MemoryPort|Link|Initiator|Target|Router|Payload|Storage|Latency|mem(move|cpy|set)"
    ),
    "The units, and the rest": "",
}


def shares(bench: Bench, words: Words) -> list[str]:
    data = bench.scratch / "perf.data"
    run = PROGRAM, "run", *words, "--out", bench.scratch / "out"
    output_of(["perf", "record", "--freq=10000", "--output", data, *run])
    listing = output_of(["perf", "report", "--input", data, "--stdio", "--sort=dso,symbol", "-n"])
    samples: Counter[str] = Counter()
    for count, place in re.findall(r"(?m)^ +[\d.]+% +(\d+) +(.*)", listing):
        samples[next(part for part in PARTS if re.search(PARTS[part], place))] += int(count)
    return [f"{samples[part] / samples.total():.0%}" for part in PARTS]


@on_cores(1)
def profile(bench: Bench) -> Report:
    output_of([ROOT / "scripts/need", "debian:linux-perf"])
    cases = usual_cases(bench)
    columns = [shares(bench, words) for words in cases.values()]
    return Report(["Part", *cases], list(zip(PARTS, *columns, strict=True)))

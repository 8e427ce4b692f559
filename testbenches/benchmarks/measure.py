"""Times whole processes."""

import json
import os
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from ..command import PROGRAM, ROOT

BUILD = ROOT / "build"
CORES = sorted(os.sched_getaffinity(0))

Words = Sequence[str | Path]


@dataclass(frozen=True)
class Run:
    seconds: float
    cycles: int = 0
    simulate_seconds: float = 0
    compile_seconds: float = 0


@contextmanager
def on_cores(count: int) -> Iterator[None]:
    """Holds the processes that start meanwhile to so many cores."""
    os.sched_setaffinity(0, CORES[-count:])
    try:
        yield
    finally:
        os.sched_setaffinity(0, CORES)


def output_of(command: Words) -> str:
    """What it prints, on both streams. A failure ends the benchmark."""
    with tempfile.TemporaryFile("w+") as text:
        code = subprocess.call(command, stdout=text, stderr=text, cwd=ROOT)
        text.seek(0)
        if code != 0:
            sys.exit(f"{shlex.join(map(str, command))} exited with {code}:\n{text.read()}")
        return text.read()


def timed(command: Words) -> Run:
    start = time.perf_counter()
    output_of(command)
    return Run(time.perf_counter() - start)


@dataclass(frozen=True)
class Bench:
    scratch: Path
    turns: int

    def timed_with_results(self, command: Words) -> Run:
        """The command gets a new `--out`, and its `stats.json` is read if it writes one."""
        with tempfile.TemporaryDirectory(dir=self.scratch) as out:
            seconds = timed([*command, "--out", out]).seconds
            file = Path(out, "stats.json")
            stats = json.loads(file.read_bytes()) if file.exists() else {}
        phases = (stats.get("host", {}).get(f"{key}_seconds", 0) for key in ("simulate", "compile"))
        return Run(seconds, stats.get("cycles", 0), *phases)

    def run(self, *arguments: str | Path, program: Path = PROGRAM) -> Run:
        return self.timed_with_results([program, "run", *arguments])

    def with_peak(self, command: Words) -> tuple[Run, float]:
        """Also its peak memory, in MiB. As a direct child, it would inherit that of Python."""
        file = self.scratch / "peak"
        run = self.timed_with_results(["time", "--format=%M", f"--output={file}", *command])
        return run, int(file.read_text()) / 1024

    def in_turns(self, *cases: Callable[[], Run], most: int = sys.maxsize) -> list[Run]:
        """The fastest run of each. In turns, all see the same spells of a busy host."""
        turns = [[case() for case in cases] for _ in range(min(self.turns, most))]
        return [fastest(runs) for runs in zip(*turns, strict=True)]

    def on_one_and_two(
        self, *cases: Callable[[], Run], most: int = sys.maxsize
    ) -> list[tuple[Run, Run]]:
        """The fastest run of each on one core, and on two."""
        held = [on_cores(count)(case) for case in cases for count in (1, 2)]
        runs = self.in_turns(*held, most=most)
        return list(zip(runs[::2], runs[1::2], strict=True))


def fastest(runs: Sequence[Run]) -> Run:
    return min(runs, key=lambda run: run.seconds)

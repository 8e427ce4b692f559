"""Prints what a call from Python costs beyond the command that it runs."""

import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import lacuna
import numpy as np

from ..command import PROGRAM

TURNS = 21


def milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1e3 * (time.perf_counter() - start)


def command(*words: str | Path) -> Callable[[], float]:
    def timed() -> float:
        with tempfile.TemporaryDirectory() as out:
            line = [PROGRAM, *words, "--out", out]
            return milliseconds(partial(subprocess.run, line, capture_output=True, check=True))

    return timed


def chain(layers: int, width: int) -> lacuna.Workload:
    random = np.random.default_rng(0)
    net = lacuna.Workload()
    x = net.input("x", random.normal(size=(1, width)).astype(np.float32))
    for _ in range(layers):
        x = net.linear(x, random.normal(0, width**-0.5, (width, width)).astype(np.float32))
    return net


def compare(name: str, call: Callable[[], object], alone: Callable[[], float]) -> None:
    turns = []
    for _ in range(TURNS):
        own, start = alone(), time.thread_time()
        turns.append((own, milliseconds(call) - own, 1e3 * (time.thread_time() - start)))
        time.sleep(0.1)  # The call's folder is removed afterwards, which would slow the command.
    own, more, busy = map(statistics.median, zip(*turns, strict=True))
    print(f"| {name} | {own:.0f} ms | {more:.1f} ms | {busy:.1f} ms |", flush=True)


def main() -> None:
    print("\n| Call | The command | Python adds | Its processor time |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        nets = {
            "One small layer": chain(1, 64),
            "4 MB of weights": chain(1, 1024),
            "200 layers": chain(200, 16),
        }
        for name, net in nets.items():
            compare(name, partial(lacuna.run, net), command("run", net.save(Path(scratch, name))))
        file = Path(scratch, "One small layer/workload.yaml")
        study = Path(scratch, "sweep.yaml")
        study.write_text(f"workloads: {file}\naxes: {{seed: [0, 1, 2, 3]}}")
        sweep = partial(lacuna.sweep, file, {"seed": range(4)})
        compare("A sweep of 4 points", sweep, command("sweep", study))


if __name__ == "__main__":
    main()

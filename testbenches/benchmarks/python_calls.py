"""What a call from Python costs beyond the command that it runs.

As a program, it makes one call: `run LAYERS WIDTH` or `sweep POINTS`.
"""

import argparse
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
from .measure import Bench, on_cores
from .report import Report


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


@on_cores(2)
def python(bench: Bench) -> Report:
    report = Report(["Call", "The command", "Python adds", "Its processor time"])

    def compare(name: str, call: Callable[[], object], alone: Callable[[], float]) -> None:
        turns = []
        for _ in range(4 * bench.turns + 1):
            own, start = alone(), time.thread_time()
            turns.append((own, milliseconds(call) - own, 1e3 * (time.thread_time() - start)))
            time.sleep(0.05)  # The call's folder is removed afterwards, which slows the command.
        medians = map(statistics.median, zip(*turns, strict=True))
        report.add(name, *(f"{median:.1f} ms" for median in medians))

    nets = {
        "One small layer": chain(1, 64),
        "4 MB of weights": chain(1, 1024),
        "200 layers": chain(200, 16),
    }
    for name, net in nets.items():
        compare(name, partial(lacuna.run, net), command("run", net.save(bench.scratch / name)))
    file = bench.scratch / "One small layer/workload.yaml"
    study = bench.scratch / "four.yaml"
    study.write_text(f"workloads: {file}\naxes: {{seed: [0, 1, 2, 3]}}")
    sweep = partial(lacuna.sweep, file, {"seed": range(4)})
    compare("A sweep of 4 points", sweep, command("sweep", study))
    return report


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("call", choices=["run", "sweep"])
    parser.add_argument("sizes", type=int, nargs="+")
    parser.add_argument("--out")
    arguments = parser.parse_args()
    if arguments.call == "run":
        lacuna.run(chain(*arguments.sizes), out=arguments.out)
    else:
        lacuna.sweep(chain(1, 64), {"seed": range(*arguments.sizes)}, out=arguments.out)


if __name__ == "__main__":
    main()

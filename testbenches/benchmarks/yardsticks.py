"""The sections that compare a run with another program's, or with another kind of run."""

import os
import subprocess
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ..command import ROOT
from . import peer, workloads
from .measure import BUILD, Bench, Run, Words, on_cores
from .report import Ratio, Report, duration, figure

RELEASE = "c5fb1b3"
RESNET18 = ROOT / "configs/workloads/resnet18.csv"
DENSE, SPARSE = "ResNet-18, dense", "ResNet-18 at 90%"


def usual_cases(bench: Bench) -> dict[str, Words]:
    return {
        DENSE: [RESNET18],
        SPARSE: [RESNET18, "--sparsity", "0.9"],
        "2,000 bags of 64": [workloads.bags(bench.scratch, 2000)],
        "Softmax, 4,096 x 512": [workloads.softmax(bench.scratch, 4096)],
    }


def over(first: Sequence[Run], second: Sequence[Run]) -> list[float]:
    return [one.seconds / other.seconds for one, other in zip(first, second, strict=True)]


def durations(*runs: Run) -> list[str]:
    return [duration(run.seconds) for run in runs]


def released_program() -> Path:
    """It is built once, from the history and by its own script."""
    folder = BUILD / f"release-{RELEASE}"
    if not (folder / "build/lacuna").exists():
        folder.mkdir(exist_ok=True)
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        subprocess.run([folder / "scripts/compile"], check=True)
    return folder / "build/lacuna"


def release(bench: Bench) -> Report:
    program = released_program()
    report = Report(["Workload", "The release", "Now", "The release, two cores", "Now, two cores"])
    for name, words in usual_cases(bench).items():
        then, now = bench.on_one_and_two(
            partial(bench.run, *words, program=program), partial(bench.run, *words)
        )
        report.add(name, *durations(then[0], now[0], then[1], now[1]))
        report.ratios.append(Ratio(f"Speed over the release: {name}", over(then, now), 1.7))
    return report


def scale_sim(bench: Bench) -> Report:
    def fastest_of_many(*words: str | Path) -> Run:
        return Bench(bench.scratch, 4 * bench.turns).in_turns(partial(bench.run, *words))[0]

    peer.install()
    report = Report(["Weights", "SCALE-Sim", "Lacuna", "Lacuna, two cores"])
    for name, ratio, fill, target in ("dense", "1:1", "half", 700), ("2:4", "2:4", "full", 350):
        topology = workloads.product(bench.scratch, 128, ratio)
        lacuna = partial(fastest_of_many, topology, "--set", f"mac.fill={fill}")
        theirs, *ours = bench.in_turns(
            on_cores(1)(partial(peer.run, bench.scratch, topology, sparse=ratio != "1:1")),
            on_cores(1)(lacuna),
            on_cores(2)(lacuna),
            most=2,
        )
        report.add(name, *durations(theirs, *ours))
        report.ratios.append(
            Ratio(f"Speed over SCALE-Sim: {name}", over([theirs] * 2, ours), target)
        )
    return report


def empty_kernel() -> Run:
    environment = os.environ | {"SYSTEMC_DISABLE_COPYRIGHT_MESSAGE": "1"}
    rate = float(subprocess.check_output([BUILD / "empty-kernel"], env=environment))
    return Run(seconds=1 / rate, cycles=1)


def kernel(bench: Bench) -> Report:
    def simulation(words: Words) -> Run:
        run = bench.run(*words, "--no-check")
        return Run(run.simulate_seconds, run.cycles)

    cases = usual_cases(bench)
    cases["ResNet-18 in bf16"] = [RESNET18, "--dtype", "bf16"]
    targets = {DENSE: 0.85, SPARSE: 0.5}
    report = Report(["Workload", "Cycles", "Empty kernel", "Simulation", "Simulation, two cores"])
    for name, words in cases.items():
        work = partial(simulation, words)
        runs = bench.in_turns(on_cores(1)(empty_kernel), on_cores(1)(work), on_cores(2)(work))
        empty, *rates = (run.cycles / run.seconds for run in runs)
        report.add(name, f"{runs[1].cycles:,}", *(figure(rate / 1e6) for rate in (empty, *rates)))
        if name in targets:
            shares = [rate / empty for rate in rates]
            title = f"Rate of the simulation over the empty kernel's: {name}"
            report.ratios.append(Ratio(title, shares, targets[name]))
    return report


def tracing(bench: Bench) -> Report:
    megabytes = {}

    def traced(name: str, kind: str, *window: str) -> Run:
        file = bench.scratch / f"trace.{kind}"
        run = bench.run(RESNET18, f"--{kind}", file, *window)
        megabytes[name] = file.stat().st_size / 1e6
        file.unlink()  # Or the next run would pay for that.
        return run

    window = "--trace-cycles", "500000:500999"
    cases = {
        "1,000 cycles as VCD": ("vcd", *window),
        "1,000 cycles as FST": ("fst", *window),
        "All as VCD": ("vcd",),
        "All as FST": ("fst",),
    }
    plain, *others = bench.on_one_and_two(
        partial(bench.run, RESNET18),
        *(partial(traced, name, *words) for name, words in cases.items()),
        most=3,
    )
    report = Report(["Traced", "One core", "Two cores", "File"])
    report.add("Nothing", *durations(*plain), "")
    for (name, (kind, *narrowed)), runs in zip(cases.items(), others, strict=True):
        report.add(name, *durations(*runs), f"{figure(megabytes[name])} MB")
        if not narrowed:
            title = f"Time of a fully traced run over an untraced one: {kind.upper()}"
            report.ratios.append(Ratio(title, over(runs, plain), at_most=2.5))
    return report


def timing_only(bench: Bench) -> Report:
    report = Report(
        ["Workload", "Full", "Timing only", "Full, two cores", "Timing only, two cores"]
    )
    for name, words in usual_cases(bench).items():
        full, bare = bench.on_one_and_two(
            partial(bench.run, *words), partial(bench.run, *words, "--timing-only"), most=3
        )
        if bare[0].cycles != full[0].cycles:
            raise SystemExit(f"--timing-only changes the cycles of {name}")
        report.add(name, *durations(full[0], bare[0], full[1], bare[1]))
        report.ratios.append(
            Ratio(f"Speed of `--timing-only` over a full run: {name}", over(full, bare), 2)
        )
    return report

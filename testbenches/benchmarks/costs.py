"""The sections that give what a run, a sweep and a build cost."""

from functools import partial

from ..command import PROGRAM, ROOT
from . import workloads
from .measure import Bench, Words, on_cores, output_of, timed
from .report import Report, duration, figure


@on_cores(2)
def shipped(bench: Bench) -> Report:
    report = Report(["`lacuna run`", "Cycles", "Time", "Of that, compiling", "Memory"])
    names = sorted(file.stem for file in (ROOT / "configs/workloads").iterdir())
    for name in *names, "llm_small --context 1024":
        turns = (
            bench.with_peak([PROGRAM, "run", *name.split()]) for _ in range(min(bench.turns, 2))
        )
        run, mib = min(turns, key=lambda turn: turn[0].seconds)
        share = f"{run.compile_seconds / run.seconds:.0%}"
        report.add(f"`{name}`", f"{run.cycles:,}", duration(run.seconds), share, f"{mib:,.0f} MiB")
    return report


@on_cores(2)
def llm_8b(bench: Bench, *cases: str) -> Report:
    report = Report(["Flags", "Cycles", "Time", "Memory"])
    for flags in cases:
        run, mib = bench.with_peak(
            [PROGRAM, "run", "llm_8b", "--config=datacenter", *flags.split()]
        )
        report.add(f"`{flags}`", f"{run.cycles:,}", duration(run.seconds), f"{mib:,.0f} MiB")
    return report


def large(bench: Bench) -> Report:
    one = "--context 4096 --layers 1"
    return llm_8b(bench, one, "--context 4096 --layers 4", f"{one} --dtype int4 --sparsity 0.5")


def largest(bench: Bench) -> Report:
    token = "--context 4096"
    return llm_8b(bench, token, f"{token} --dtype int4 --sparsity 0.5", "--prefill 4096 --layers 1")


@on_cores(2)
def sweep(bench: Bench) -> Report:
    command: Words = [PROGRAM, "sweep", workloads.sweep(bench.scratch)]
    cases = ["--jobs 1", "--jobs 2"]
    runs = bench.in_turns(
        *(partial(bench.timed_with_results, [*command, *flags.split()]) for flags in cases), most=2
    )
    report = Report(["Flags", "Time", "Points a second"])
    for flags, run in zip(cases, runs, strict=True):
        report.add(f"`{flags}`", duration(run.seconds), figure(64 / run.seconds))
    return report


@on_cores(2)
def build(bench: Bench) -> Report:
    clone = bench.scratch / "clone"
    output_of(["git", "clone", ROOT, clone])
    run = timed([clone / "scripts/demo", "--out", clone / "out"])
    return Report(["From a clean clone", "Time"], [["`scripts/demo`", duration(run.seconds)]])

"""Prints the tables of docs/reference/performance.md."""

import argparse
import math
import os
import subprocess
import tempfile
from pathlib import Path

from . import peer, workloads
from .measure import BUILD, REPEATS, Run, baseline, lacuna, timed

RESNET18 = "resnet18.csv"
SHIPPED = RESNET18, "resnet50", "bert_base_layer", "decoder_step", "recommendation", "graph_network"


def row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def header(*cells: str) -> None:
    print()
    row(*cells)
    row(*("---" for _ in cells))


def against_baseline(scratch: Path) -> None:
    cases: dict[str, list[str | Path]] = {
        "ResNet-18, dense": [RESNET18],
        "ResNet-18, 90% sparse": [RESNET18, "--sparsity", "0.9"],
        "ResNet-18, bf16": [RESNET18, "--dtype", "bf16"],
        "Embedding bags": [workloads.bags(scratch, 2000)],
        "Softmax": [workloads.softmax(scratch)],
    }
    header(
        "Workload",
        "Cycles",
        "Baseline, Mcycles/s",
        "Simulation, Mcycles/s",
        "Over baseline",
        "Whole process, Mcycles/s",
        "Over baseline",
    )
    for name, arguments in cases.items():
        # In turns, so that both see the same spells of a busy host.
        turns = [(baseline(), lacuna(scratch, *arguments, repeats=1)) for _ in range(REPEATS)]
        empty = max(rate for rate, _ in turns)
        run = min((run for _, run in turns), key=lambda run: run.seconds)
        rates = run.cycles / run.simulate_seconds, run.cycles / run.seconds
        cells = (f"{value:.2f}" for rate in rates for value in (rate / 1e6, rate / empty))
        row(name, f"{run.cycles:,}", f"{empty / 1e6:.2f}", *cells)


def against_peer(scratch: Path) -> None:
    peer.install()
    header("int8 128 x 768 x 768", "SCALE-Sim", "Lacuna", "Ratio")
    for name, ratio, machine in ("Dense", "1:1", "half"), ("2:4", "2:4", "full"):
        topology = workloads.product(scratch, 128, ratio)
        theirs = ours = math.inf
        for _ in range(3):
            theirs = min(theirs, peer.seconds(scratch, topology, sparse=ratio != "1:1"))
            run = lacuna(scratch, topology, "--set", f"mac.fill={machine}", repeats=20)
            ours = min(ours, run.seconds)
        row(name, f"{theirs:.1f} s", f"{ours * 1e3:.1f} ms", f"{theirs / ours:,.0f}")


def scaling(scratch: Path) -> None:
    header("Measure", "Result")
    for name, make, size in (
        ("rows", workloads.product, 512),
        ("layers", workloads.chain, 50),
        ("look-ups", workloads.bags, 1000),
    ):
        small, large = (lacuna(scratch, make(scratch, n), repeats=3) for n in (size, 10 * size))
        row(f"Ten times the {name}", f"{large.seconds / small.seconds:.1f} times the time")
    row("Peak memory, ResNet-50", f"{lacuna(scratch, 'resnet50', repeats=1).peak_mib:.0f} MiB")

    vcd = ("--vcd", scratch / "trace.vcd")
    plain = lacuna(scratch, RESNET18).seconds
    window = lacuna(scratch, RESNET18, *vcd, "--trace-cycles", "500000:500999").seconds
    megabytes = (scratch / "trace.vcd").stat().st_size / 1e6
    row(
        "ResNet-18, 1,000 cycles traced", f"{window / plain:.2f} times the time, {megabytes:.2f} MB"
    )
    traced = lacuna(scratch, RESNET18, *vcd, repeats=2).seconds
    row("ResNet-18, all probes traced", f"{traced / plain:.1f} times the time")


def compiling(scratch: Path) -> None:
    header("Workload", "Compiling, share of the host's time")
    for name in SHIPPED:
        run = lacuna(scratch, name, repeats=1)
        row(name, f"{run.compile_seconds / run.seconds:.0%}")
    header("Operators", "Compiling, ms an operator")
    for count in 100, 1000, 10_000:
        run = lacuna(scratch, workloads.blocks(scratch, count), repeats=2)
        row(f"{count:,}", f"{run.compile_seconds / count * 1e3:.3f}")


def large_model(scratch: Path) -> None:
    """A token of Llama-3-8B's shapes. The output head cancels out of the cost of a block."""

    def token(blocks: int) -> Run:
        model = "llm_8b", "--config", "datacenter", "--context", "4096", "--decode", "1"
        return lacuna(scratch, *model, "--layers", str(blocks), repeats=2)

    one, four = token(1), token(4)
    seconds = four.seconds - one.seconds
    header(
        "A block of an 8B token", "Over its simulation", "Over baseline", "Peak, 4 blocks over 1"
    )
    row(
        f"{seconds / 3:.2f} s",
        f"{seconds / (four.simulate_seconds - one.simulate_seconds):.2f}",
        f"{(four.cycles - one.cycles) / seconds / baseline():.2f}",
        f"{four.peak_mib / one.peak_mib:.2f} ({four.peak_mib:,.0f} MiB)",
    )


def two_jobs(scratch: Path) -> None:
    def seconds(jobs: int) -> float:
        out = tempfile.mkdtemp(dir=scratch)
        sweep = workloads.sweep(scratch)
        return timed([BUILD / "lacuna", "sweep", sweep, "--out", out, f"--jobs={jobs}"]).seconds

    ones, twos = zip(*((seconds(1), seconds(2)) for _ in range(2)), strict=True)
    row("A sweep of 64 points, two jobs against one", f"{min(ones) / min(twos):.2f} times as fast")


def clean_build(scratch: Path) -> None:
    subprocess.run(["git", "clone", "--quiet", ".", scratch / "clone"], check=True)
    seconds = timed([scratch / "clone/scripts/demo", "--out", scratch / "out"]).seconds
    row(f"A clean `scripts/demo` on {len(os.sched_getaffinity(0))} cores", f"{seconds:.0f} s")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/benchmark")
    parser.add_argument("--no-peer", action="store_true", help="leave SCALE-Sim out")
    parser.add_argument("--no-build", action="store_true", help="leave the clean build out")
    arguments = parser.parse_args()
    cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, cores[-1:])
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        against_baseline(scratch)
        if not arguments.no_peer:
            against_peer(scratch)
        compiling(scratch)
        scaling(scratch)
        large_model(scratch)
        os.sched_setaffinity(0, cores[:2])
        two_jobs(scratch)
        if not arguments.no_build:
            clean_build(scratch)


if __name__ == "__main__":
    main()

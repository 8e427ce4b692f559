"""Time and memory of each path through the program, at a usual size and at ten times that."""

import sys
from collections.abc import Callable
from pathlib import Path

from ..command import PROGRAM
from . import onnx_models, workloads
from .measure import BUILD, Bench, Words, on_cores
from .report import Report, duration

# A case's name has a place for its usual size, and its function gives the command for a size.
Case = tuple[str, int, Callable[[int], Words]]


def run(*words: str | Path) -> Words:
    return [PROGRAM, "run", *words]


def settings(*pairs: str) -> Words:
    return [f"--set={pair}" for pair in pairs]


def layers(folder: Path) -> list[Case]:
    def weights(*flags: str, dtype: str = "bf16") -> Callable[[int], Words]:
        return lambda n: run(workloads.linear(folder, n, dtype), *flags)

    def cached(bags: int, kib: int) -> Words:
        return run(workloads.bags(folder, bags), *settings(f"dma.cache_kib={kib}"))

    compressed = settings("dma.compression=true", "compiler.allocate=false", "scratchpad.kib=256")
    return [
        ("A product of {} rows", 512, lambda n: run(workloads.product(folder, n))),
        ("{} products", 50, lambda n: run(workloads.chain(folder, n))),
        ("{} small operators", 1000, lambda n: run(workloads.blocks(folder, n))),
        (
            "{} small operators, with `sequencer.fetch`",
            500,
            lambda n: run(workloads.blocks(folder, n), *settings("sequencer.fetch=true")),
        ),
        ("{} x 4,096 weights, quantised to int8", 1024, weights("--dtype=int8")),
        ("{} x 4,096 weights in int4, at 2:4", 1024, weights("--dtype=int4", "--sparsity=2:4")),
        ("{} x 4,096 weights in mxfp4, at 50%", 1024, weights("--dtype=mxfp4", "--sparsity=0.5")),
        (
            "{} x 4,096 weights at 90%, with `compiler.permute`",
            1024,
            weights("--sparsity=0.9", "--set=compiler.permute=true", dtype="int8"),
        ),
        ("`topk` of {} scores", 20_000, lambda n: run(workloads.top_k(folder, n))),
        ("{} bags", 500, lambda n: run(workloads.bags(folder, n))),
        ("{} bags through a cache", 500, lambda n: cached(n, 1024)),
        ("A cache of {} KiB", 2048, lambda n: cached(500, n)),
        (
            "{} rows that spill compressed",
            1024,
            lambda n: run(workloads.spilling(folder, n), *compressed),
        ),
    ]


def language_models(folder: Path) -> list[Case]:
    def model(option: str) -> Callable[[int], Words]:
        return lambda n: run(workloads.language_model(folder), option, str(n))

    return [
        ("A token after a context of {}", 8192, model("--context")),
        ("A prefill of {} tokens", 128, model("--prefill")),
        ("{} tokens decoded", 8, model("--decode")),
        ("A batch of {} sequences", 16, model("--batch")),
        ("A token through {} blocks", 4, lambda n: run(workloads.language_model(folder, n))),
        (
            "16 tokens routed to {} experts",
            8,
            lambda n: run(workloads.language_model(folder, 1, n), "--prefill", "16"),
        ),
        (
            "{} tokens routed to 8 experts",
            64,
            lambda n: run(workloads.language_model(folder, 1, 8), "--prefill", str(n)),
        ),
    ]


def traffic(folder: Path) -> list[Case]:
    def pattern(kind: str, *words: str) -> Callable[[int], Words]:
        return lambda n: [PROGRAM, "traffic", "--pattern", kind, *words, str(n)]

    return [
        (
            "A trace of {} requests",
            100_000,
            lambda n: [PROGRAM, "traffic", workloads.trace(folder, n)],
        ),
        (
            "{} random requests to DDR5",
            50_000,
            pattern("random", "--set=dram.preset=ddr5_4800", "--requests"),
        ),
        (
            "{} Zipf requests to HBM3",
            50_000,
            pattern("zipf", "--set=dram.preset=hbm3", "--requests"),
        ),
        ("Zipf requests over {} bytes", 400_000_000, pattern("zipf", "--footprint")),
        ("{} steps of load", 8, pattern("strided", "--requests=20000", "--steps")),
    ]


def recordings(folder: Path) -> list[Case]:
    def recorded(option: str) -> Callable[[int], Words]:
        return lambda n: run(workloads.chain(folder, n), option, folder / f"{n}.{option[2:]}")

    return [
        ("{} products as VCD", 20, recorded("--vcd")),
        ("{} products as FST", 20, recorded("--fst")),
        ("A sweep of {} points", 20, lambda n: [PROGRAM, "sweep", workloads.seeds(folder, n)]),
    ]


def python(folder: Path) -> list[Case]:
    def imported(layers: int, width: int, quantised: bool = False) -> Words:
        return [BUILD / "lacuna-import-onnx", onnx_models.chain(folder, layers, width, quantised)]

    def call(*words: str | int) -> Words:
        return [sys.executable, "-m", "testbenches.benchmarks.python_calls", *map(str, words)]

    return [
        ("Importing {} ONNX layers", 500, lambda n: imported(n, 16)),
        ("Importing {} quantised ONNX layers", 300, lambda n: imported(n, 16, quantised=True)),
        ("Importing {} MiB of ONNX weights", 16, lambda n: imported(n // 4, 1024)),
        ("`lacuna.run` of {} layers", 500, lambda n: call("run", n, 16)),
        ("`lacuna.run` of {} MiB of weights", 16, lambda n: call("run", n // 4, 1024)),
        ("`lacuna.sweep` of {} points", 20, lambda n: call("sweep", n)),
    ]


@on_cores(2)
def growth(bench: Bench) -> Report:
    report = Report(
        ["At the usual size", "Time", "Memory", "Cycles, x 10", "Time, x 10", "Memory, x 10"]
    )
    for cases in layers, language_models, traffic, recordings, python:
        for name, size, command in cases(bench.scratch):
            small, small_mib = bench.with_peak(command(size))
            large, large_mib = bench.with_peak(command(10 * size))
            report.add(
                name.format(f"{size:,}"),
                duration(small.seconds),
                f"{small_mib:,.0f} MiB",
                f"{large.cycles / small.cycles:.1f}" if small.cycles else "",
                f"{large.seconds / small.seconds:.1f}",
                f"{large_mib / small_mib:.1f}",
            )
    return report

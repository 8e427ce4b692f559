"""The RTL's own time under Verilator, against the model's for the same work."""

import re
import shutil
from functools import partial
from pathlib import Path

from ..command import PROGRAM, ROOT
from . import workloads
from .measure import Bench, Run, output_of
from .report import Ratio, Report, duration
from .yardsticks import over


def timed_rtl(folder: Path) -> Path:
    """A copy of rtl/ whose harness has a stopwatch."""
    copy = folder / "rtl"
    shutil.copytree(ROOT / "rtl", copy)
    harness = copy / "harness.cpp"
    stopwatch = Path(__file__).with_name("timed_harness.cpp").read_text()
    harness.write_text(
        f"#define lacuna_evaluate untimed_evaluate\n{harness.read_text()}{stopwatch}"
    )
    return copy


def rtl(bench: Bench) -> Report:
    def circuits(workload: Path, units: str) -> Run:
        flags = "--rtl", units, "--rtl-source", source, "--out", bench.scratch / "lockstep"
        times = re.findall(r"rtl_seconds (\S+)", output_of([PROGRAM, "run", workload, *flags]))
        if len(times) != len(units.split(",")):
            raise SystemExit(f"expected a time for each of {units}, and found {times}")
        return Run(sum(map(float, times)))

    def model(workload: Path) -> Run:
        run = bench.run(workload, "--no-check")
        return Run(run.simulate_seconds, run.cycles)

    source = timed_rtl(bench.scratch)
    report = Report(["Work", "Units", "Cycles", "Their RTL", "The whole model"])
    for name, units, workload in (
        (
            "int8, 128 x 384 x 384 at 2:4",
            "decompress,mac",
            workloads.product(bench.scratch, 128, "2:4", 384),
        ),
        ("500 bags of 64", "reduce", workloads.bags(bench.scratch, 500)),
        ("Softmax, 512 x 512", "fit", workloads.softmax(bench.scratch, 512)),
    ):
        theirs = bench.on_one_and_two(partial(circuits, workload, units), most=1)[0]
        ours = bench.on_one_and_two(partial(model, workload))[0]
        times = duration(theirs[0].seconds), duration(ours[0].seconds)
        report.add(name, f"`{units}`", f"{ours[0].cycles:,}", *times)
        report.ratios.append(
            Ratio(f"Speed over the RTL under Verilator: `{units}`", over(theirs, ours))
        )
    return report

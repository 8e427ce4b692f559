"""Checks of the RTL. docs/design/rtl.md describes them."""

import argparse
import os
import shutil
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ..command import ROOT, RunError, simulate
from . import coverage, real, tools
from .campaign import Campaign
from .corners import CORNERS
from .machines import FULL_SIZE, UNITS, options
from .plant import faults


def passes(name: str, run: Callable[[], None]) -> bool:
    try:
        run()
    except RunError as error:
        print(f"{name} failed: {error}", flush=True)
        return False
    return True


def run_random(arguments: argparse.Namespace) -> bool:
    covers = arguments.check == "coverage"
    campaign = Campaign(arguments.out, arguments.units, coverage=covers, longest=arguments.longest)
    shutil.rmtree(arguments.out / "coverage", ignore_errors=True)
    passed = [
        passes(f"Case {seed}", partial(campaign.run_case, seed, seed % arguments.machines))
        for seed in range(arguments.seed, arguments.seed + arguments.cases)
    ]
    print(f"{len(passed)} cases in {campaign.runs} runs, {passed.count(False)} failed")
    for unit, cycles in campaign.compared.items():
        print(f"{unit}: {cycles:,} cycles compared, {campaign.busy[unit]:,} of them busy")
    if covers:
        benches = [
            passes(file.name, partial(campaign.run_bench, unit, file))
            for unit, file in campaign.benches()
        ]
        benches += [
            passes(f"Corners of {unit}", partial(campaign.run_corners, unit, number))
            for unit in arguments.units
            if unit in CORNERS
            for number in range(arguments.machines)
        ]
        print(f"{len(benches)} benches, {benches.count(False)} failed")
        passed += [*benches, coverage.report(arguments.out / "coverage")]
    return all(passed)


def run_real(arguments: argparse.Namespace) -> bool:
    def run(name: str, workload: list[Path]) -> None:
        units = ",".join(arguments.units)
        flags = [*FULL_SIZE, "--rtl", units]
        stats = simulate("run", *workload, *flags, out=arguments.out / name).stats
        busy = ", ".join(f"{unit} {stats['units'][unit]['busy']:,}" for unit in arguments.units)
        (cycles,) = {unit["cycles_compared"] for unit in stats["rtl"].values()}
        speed = cycles / stats["host"]["simulate_seconds"]
        print(
            f"{name}: {cycles:,} cycles compared, {speed:,.0f} a second; busy: {busy}", flush=True
        )

    if "LACUNA_DATA" not in os.environ:
        sys.exit("Set LACUNA_DATA to the folder of real inputs; docs/how-to/testing.md lists them")
    workloads = real.workloads(Path(os.environ["LACUNA_DATA"]), arguments.out / "real")
    passed = [passes(name, partial(run, name, workload)) for name, workload in workloads.items()]
    return all(passed)


def run_faults(arguments: argparse.Namespace) -> bool:
    caught = []
    for fault in faults():
        if fault.unit in arguments.units:
            finding = fault.hunt(arguments.out / "planted")
            caught.append(finding is not None)
            print(f"{fault.unit}, {fault.name}: {finding or 'NOT CAUGHT'}", flush=True)
    print(f"{sum(caught)} of {len(caught)} were caught")
    return all(caught)


def run_lint(arguments: argparse.Namespace) -> bool:
    machines = [list(FULL_SIZE), *(options(number) for number in range(arguments.machines))]
    designs = [tools.arguments(unit, machine) for machine in machines for unit in arguments.units]
    unclean = [design for design in designs if not tools.lint(design)]
    for design in unclean:
        print("Not clean:", *(word for word in design if not word.endswith(".sv")))
    return not unclean


def run_synthesis(arguments: argparse.Namespace) -> bool:
    sound = True
    for number in range(arguments.machines):
        for unit in arguments.units:
            design = tools.arguments(unit, options(number))
            flip_flops, memories, problems = tools.synthesise(design, arguments.out / unit)
            size = f"{unit} of machine {number}: {flip_flops:,} flip-flops, {memories} memories"
            print(size, *problems or ["no latch"], sep="; ", flush=True)
            sound &= not problems
    return sound


CHECKS = {
    "random": (run_random, 12),
    "coverage": (run_random, 12),
    "real": (run_real, 1),
    "faults": (run_faults, 1),
    "lint": (run_lint, 3),
    "synthesis": (run_synthesis, 1),
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/rtl", description=__doc__)
    parser.add_argument("check", choices=CHECKS)
    parser.add_argument("--units", nargs="+", choices=UNITS, default=UNITS, help="(all)")
    parser.add_argument("--machines", type=int, help="how many of the small ones")
    parser.add_argument("--seed", type=int, default=0, help="of the first case (0)")
    parser.add_argument("--cases", type=int, default=300, help="with consecutive seeds (300)")
    parser.add_argument("--longest", type=int, help="draw only cases of at most so many cycles")
    parser.add_argument("--out", type=Path, default=ROOT / "build/rtl", help="for failed cases")
    arguments = parser.parse_args()
    run, machines = CHECKS[arguments.check]
    arguments.machines = machines if arguments.machines is None else arguments.machines
    if arguments.seed < 0 or min(arguments.cases, arguments.machines) < 1:
        parser.error("expected a --seed of at least 0, and other numbers of at least 1")
    return 0 if run(arguments) else 1


if __name__ == "__main__":
    sys.exit(main())

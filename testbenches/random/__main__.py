"""Runs random workloads on random machines, and checks every result and statistic."""

import argparse
import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..command import ROOT
from .case import Verdict, run_case
from .tally import MOST_COST_OF_DOUBLING, Tally

MOST_LINES = 8


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/random", description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="of the first case (0)")
    parser.add_argument("--cases", type=int, default=1000, help="with consecutive seeds (1000)")
    parser.add_argument("--scale", type=int, default=1, help="times the usual size of tensors (1)")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="cases at a time")
    parser.add_argument("--out", type=Path, default=ROOT / "build/random", help="for failed cases")
    parser.add_argument("--keep", action="store_true", help="keep the files of all cases")
    parser.add_argument(
        "--all-act", action="store_true", help="fail if a counter or a stall counts in no case"
    )
    arguments = parser.parse_args()
    if arguments.seed < 0 or min(arguments.cases, arguments.scale, arguments.jobs) < 1:
        parser.error("expected a --seed of at least 0, and other numbers of at least 1")
    return arguments


def report(verdict: Verdict, arguments: argparse.Namespace) -> None:
    if (verdict.cost_of_doubling or 1) > MOST_COST_OF_DOUBLING:
        cost = (verdict.cost_of_doubling or 1) - 1
        print(f"Case {verdict.seed} is {cost:.1%} slower with twice the scratchpad")
    if verdict.problems:
        print(f"Case {verdict.seed} failed:", *verdict.problems[:MOST_LINES], sep="\n  ")
        print(f"  Files: {arguments.out / f'case{verdict.seed}'}")
        which = f"--seed {verdict.seed} --scale {arguments.scale}"
        print(f"  Repeat: scripts/random {which} --cases 1", flush=True)


def main() -> int:
    arguments = parse_arguments()

    def run(seed: int) -> Verdict:
        folder = arguments.out / f"case{seed}"
        verdict = run_case(seed, folder, arguments.scale)
        if not verdict.problems and not arguments.keep:
            shutil.rmtree(folder)
        return verdict

    tally = Tally()
    with ThreadPoolExecutor(arguments.jobs) as pool:
        for verdict in pool.map(run, range(arguments.seed, arguments.seed + arguments.cases)):
            report(verdict, arguments)
            tally.add(verdict)
            if tally.cases % 500 == 0 or tally.cases == arguments.cases:
                print(tally, flush=True)
    print("Acted least often:", ", ".join(f"{name} ({count})" for name, count in tally.rarest()))
    complaints = list(tally.complaints(arguments.all_act))
    for complaint in complaints:
        print(complaint)
    return 1 if tally.failures or complaints else 0


if __name__ == "__main__":
    sys.exit(main())

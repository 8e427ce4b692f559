"""Runs random workloads on random machines, and checks every result and statistic."""

import argparse
import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ..command import ROOT
from .case import MOST_COST_OF_DOUBLING, Verdict, run_case

MOST_LINES = 8
MOST_REFUSED_SHARE = 0.1
MOST_SLOWED_SHARE = 0.01  # The compiler plans by estimates, which mislead it on a few machines.


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/random", description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="of the first case (0)")
    parser.add_argument("--cases", type=int, default=1000, help="with consecutive seeds (1000)")
    parser.add_argument("--scale", type=int, default=1, help="times the usual size of tensors (1)")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="cases at a time")
    parser.add_argument("--out", type=Path, default=ROOT / "build/random", help="for failed cases")
    parser.add_argument("--keep", action="store_true", help="keep the files of all cases")
    arguments = parser.parse_args()
    if arguments.seed < 0 or min(arguments.cases, arguments.scale, arguments.jobs) < 1:
        parser.error("expected a --seed of at least 0, and other numbers of at least 1")
    return arguments


def main() -> int:
    arguments = parse_arguments()

    def run(seed: int) -> Verdict:
        folder = arguments.out / f"case{seed}"
        verdict = run_case(seed, folder, arguments.scale)
        if not verdict.problems and not arguments.keep:
            shutil.rmtree(folder)
        return verdict

    failures = refusals = slowed = cycles = 0
    with ThreadPoolExecutor(arguments.jobs) as pool:
        seeds = range(arguments.seed, arguments.seed + arguments.cases)
        for done, verdict in enumerate(pool.map(run, seeds), 1):
            refusals += verdict.refusals
            cycles += verdict.cycles
            if verdict.cost_of_doubling > MOST_COST_OF_DOUBLING:
                slowed += 1
                cost = verdict.cost_of_doubling - 1
                print(f"Case {verdict.seed} is {cost:.1%} slower with twice the scratchpad")
            if verdict.problems:
                failures += 1
                print(f"Case {verdict.seed} failed:", *verdict.problems[:MOST_LINES], sep="\n  ")
                print(f"  Files: {arguments.out / f'case{verdict.seed}'}")
                which = f"--seed {verdict.seed} --scale {arguments.scale}"
                print(f"  Repeat: scripts/random {which} --cases 1", flush=True)
            if done % 500 == 0 or done == arguments.cases:
                print(
                    f"{done:,} cases, {failures:,} failed, {cycles:,} cycles; "
                    f"{refusals:,} more were refused for too small a machine",
                    flush=True,
                )
    if refusals > max(10, MOST_REFUSED_SHARE * arguments.cases):
        print(f"Too many were refused: expected at most {MOST_REFUSED_SHARE:.0%}")
        return 1
    allowed = MOST_SLOWED_SHARE * arguments.cases
    if slowed > max(2, allowed + 2 * allowed**0.5):  # A sample's count varies by its square root.
        print(f"Twice the scratchpad slowed too many: expected at most {MOST_SLOWED_SHARE:.0%}")
        return 1
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())

"""Prints the tables of docs/reference/performance.md."""

import argparse
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from . import costs, growth, python_calls, samples, verilated, yardsticks
from .measure import Bench
from .report import PAGE, Report, table_of_ratios, with_table

Section = Callable[[Bench], Report]

WITH_RATIOS: dict[str, Section] = {
    "release": yardsticks.release,
    "peer": yardsticks.scale_sim,
    "kernel": yardsticks.kernel,
    "tracing": yardsticks.tracing,
    "timing-only": yardsticks.timing_only,
    "rtl": verilated.rtl,
}
USUAL = WITH_RATIOS | {
    "shipped": costs.shipped,
    "sweep": costs.sweep,
    "large": costs.large,
    "python": python_calls.python,
    "growth": growth.growth,
}
SECTIONS = USUAL | {"profile": samples.profile, "largest": costs.largest, "build": costs.build}
GROUPS = {"ratios": WITH_RATIOS, "usual": USUAL, "all": SECTIONS}


def parse_arguments(words: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument(
        "sections",
        nargs="*",
        default="usual",
        choices=[*SECTIONS, *GROUPS],
        metavar="SECTION",
        help=f"{', '.join(SECTIONS)}; or a group: ratios (the first six), "
        "usual (all but the last three; the default) or all",
    )
    parser.add_argument("--write", action="store_true", help="put the tables into that page")
    parser.add_argument("--turns", type=int, default=5, metavar="N", help="most runs of a case (5)")
    for name in "peer", "build":
        parser.add_argument(
            f"--no-{name}",
            action="append_const",
            const=name,
            dest="left_out",
            default=[],
            help=f"leave out the section {name}",
        )
    arguments = parser.parse_args(words)
    if arguments.turns < 1:
        parser.error("--turns has to be at least 1")
    named = [arguments.sections] if isinstance(arguments.sections, str) else arguments.sections
    chosen = {name for word in named for name in GROUPS.get(word, [word])}
    arguments.sections = [name for name in SECTIONS if name in chosen - {*arguments.left_out}]
    return arguments


def show(section: str, report: Report, write: bool) -> None:
    print(f"\n## {section}\n\n{report.table()}", end="", flush=True)
    if write:
        PAGE.write_text(with_table(PAGE.read_text(), section, report.table()))


def main() -> None:
    arguments = parse_arguments(sys.argv[1:])
    ratios = []
    for section in arguments.sections:
        start = time.perf_counter()
        with tempfile.TemporaryDirectory() as scratch:
            report = SECTIONS[section](Bench(Path(scratch), arguments.turns))
        show(section, report, arguments.write)
        print(f"({time.perf_counter() - start:.0f} s)", file=sys.stderr)
        ratios += report.ratios
    if ratios:
        whole = WITH_RATIOS.keys() <= {*arguments.sections}
        show("ratios", table_of_ratios(ratios), arguments.write and whole)


if __name__ == "__main__":
    main()

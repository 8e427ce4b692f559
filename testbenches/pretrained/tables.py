"""The command line that the studies share."""

import argparse
import sys
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..command import ROOT, RunError


@dataclass(frozen=True)
class Table:
    heading: str
    networks: Collection[str]
    study: Callable[[str, Path, list[str]], bool]
    """Takes a network, a folder and options of `lacuna run`. Prints rows, and gives a verdict."""
    complaint: str


def print_tables(program: str, description: str | None, tables: Sequence[Table]) -> int:
    """Returns the exit code. The first table has every network."""
    parser = argparse.ArgumentParser(
        prog=program, description=description, epilog="Other options go to lacuna run."
    )
    parser.add_argument("--only", choices=tables[0].networks, help="run one of the networks")
    parser.add_argument("--out", type=Path, default=ROOT / "build/pretrained", metavar="DIR")
    arguments, run_options = parser.parse_known_args()
    code = 0
    for table in tables:
        names = [name for name in table.networks if arguments.only in (None, name)]
        if names:
            print(f"\n{table.heading}")
        for name in names:
            (arguments.out / name).mkdir(parents=True, exist_ok=True)
            try:
                if not table.study(name, arguments.out / name, run_options):
                    print(f"error: {name} {table.complaint}", file=sys.stderr)
                    code = 1
            except RunError as error:
                print(f"error: {name}: {error}", file=sys.stderr)
                return error.code
    return code

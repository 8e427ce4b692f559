"""Plants faults in a copy of the source, and shows that the scenarios catch each."""

import argparse
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from ..command import ROOT
from .faults import FAULTS
from .faults.fault import VARIABLE, StaleFaultError, planted
from .scenario import Scenario, all_scenarios

COPY = ROOT / "build/planted"
NAMES = [fault.name for faults in FAULTS.values() for fault in faults]


def copy_file(source: str, target: str) -> None:
    """Only what has changed is written, so that only that is compiled again."""
    content = Path(source).read_bytes()
    if faults := FAULTS.get(str(Path(source).relative_to(ROOT))):
        content = planted(content.decode(), faults).encode()
    if not Path(target).exists() or Path(target).read_bytes() != content:
        Path(target).write_bytes(content)
        shutil.copymode(source, target)


def make_copy() -> None:
    """It has all the faults, of which an environment variable chooses one."""
    outside = {path.name for pattern in (".*", "build*") for path in ROOT.glob(pattern)}
    for file in COPY.glob("*/**/*"):
        name = file.relative_to(COPY)
        if name.parts[0] not in outside and file.is_file() and not (ROOT / name).exists():
            file.unlink()
    shutil.copytree(
        ROOT,
        COPY,
        ignore=lambda folder, _: outside if Path(folder) == ROOT else (),
        copy_function=copy_file,
        dirs_exist_ok=True,
    )


def findings(fault: str, scenarios: list[Scenario]) -> Iterator[str]:
    """The scenarios that are named like the fault go first."""
    os.environ[VARIABLE] = fault
    kind = fault.partition("_")[0]
    for scenario in sorted(scenarios, key=lambda scenario: not scenario.name.startswith(kind)):
        if changes := scenario.compare(program=COPY / "build/lacuna"):
            yield f"{scenario.name}: {changes[0].splitlines()[0]}"


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/plant-faults", description=__doc__)
    parser.add_argument("faults", nargs="*", help=f"all by default: {', '.join(NAMES)}")
    parser.add_argument("-D", action="append", default=[], metavar="NAME=VALUE", help="for CMake")
    arguments = parser.parse_args()
    if unknown := set(arguments.faults) - set(NAMES):
        parser.error(f"found {', '.join(unknown)}, expected any of {', '.join(NAMES)}")

    make_copy()
    options = [f"-D{option}" for option in arguments.D]
    if subprocess.run([COPY / "scripts/compile", *options]).returncode != 0:
        sys.exit(f"{COPY} does not compile")
    scenarios = all_scenarios()
    if failing := list(findings("", scenarios)):
        sys.exit("\n  ".join(["These fail with no fault planted:", *failing]))
    chosen = arguments.faults or NAMES
    caught = 0
    for fault in chosen:
        finding = next(findings(fault, scenarios), None)
        caught += finding is not None
        print(f"{fault}: {f'caught by {finding}' if finding else 'MISSED'}", flush=True)
    print(f"{caught} of {len(chosen)} faults were caught")
    return 0 if caught == len(chosen) else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except StaleFaultError as error:
        sys.exit(str(error))

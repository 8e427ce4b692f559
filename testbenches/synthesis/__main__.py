"""Calibrates the area model. docs/design/area.md describes it."""

import argparse
import os
import shutil
from concurrent.futures import ThreadPoolExecutor, as_completed

from ..command import ROOT
from . import held_out
from .blocks import as_text, blocks, read_measurements, write_measurements
from .cacti import measure_srams
from .fit import headers
from .flow import measure

WORK = ROOT / "build/synthesis"


def main() -> None:
    designs = {
        (block.name, as_text(point)): block.design(point)
        for block in blocks()
        for point in block.points()
    }
    designs |= {
        (f"whole {unit}", settings): held_out.design(unit, settings)
        for unit, settings in held_out.UNITS
    }
    names = sorted({name.split()[0] for name, _ in designs} | {"srams", "all"})
    parser = argparse.ArgumentParser(prog="scripts/synthesise", description=__doc__)
    parser.add_argument(
        "again", nargs="*", metavar="NAME", help=f"measure it again: {', '.join(names)}"
    )
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="(one for each core)")
    arguments = parser.parse_args()
    again = set(names if "all" in arguments.again else arguments.again)
    if unknown := set(arguments.again) - set(names):
        parser.error(f"found {', '.join(sorted(unknown))}, expected some of {', '.join(names)}")

    if "srams" in again:
        measure_srams(WORK / "cacti")
    known = {
        key: found
        for key, found in read_measurements().items()
        if key in designs and key[0].split()[0] not in again
    }
    with ThreadPoolExecutor(arguments.jobs) as pool:
        jobs = {
            pool.submit(measure, design, WORK / str(number)): (key, WORK / str(number))
            for number, (key, design) in enumerate(designs.items())
            if key not in known
        }
        for job in as_completed(jobs):
            key, folder = jobs[job]
            known[key] = job.result()
            shutil.rmtree(folder)
            write_measurements(known)
            print(*key, f"{known[key].gates:,} gates, {known[key].path_fo4} FO4", flush=True)
    write_measurements(known)
    for path, text in headers(known).items():
        if text != path.read_text():
            path.write_text(text)
            print(f"{path.relative_to(ROOT)} has changed")


if __name__ == "__main__":
    main()

"""What the tests of sweeps, Slurm and diffs share."""

import contextlib
import csv
import json
import subprocess
import time
from pathlib import Path

import yaml

# 64 points, with the two workloads of `write_sweep`.
WIDE_AXES = {
    "scratchpad.kib": [16, 256],
    "mac.fill": ["half", "full"],
    "sparsity": [0.9, "2:4"],
    "dtype": ["int8", "bf16"],
    "seed": [1, 2],
}

# A layer that takes minutes: its point is still running whenever a test looks.
ENDLESS = "Layer,M,N,K\nlong,1024,1024,1024\n"
TINY_ARRAY = {"mac.outputs": 1, "mac.inputs": 2}


def write_sweep(folder, axes, workloads=("a.csv",), name="sweep.yaml", **more):
    for file, text in {"a.csv": "fc,8,32,64\nhead,8,8,32", "b.csv": "fc,16,40,70"}.items():
        if not (folder / file).exists():
            (folder / file).write_text(f"Layer,M,N,K\n{text}\n")
    document = {"version": 1, "workloads": list(workloads), "axes": axes, **more}
    (folder / name).write_text(yaml.safe_dump(document, sort_keys=False))
    return folder / name


def rows(out, file="results.csv"):
    """Without the host's times."""
    with open(out / file, newline="") as table:
        found = list(csv.DictReader(table))
    assert all(None not in row and None not in row.values() for row in found)
    return [{key: text for key, text in row.items() if key != "host_seconds"} for row in found]


def finished(out):
    """Each point's host time and file time, which no second run of it would repeat."""
    return {
        stats.parent.name: (json.loads(stats.read_text())["host"], stats.stat().st_mtime_ns)
        for stats in out.glob("points/*/stats.json")
    }


def start(lacuna, *arguments, stderr=subprocess.DEVNULL):
    return subprocess.Popen(
        [lacuna.program, "sweep", *map(str, arguments)],
        cwd=lacuna.folder,
        stdout=subprocess.DEVNULL,
        stderr=stderr,
        start_new_session=True,
    )


@contextlib.contextmanager
def stuck_sweep(lacuna, out, later_workloads, *flags, stderr=subprocess.DEVNULL):
    """A sweep whose first point has finished, and whose second is running."""
    (lacuna.folder / "long.csv").write_text(ENDLESS)
    file = write_sweep(lacuna.folder, TINY_ARRAY, ["a.csv", "long.csv", *later_workloads])
    process = start(lacuna, file, "--out", out, "--jobs", 1, *flags, stderr=stderr)
    until(lambda: finished(out) and runs_into(out))
    yield process
    process.kill()
    process.wait()


def until(condition):
    deadline = time.monotonic() + 300
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
    return result


def runs_into(out):
    """The living `lacuna run` processes that write under a folder."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        try:
            if f"\0--out={out}/".encode() in (process / "cmdline").read_bytes():
                found.append(int(process.name))
        except OSError:
            continue
    return found

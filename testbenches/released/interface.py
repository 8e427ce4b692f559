"""Lists all that a user's scripts can depend on in a lacuna program, a fact to a line.

promised.txt holds those of the releases so far. At a release, add the new ones:

    python3 -m testbenches.released.interface build/lacuna
"""

import csv
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..command import call

PROMISED = Path(__file__).with_name("promised.txt")

INPUTS = {
    # Every unit has work, so that every key of the results is there.
    "net.yaml": """
        tensors:
          x: {shape: [2, 8]}
          w: {shape: [4, 8], sparsity: 0.5}
          a: {shape: [3, 2]}
        ops:
          - {op: linear, input: x, weight: w, output: h}
          - {op: softmax, input: h, output: p}
          - {op: sparse_reduce, matrix: a, input: p, output: y}""",
    "wrong.yaml": "tensors: {x: {values: [1, 2]}}\noutputs: [z]",
    "reads.trace": "0x40 READ 0\n0x80 WRITE 1\n",
    "sweep.yaml": "{workloads: [net.yaml], axes: {seed: [1, 2]}, baseline: {seed: 1}}",
    "failing.yaml": "{workloads: [net.yaml], max_cycles: 1}",
}

COMMANDS = [
    "run net.yaml --out run",
    "run net.yaml --set mac.outputs=2 --out narrow",
    "run net.yaml --dry-run --out dry",
    "run net.yaml --max-cycles 1 --out stopped",
    "run wrong.yaml --out none",
    "run net.yaml --set mac.outputs=0 --out none",
    "run net.yaml --no-such-flag",
    "traffic reads.trace --out dram",
    "traffic reads.trace --target scratchpad --out scratchpad",
    "sweep sweep.yaml --jobs 1 --out sweep",
    "sweep failing.yaml --out failing",
    "diff run run",
    "diff run narrow",
    "diff run narrow --tolerance 1000",
    "diff run sweep",
    "config --config edge",
    "glossary",
    "--version",
]
RESULTS = ["run", "dry", "dram", "scratchpad", "sweep"]


def options(program: Path) -> Iterator[str]:
    listing = call("--help", program=program).partition("Subcommands:")[2]
    for command in re.findall(r"(?m)^  (\w+)", listing):
        yield f"command {command}"
        for flag in re.findall(r"(?m)^  (--[\w-]+)", call(command, "--help", program=program)):
            yield f"flag {command} {flag}"


def parameters(program: Path) -> Iterator[str]:
    """With the words that each takes, or its range."""
    section = ""
    for line in call("config", program=program).splitlines():
        if match := re.fullmatch(r"  (\w+):.*\(([^()]*)\)", line):
            key, allowed = f"{section}.{match[1]}", match[2]
            if ends := re.search(r"from (\S+) to ([^\s,]+)", allowed):
                yield f"range {key} {ends[1]} {ends[2]}"
            else:
                yield from (f"word {key} {word}" for word in re.split(r", | or ", allowed))
        else:
            section = line.removesuffix(":")


def keys_in(value: Any, path: str) -> Iterator[str]:
    """Each with its type. Those of single banks and channels count once."""
    if isinstance(value, dict):
        for key, inner in value.items():
            if key not in ("config", "stamps"):
                yield from keys_in(inner, f"{path}.{'N' if key.isdecimal() else key}")
    elif isinstance(value, list):
        for inner in value:
            yield from keys_in(inner, f"{path}[]")
    elif value is not None:
        kind = {str: "text", bool: "flag"}.get(type(value), "number")
        yield f"{path} {kind}"


def contents(folder: Path) -> Iterator[str]:
    for file in folder.glob("[!.]*"):
        place = f"{folder.name}/{file.name}"
        yield f"file {place}"
        if file.suffix == ".json":
            yield from keys_in(json.loads(file.read_bytes()), f"key {place} $")
        elif file.suffix == ".csv":
            header = next(csv.reader(file.read_text().splitlines()))
            for index, name in enumerate(header):
                # Those of results.csv depend on the sweep, and so have no fixed places.
                yield f"column {place} {name}" + (f" {index}" if file.stem == "layers" else "")


def behaviour(program: Path) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for file, text in INPUTS.items():
            (folder / file).write_text(text)
        for command in COMMANDS:
            done = subprocess.run([program, *command.split()], cwd=folder, capture_output=True)
            yield f"exit {done.returncode} {command}"
        for result in RESULTS:
            yield from contents(folder / result)


def shipped(program: Path) -> Iterator[str]:
    for file in (program.parent / "share/lacuna").glob("*/*.*"):
        yield f"shipped {file.parent.name}/{file.name}"


def interface(program: Path) -> set[str]:
    return {*options(program), *parameters(program), *behaviour(program), *shipped(program)}


def broken_promises(promised: set[str], facts: set[str]) -> list[str]:
    """A range may have grown."""
    ranges = {
        words[1]: (float(words[2]), float(words[3]))
        for words in map(str.split, facts)
        if words[0] == "range"
    }

    def is_within_a_range(kind: str, key: str, *ends: str) -> bool:
        return (
            kind == "range"
            and key in ranges
            and all(ranges[key][0] <= float(end) <= ranges[key][1] for end in ends)
        )

    return sorted(fact for fact in promised - facts if not is_within_a_range(*fact.split()))


if __name__ == "__main__":
    every = {*PROMISED.read_text().splitlines(), *interface(Path(sys.argv[1]).resolve())}
    PROMISED.write_text("".join(f"{fact}\n" for fact in sorted(every)))

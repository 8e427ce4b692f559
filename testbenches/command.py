"""Runs the lacuna command, and reads back what the simulated hardware did."""

import hashlib
import json
import os
import re
import shlex
import subprocess
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
PROGRAM = Path(os.environ.get("LACUNA", ROOT / "build/lacuna")).resolve()
YOSYS = os.environ.get("YOSYS", ROOT / "build/yosys/bin/yosys")
BAD_INPUT = 2

Facts = dict[str, str]


class RunError(Exception):
    def __init__(self, command: list[str], code: int, message: str) -> None:
        super().__init__(f"exit {code}: {message.strip()}\n  {shlex.join(command)}")
        self.code = code
        self.message = message


@dataclass(frozen=True)
class Outcome:
    stats: dict[str, Any]
    outputs: Facts
    """A hash of each output's file."""

    def facts(self) -> Facts:
        """All that is the same on every host. Zeros are left out, and so are derived rates."""
        facts = {"cycles": str(self.stats["cycles"])}
        for group in ("units", "memory"):
            for key, value in sorted(leaves(self.stats.get(group, {}), f"{group}.")):
                if isinstance(value, int) and value != 0:
                    facts[key] = str(value)
        for number, layer in enumerate(self.stats.get("layers", [])):
            facts[f"layers.{number}_{layer['name']}"] = "{start_cycle}..{end_cycle}".format(**layer)
        return facts | self.outputs


def dram_bytes(figures: Mapping[str, Any]) -> int:
    """Of a run's statistics, or of one of its layers."""
    return int(figures["dram_read_bytes"] + figures["dram_write_bytes"])


def timing_differences(full: Facts, quick: Outcome) -> list[str]:
    """How a run with --timing-only differs from the facts of a full one, in what it can know."""
    assumed = {
        "units.{}.counters.{}".format(*name.split(".")) for name in quick.stats["assumed_counters"]
    }

    def known(facts: Facts) -> Facts:
        return {
            key: value
            for key, value in facts.items()
            if key not in assumed and not key.startswith("outputs.")
        }

    return differences(known(full), known(quick.facts()))


def leaves(tree: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from leaves(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def call(*arguments: str | Path, program: Path = PROGRAM, variables: Facts | None = None) -> str:
    """`variables` are added to the environment."""
    command = [str(word) for word in (program, *arguments)]
    environment = os.environ | variables if variables else None
    done = subprocess.run(
        command, capture_output=True, text=True, errors="replace", env=environment
    )
    if done.returncode != 0:
        prefix = ["env", *map("=".join, variables.items())] if variables else []
        raise RunError(prefix + command, done.returncode, done.stderr)
    return done.stdout


def simulate(
    *arguments: str | Path, out: Path, program: Path = PROGRAM, variables: Facts | None = None
) -> Outcome:
    call(*arguments, "--out", out, program=program, variables=variables)
    stats = json.loads((out / "stats.json").read_bytes())
    outputs = {
        f"outputs.{name}": hashlib.sha256((out / file).read_bytes()).hexdigest()[:16]
        for name, file in stats.get("outputs", {}).items()
    }
    return Outcome(stats, outputs)


def parameters(*arguments: str | Path, unit: str = "") -> dict[str, str]:
    """The resolved value of every parameter whose unit ends in `unit`, by its key."""
    values = {}
    section = ""
    listing = call("config", *arguments)
    for indent, name, value, comment in re.findall(r"(?m)^( *)(\w+): *(\S*)(.*)", listing):
        if not indent:
            section = name
        elif comment.endswith(f"{unit})"):
            values[f"{section}.{name}"] = value
    return values


def differences(expected: Facts, found: Facts) -> list[str]:
    lines = []
    for key in expected | found:
        before, after = expected.get(key, "0"), found.get(key, "0")
        if before != after:
            counts = before.isdecimal() and after.isdecimal()
            change = f" ({int(after) - int(before):+})" if counts else ""
            lines.append(f"{key}: {before} -> {after}{change}")
    return lines

"""Fills in the tables of the manual that repeat declarations, the command's help or the area
model. As a program, it rewrites the pages.

A table stands between `<!-- KIND NAME... -->` and `<!-- end -->`. KIND is a key of TABLES.
"""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from .command import call
from .synthesis.blocks import read_measurements
from .synthesis.held_out import comparison

DOCS = Path(__file__).resolve().parents[1] / "docs"
BLOCK = re.compile(r"^(<!-- (?!end)(\w+) (.*?) -->\n).*?^(<!-- end -->)", re.DOTALL | re.MULTILINE)
PORT_SIGNALS = ["in_flight", "phase", "write", "address", "bytes", "response", "data"]
CHANNEL_SIGNALS = ["valid", "ready", "occupancy"]

Rows = list[list[str]]


def table(headings: list[str], rows: Rows) -> str:
    if not rows:
        raise ValueError(f"nothing is declared for a table of {headings[0]}")
    lines = [f"| {' | '.join(row)} |\n" for row in (headings, *rows)]
    return "".join([lines[0], "|---" * len(headings) + "|\n", *lines[1:]])


def escaped(text: str) -> str:
    return re.sub(r"([|<*])", r"\\\1", text)


@cache
def glossary() -> str:
    return call("glossary")


def declared(component: str, heading: str) -> Rows:
    section = glossary().split(f"\n## {component}\n")[1].split("\n## ")[0]
    tables = [part for part in section.split("\n\n") if part.lstrip().startswith(f"| {heading} |")]
    return [line[2:-2].split(" | ") for part in tables for line in part.strip().splitlines()[2:]]


def with_parts(components: list[str], heading: str) -> Rows:
    """The rows of a unit's part bear that part's name."""
    return [
        [f"`{name.partition('.')[2]}.{row[0][1:]}" if "." in name else row[0], *row[1:]]
        for name in components
        for row in declared(name, heading)
    ]


@cache
def settings(*changes: str) -> dict[str, tuple[str, str, str]]:
    """Each key's value, the values that it allows, and its meaning."""
    found = {}
    text = call("config", *(word for change in changes for word in ("--set", change)))
    for section, lines in re.findall(r"^(\w+):\n((?:  .*\n)+)", text, re.MULTILINE):
        for name, value, rest in re.findall(r"  (\w+): (.*?) +# (.*)", lines):
            meaning, _, allowed = rest.removesuffix(")").rpartition(" (")
            allowed = re.sub(r"^a (whole )?number from ", "", allowed).replace(", in ", " ")
            found[f"{section}.{name}"] = (value, allowed, escaped(meaning))
    return found


def parameters(sections: list[str]) -> str:
    rows = [
        [f"`{key}`", *fields] for key, fields in settings().items() if key.split(".")[0] in sections
    ]
    return table(["Key", "Default", "Range", "Meaning"], rows)


def presets(words: list[str]) -> str:
    """A section's parameters under each value of one of them."""
    choice, *values = words
    columns = [settings(f"{choice}={value}") for value in values]
    rows = [
        [f"`{key}`", *(column[key][0] for column in columns), meaning]
        for key, (_, _, meaning) in settings().items()
        if key.split(".")[0] == choice.split(".")[0] and key != choice
    ]
    return table(["Key", *(f"`{value}`" for value in values), "Meaning"], rows)


def counters(components: list[str]) -> str:
    return table(["Counter", "Unit", "Meaning", "Energy"], with_parts(components, "Counter"))


def stalls(components: list[str]) -> str:
    return table(["Stall cause", "Meaning"], with_parts(components, "Stall cause"))


def causes(components: list[str]) -> str:
    """Units that describe a cause in the same words share its row."""
    units: dict[tuple[str, str], list[str]] = {}
    for name in components:
        for cause, meaning in declared(name, "Stall cause"):
            units.setdefault((cause, meaning), []).append(f"`{name}`")
    rows = [[", ".join(names), *cause] for cause, names in units.items()]
    return table(["Unit", "Stall cause", "Meaning"], rows)


def signals(components: list[str]) -> str:
    """Those that every port, channel and engine has are named once for each."""
    rows = {row[0].strip("`"): row for row in with_parts(components, "Signal")}
    groups = []
    for title, suffixes in (
        ("Memory ports", PORT_SIGNALS),
        ("Channels", CHANNEL_SIGNALS),
        ("Engines", ["instruction", "layer"]),
    ):
        ending = f"_{suffixes[0]}"
        stems = [name.removesuffix(ending) for name in rows if name.endswith(ending)]
        stems = [stem for stem in stems if all(f"{stem}_{end}" in rows for end in suffixes)]
        for stem in stems:
            for suffix in suffixes:
                del rows[f"{stem}_{suffix}"]
        if stems:
            meaning = f"{title}, with the [usual signals](../how-to/waveforms.md#signals)"
            groups.append([", ".join(f"`{stem}_*`" for stem in stems), "", meaning])
    return table(["Signal", "Bits", "Meaning"], [*rows.values(), *groups])


def help_entries(*command: str) -> list[tuple[str, str]]:
    """Each name in the help, with the meaning that stands beside or below it from column 30."""
    text = call(*command, "--help")
    entries = re.findall(r"(?m)^  (\S.{26} (?=\S)|\S.*\n {30})(.*)", text)
    return [(name.strip(), escaped(meaning)) for name, meaning in entries if "--help" not in name]


def commands(_: list[str]) -> str:
    rows = [[f"`lacuna {name}`", meaning] for name, meaning in help_entries()]
    return table(["Command", "What it does"], rows)


def options(command: list[str]) -> str:
    rows = []
    for name, meaning in help_entries(*command[1:]):
        usage = re.split(" (?:Needs:|Excludes:|REQUIRED)", name)[0]
        usage = re.sub(r"TEXT:\{(.*)\}", lambda words: words[1].replace(",", "|"), usage)
        rows.append([f"`{escaped(usage)}`", meaning])
    return table(["Argument", "Meaning"], rows)


def areas(machines: list[str]) -> str:
    """Each unit's square millimetres, and the figures of the whole chip."""
    texts = [call("config", "--area", "--config", name) for name in machines]
    patterns = {
        f"`{unit}`": rf"^{unit} +([\d.]+) +[\d.]+%$"
        for unit in re.findall(r"(?m)^(\w+) +[\d.]+ +[\d.]+%$", texts[0])
    } | {
        "Leakage, mW": r"^Leakage: (\S+)",
        "Highest clock, MHz": r"^Highest clock: (\d+)",
        "An int8 lane, over a dense one": r"(\S+) times a dense",
    }
    rows = [
        [name, *(re.findall(pattern, text, re.MULTILINE)[0] for text in texts)]
        for name, pattern in patterns.items()
    ]
    return table(["", *(f"`{name}`" for name in machines)], rows)


def held_out(_: list[str]) -> str:
    rows = [
        [f"`{unit}`", f"`{changes}`", f"{gates:,}", f"{estimate / gates - 1:+.1%}"]
        for unit, changes, gates, estimate in comparison(read_measurements())
    ]
    return table(["Unit", "Settings", "Gates, synthesised", "Error of the estimate"], rows)


TABLES: dict[str, Callable[[list[str]], str]] = {
    kind.__name__: kind
    for kind in (
        parameters,
        presets,
        counters,
        stalls,
        causes,
        signals,
        areas,
        held_out,
        commands,
        options,
    )
}


def refreshed(page: Path) -> str:
    return BLOCK.sub(
        lambda block: block[1] + TABLES[block[2]](block[3].split()) + block[4], page.read_text()
    )


if __name__ == "__main__":
    for path in DOCS.rglob("*.md"):
        path.write_text(refreshed(path))

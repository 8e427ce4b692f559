"""What a section of the benchmark gives, and its place in the manual."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from ..command import ROOT

PAGE = ROOT / "docs/reference/performance.md"


def figure(value: float) -> str:
    """To three digits, or whole."""
    return f"{value:,.{max(0, 2 - math.floor(math.log10(value)))}f}" if value > 0 else "0"


def duration(seconds: float) -> str:
    return f"{figure(seconds * 1e3)} ms" if seconds < 0.1 else f"{figure(seconds)} s"


@dataclass(frozen=True)
class Ratio:
    """A row of the table of ratios."""

    name: str
    on_one_and_two: Sequence[float]
    at_least: float | None = None
    at_most: float | None = None

    def cells(self) -> list[str]:
        least, most = self.at_least, self.at_most
        target = f"at least {least}" if least else f"at most {most}" if most else "none"
        values = (
            figure(value) + ("" if (least or 0) <= value <= (most or math.inf) else ", missed")
            for value in self.on_one_and_two
        )
        return [self.name, target, *values]


@dataclass
class Report:
    headings: Sequence[str]
    rows: list[Sequence[str]] = field(default_factory=list)
    ratios: list[Ratio] = field(default_factory=list)

    def add(self, *cells: str) -> None:
        self.rows.append(cells)

    def table(self) -> str:
        lines = [f"| {' | '.join(row)} |\n" for row in (self.headings, *self.rows)]
        return "".join([lines[0], "|---" + "|--:" * (len(self.headings) - 1) + "|\n", *lines[1:]])


def table_of_ratios(ratios: Sequence[Ratio]) -> Report:
    return Report(["Ratio", "Target", "One core", "Two cores"], [each.cells() for each in ratios])


def with_table(page: str, section: str, table: str) -> str:
    """The page, with `table` between `<!-- measured: SECTION -->` and `<!-- end -->`."""
    place = re.search(rf"(?s)<!-- measured: {section} -->\n(.*?)<!-- end -->", page)
    if not place:
        raise ValueError(f"{PAGE.name} has no place for the table of {section}")
    return page[: place.start(1)] + table + page[place.end(1) :]

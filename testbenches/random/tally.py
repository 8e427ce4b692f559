"""What has to hold of a campaign as a whole."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from .case import Verdict

MOST_REFUSED_SHARE = 0.1
MOST_COST_OF_DOUBLING = 1.02
USUAL_SLOWED_SHARE = 0.008  # As measured. The compiler's estimates mislead it on a few machines.
LEAST_CHANCE = 0.001


def chance_of_at_least(count: int, mean: float) -> float:
    """By Poisson's distribution."""
    return 1 - sum(math.exp(k * math.log(mean) - mean - math.lgamma(k + 1)) for k in range(count))


@dataclass
class Tally:
    cases: int = 0
    failures: int = 0
    refusals: int = 0
    cycles: int = 0
    doubled: int = 0
    slowed: int = 0
    acted: Counter[str] = field(default_factory=Counter)
    """In how many cases each mechanism did."""

    def add(self, verdict: Verdict) -> None:
        self.cases += 1
        self.failures += bool(verdict.problems)
        self.refusals += verdict.refusals
        self.cycles += verdict.cycles
        self.acted.update(verdict.activity)
        if verdict.cost_of_doubling is not None:
            self.doubled += 1
            self.slowed += verdict.cost_of_doubling > MOST_COST_OF_DOUBLING

    def __str__(self) -> str:
        return (
            f"{self.cases:,} cases, {self.failures:,} failed, {self.cycles:,} cycles; "
            f"{self.refusals:,} more were refused; twice the scratchpad slowed "
            f"{self.slowed:,} of {self.doubled:,}"
        )

    def rarest(self) -> list[tuple[str, int]]:
        return [(name, int(count)) for name, count in self.acted.most_common()[:-6:-1]]

    def complaints(self, all_act: bool) -> Iterator[str]:
        if self.refusals > max(10, MOST_REFUSED_SHARE * self.cases):
            yield f"Too many were refused: expected at most {MOST_REFUSED_SHARE:.0%}"
        if chance_of_at_least(self.slowed, USUAL_SLOWED_SHARE * self.doubled) < LEAST_CHANCE:
            yield f"Twice the scratchpad slowed too many: expected about {USUAL_SLOWED_SHARE:.1%}"
        if all_act and (idle := [name for name, count in self.acted.items() if not count]):
            yield f"These acted in no case: {', '.join(idle)}"

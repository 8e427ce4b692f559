"""One case: a machine, a workload and a test mode, all from one seed."""

import array
import math
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from ..command import (
    BAD_INPUT,
    Facts,
    Outcome,
    RunError,
    differences,
    leaves,
    simulate,
    timing_differences,
)
from . import host
from .accounting import Stats, violations
from .activity import activity
from .dice import Dice
from .graph import Graph
from .machine import Settings, random_machine
from .modes import FILES, affordable, random_mode
from .networks import language_model, topology
from .operators import add_operators
from .themes import THEMES
from .workload import Workload

MOST_CYCLES = 100_000_000  # Ends a run that is busy for ever.
FAIR_REFUSALS = (
    "raise scratchpad.kib",
    "mac.bf16_rate is 0",
    "Integers are exact or refused",
    "with its program it needs",
)
MOST_REFUSALS = 20
LEAST_DOUBLED_KIB = 64
DOUBLED_SHARE = 0.1
THEMED_SHARE = 0.25
OF_THE_HOST = ("host", "check")  # The keys of stats.json that say nothing of the hardware.


@dataclass
class Verdict:
    seed: int
    refusals: int
    problems: list[str]
    cycles: int = 0
    activity: dict[str, bool] = field(default_factory=dict)
    cost_of_doubling: float | None = None
    """Cycles with twice the scratchpad, over those without."""


def random_workload(dice: Dice, scale: int = 1) -> tuple[Workload, Settings]:
    """With the parameters that it wants of its machine."""
    if dice.chance(0.04):
        return dice.pick(language_model, topology)(dice, scale), {}
    graph = Graph(dice, scale)
    needs = dice.choice(THEMES)(graph) if dice.chance(THEMED_SHARE) else {}
    add_operators(graph, dice.size(0, 3) if needs else dice.size(1, 6))
    return graph.workload(), needs


def timing_changes(before: Stats, after: Stats) -> list[str]:
    def facts(stats: Stats) -> Facts:
        tree = {key: value for key, value in stats.items() if key not in OF_THE_HOST}
        tree["layers"] = dict(enumerate(stats["layers"]))
        return {key: str(value) for key, value in leaves(tree)}

    if all(value == after.get(key) for key, value in before.items() if key not in OF_THE_HOST):
        return []
    return differences(facts(before), facts(after))


def changes_without_values(full: Outcome, quick: Outcome) -> list[str]:
    """A run of --timing-only may differ in the counters that it names, but not spend less."""
    changes = timing_differences(full.facts(), quick)
    spent, limit = (run.stats["energy_pj"]["total"] for run in (full, quick))
    if limit < spent * (1 - 1e-9):
        changes.append(f"the energy's upper limit is {limit} pJ, and a full run takes {spent}")
    return changes


def wrong_host_results(workload: Workload, stats: Stats, out: Path) -> Iterator[str]:
    """The reference cannot judge the host, so this does, where all its tensors are outputs."""
    for name, operands in workload.hosted.items():
        shape, dtype = (workload.results or {})[name]
        code = {"int8": "b", "int32": "i", "fp32": "f"}.get(dtype)
        if code and {name, *operands} <= set(stats["outputs"]):
            found, *files = ((out / stats["outputs"][n]).read_bytes() for n in (name, *operands))
            if not found.endswith(array.array(code, host.result_of(files, math.prod(shape)))):
                yield f"{name} is not what the host gives for {', '.join(operands)}"


class Case:
    def __init__(self, seed: int, attempt: int = 0, scale: int = 1) -> None:
        dice = Dice(f"{seed}.{attempt}")
        self.seed = seed
        self.attempt = attempt
        self.workload, needs = random_workload(dice, scale)
        self.machine = random_machine(dice, needs)
        self.mode = random_mode(dice, seed, list(self.workload.results or ()))
        self.is_doubled = dice.chance(DOUBLED_SHARE)

    def write(self, folder: Path) -> None:
        self.folder = folder
        self.arguments = ["run", *self.workload.write(folder), *self.machine.write(folder)]
        self.arguments += [f"--seed={self.seed}", f"--max-cycles={MOST_CYCLES}"]

    def words(self, options: dict[str, object]) -> list[str]:
        values = options | {name: self.folder / FILES[name] for name in FILES.keys() & options}
        return [f"--{name}" + ("" if v is None else f"={v}") for name, v in values.items()]

    def run(self, name: str, *more: str) -> Outcome:
        variables = self.workload.variables
        return simulate(*self.arguments, *more, out=self.folder / name, variables=variables)

    def check(self) -> Verdict:
        """Runs it plainly, in its test mode, and perhaps with more scratchpad."""
        plain = self.run("plain", "--check-protocol", *self.words({"save-mapping": None}))
        verdict = Verdict(self.seed, self.attempt, [], plain.stats["cycles"], activity(plain.stats))
        verdict.problems += violations(plain.stats, self.workload)
        verdict.problems += wrong_host_results(self.workload, plain.stats, self.folder / "plain")
        if plain.stats["check"]["passed"] is not True:
            verdict.problems.append("the reference has not passed it")
        try:
            self.check_mode(plain, verdict)
            if self.is_doubled:
                self.check_doubling(plain.stats, verdict)
        except RunError as error:  # What has run once may not be refused any more.
            if not (is_fair_refusal(error) and self.may_not_repeat(plain.stats)):
                verdict.problems.append(str(error))
        return verdict

    def check_mode(self, plain: Outcome, verdict: Verdict) -> None:
        mode = self.words(affordable(self.mode, verdict.cycles))
        try:
            varied = self.run("varied", *mode)
        except RunError as error:
            if error.code != BAD_INPUT or not self.values_steer(error.message):
                raise
            mode.remove("--timing-only")
            varied = self.run("varied", *mode)
        has_values = "--timing-only" not in mode
        verdict.activity["timing_only"] = not has_values
        changes = differences(plain.outputs if has_values else {}, varied.outputs)
        if "random-stalls" in self.mode or self.may_not_repeat(plain.stats):
            changes += violations(varied.stats, self.workload)
            verdict.activity |= {name: True for name, did in activity(varied.stats).items() if did}
        elif has_values:
            changes += timing_changes(plain.stats, varied.stats)
        else:
            changes += changes_without_values(plain, varied)
        verdict.problems += [f"with {shlex.join(mode)}: {change}" for change in changes]

    def may_not_repeat(self, stats: Stats) -> bool:
        return "mapping" in self.mode and has_experts(stats)

    def values_steer(self, refusal: str) -> bool:
        """Whether it refuses --timing-only for a reason that this case has."""
        settings = self.machine.defaults | self.machine.settings
        reasons = {
            "with mac.skip_rows": self.machine["mac.skip_rows"] > 0,
            "with dma.compression": settings["dma.compression"] == "true",
            "the computed": self.workload.computes_indices,
        }
        start = "--timing-only computes no values, but"
        return any(holds and f"{start} {words}" in refusal for words, holds in reasons.items())

    def check_doubling(self, small: Stats, verdict: Verdict) -> None:
        """The size alone changes no cycle. The plan that the compiler makes for it may."""
        kib = max(LEAST_DOUBLED_KIB, self.machine["scratchpad.kib"])
        once, twice = (f"--set=scratchpad.kib={size}" for size in (kib, 2 * kib))
        if kib != self.machine["scratchpad.kib"]:
            small = self.run("small", once, *self.words({"save-mapping": None})).stats
        large = self.run("large", twice).stats
        verdict.cost_of_doubling = large["cycles"] / max(1, small["cycles"])
        if large["cycles"] != small["cycles"] and not has_experts(small):
            held = self.run("held", twice, *self.words({"mapping": None})).stats["cycles"]
            if held != small["cycles"]:
                change = f"{small['cycles']} -> {held} cycles"
                verdict.problems.append(f"with {twice} and the mapping for {kib} KiB: {change}")


def has_experts(stats: Stats) -> bool:
    """A mapping has one tiling for all the experts of a layer, so it may not repeat their run."""
    return any(layer["mapping"]["runs_as"] == "experts" for layer in stats["layers"])


def is_fair_refusal(error: RunError) -> bool:
    return error.code == BAD_INPUT and any(reason in error.message for reason in FAIR_REFUSALS)


def run_case(seed: int, folder: Path, scale: int = 1) -> Verdict:
    """A case that asks for more than its machine has gives way to the seed's next one."""
    folder.mkdir(parents=True, exist_ok=True)
    refusals = 0
    while True:
        case = Case(seed, refusals, scale)
        case.write(folder)
        try:
            return case.check()
        except RunError as error:
            if not is_fair_refusal(error) or refusals == MOST_REFUSALS:
                return Verdict(seed, refusals, [str(error)])
            refusals += 1

"""One case: a machine, a workload and a test mode, all from one seed."""

import shlex
from dataclasses import dataclass
from pathlib import Path

from ..command import BAD_INPUT, Facts, Outcome, RunError, differences, leaves, simulate
from .accounting import violations
from .dice import Dice
from .machine import Machine
from .operators import random_graph

MOST_CYCLES = 100_000_000  # Ends a run that is busy for ever.
LACKS = ("raise scratchpad.kib", "mac.bf16_rate is 0")
MOST_REFUSALS = 20
LEAST_DOUBLED_KIB = 64
MOST_COST_OF_DOUBLING = 1.02


@dataclass(frozen=True)
class Verdict:
    seed: int
    refusals: int
    cycles: int
    problems: list[str]
    cost_of_doubling: float = 1  # Cycles with twice the scratchpad, over those without.


def timing(outcome: Outcome) -> Facts:
    """Beside the hardware's own counts, the share of them that each layer is given."""
    layers = {layer["name"]: layer for layer in outcome.stats["layers"]}
    return outcome.facts() | {key: str(value) for key, value in leaves(layers, "layers.")}


class Case:
    def __init__(self, seed: int, attempt: int = 0, scale: int = 1) -> None:
        dice = Dice(f"{seed}.{attempt}")
        self.seed = seed
        self.machine = Machine(dice)
        self.graph = random_graph(dice, scale)
        self.workload = self.graph.text()
        stalls = ["--random-stalls", str(seed), "--check-protocol"]
        shuffle, awake = ["--shuffle-units", str(seed)], ["--never-sleep"]
        self.mode = dice.pick(stalls, stalls + shuffle, shuffle, awake, shuffle + awake)
        self.mode = self.mode + dice.pick([], ["--weight-memory", "0"])

    def check(self, folder: Path) -> tuple[int, list[str], float]:
        """Runs it plainly, in its test mode and with more scratchpad, for a `Verdict`."""
        workload, machine = folder / "workload.yaml", folder / "machine.yaml"
        workload.write_text(self.workload)
        machine.write_text(self.machine.text())
        run = ["run", str(workload), "--config", str(machine), "--seed", str(self.seed)]
        run += ["--max-cycles", str(MOST_CYCLES)]
        plain = simulate(*run, "--check-protocol", out=folder / "plain")
        varied = simulate(*run, *self.mode, out=folder / "varied")
        if "--random-stalls" in self.mode:
            changes = differences(plain.outputs, varied.outputs)
        else:
            changes = differences(timing(plain), timing(varied))
        changes += violations(varied.stats, self.graph)
        problems = list(violations(plain.stats, self.graph))
        problems += [f"with {shlex.join(self.mode)}: {change}" for change in changes]

        def cycles_with(kib: int) -> int:
            larger = simulate(*run, "--set", f"scratchpad.kib={kib}", out=folder / f"kib{kib}")
            return max(1, int(larger.stats["cycles"]))

        kib = max(LEAST_DOUBLED_KIB, self.machine["scratchpad.kib"])
        return plain.stats["cycles"], problems, cycles_with(2 * kib) / cycles_with(kib)


def run_case(seed: int, folder: Path, scale: int = 1) -> Verdict:
    """A case that needs more than its machine has gives way to the seed's next one."""
    folder.mkdir(parents=True, exist_ok=True)
    refusals = 0
    while True:
        try:
            return Verdict(seed, refusals, *Case(seed, refusals, scale).check(folder))
        except RunError as error:
            too_small = error.code == BAD_INPUT and any(lack in error.message for lack in LACKS)
            if not too_small or refusals == MOST_REFUSALS:
                return Verdict(seed, refusals, 0, [str(error)])
            refusals += 1

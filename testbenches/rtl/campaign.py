"""Random workloads and the shipped benches, in lock-step."""

import itertools
import shutil
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..command import ROOT, RunError, call, simulate
from ..random.case import MOST_CYCLES, is_fair_refusal
from ..random.dice import Dice
from ..random.workload import Workload
from .corners import CORNERS
from .machines import UNITS, options, small_machine
from .stimuli import workload_for

MOST_ATTEMPTS = 1000


@dataclass
class Campaign:
    """A difference is a RunError."""

    out: Path
    units: Sequence[str] = UNITS
    source: Path = ROOT / "rtl"
    coverage: bool = False
    longest: int | None = None
    """The most cycles of a random case without stalls."""
    runs: int = 0
    compared: Counter[str] = field(default_factory=Counter)
    busy: Counter[str] = field(default_factory=Counter)

    def flags(self, units: Sequence[str], name: str) -> list[str | Path]:
        flags: list[str | Path] = ["--rtl", ",".join(units), "--rtl-source", self.source]
        return flags + (["--rtl-coverage", self.out / "coverage" / name] if self.coverage else [])

    def run_case(self, seed: int, machine: int) -> None:
        """Plainly and under random stalls."""
        folder = self.out / f"case{seed}"
        folder.mkdir(parents=True, exist_ok=True)
        workload, run = self.draw_case(seed, machine, folder)
        run.append(f"--max-cycles={MOST_CYCLES}")
        self.run_workload(workload, run, folder / "plain")
        self.run_workload(workload, [*run, f"--random-stalls={seed}"], folder / "stalled")
        shutil.rmtree(folder)

    def draw_case(self, seed: int, machine: int, folder: Path) -> tuple[Workload, list[str]]:
        """The seed's first that the model alone takes, and finishes in time."""
        for attempt in itertools.count():
            dice = Dice(f"rtl.{seed}.{attempt}")
            # A short case has no time to keep every unit busy.
            units = dice.choices(self.units, k=2) if self.longest else self.units
            workload, needs = workload_for(units, dice)
            run = [*workload.write(folder), *small_machine(machine, dice, needs).write(folder)]
            run.append(f"--seed={seed}")
            trial = [f"--max-cycles={self.longest or MOST_CYCLES}", f"--out={folder / 'alone'}"]
            try:
                call("run", *run, *trial, variables=workload.variables)
                break
            except RunError as error:
                too_long = self.longest and "--max-cycles" in error.message
                if not (too_long or is_fair_refusal(error)) or attempt == MOST_ATTEMPTS:
                    raise
        return workload, run

    def run_workload(self, workload: Workload, arguments: list[str], out: Path) -> None:
        flags = self.flags(self.units, f"{out.parent.name}.{out.name}")
        stats = simulate("run", *arguments, *flags, out=out, variables=workload.variables).stats
        self.runs += 1
        for unit in self.units:
            assert stats["rtl"][unit] == {"cycles_compared": stats["cycles"], "mismatches": 0}
            self.compared[unit] += stats["cycles"]
            self.busy[unit] += stats["units"][unit]["busy"]

    def run_corners(self, unit: str, machine: int) -> None:
        """Benches of what no compiler emits. One that fails stays."""
        self.out.mkdir(parents=True, exist_ok=True)
        for number, bench in enumerate(CORNERS[unit](machine)):
            file = self.out / f"{unit}_corners{machine}_{number}.yaml"
            file.write_text(bench)
            self.run_bench(unit, file, *options(machine))
            file.unlink()

    def benches(self) -> Iterator[tuple[str, Path]]:
        for unit in self.units:
            yield from ((unit, file) for file in sorted(ROOT.glob(f"configs/benches/{unit}_*")))

    def run_bench(self, unit: str, file: Path, *settings: str) -> None:
        call("bench", file, *settings, *self.flags([unit], file.stem), "--out", self.out / "bench")

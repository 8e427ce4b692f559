"""Random workloads and the shipped benches, in lock-step."""

import shutil
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..command import BAD_INPUT, ROOT, RunError, call, simulate
from ..random.case import MOST_CYCLES, MOST_REFUSALS
from ..random.dice import Dice
from .corners import CORNERS
from .machines import UNITS, options, small_machine
from .stimuli import graph_for


@dataclass
class Campaign:
    """A difference is a RunError."""

    out: Path
    units: Sequence[str] = UNITS
    source: Path = ROOT / "rtl"
    coverage: bool = False
    runs: int = 0
    compared: Counter[str] = field(default_factory=Counter)
    busy: Counter[str] = field(default_factory=Counter)

    def flags(self, units: Sequence[str], name: str) -> list[str | Path]:
        flags: list[str | Path] = ["--rtl", ",".join(units), "--rtl-source", self.source]
        return flags + (["--rtl-coverage", self.out / "coverage" / name] if self.coverage else [])

    def run_case(self, seed: int, machine: int) -> None:
        """Plainly and under random stalls. One that needs more scratchpad gives way to the next."""
        folder = self.out / f"case{seed}"
        folder.mkdir(parents=True, exist_ok=True)
        for attempt in range(MOST_REFUSALS + 1):
            dice = Dice(f"rtl.{seed}.{attempt}")
            (folder / "machine.yaml").write_text(small_machine(machine, dice).text())
            (folder / "workload.yaml").write_text(graph_for(self.units, dice).text())
            try:
                self.run_workload(folder, seed, "plain")
                break
            except RunError as error:
                too_small = error.code == BAD_INPUT and "raise scratchpad.kib" in error.message
                if not too_small or attempt == MOST_REFUSALS:
                    raise
        self.run_workload(folder, seed, "stalled", f"--random-stalls={seed}")
        shutil.rmtree(folder)

    def run_workload(self, folder: Path, seed: int, name: str, *mode: str) -> None:
        run = ["run", str(folder / "workload.yaml"), "--config", str(folder / "machine.yaml")]
        run += [f"--seed={seed}", f"--max-cycles={MOST_CYCLES}", *mode]
        stats = simulate(*run, *self.flags(self.units, f"{seed}.{name}"), out=folder / name).stats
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

"""The generator leaves nothing out, and the checks can fail."""

import copy
import json
import re
import shlex
from collections import defaultdict
from pathlib import Path

import pytest

from ..command import RunError, call, parameters
from . import case
from .accounting import Stats, violations
from .case import Case, run_case
from .dice import Dice
from .graph import Graph
from .machine import DRAWS, Machine
from .operators import embedding_bag, linear, random_graph


def test_every_parameter_is_drawn() -> None:
    assert set(DRAWS) == set(parameters())
    values = defaultdict(set)
    for seed in range(100):
        for key, value in Machine(Dice(seed)).settings.items():
            values[key].add(value)
    assert [key for key in DRAWS if len(values[key]) < 2] == []


def test_every_operator_is_drawn() -> None:
    manual = (Path(__file__).parents[2] / "docs/reference/workloads.md").read_text()
    table = manual.partition("| `op` |")[2].partition("\n\n")[0]
    documented = set(re.findall(r"`(\w+)`", " ".join(re.findall(r"(?m)^\|[^|]*", table))))
    documented.remove("host")  # No unit runs it.
    assert {op["op"] for seed in range(500) for op in random_graph(Dice(seed)).ops} == documented


def test_a_case_depends_on_its_seed_alone() -> None:
    first, other, again = (
        (drawn.workload, drawn.machine.text(), drawn.mode) for drawn in map(Case, (5, 6, 5))
    )
    assert first == again != other


@pytest.fixture(scope="module")
def sound_run(tmp_path_factory: pytest.TempPathFactory) -> tuple[Stats, Graph]:
    folder = tmp_path_factory.mktemp("sound")
    graph = Graph(Dice(1), elements=300)
    linear(graph, "linear")
    embedding_bag(graph, "embedding_bag")
    (folder / "workload.yaml").write_text(graph.text())
    call("run", folder / "workload.yaml", "--out", folder)
    stats = json.loads((folder / "stats.json").read_text())
    assert list(violations(stats, graph)) == []
    return stats, graph


@pytest.mark.parametrize(
    ("key", "change", "message"),
    [
        ("units.fit.idle", 1, "the states of fit"),
        ("units.reduce.parts.fsm3.busy", -1, "the states of reduce.fsm3"),
        ("units.mac.counters.dense_macs", 1, "the array's dense_macs"),
        ("dram_read_bytes", 1, "the layers' dram_read_bytes"),
        ("units.decompress.counters.tiles", 1, "the array's tiles"),
        ("units.dma.counters.load_bytes", 10**9, "dma: load_bytes"),
        ("memory.dram.gb_per_second", 26, "DRAM's GB/s"),
        ("memory.scratchpad.read_bytes", 10**9, "the scratchpad's bytes"),
    ],
)
def test_a_wrong_statistic_is_noticed(
    sound_run: tuple[Stats, Graph], key: str, change: int, message: str
) -> None:
    group = stats = copy.deepcopy(sound_run[0])
    *path, name = key.split(".")
    for step in path:
        group = group[step]
    group[name] += change
    assert any(message in violation for violation in violations(stats, sound_run[1]))


def test_a_failure_gives_a_command_that_repeats_it(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(case, "MOST_CYCLES", 1)
    (problem,) = run_case(0, tmp_path).problems
    with pytest.raises(RunError) as repeated:
        call(*shlex.split(problem.splitlines()[-1])[1:])
    assert str(repeated.value) == problem
    assert repeated.value.code == 3

"""The checks of the random cases can fail."""

import copy
import shlex
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from ..command import Outcome, simulate
from . import case
from .accounting import Stats, violations
from .activity import activity
from .case import (
    Case,
    Verdict,
    changes_without_values,
    run_case,
    timing_changes,
    wrong_host_results,
)
from .dice import Dice
from .graph import Graph
from .operators import embedding_bag, linear
from .tally import Tally
from .workload import Workload


def test_a_case_depends_on_its_seed_alone() -> None:
    first, other, again = (
        (drawn.workload, drawn.machine.settings, drawn.mode) for drawn in map(Case, (5, 6, 5))
    )
    assert first == again != other


@pytest.fixture(scope="module")
def sound_run(tmp_path_factory: pytest.TempPathFactory) -> tuple[Stats, Workload]:
    folder = tmp_path_factory.mktemp("sound")
    graph = Graph(Dice(1))
    linear(graph, "linear")
    embedding_bag(graph, "embedding_bag")
    workload = graph.workload()
    stats = simulate("run", *workload.write(folder), out=folder).stats
    assert list(violations(stats, workload)) == []
    return stats, workload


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
    sound_run: tuple[Stats, Workload], key: str, change: int, message: str
) -> None:
    group = stats = copy.deepcopy(sound_run[0])
    *path, name = key.split(".")
    for step in path:
        group = group[step]
    group[name] += change
    assert any(message in violation for violation in violations(stats, sound_run[1]))
    assert [line.partition(":")[0] for line in timing_changes(sound_run[0], stats)] == [key]


def test_a_timing_only_run_may_differ_only_where_it_says(sound_run: tuple[Stats, Workload]) -> None:
    quick: Stats = copy.deepcopy(sound_run[0]) | {"assumed_counters": ["mac.effectual_macs"]}
    quick["units"]["mac"]["counters"]["effectual_macs"] += 1
    runs = (Outcome(sound_run[0], {"outputs.y": "1"}), Outcome(quick, {}))
    assert changes_without_values(*runs) == []
    quick["cycles"] += 1
    quick["energy_pj"]["total"] -= 1
    assert [change.split()[0] for change in changes_without_values(*runs)] == ["cycles:", "the"]


def test_a_mechanism_that_never_acts_is_noticed(sound_run: tuple[Stats, Workload]) -> None:
    tally = Tally()
    tally.add(Verdict(0, 0, [], activity=activity(sound_run[0])))
    (complaint,) = tally.complaints(all_act=True)
    assert "fit.split" in complaint and "mapping.runs_as.rope" in complaint
    assert "reduce.entries" not in complaint and "mapping.runs_as.product" not in complaint


@pytest.mark.parametrize(("doubled", "most"), [(0, 0), (100, 5), (10_000, 109)])
def test_too_many_cases_that_more_scratchpad_slows_are_noticed(doubled: int, most: int) -> None:
    assert not list(Tally(doubled=doubled, slowed=most).complaints(all_act=False))
    assert not doubled or list(Tally(doubled=doubled, slowed=most + 1).complaints(all_act=False))


def test_a_host_that_reads_another_operand_is_noticed(tmp_path: Path) -> None:
    text = b"""
      tensors: {x: {shape: [9]}}
      ops:
        - {op: relu, input: x, output: read}
        - {op: abs, input: x, output: other}
        - {op: host, inputs: [read], file: host.onnx, shape: [20], output: y}
      outputs: [read, other, y]"""
    workload = Workload({"w.yaml": text, "host.onnx": b""}, results={"y": ([20], "fp32")})
    run = simulate("run", *workload.write(tmp_path), out=tmp_path, variables=workload.variables)
    right, wrong = (
        list(wrong_host_results(replace(workload, hosted={"y": [name]}), run.stats, tmp_path))
        for name in ("read", "other")
    )
    assert (right, wrong) == ([], ["y is not what the host gives for other"])


def test_a_failure_gives_a_command_that_repeats_it(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(case, "MOST_CYCLES", 1)
    (problem,) = run_case(0, tmp_path).problems
    *message, command = problem.splitlines()
    repeated = subprocess.run(shlex.split(command), capture_output=True, text=True)
    assert f"exit {repeated.returncode}: {repeated.stderr}".splitlines() == message
    assert repeated.returncode == 3

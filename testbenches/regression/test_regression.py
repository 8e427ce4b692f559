"""A user's own scenario, from its first run to a change in the model."""

from pathlib import Path

import pytest

from ..command import RunError, differences, timing_differences
from .scenario import Scenario, ScenarioError, all_scenarios, read_golden

PRODUCT = """\
workload:
  tensors:
    x: {shape: [4, 64], dtype: int8}
    w: {shape: [8, 64], dtype: int8, prune: 2:4}
  ops: [{name: "fc 1.0: a", op: linear, input: x, weight: w, output: y}]
"""


def scenario(folder: Path, text: str) -> Scenario:
    path = folder / "scenarios/mine.yaml"
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text.encode())
    return Scenario(path)


def test_a_golden_holds_cycles_and_outputs(tmp_path: Path) -> None:
    mine = scenario(tmp_path, PRODUCT)
    assert mine.compare() == ["it has no golden"]
    assert mine.refresh() == ["new"]
    assert mine.compare() == []
    assert scenario(tmp_path, "\ufeff" + PRODUCT.replace("\n", "\r\n")).compare() == []

    facts = mine.run().facts()
    assert facts["units.mac.counters.effectual_macs"] == str(4 * 8 * 32)
    cycles = int(facts["cycles"])
    slower = scenario(tmp_path, PRODUCT + "set: {mac.latency_cycles: 104}").compare()
    assert slower[0] == f"cycles: {cycles} -> {cycles + 100} (+100)"
    (reseeded,) = scenario(tmp_path, PRODUCT + "options: {seed: 1}").compare()
    assert reseeded.startswith("outputs.y: ")


def test_a_run_that_fails_is_a_difference(tmp_path: Path) -> None:
    scenario(tmp_path, PRODUCT).refresh()
    (difference,) = scenario(tmp_path, PRODUCT + "options: {max-cycles: 5}").compare()
    assert difference.startswith("exit 3")


def test_timing_only_gives_each_golden_unless_values_steer_it() -> None:
    refused = set()
    for each in all_scenarios():
        if "trace" not in each.fields:
            try:
                assert timing_differences(read_golden(each.golden), each.run("--timing-only")) == []
            except RunError as error:
                assert "--timing-only computes no values" in error.message
                refused.add(each.name)
    assert refused == {
        "codec_extremes",
        "codec_spill",
        "experts_guards",
        "language_mixture",
        "mac_finishing",
        "mac_zero_activations",
    }


def test_a_missing_count_is_zero() -> None:
    assert differences({"a": "2", "b": "1"}, {"b": "1", "c": "3"}) == [
        "a: 2 -> 0 (-2)",
        "c: 0 -> 3 (+3)",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "mine.yaml:1: expected keys and values"),
        ("version: 2", "mine.yaml:1: expected version 1"),
        ("version: 1\nsett: {}", "mine.yaml:2: found the key 'sett'"),
        ("set: {}\nset: {}", "mine.yaml:2: the key 'set' is repeated"),
        ("workload: a\ntrace: b", "mine.yaml:2: expected a workload or a trace"),
        ("set: {mac: [1]}", "mine.yaml:1: expected a single value"),
        ("set: {", "mine.yaml.*line 1"),
    ],
)
def test_a_bad_scenario_is_refused(tmp_path: Path, text: str, message: str) -> None:
    with pytest.raises(ScenarioError, match=message):
        scenario(tmp_path, text).run()

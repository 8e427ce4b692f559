"""The cases draw all that the command says it has."""

import json
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

import pytest
import yaml

from ..command import RunError, call, parameters
from .case import Case, is_fair_refusal
from .dice import Dice
from .machine import DRAWS
from .networks import language_model

CASES = [Case(seed) for seed in range(3000)]
DECLARED = json.loads(call("describe"))
NOT_DRAWN = {
    *("config", "set", "out", "seed", "max-cycles", "save-mapping"),  # Every case has them.
    *("rtl", "rtl-source", "rtl-coverage"),  # Those of scripts/rtl.
    "dry-run",  # It simulates nothing.
    *("param", "prompt"),  # They are replaced by text and by tokens before a workload is read.
}


FILES = [case.workload.files for case in CASES]
GRAPHS = [
    yaml.load(each["workload.yaml"], yaml.CBaseLoader) for each in FILES if "workload.yaml" in each
]
OPS = [op for graph in GRAPHS for op in graph["ops"]]
TENSORS = [tensor for graph in GRAPHS for tensor in graph["tensors"].values()]
QUANTISATIONS = [t["quantize"] for t in TENSORS if isinstance(t.get("quantize"), dict)]
OPTIONS = [case.workload.options | case.mode for case in CASES]


def values_of(key: str, entries: Sequence[Mapping[str, object]]) -> set[str]:
    return {str(entry[key]) for entry in entries if key in entry}


def listed(text: str) -> set[str]:
    return set(re.split(r", | or ", text.strip()))


def expected_by(*arguments: str | Path) -> set[str]:
    """The words that the command offers in place of a wrong one."""
    with pytest.raises(RunError) as refusal:
        call("run", *arguments, "--dry-run")
    return listed(re.split(r"expected (?:one of )?|handled: ", refusal.value.message)[-1])


def test_every_parameter_and_each_of_its_words_is_drawn() -> None:
    assert set(DRAWS) == set(parameters())
    settings = [case.machine.settings for case in CASES]
    for key, declared in DECLARED["parameters"].items():
        assert len(values_of(key, settings)) > 1, key
        if re.fullmatch(r"(\w+, )*\w+ or \w+", declared["allowed"]):
            assert values_of(key, settings) == listed(declared["allowed"])


def test_every_named_machine_and_every_standard_is_also_drawn_as_it_is() -> None:
    machines = [case.machine for case in CASES]
    assert {m.name for m in machines if not m.settings} == expected_by("--config=unknown")
    untouched = [m.settings for m in machines if sum("dram." in key for key in m.settings) == 1]
    standards = listed(DECLARED["parameters"]["dram.preset"]["allowed"])
    assert values_of("dram.preset", untouched) == standards


def test_every_operator_is_drawn_with_each_of_its_fields() -> None:
    drawn: dict[str, set[str]] = defaultdict(set)
    for op in OPS:
        drawn[op["op"]] |= set(op) - {"op", "output"}
    operators = DECLARED["operators"].items()
    assert drawn == {name: {*kind["operands"], *kind["settings"]} for name, kind in operators}


def test_every_key_of_a_tensor_is_drawn() -> None:
    assert set().union(*TENSORS) == set(DECLARED["tensor_keys"])


def test_every_option_is_drawn() -> None:
    assert set().union(*OPTIONS) == set(DECLARED["run_options"]) - NOT_DRAWN


@pytest.mark.parametrize(
    ("tensor", "op", "key", "drawn"),
    [
        ("role: unknown", "", "role", TENSORS),
        ("dtype: unknown", "", "dtype", TENSORS),
        ("quantize: unknown", "", "dtype", QUANTISATIONS),
        ("quantize: {dtype: int8, scale_dtype: unknown}", "", "scale_dtype", QUANTISATIONS),
        ("", "dtype: unknown", "dtype", OPS),
    ],
    ids=["role", "stored", "codes", "scales", "result"],
)
def test_every_role_and_format_is_drawn(
    tmp_path: Path, tensor: str, op: str, key: str, drawn: list[dict[str, object]]
) -> None:
    workload = tmp_path / "workload.yaml"
    workload.write_text(
        f"tensors: {{x: {{shape: [2], {tensor}}}}}\nops: [{{op: abs, input: x, output: y, {op}}}]"
    )
    assert values_of(key, drawn) == expected_by(workload)


def test_every_language_model_is_drawn_with_every_format(tmp_path: Path) -> None:
    (tmp_path / "config.json").write_text('{"model_type": "unknown"}')
    models = [language_model(Dice(seed)) for seed in range(300)]
    configs = [json.loads(model.files["config.json"]) for model in models]
    options = [model.options for model in models]
    assert values_of("model_type", configs) == expected_by(tmp_path / "config.json")
    assert values_of("dtype", options) == expected_by("--dtype=unknown")
    assert values_of("cache-dtype", options) == expected_by("llm_small", "--cache-dtype=unknown")


def changes_the_cycles(case: Case, folder: Path, key: str) -> bool:
    case.write(folder)
    default = str(DECLARED["parameters"][key]["default"]).lower()
    if str(case.machine.settings.get(key, default)) == default:
        return False
    try:
        drawn, usual = case.run("drawn"), case.run("usual", f"--set={key}={default}")
    except RunError as error:
        if not is_fair_refusal(error):
            raise
        return False
    return bool(drawn.stats["cycles"] != usual.stats["cycles"])


@pytest.mark.parametrize("key", [key for key in DECLARED["parameters"] if "compiler." in key])
def test_each_switch_of_the_compiler_acts_in_some_case(tmp_path: Path, key: str) -> None:
    """No counter tells, so the case also runs with the switch as it is by default."""
    assert any(changes_the_cycles(case, tmp_path, key) for case in CASES)

"""The quick checks of the RTL, on one small machine. They share four builds and a faulty one."""

import json
import os
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from ..command import BAD_INPUT, PROGRAM, ROOT, RunError, call, simulate
from .campaign import Campaign
from .corners import CORNERS
from .machines import UNITS, options
from .plant import MISMATCH, faults

SOFTMAX = """
version: 1
tensors: {x: {shape: [3, 20], dtype: fp32}}
ops: [{output: y, op: softmax, input: x}]
"""


@pytest.fixture
def softmax(tmp_path: Path) -> list[str]:
    (tmp_path / "softmax.yaml").write_text(SOFTMAX)
    return ["run", str(tmp_path / "softmax.yaml"), *options(0)]


def test_random_cases_agree(tmp_path: Path) -> None:
    campaign = Campaign(tmp_path)
    for seed in range(20):
        campaign.run_case(seed, 0)
    assert all(campaign.busy[unit] > 1000 for unit in UNITS)


@pytest.mark.parametrize("unit", CORNERS)
def test_a_unit_agrees_on_corners(tmp_path: Path, unit: str) -> None:
    Campaign(tmp_path).run_corners(unit, 0)


def test_the_rtl_changes_nothing_in_the_model(softmax: list[str], tmp_path: Path) -> None:
    plain = simulate(*softmax, out=tmp_path / "plain")
    beside = simulate(*softmax, "--rtl", "Fit, mac", out=tmp_path / "beside")
    assert beside.facts() == plain.facts()
    assert "rtl" not in plain.stats
    record = {"cycles_compared": plain.stats["cycles"], "mismatches": 0}
    assert beside.stats["rtl"] == {"mac": record, "fit": record}


def test_a_difference_stops_the_run(
    softmax: list[str], tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    """Two runs want the same new build at once, and one of them makes it."""
    (fault,) = (each for each in faults() if each.unit == "fit" and "late" in each.name)
    shutil.copytree(ROOT / "rtl", tmp_path / "rtl")
    (tmp_path / fault.file).write_text(fault.planted())
    monkeypatch.setenv("LACUNA_CACHE", str(tmp_path / "a cache"))

    def run(out: Path) -> str:
        with pytest.raises(RunError) as error:
            call(*softmax, "--rtl=fit", "--rtl-source", tmp_path / "rtl", "--out", out)
        assert error.value.code == MISMATCH
        return error.value.message

    with ThreadPoolExecutor() as pool:
        messages = list(pool.map(run, [tmp_path / "first", tmp_path / "second"]))
    assert sum("verilating" in message for message in messages) == 1
    assert "instruction_retire is 1 in the model and 0 in the RTL" in messages[0]
    (cycle,) = map(
        int, re.findall(r"RTL of fit differs from the model in cycle (\d+)", messages[0])
    )

    stats = json.loads((tmp_path / "first/stats.json").read_text())
    assert (stats["status"], stats["outputs"]) == ("mismatch", {})
    assert stats["rtl"] == {"fit": {"cycles_compared": cycle + 1, "mismatches": 1}}

    waveform = (tmp_path / "first/rtl-mismatch.vcd").read_text()
    model, rtl = re.findall(r"\$var wire 1 (\S+) instruction_retire ", waveform)
    last_changes = waveform.partition(f"#{1000 * cycle}\n")[2].split()
    assert f"1{model}" in last_changes and f"1{rtl}" not in waveform.split()


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--rtl=fit", "--set=fit.lanes=1000"], "does not cover fit.lanes = 1000"),
        (["--rtl=mac,vector"], "'vector' is not a unit with RTL"),
        (["--rtl=fit", "--rtl-source=nowhere"], "nowhere"),
    ],
)
def test_a_refusal_names_its_cause(
    softmax: list[str], tmp_path: Path, flags: list[str], words: str
) -> None:
    with pytest.raises(RunError, match=words) as error:
        call(*softmax, *flags, "--out", tmp_path / "out")
    assert error.value.code == BAD_INPUT


def test_only_this_option_needs_verilator(softmax: list[str], tmp_path: Path) -> None:
    (tmp_path / "env").symlink_to(str(shutil.which("env")))
    command = [str(PROGRAM), *softmax, "--out", str(tmp_path / "out")]
    bare = os.environ | {"PATH": str(tmp_path)}
    assert subprocess.run(command, env=bare, capture_output=True).returncode == 0
    done = subprocess.run([*command, "--rtl=all"], env=bare, capture_output=True, text=True)
    assert done.returncode == BAD_INPUT and "cannot run verilator" in done.stderr


def test_each_unit_has_five_faults_that_can_be_planted() -> None:
    for unit in UNITS:
        own = [fault for fault in faults() if fault.unit == unit]
        assert len(own) >= 5
        assert all(fault.planted() != (ROOT / fault.file).read_text() for fault in own)

"""Every fault still fits the source."""

import pytest

from ..command import ROOT
from .faults import FAULTS
from .faults.fault import PRELUDE, StaleFaultError, instead, planted, plus_one
from .plant import NAMES


@pytest.mark.parametrize("file", FAULTS)
def test_the_faults_can_be_planted(file: str) -> None:
    source = planted((ROOT / file).read_text(), FAULTS[file])
    assert [fault.name for fault in FAULTS[file] if f'"{fault.name}"' not in source] == []


def test_a_name_chooses_one_fault() -> None:
    assert len(set(NAMES)) == len(NAMES)


def test_faults_in_one_file_leave_each_other_alone() -> None:
    source = planted("f(a, b);", [plus_one("one", "f(«a»"), instead("two", "b", "0")])
    assert source == PRELUDE + 'f((a + (kPlanted == "one")), ((kPlanted == "two") ? (0) : (b)));'


@pytest.mark.parametrize("source", ["b", "a + a", "ab", "ba"])
def test_a_fault_needs_exactly_one_place(source: str) -> None:
    with pytest.raises(StaleFaultError, match="expected once"):
        planted(source, [plus_one("one", "a")])

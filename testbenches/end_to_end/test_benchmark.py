"""What scripts/benchmark makes of its times. The times themselves are not tested."""

import re

import pytest

from testbenches.benchmarks.__main__ import SECTIONS, parse_arguments
from testbenches.benchmarks.report import PAGE, Ratio, table_of_ratios, with_table


def test_the_page_has_a_table_for_each_section_and_no_other():
    found = re.findall(r"<!-- measured: (\S+) -->\n\|", PAGE.read_text())
    assert sorted(found) == sorted([*SECTIONS, "ratios"])


def test_a_ratio_stands_beside_its_target_and_replaces_the_old_table():
    ratios = [
        Ratio("speed", [1.699, 1234.5], at_least=1.7),
        Ratio("cost", [2.51, 0.25], at_most=2.5),
        Ratio("plain", [42, 42.06]),
    ]
    page = "<!-- measured: a -->\nold\n<!-- end -->\n<!-- measured: b -->\nkept\n<!-- end -->"
    assert with_table(page, "a", table_of_ratios(ratios).table()) == page.replace(
        "old\n",
        "| Ratio | Target | One core | Two cores |\n|---|--:|--:|--:|\n"
        "| speed | at least 1.7 | 1.70, missed | 1,234 |\n"
        "| cost | at most 2.5 | 2.51, missed | 0.250 |\n"
        "| plain | none | 42.0 | 42.1 |\n",
    )


@pytest.mark.parametrize(
    ("words", "sections"),
    [
        ("rtl release rtl", "release rtl"),
        ("ratios build --no-peer --no-build", "release kernel tracing timing-only rtl"),
        ("", "release peer kernel tracing timing-only rtl shipped sweep large python growth"),
    ],
)
def test_sections_are_chosen_by_name(words, sections):
    assert parse_arguments(words.split()).sections == sections.split()

"""The tables that are generated from declarations."""

from pathlib import Path

import pytest

from ..doc_tables import BLOCK, DOCS, glossary, refreshed, settings

PAGES = sorted(DOCS.rglob("*.md"))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_table_is_stale(page: Path) -> None:
    assert page.read_text() == refreshed(page), "scripts/docs refreshes it"


def test_every_parameter_and_counter_is_on_some_page() -> None:
    blocks = [block for page in PAGES for block in BLOCK.finditer(page.read_text())]
    text = "".join(block[0] for block in blocks)
    assert [key for key in settings() if f"`{key}`" not in text] == ["dram.preset"]
    shown = {name for block in blocks if block[2] == "counters" for name in block[3].split()}
    counting = {part.split()[0] for part in glossary().split("\n## ") if "| Counter |" in part}
    assert counting - shown == {"pools"}  # It counts what the scratchpad does.


def test_a_stale_table_is_noticed(tmp_path: Path) -> None:
    page = tmp_path / "page.md"
    page.write_text(
        "Kept.\n<!-- parameters clock -->\n| `clock.mhz` | 999 |\n<!-- end -->\nKept.\n"
    )
    lines = refreshed(page).splitlines()
    assert lines[0] == lines[-1] == "Kept." and "999" not in "".join(lines)
    assert lines[4].startswith("| `clock.mhz` | 1000 | 1 to 100000 MHz | Core clock")

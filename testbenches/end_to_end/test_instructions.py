"""What is generated from the table of the instructions' fields."""

import pytest


@pytest.mark.parametrize(
    ("file", "flags"),
    [("docs/reference/instructions.md", []), ("rtl/instructions_pkg.sv", ["--systemverilog"])],
)
def test_a_generated_file_is_not_stale(lacuna, file, flags):
    generated = lacuna("instructions", *flags).stdout
    assert generated == (lacuna.root / file).read_text(), "scripts/instructions rewrites it"

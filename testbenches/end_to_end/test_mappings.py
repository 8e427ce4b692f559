"""Switching passes off, and saving and forcing a mapping."""

import numpy as np
import pytest
from building import mappings, op, seeded

PASSES = ("canonicalise", "dead_work", "fuse", "layout", "schedule", "allocate")


@pytest.fixture
def block(lacuna):
    """It has work for every pass."""
    tensors = {
        "x": seeded(96, 64, role="input"),
        "w1": seeded(256, 64, dtype="bf16", prune="0.5 channels"),
        "w2": seeded(64, 256, dtype="bf16", sparsity=0.7),
        "w3": seeded(64, 64, dtype="bf16"),
    }
    ops = [
        op("linear", "up", input="x", weight="w1"),
        op("gelu", "gelu", input="up"),
        op("linear", "down", input="gelu", weight="w2"),
        op("linear", "side", input="x", weight="w3"),
        op("add", "sum", a="down", b="side"),
        op("reshape", "heads", input="sum", shape=[96, 2, 32]),
        op("layernorm", "y", input="heads"),
    ]
    return lacuna.workload(tensors, ops)


@pytest.mark.parametrize("name", PASSES)
def test_each_pass_saves_cycles_and_changes_no_bit(lacuna, block, name):
    best = lacuna.run(block)
    without = lacuna.run(block, settings={f"compiler.{name}": "false"})
    np.testing.assert_array_equal(best.output("y"), without.output("y"))
    if unit := {"canonicalise": "vector", "layout": "dma"}.get(name):  # Off the critical path here.
        assert best.busy(unit) < without.busy(unit)
    else:
        assert best.stats["cycles"] < without.stats["cycles"]
    assert len(best.stats["layers"]) == 7


def test_ideal_memory_gets_the_same_program(lacuna, block):
    for ideal in ("true", "false"):
        lacuna.run(block, "--dump-passes", ideal, settings={"memory.ideal": ideal})
    dumps = sorted(path.name for path in (lacuna.folder / "true").iterdir())
    assert (dumps[0], dumps[-1], len(dumps)) == ("0_translate.txt", "9_emit.txt", 10)
    programs = [(lacuna.folder / ideal / "9_emit.txt").read_text() for ideal in ("true", "false")]
    assert programs[0] == programs[1]
    assert "multiply" in programs[0]


def choices(run):
    kept = ("runs_as", "loop_order", "tile", "stays", "fused_with")
    return {name: [each.get(key) for key in kept] for name, each in mappings(run).items()}


def test_a_saved_mapping_holds_on_other_hardware(lacuna, block):
    small = lacuna.run(block, "--save-mapping", "m.yaml", settings={"scratchpad.kib": 32})
    again = lacuna.run(block, "--mapping", "m.yaml", settings={"scratchpad.kib": 32})
    assert again.stats["cycles"] == small.stats["cycles"]
    assert choices(lacuna.run(block, "--mapping", "m.yaml")) == choices(small)
    assert choices(lacuna.run(block)) != choices(small)


def test_a_saved_mapping_repeats_a_run_that_keeps_a_given_tensor_on_chip(lacuna):
    """The result of a view of it is `dram`, which was no choice."""
    tensors = {"x": seeded(64, 64, role="input")}
    ops = [op("slice", "part", input="x", start=1), op("exp", "y", input="part")]
    workload = lacuna.workload(tensors, [*ops, op("abs", "z", input="x")])
    free = lacuna.run(workload, "--save-mapping", "m.yaml")
    assert mappings(free)["part"]["result"] == "dram"
    assert lacuna.run(workload, "--mapping", "m.yaml").stats["units"] == free.stats["units"]


def test_an_edited_mapping_is_followed(lacuna, block):
    names = ["up", "gelu", "down", "side", "sum", "heads", "y"]
    entries = dict.fromkeys(names, "") | {
        "down": ", tile: {rows: 24, positions: 64}, stays: nothing",
        "gelu": ", result: dram",
    }
    text = "".join(f"  - {{name: {name}{more}}}\n" for name, more in entries.items())
    (lacuna.folder / "m.yaml").write_text("layers:\n" + text)
    found = mappings(lacuna.run(block, "--mapping", "m.yaml"))
    assert found["down"]["tile"] == {"rows": 24, "outputs": 32, "positions": 64, "panel": 1}
    assert found["gelu"]["spilled_bytes"] == 96 * 128 * 2
    assert found["sum"]["fused_with"] == []


@pytest.mark.parametrize(
    ("old", "new", "settings", "message"),
    [
        ('"gelu"', '"other"', {}, "which is layer 1 of the workload"),
        ("version: 1", "version: 2", {}, "version"),
        ("panel", "pannel", {}, "pannel"),
        ("", "", {"mac.accumulator_rows": 8}, "mac.accumulator_rows is 8"),
        ("", "", {"scratchpad.kib": 4}, "change the mapping"),
    ],
)
def test_a_mapping_that_cannot_hold_is_refused(lacuna, block, old, new, settings, message):
    lacuna("run", block, "--save-mapping", "m.yaml", "--dry-run")
    path = lacuna.folder / "m.yaml"
    path.write_text(path.read_text().replace(old, new))
    assert message in lacuna.run(block, "--mapping", path, settings=settings, code=2).stderr

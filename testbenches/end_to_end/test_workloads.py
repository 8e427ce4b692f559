"""Workload files through the command."""

import re

import numpy as np
import pytest


def test_the_demo_uses_every_merge_mode_and_gives_probabilities(lacuna):
    result = lacuna.run(None, monitor=False)
    assert result.stats["cycles"] < 1_000_000
    assert "0 cycles ran wholly beside others" in result.stdout
    for tiles in ["tiles_mode1", "tiles_mode2", "tiles_mode4", "tiles_mode8"]:
        assert result.counter("mac", tiles) > 0, tiles
    low, high = np.quantile(result.output("probability"), [0.1, 0.9])
    assert 0.01 < low < high - 0.1 < 0.89


def test_the_examples_in_the_docs_run(lacuna, tmp_path):
    pages = [lacuna.root / "docs/reference" / page for page in ("workloads.md", "scale-sim.md")]
    text = "".join(page.read_text() for page in pages)
    # test_manual.py runs those that begin with their file's name.
    examples = re.findall(r"```(yaml|csv)\n(?!#)(.*?)```", text, re.DOTALL)
    assert len(examples) == 6
    for extension, example in examples:
        (tmp_path / f"example.{extension}").write_text(example)
        assert lacuna.run(f"example.{extension}").stats["check"]["passed"]


def test_the_seed_decides_the_values(lacuna):
    workload = lacuna.workload({"x": {"shape": [64]}}, [], ["x"])
    first, again, other = (lacuna.run(workload, "--seed", seed).output("x") for seed in [1, 1, 2])
    np.testing.assert_array_equal(first, again)
    assert (first != other).all()


def test_operators_may_come_in_any_order_and_take_numbers(lacuna, rng):
    x = rng.integers(-9, 9, (3, 5), "i4")
    ops = [
        {"op": "sub", "a": 1, "b": "twice", "output": "y"},
        {"op": "mul", "a": "x", "b": 2, "output": "twice"},
    ]
    y = lacuna.run(lacuna.workload({"x": x}, ops, ["y"])).output("y")
    np.testing.assert_array_equal(y, 1 - 2 * x, strict=True)


def test_a_dry_run_makes_no_values(lacuna):
    """They would be too large to hold, though not for this DRAM."""
    tensors = {"x": {"shape": [1, 10**5]}, "w": {"shape": [10**5, 10**5], "prune": 0.5}}
    ops = [{"op": "linear", "input": "x", "weight": "w", "output": "y"}]
    workload = lacuna.workload(tensors, ops)
    flags = ("--dry-run", "--set", "dram.channels=8", "--out", "o")
    result = lacuna("run", workload, *flags, out=lacuna.folder / "o")
    assert result.stats["layers"][0]["dense_macs"] == 10**10


@pytest.mark.parametrize("zeros", [{"sparsity": 0.25}, {"nonzeros": 750}])
def test_a_range_adds_no_zeros_to_those_asked_for(lacuna, zeros):
    x = {"shape": [1000], "dtype": "int8", "range": [-1, 1], **zeros}
    values = lacuna.run(lacuna.workload({"x": x}, [], ["x"])).output("x")
    assert (np.count_nonzero(values), set(values)) == (750, {-1, 0, 1})


def test_listed_values_are_scaled_before_they_take_their_type(lacuna):
    tensors = {
        "x": {"values": [0.25, -1.28, 1.27], "dtype": "int8", "scale": 100},
        "y": {"shape": [3], "step": 0.5, "dtype": "int32", "scale": 4},
    }
    result = lacuna.run(lacuna.workload(tensors, [], ["x", "y"]))
    assert [*result.output("x"), *result.output("y")] == [25, -128, 127, 0, 2, 4]
    assert "warning" not in result.stderr


def test_integers_that_saturate_are_counted_in_a_warning(lacuna):
    tensors = {"x": {"file": np.uint8([127, 128, 255]), "dtype": "int8"}, "y": np.int64([2**31, 1])}
    ops = [{"op": "relu", "input": name, "output": 2 * name} for name in tensors]
    warnings = lacuna.run(lacuna.workload(tensors, ops, exact_integers=False)).stderr
    assert "2 of 3 values are beyond int8" in warnings
    assert "1 of 2 values are beyond int32" in warnings

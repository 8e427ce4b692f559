"""Products whose rows stay in the scratchpad a slice of the reduction at a time."""

import numpy as np
import pytest
import yaml

from testbenches.command import dram_bytes

LINEAR = {"op": "linear", "input": "x", "weight": "w", "output": "y"}


def forced(lacuna, ops, **fields):
    tile = {"rows": 16, "outputs": 32, "positions": 64, "panel": 2, "slices": 3}
    layers = [{"name": op["output"], "runs_in": 0} for op in ops]
    layers[0] |= {"tile": tile, "stays": "rows", **fields}
    path = lacuna.folder / "mapping.yaml"
    path.write_text(yaml.safe_dump({"version": 1, "layers": layers}))
    return path


def test_long_rows_no_longer_make_the_weights_come_twice(lacuna):
    tensors = {
        "x": {"shape": [64, 2048], "dtype": "bf16", "role": "input"},
        "w": {"shape": [256, 2048], "dtype": "bf16"},
    }
    workload = lacuna.workload(tensors, [LINEAR])

    def ratio(**settings):
        stats = lacuna.run(workload, settings={"scratchpad.kib": 256, **settings}).stats
        return (dram_bytes(stats)) / stats["least_dram_bytes"]

    assert ratio() < 1.15
    assert ratio(**{"mac.residual_words": 0}) > 1.5


@pytest.mark.parametrize("residual", [None, (40, 100), (100,)])
@pytest.mark.parametrize("is_sorted", [False, True])
def test_the_slices_add_up(lacuna, rng, residual, is_sorted):
    x = rng.integers(-8, 8, (40, 500)).astype(np.float32)
    w = rng.integers(-8, 8, (100, 500)).astype(np.float32)
    w[rng.random(w.shape) < np.tile([0.2, 0.97], 50)[:, None]] = 0
    w[:, 192:384] = 0  # A whole slice.
    tensors, ops, expected = {"x": x, "w": w}, [LINEAR], x @ w.T
    if residual:
        tensors["r"] = rng.integers(-99, 99, residual).astype(np.float32)
        ops = [LINEAR, {"op": "add", "a": "y", "b": "r", "output": "z"}]
        expected += tensors["r"]
    mapping = forced(lacuna, ops, sorted=is_sorted)
    result = lacuna.run(lacuna.workload(tensors, ops), "--mapping", mapping)
    np.testing.assert_array_equal(result.output(ops[-1]["output"]), expected)
    chosen = result.stats["layers"][0]["mapping"]
    assert (chosen["tile"]["slices"], chosen["sorted"]) == (3, is_sorted)
    assert result.counter("mac", "dense_macs") == 40 * 100 * 500


def test_a_product_with_a_scale_cannot_be_sliced(lacuna):
    ops = [LINEAR | {"scale": 2}]
    workload = lacuna.workload({"x": {"shape": [40, 500]}, "w": {"shape": [100, 500]}}, ops)
    assert "3 slices" in lacuna.run(workload, "--mapping", forced(lacuna, ops), code=2).stderr

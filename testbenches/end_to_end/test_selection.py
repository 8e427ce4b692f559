"""argmax and topk, and the look-ups that their results steer."""

import numpy as np
import pytest


def topk(k, **fields):
    return [
        {"op": "topk", "input": "x", "k": k, "gives": gives, "output": gives, **fields}
        for gives in ("values", "indices")
    ]


@pytest.mark.parametrize("largest", [True, False])
@pytest.mark.parametrize(("shape", "kib"), [((3, 7, 20), 2048), ((2, 900), 8)])
def test_ties_go_to_the_first(lacuna, rng, shape, kib, largest):
    x = rng.integers(-6, 6, shape).astype(np.int32) + 2**30
    ops = [*topk(5, largest=largest), {"op": "argmax", "input": "x", "output": "best"}]
    workload = lacuna.workload({"x": x}, ops, ["values", "indices", "best"])
    result = lacuna.run(workload, settings={"scratchpad.kib": kib})
    order = np.argsort(-x if largest else x, kind="stable")[..., :5]
    np.testing.assert_array_equal(result.output("indices"), order)
    np.testing.assert_array_equal(result.output("values"), np.take_along_axis(x, order, -1))
    np.testing.assert_array_equal(result.output("best"), x.argmax(-1))


def test_nan_comes_first_and_infinities_keep_their_places(lacuna):
    x = np.array([-np.inf, 1e-45, np.nan, np.inf, -0.0, 0.0, np.nan, -np.inf, 3e38], np.float32)
    result = lacuna.run(lacuna.workload({"x": x}, topk(9), ["values", "indices"]))
    assert result.output("indices").tolist() == [2, 6, 3, 8, 1, 4, 5, 0, 7]
    np.testing.assert_array_equal(result.output("values"), x[result.output("indices")])


@pytest.mark.parametrize("op", ["embedding", "embedding_bag"])
def test_the_model_fetches_the_row_that_it_chose(lacuna, rng, op):
    table = rng.normal(size=(300, 64)).astype(np.float32)
    x = rng.normal(size=(4, 1, 300)).astype(np.float32)
    ops = [
        {"op": "argmax", "input": "x", "output": "token"},
        {"op": op, "table": "table", "indices": "token", "output": "y"},
    ]
    result = lacuna.run(lacuna.workload({"table": table, "x": {"file": x, "role": "input"}}, ops))
    np.testing.assert_array_equal(result.output("y").reshape(4, 64), table[x.argmax(-1).ravel()])
    assert 4 * 256 <= result.stats["layers"][1]["dram_read_bytes"] < 5 * 256


@pytest.mark.parametrize("kib", [2048, 4])
def test_a_table_keeps_its_type_and_its_axes(lacuna, rng, kib):
    table = rng.integers(-128, 127, (20, 3, 101)).astype(np.int8)
    indices = rng.integers(0, 20, (2, 45))
    ops = [{"op": "embedding", "table": "table", "indices": "indices", "output": "y"}]
    workload = lacuna.workload({"table": table, "indices": indices}, ops)
    found = lacuna.run(workload, settings={"scratchpad.kib": kib}).output("y")
    assert found.dtype == np.int8
    np.testing.assert_array_equal(found, table[indices])


@pytest.mark.parametrize("op", ["embedding", "embedding_bag"])
@pytest.mark.parametrize("index", [-1, 10])
def test_a_computed_index_out_of_range_is_a_fault(lacuna, op, index):
    tensors = {"table": {"shape": [10, 4]}, "i": np.array([[3, index - 1]], np.int32)}
    ops = [
        {"op": "add", "a": "i", "b": 1, "output": "next"},
        {"op": op, "table": "table", "indices": "next", "output": "y"},
    ]
    result = lacuna("run", lacuna.workload(tensors, ops), "--out", "out", code=3)
    assert "index" in result.stderr
    assert f" {index}," in result.stderr

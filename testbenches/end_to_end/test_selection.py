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


def mixture(lacuna, rng, routes, shared=True, sparsity=0.0, **settings):
    """Runs one product over 4 experts of 96 x 256. Returns its layer and the sequencer's skips."""
    x = rng.integers(-8, 8, (*routes.shape[: 1 if shared else 2], 256)).astype(np.float32)
    weights = rng.integers(1, 9, (4, 96, 256)).astype(np.float32)
    weights[rng.random(weights.shape) < sparsity * np.arange(4)[:, None, None] / 3] = 0
    tensors = {f"w{index}": weight for index, weight in enumerate(weights)}
    op = {"op": "expert_linear", "input": "x", "weights": list(tensors), "experts": "routes"}
    tensors |= {"x": {"file": x, "role": "input"}, "routes": {"file": routes, "role": "input"}}
    result = lacuna.run(lacuna.workload(tensors, [op | {"output": "y"}]), settings=settings)
    expected = np.einsum("tk,tjnk->tjn" if shared else "tjk,tjnk->tjn", x, weights[routes])
    np.testing.assert_array_equal(result.output("y"), expected)
    return result


def random_routes(rng, tokens, among=4):
    return np.argsort(rng.random((tokens, among)))[:, :2].astype(np.int32)


EXPERT_BYTES = 96 * 256 * 2


def test_a_token_reads_only_its_experts_under_one_program(lacuna, rng):
    results = [mixture(lacuna, rng, np.array([pair], np.int32)) for pair in ([3, 0], [1, 2])]
    for result in results:
        assert 2 * EXPERT_BYTES < result.stats["dram_read_bytes"] < 2.1 * EXPERT_BYTES
        assert result.stats["least_dram_bytes"] > 2 * EXPERT_BYTES
        assert result.counter("sequencer", "skipped") > 0
    assert len({result.counter("sequencer", "instructions") for result in results}) == 1


@pytest.mark.parametrize("among", [4, 3])
def test_a_prompt_reads_each_chosen_expert_once_and_multiplies_no_other_row(lacuna, rng, among):
    result = mixture(lacuna, rng, random_routes(rng, 100, among))
    weight_bytes = result.stats["dram_read_bytes"] - 100 * 256 * 4
    assert among * EXPERT_BYTES < weight_bytes < (among + 0.2) * EXPERT_BYTES
    assert result.counter("mac", "dense_macs") == 100 * 2 * 96 * 256
    assert result.stats["effectual_macs"] <= 100 * 2 * 96 * 256


@pytest.mark.parametrize("shared", [True, False])
@pytest.mark.parametrize("kib", [2048, 16])
def test_experts_of_unlike_sparsity_in_many_chunks(lacuna, rng, shared, kib):
    settings = {"scratchpad.kib": kib, "mac.accumulator_rows": 16}
    mixture(lacuna, rng, random_routes(rng, 70), shared, sparsity=0.95, **settings)


def test_two_products_side_by_side_do_not_break_into_each_others_sums(lacuna, rng):
    tensors = {"x": {"shape": [40, 512], "dtype": "bf16"}, "routes": random_routes(rng, 40)}
    tensors |= {f"w{index}": {"shape": [64, 512], "dtype": "bf16"} for index in range(4)}
    op = {"op": "expert_linear", "input": "x", "weights": list(tensors)[2:], "experts": "routes"}
    workload = lacuna.workload(tensors, [op | {"output": name} for name in "ab"], ["a", "b"])
    steps = "tile: {rows: 40, positions: 64}, stays: nothing"
    mapping = lacuna.folder / "mapping.yaml"
    mapping.write_text(f"version: 1\nlayers: [{{name: a, {steps}}}, {{name: b, {steps}}}]\n")
    assert lacuna.run(workload, "--mapping", mapping).stats["check"]["passed"]


@pytest.mark.parametrize(
    ("routes", "message"),
    [([[0, 2]], "the index 2, which is out of range"), ([[1, 1]], "have to differ")],
)
def test_routes_that_cannot_be_followed_are_a_fault(lacuna, routes, message):
    tensors = {"x": {"shape": [1, 8]}, "w": {"shape": [4, 8]}, "i": np.array(routes, np.int32)}
    ops = [
        {"op": "relu", "input": "i", "output": "routes"},
        {"op": "expert_linear", "input": "x", "weights": ["w", "w"], "experts": "routes"},
    ]
    ops[1]["output"] = "y"
    assert message in lacuna("run", lacuna.workload(tensors, ops), "--out", "out", code=3).stderr

"""Products with scales for each output and with zero points, against NumPy."""

import numpy as np
import pytest

LINEAR = {"op": "linear", "input": "x", "weight": "w", "output": "y"}
MACHINES = {
    "default": {},
    "dense": {"mac.max_merge": 1, "mac.residual_words": 0, "scratchpad.kib": 16},
    "ring": {"mac.borrowing": True, "mac.fill": "full", "mac.outputs": 7, "compiler.permute": True},
    "pairs": {"mac.int8_rate": 2, "mac.gating": True, "mac.skip_rows": 1},
}


def codes(rng, shape, dtype):
    limits = np.iinfo(dtype)
    return rng.integers(limits.min, limits.max + 1, shape).astype(dtype)


def pruned(rng, shape, dtype, zeros):
    """Outputs of very different densities, whose other weights stand for 0."""
    kept = rng.random(shape) < rng.choice([0.02, 0.05, 0.4], (shape[0], *[1] * (len(shape) - 1)))
    return np.where(kept, codes(rng, shape, dtype), zeros)


def requantised(sums, scales, zero, dtype):
    limits = np.iinfo(dtype)
    return np.clip(np.rint(sums * scales.astype(float)) + zero, limits.min, limits.max)


@pytest.mark.parametrize("machine", MACHINES)
@pytest.mark.parametrize(
    ("rows", "weights"),
    [("uint8", "int8"), ("uint8", "uint8"), ("int8", "uint8"), ("int8", "int8")],
)
def test_a_pruned_layer_is_exact_and_merges(lacuna, rng, machine, rows, weights):
    zeros = codes(rng, 100, weights)
    x, w = codes(rng, (40, 512), rows), pruned(rng, (100, 512), weights, zeros[:, None])
    bias = rng.integers(-9999, 9999, 100, dtype=np.int32)
    scales = rng.uniform(1e-4, 2e-3, 100).astype(np.float32)
    fields = {"bias": "b", "scales": "s", "weight_zero_point": "z", "dtype": rows}
    layer = LINEAR | fields | {"input_zero_point": 77, "output_zero_point": 31}
    workload = lacuna.workload({"x": x, "w": w, "b": bias, "s": scales, "z": zeros}, [layer])
    result = lacuna.run(workload, settings=MACHINES[machine])

    centred = w.astype(int) - zeros[:, None]
    sums = (x.astype(int) - 77) @ centred.T + bias
    assert result.output("y").dtype == rows
    np.testing.assert_array_equal(result.output("y"), requantised(sums, scales, 31, rows))
    assert result.counter("mac", "effectual_macs") == 40 * np.count_nonzero(centred)
    merged = sum(result.counter("mac", f"tiles_mode{mode}") for mode in (2, 4, 8))
    assert (merged > 0) == (machine != "dense")


@pytest.mark.parametrize(("rows", "weights"), [("uint8", "int8"), ("int8", "uint8")])
def test_uint8_without_a_zero_point_keeps_its_fractions(lacuna, rng, rows, weights):
    x, w = codes(rng, (4, 8), rows), codes(rng, (4, 8), weights)
    result = lacuna.run(lacuna.workload({"x": x, "w": w}, [LINEAR | {"scale": 2**-10}]))
    assert result.output("y").dtype == np.float32
    np.testing.assert_array_equal(result.output("y"), x.astype(int) @ w.astype(int).T / 1024)


def test_scales_and_zero_points_are_read_from_memory(lacuna, rng):
    w, zeros = codes(rng, (64, 64), "int8"), np.arange(1, 65, dtype=np.int8)
    tensors = {"x": codes(rng, (8, 64), "int8"), "w": {"file": w, "role": "input"}}
    tensors |= {"s": np.ones(64, np.float32), "z": zeros}
    fields = {"scales": "s", "weight_zero_point": "z", "input_zero_point": 3}
    plain, scaled = (lacuna.run(lacuna.workload(tensors, [LINEAR | more])) for more in ({}, fields))
    more_bytes = scaled.counter("dma", "load_bytes") - plain.counter("dma", "load_bytes")
    assert more_bytes == 4 * 64 + 64 + 1
    reads = [run.stats["memory"]["scratchpad"]["read_bytes"] for run in (plain, scaled)]
    assert reads[1] - reads[0] == 4 * 64 + 64 + 2
    assert scaled.counter("mac", "fp64_multiplies") == 8 * 64
    assert scaled.counter("mac", "zero_point_adds") == 9 * np.count_nonzero(w != zeros[:, None])


def test_a_product_without_tiles_reads_no_zero_point(lacuna):
    tensors = {"x": np.ones((9, 4), np.int8), "w": np.zeros((2, 4), np.int8)}
    stats = lacuna.run(lacuna.workload(tensors, [LINEAR | {"input_zero_point": 3}])).stats
    assert (stats["dram_read_bytes"], stats["least_dram_bytes"]) == (0, 9 * 2 * 4)


def test_the_zero_point_is_added_after_rounding(lacuna):
    tensors = {"x": np.array([[1], [3], [-1], [-99]], np.int8), "w": np.ones((1, 1), np.int8)}
    layer = LINEAR | {"scale": 0.5, "output_zero_point": 1, "dtype": "uint8"}
    assert lacuna.run(lacuna.workload(tensors, [layer])).output("y").tolist() == [
        [1],
        [3],
        [1],
        [0],
    ]
    rectified = layer | {"relu": True, "output_zero_point": 254}
    found = lacuna.run(lacuna.workload(tensors, [rectified])).output("y")
    assert found.tolist() == [[254], [255], [254], [254]]


@pytest.mark.parametrize("machine", ["default", "pairs"])
@pytest.mark.parametrize("groups", [1, 4])
def test_padding_stands_for_zero(lacuna, rng, groups, machine):
    x, w = codes(rng, (2, 4, 7, 6), "uint8"), codes(rng, (8, 4 // groups, 3, 3), "int8")
    layer = LINEAR | {"op": "conv2d", "padding": 2, "groups": groups, "input_zero_point": 200}
    result = lacuna.run(lacuna.workload({"x": x, "w": w}, [layer]), settings=MACHINES[machine])
    padded = np.pad(x.astype(int) - 200, [(0, 0), (0, 0), (2, 2), (2, 2)])
    windows = np.lib.stride_tricks.sliding_window_view(padded, (3, 3), (2, 3))
    sums = np.einsum(
        "bgchwrs,gncrs->bgnhw",
        windows.reshape(2, groups, -1, 9, 8, 3, 3),
        w.reshape(groups, 8 // groups, -1, 3, 3).astype(int),
    )
    np.testing.assert_array_equal(result.output("y"), sums.reshape(2, 8, 9, 8))


def test_all_may_be_known_only_at_run_time(lacuna, rng):
    a, b = codes(rng, (3, 20, 50), "uint8"), codes(rng, (3, 50, 40), "int8")
    given = {"a": a, "b": b, "za": np.array([9], np.uint8), "zb": codes(rng, 40, "int8")}
    given["half"] = rng.random(40, np.float32)
    ops = [
        {"op": "mul", "a": "half", "b": 2, "output": "s"},
        {"op": "matmul", "a": "a", "b": "b", "a_zero_point": "za", "b_zero_point": "zb"}
        | {"scales": "s", "dtype": "fp32", "output": "y"},
    ]
    tensors = {name: {"file": array, "role": "input"} for name, array in given.items()}
    sums = (a.astype(int) - 9) @ (b.astype(int) - given["zb"])
    expected = (sums * (2.0 * given["half"].astype(float))).astype(np.float32)
    np.testing.assert_array_equal(lacuna.run(lacuna.workload(tensors, ops)).output("y"), expected)


def test_an_activation_at_its_zero_point_is_gated_and_skipped(lacuna, rng):
    x = np.full((16, 128), 99, np.uint8)
    x[0, 0] = 0
    tensors = {"x": {"file": x, "role": "input"}, "w": np.ones((32, 128), np.int8)}
    workload = lacuna.workload(tensors, [LINEAR | {"input_zero_point": 99}])
    result = lacuna.run(workload, settings={"mac.gating": True, "mac.skip_rows": 1})
    assert result.counter("mac", "int8_multiplies") == 32
    assert result.counter("mac", "skipped_rows") == 2 * 16


def test_floats_have_scales_and_a_zero_point_too(lacuna, rng):
    x, w = (rng.integers(-9, 9, shape).astype(np.float32) for shape in ((5, 40), (50, 40)))
    scales = np.exp2(rng.integers(-4, 0, 50)).astype(np.float32)
    layer = LINEAR | {"scales": "s", "dtype": "int8", "output_zero_point": -7}
    result = lacuna.run(lacuna.workload({"x": x, "w": w, "s": scales}, [layer]))
    np.testing.assert_array_equal(result.output("y"), requantised(x @ w.T, scales, -7, "int8"))


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"input_zero_point": 128}, "from -128 to 127"),
        ({"weight_zero_point": "large"}, "integers from -128 to 127"),
        ({"weight_zero_point": "s"}, "integers from -128 to 127"),
        ({"input_zero_point": "s"}, "the shape [1]"),
        ({"weight_zero_point": "given"}, "has to know the zero point"),
        ({"input_zero_point": "given", "padding": 1}, "has to be a constant"),
        ({"input": "floats", "input_zero_point": 1}, "needs a product of integers"),
        ({"output_zero_point": 1}, "the result is int32"),
        ({"output_zero_point": -1, "dtype": "uint8"}, "from 0 to 255"),
        ({"scales": "s", "scale": 2}, "both 'scale' and 'scales'"),
    ],
)
def test_bad_uses_are_refused(lacuna, fields, message):
    tensors = {
        "x": {"shape": [1, 2, 3, 3], "dtype": "int8"},
        "floats": {"shape": [1, 2, 3, 3]},
        "w": {"shape": [4, 2, 1, 1], "dtype": "int8"},
        "s": {"shape": [4]},
        "large": {"values": [0, 1, 2, 300]},
        "given": {"shape": [1], "dtype": "int8", "role": "input"},
    }
    workload = lacuna.workload(tensors, [LINEAR | {"op": "conv2d"} | fields])
    assert message in lacuna.run(workload, code=2).stderr


def two_of_four(values):
    """Along the rows. Of equal magnitudes the earlier stays."""
    groups = values.reshape(-1, 4).copy()
    np.put_along_axis(groups, np.argsort(-np.abs(groups), kind="stable")[:, 2:], 0, axis=1)
    return groups.reshape(values.shape)


@pytest.mark.parametrize("by_flag", [False, True])
@pytest.mark.parametrize("op", ["linear", "matmul"])
@pytest.mark.parametrize("dtype", ["uint8", "int8"])
def test_pruning_goes_by_the_values_that_codes_stand_for(lacuna, rng, dtype, op, by_flag):
    x, w, zeros = codes(rng, (4, 64), "int8"), codes(rng, (6, 64), dtype), codes(rng, 6, dtype)
    if op == "linear":
        layer, weight, rule = LINEAR | {"weight_zero_point": "z"}, w, "2:4"
    else:
        layer = {"op": op, "a": "x", "b": "w", "b_zero_point": "z", "output": "y"}
        weight, rule = w.T, "2:4 transposed"
    entry = {"file": weight} | ({} if by_flag else {"prune": rule})
    workload = lacuna.workload({"x": x, "w": entry, "z": zeros}, [layer])
    result = lacuna.run(workload, *(["--sparsity", "2:4"] if by_flag else []))
    kept = two_of_four(w.astype(int) - zeros[:, None])
    np.testing.assert_array_equal(result.output("y"), x.astype(int) @ kept.T)
    assert result.counter("mac", "effectual_macs") == 4 * np.count_nonzero(kept)


def test_seeded_zeros_are_the_zero_point(lacuna):
    seeded = {"shape": [8, 50], "dtype": "uint8", "range": [1, 99], "sparsity": 0.9}
    layer = LINEAR | {"input_zero_point": 100, "weight_zero_point": 200}
    tensors = {"x": seeded | {"role": "input"}, "w": seeded}
    result = lacuna.run(lacuna.workload(tensors, [layer], ["x", "w", "y"]))
    assert np.count_nonzero(result.output("x") == 100) == 360
    assert np.count_nonzero(result.output("w") == 200) == 360
    assert result.counter("mac", "effectual_macs") == 8 * 40


def test_zeros_under_two_zero_points_get_a_warning(lacuna):
    seeded = {"shape": [2, 8], "dtype": "uint8"}
    layers = [LINEAR | {"weight_zero_point": zero, "output": f"y{zero}"} for zero in (1, 2)]
    result = lacuna.run(lacuna.workload({"x": seeded, "w": seeded | {"prune": 0.5}}, layers))
    assert "tensors.w: its zeros are codes of 0, which need not stand for 0" in result.stderr

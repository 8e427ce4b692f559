"""What `quantize` and `dequantize` stand for."""

import ml_dtypes
import numpy as np
import pytest

RANGES = {"int4": (-8, 7), "uint4": (0, 15), "int8": (-128, 127), "uint8": (0, 255)}


def values_of(lacuna, entry):
    return lacuna.run(lacuna.workload({"w": entry}, [], ["w"])).output("w")


def up_to_bf16(scales):
    nearest = scales.astype(np.float32).astype(ml_dtypes.bfloat16)
    above = (nearest.view(np.uint16) + 1).view(ml_dtypes.bfloat16)
    return np.where(nearest.astype(float) < scales, above, nearest).astype(np.float32)


def quantised(rows, dtype, zero_point, narrow_scales):
    """Each row is a group."""
    low, high = RANGES[dtype]
    least = np.minimum(rows.min(1, keepdims=True), 0)
    most = np.maximum(rows.max(1, keepdims=True), 0).astype(float)
    scale = (most - least) / (high - low) if zero_point else np.maximum(most, -least) / high
    scale = up_to_bf16(scale) if narrow_scales else scale.astype(np.float32)
    zero = np.rint(low - least / scale) if zero_point else 0
    return ((np.clip(np.rint(rows / scale) + zero, low, high) - zero) * scale).astype(np.float32)


@pytest.mark.parametrize("group", [16, "channel", "tensor"])
@pytest.mark.parametrize(
    ("dtype", "zero_point"), [("int4", False), ("int4", True), ("uint4", True), ("int8", False)]
)
def test_integers_equal_numpys(lacuna, rng, dtype, zero_point, group):
    w = (rng.standard_normal((9, 48)) + 0.5).astype(np.float32)
    how = {"dtype": dtype, "group": group, "zero_point": zero_point}
    rows = w.reshape(-1, {"channel": 48, "tensor": w.size}.get(group, group))
    expected = quantised(rows, dtype, zero_point, group == 16).reshape(w.shape)
    np.testing.assert_array_equal(values_of(lacuna, {"file": w, "quantize": how}), expected)


@pytest.mark.parametrize(
    ("dtype", "kind"), [("fp8_e4m3", ml_dtypes.float8_e4m3fn), ("fp8_e5m2", ml_dtypes.float8_e5m2)]
)
def test_fp8_brings_each_channel_to_its_largest_code(lacuna, rng, dtype, kind):
    w = rng.standard_normal((9, 48)).astype(np.float32)
    scale = np.abs(w).max(1, keepdims=True) / np.float32(ml_dtypes.finfo(kind).max)
    expected = (w / scale).astype(kind).astype(np.float32) * scale
    np.testing.assert_array_equal(values_of(lacuna, {"file": w, "quantize": dtype}), expected)


def test_groups_follow_the_order_of_the_reduction(lacuna, rng):
    how = {"dtype": "int4", "group": 8}
    w = rng.standard_normal((5, 4, 2, 3)).astype(np.float32)
    found = values_of(lacuna, {"file": w, "quantize": how}).transpose(0, 2, 3, 1).reshape(-1, 8)
    expected = quantised(w.transpose(0, 2, 3, 1).reshape(-1, 8), "int4", False, True)
    np.testing.assert_array_equal(found, expected)

    b = rng.standard_normal((16, 5)).astype(np.float32)
    tensors = {"a": {"shape": [1, 16]}, "b": {"file": b, "quantize": how}}
    ops = [{"op": "matmul", "a": "a", "b": "b", "output": "y"}]
    found = lacuna.run(lacuna.workload(tensors, ops, ["y", "b"])).output("b")
    expected = quantised(b.T.reshape(-1, 8), "int4", False, True).reshape(5, 16).T
    np.testing.assert_array_equal(found, expected)


def test_pruning_comes_first_and_zeros_stay(lacuna, rng):
    w = rng.uniform(1, 2, (8, 64)).astype(np.float32) * rng.choice([-1, 1], (8, 64))
    entry = {"file": w, "prune": "2:4"}
    found = values_of(lacuna, entry | {"quantize": {"dtype": "uint4", "group": 10}})
    np.testing.assert_array_equal(found != 0, values_of(lacuna, entry) != 0)


@pytest.mark.parametrize("axis", [0, -1])
def test_given_codes_stand_for_their_difference_times_their_scale(lacuna, rng, axis):
    codes = rng.integers(0, 16, (6, 40), dtype=np.uint8)
    scales = rng.standard_normal((6, 3)).astype(np.float16)
    zeros = rng.integers(0, 16, 6)
    np.save(lacuna.folder / "scales.npy", scales)
    how = {"scale": {"file": "scales.npy"}, "zero_point": zeros.tolist(), "group": 16, "axis": axis}
    entry = {"file": codes.T if axis else codes, "dtype": "uint4", "dequantize": how}
    expected = (codes - zeros[:, None]) * np.repeat(scales.astype(float), 16, axis=1)[:, :40]
    expected = expected.T if axis else expected
    np.testing.assert_array_equal(values_of(lacuna, entry), expected)
    pruned = values_of(lacuna, {"file": expected.astype(np.float32), "prune": 0.5})
    np.testing.assert_array_equal(values_of(lacuna, entry | {"prune": 0.5}), pruned)


CODES = {"dtype": "int4"}


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"quantize": {"dtype": "bf16"}}, "expected int4, uint4, int8, uint8"),
        ({"quantize": {"group": 4}}, "dtype"),
        ({"quantize": {"dtype": "int4", "group": 0}}, "a number of positions, channel or tensor"),
        ({"quantize": {"dtype": "int4", "groups": 4}}, "group"),
        ({"quantize": {"dtype": "mxfp4", "group": 16}}, "an e8m0 scale for each group of 32"),
        ({"quantize": {"dtype": "fp8", "zero_point": True}}, "fp8_e4m3 has no zero points"),
        ({"quantize": {"dtype": "uint4", "zero_point": False}}, "unsigned codes need one"),
        ({"shape": [2, 2, 2], "quantize": {"dtype": "int4", "axis": 1}}, "the first or the last"),
        ({"scale": 1e300, "quantize": "int8"}, "an infinity or a NaN"),
        ({"dequantize": {"scale": 1}}, "found codes of fp32"),
        (CODES | {"dequantize": {"scale": [1, 2, 3]}}, "found 3 values, expected 1, 2 for"),
        (CODES | {"dequantize": {"scale": 1, "zero_point": 8}}, "which int4 does not hold"),
        ({"dtype": "mxfp4", "dequantize": {"scale": 3}}, "expected a power of two"),
        (CODES | {"dequantize": {"scale": 1}, "quantize": "int4"}, "does not apply"),
    ],
)
def test_bad_quantisations_are_refused(lacuna, entry, message):
    workload = lacuna.workload({"w": {"shape": [2, 8]} | entry}, [], ["w"])
    assert message in lacuna.run(workload, code=2).stderr

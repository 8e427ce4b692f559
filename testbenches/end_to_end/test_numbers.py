"""The narrow number formats against ml_dtypes: every code, every tie, files and activations."""

import json
import struct

import ml_dtypes
import numpy as np
import pytest

FLOATS = {
    "fp8_e4m3": ml_dtypes.float8_e4m3fn,
    "fp8_e5m2": ml_dtypes.float8_e5m2,
    "fp16": np.float16,
    "bf16": ml_dtypes.bfloat16,
}
ELEMENTS = {"mxfp8": ml_dtypes.float8_e4m3fn, "mxfp4": ml_dtypes.float4_e2m1fn}
NARROW = {**FLOATS, "uint8": np.uint8}

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def every_code(kind):
    bits = ml_dtypes.finfo(kind).bits
    return np.arange(2**bits, dtype=np.uint16 if bits == 16 else np.uint8).view(kind)


def around_every_tie(kind):
    """Each value, the middle between it and the next, and the fp32 values beside those."""
    values = every_code(kind).astype(np.float64)
    values = np.unique(np.abs(values[np.isfinite(values)]))
    values = np.append(values, 2 * values[-1] - values[-2])
    points = np.concatenate([values, (values[1:] + values[:-1]) / 2]).astype(np.float32)
    points = np.concatenate([points, np.nextafter(points, 0), np.nextafter(points, np.inf)])
    return np.concatenate([points, -points])


def assert_same_values(found, expected):
    expected = expected.astype(np.float32)
    np.testing.assert_array_equal(found.astype(np.float32), expected)
    numbers = ~np.isnan(expected)
    np.testing.assert_array_equal(np.signbit(found)[numbers], np.signbit(expected)[numbers])


@pytest.mark.parametrize("dtype", FLOATS)
def test_the_host_and_the_lanes_decode_every_code(lacuna, dtype):
    codes = every_code(FLOATS[dtype])
    tensors = {"x": {"file": codes, "dtype": dtype, "role": "input"}}
    ops = [{"op": "convert", "input": "x", "dtype": "fp32", "output": "y"}]
    result = lacuna.run(lacuna.workload(tensors, ops, ["x", "y"]))
    assert_same_values(result.output("x"), codes)
    assert_same_values(result.output("y"), codes)
    assert result.stats["dram_read_bytes"] == codes.nbytes


@pytest.mark.parametrize("dtype", FLOATS)
def test_the_host_and_the_lanes_round_as_ml_dtypes_does(lacuna, dtype):
    values = np.append(around_every_tie(FLOATS[dtype]), np.float32([np.inf, -np.inf, np.nan, 1e30]))
    tensors = {"x": values, "host": {"file": values, "dtype": dtype}}
    ops = [{"op": "convert", "input": "x", "dtype": dtype, "output": "lanes"}]
    result = lacuna.run(lacuna.workload(tensors, ops, ["host", "lanes"]), monitor=False)
    expected = values.astype(FLOATS[dtype])
    assert_same_values(result.output("host"), expected)
    assert_same_values(result.output("lanes"), expected)
    assert result.stats["dram_write_bytes"] == expected.nbytes


@pytest.mark.parametrize("dtype", ELEMENTS)
def test_microscaled_elements_round_as_ml_dtypes_does_and_saturate(lacuna, dtype):
    kind = ELEMENTS[dtype]
    largest = float(ml_dtypes.finfo(kind).max)
    values = around_every_tie(kind)
    values = values[np.abs(values) < 2 ** np.ceil(np.log2(largest))]
    blocks = np.stack([values, np.full_like(values, largest)], axis=1)  # So each scale is 1.
    result = lacuna.run(lacuna.workload({"w": {"file": blocks, "dtype": dtype}}, [], ["w"]))
    expected = np.clip(values, -largest, largest).astype(kind).astype(np.float32)
    np.testing.assert_array_equal(result.output("w")[:, 0], expected)
    assert len(np.unique(expected)) == {"mxfp8": 253, "mxfp4": 15}[dtype]


@pytest.mark.parametrize("dtype", ELEMENTS)
def test_blocks_of_32_share_the_scale_of_the_ocp_specification(lacuna, rng, dtype):
    kind = ELEMENTS[dtype]
    largest = float(ml_dtypes.finfo(kind).max)
    blocks = rng.standard_normal((280, 3, 32)) * 2.0 ** np.arange(-155, 125)[:, None, None]
    blocks = blocks.astype(np.float32).astype(np.float64)
    exponents = np.frexp(np.abs(blocks).max(axis=2, keepdims=True))[1] - np.frexp(largest)[1]
    scales = 2.0 ** np.maximum(exponents, -127)
    elements = np.clip(blocks / scales, -largest, largest).astype(np.float32).astype(kind)
    w = {"file": blocks.reshape(280, 96).astype(np.float32), "quantize": {"dtype": dtype}}
    found = lacuna.run(lacuna.workload({"w": w}, [], ["w"])).output("w")
    np.testing.assert_array_equal(found.reshape(blocks.shape), elements.astype(float) * scales)


def save_safetensors(path, arrays):
    header, data = {}, b""
    for name, (kind, array) in arrays.items():
        offsets = [len(data), len(data) + array.nbytes]
        header[name] = {"dtype": kind, "shape": array.shape, "data_offsets": offsets}
        data += array.tobytes()
    text = json.dumps(header).encode()
    path.write_bytes(struct.pack("<Q", len(text)) + text + data)


def test_safetensors_of_narrow_types_keep_every_code(lacuna):
    arrays = {
        "a": ("F8_E4M3", every_code(ml_dtypes.float8_e4m3fn)),
        "b": ("F8_E5M2", every_code(ml_dtypes.float8_e5m2)),
        "c": ("F8_E8M0", every_code(ml_dtypes.float8_e8m0fnu)),
        "d": ("U8", np.arange(256, dtype=np.uint8)),
    }
    save_safetensors(lacuna.folder / "all.safetensors", arrays)
    tensors = {name: {"file": "all.safetensors", "key": name} for name in arrays}
    result = lacuna.run(lacuna.workload(tensors, [], list(arrays)))
    for name, (_, array) in arrays.items():
        assert_same_values(result.output(name), array)
    assert result.output("d").dtype == np.uint8


@pytest.mark.parametrize(("dtype", "first"), [("int4", -8), ("uint4", 0)])
def test_integers_of_4_bits_come_from_bytes_or_from_ml_dtypes(lacuna, dtype, first):
    values = np.arange(first, first + 16, dtype=np.int8)
    raw = values.astype(getattr(ml_dtypes, dtype))
    tensors = {"a": {"file": values, "dtype": dtype}, "b": {"file": raw, "dtype": dtype}}
    result = lacuna.run(lacuna.workload(tensors, [], ["a", "b"]))
    np.testing.assert_array_equal(result.output("a"), values)
    np.testing.assert_array_equal(result.output("b"), values)
    beyond = lacuna.workload({"a": {"file": values + 1, "dtype": dtype}}, [], ["a"])
    assert f"1 of 16 values are beyond {dtype}" in lacuna.run(beyond, code=2).stderr


@pytest.mark.parametrize("dtype", ["int4", "uint4", "uint8", "fp8_e4m3", "fp8_e5m2"])
def test_seeded_values_have_exactly_the_zeros_asked_for(lacuna, dtype):
    w = {"shape": [8, 4000], "dtype": dtype, "sparsity": 0.25}
    values = lacuna.run(lacuna.workload({"w": w}, [], ["w"])).output("w")
    assert np.count_nonzero(values) == 24_000
    assert len(np.unique(values)) >= 16


@pytest.mark.parametrize("dtype", NARROW)
def test_activations_cross_dram_at_their_own_width(lacuna, rng, dtype):
    kind = NARROW[dtype]
    x = np.abs(rng.standard_normal((64, 64)) * 9).astype(kind)
    ops = [
        {"op": "transpose", "input": "x", "output": "turned"},
        {"op": "add", "a": "turned", "b": 3, "dtype": dtype, "output": "sum"},
        {"op": "relu", "input": "sum", "output": "y"},
    ]
    workload = lacuna.workload({"x": {"file": x, "dtype": dtype, "role": "input"}}, ops)
    result = lacuna.run(workload)
    assert_same_values(result.output("y"), (x.T.astype(np.float32) + 3).astype(kind))
    assert result.stats["dram_read_bytes"] == result.stats["dram_write_bytes"] == x.nbytes
    assert {layer["dtype"] for layer in result.stats["layers"]} == {dtype}


@pytest.mark.parametrize("dtype", NARROW)
@pytest.mark.parametrize("converts", [True, False])
def test_a_fused_chain_rounds_each_step_to_its_type(lacuna, rng, dtype, converts):
    x = (rng.standard_normal(500) * 40).astype(np.float32)
    ops = [
        {"op": "convert", "input": "x", "dtype": dtype, "output": "narrow"},
        {"op": "mul", "a": "narrow", "b": 0.3, "output": "y"},
    ]
    result = lacuna.run(lacuna.workload({"x": x}, ops), settings={"vector.converts": converts})
    narrow = (np.clip(np.rint(x), 0, 255) if dtype == "uint8" else x).astype(NARROW[dtype])
    np.testing.assert_array_equal(result.output("y"), narrow.astype(np.float32) * np.float32(0.3))


@pytest.mark.parametrize("dtype", NARROW)
def test_the_exponential_takes_narrow_inputs(lacuna, rng, dtype):
    x = rng.uniform(0, 9, 4096).astype(NARROW[dtype])
    ops = [{"op": "exp", "input": "x", "output": "y"}]
    result = lacuna.run(lacuna.workload({"x": {"file": x, "dtype": dtype}}, ops))
    np.testing.assert_allclose(result.output("y"), np.exp(x.astype(float)), rtol=1e-6)
    assert result.stats["dram_read_bytes"] < x.nbytes + 4096  # With the unit's table.


RELU = [{"op": "relu", "input": "x", "output": "y"}]
CONVERT = {"op": "convert", "input": "x", "output": "y"}


@pytest.mark.parametrize(
    ("entry", "ops", "message"),
    [
        ({}, [CONVERT | {"dtype": "int4"}], "only weights and tables have 4 bits or scales"),
        ({}, [CONVERT | {"dtype": "mxfp8"}], "only weights and tables have 4 bits or scales"),
        ({"dtype": "int4", "role": "input"}, RELU, "only a weight can be int4"),
        ({"dtype": "mxfp8", "role": "state"}, RELU, "only a weight can be quantised"),
        ({"dtype": "fp6"}, RELU, "fp8_e4m3, fp8_e5m2, mxfp8, mxfp4"),
        ({"file": np.zeros(4, ml_dtypes.float8_e4m3fn)}, RELU, "has to say what they are"),
    ],
)
def test_what_is_not_modelled_is_refused(lacuna, entry, ops, message):
    assert message in lacuna.run(lacuna.workload({"x": {"shape": [4]} | entry}, ops), code=2).stderr


def test_an_overflow_of_fp8_is_warned_of(lacuna):
    x = {"values": [464.0, 465.0, -1000.0], "scale": 1, "dtype": "fp8_e4m3"}
    result = lacuna.run(lacuna.workload({"x": x}, [], ["x"]))
    assert "2 of 3 values are beyond fp8_e4m3, and become NaN" in result.stderr

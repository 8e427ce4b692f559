"""Products whose weights are stored narrower than the array multiplies them."""

import re

import ml_dtypes
import numpy as np
import pytest

LINEAR = {"op": "linear", "input": "x", "weight": "w", "output": "y"}
MATMUL = {"op": "matmul", "a": "x", "b": "w", "output": "y"}
INT4 = {"quantize": {"dtype": "int4", "group": 64}}
PARTS = ("header", "scale", "value", "mask")

# With the bits of a weight, and the bytes of scales for each of 64 x 512.
WEIGHTS = [
    ({"dtype": "int8"}, 8, 0),
    ({"dtype": "uint8"}, 8, 0),
    ({"dtype": "int4"}, 4, 0),
    ({"dtype": "fp8_e4m3"}, 8, 0),
    ({"dtype": "fp8_e5m2"}, 8, 0),
    ({"dtype": "mxfp8"}, 8, 64 * 16),
    ({"dtype": "mxfp4"}, 4, 64 * 16),
    (INT4, 4, 64 * 8 * 2),
    ({"quantize": {"dtype": "uint4", "group": 48}}, 4, 64 * 11 * 5 // 2),
    ({"quantize": {"dtype": "int8"}}, 8, 64 * 4),
    ({"quantize": {"dtype": "uint8", "group": "tensor"}}, 8, 2 * 5),
]


def in_bf16(values):
    return values.astype(np.float32).astype(ml_dtypes.bfloat16).astype(float)


def multiply(lacuna, x, w, settings=None, op=LINEAR):
    result = lacuna.run(lacuna.workload({"x": x, "w": w}, [op], ["y", "x", "w"]), settings=settings)
    weights = in_bf16(result.output("w"))
    expected = in_bf16(result.output("x")) @ (weights.T if op is LINEAR else weights)
    np.testing.assert_allclose(result.output("y"), expected, atol=1e-5 * np.abs(expected).max())
    return result


def stored_bytes(result):
    return sum(result.counter("decompress", f"{part}_bytes") for part in PARTS)


@pytest.mark.parametrize(("entry", "bits", "scale_bytes"), WEIGHTS)
def test_dram_gives_the_codes_and_their_scales(lacuna, entry, bits, scale_bytes):
    result = multiply(lacuna, {"shape": [1, 512], "dtype": "bf16"}, {"shape": [64, 512]} | entry)
    assert result.counter("decompress", "value_bytes") == 64 * 512 * bits // 8
    assert result.counter("decompress", "scale_bytes") == scale_bytes
    assert result.stats["dram_read_bytes"] == result.stats["stored_weight_bytes"] + 512 * 2
    assert stored_bytes(result) <= 1.025 * (64 * 512 * bits // 8 + scale_bytes)
    assert result.stats["least_dram_bytes"] == result.stats["dram_read_bytes"] + 64 * 4
    assert result.counter("decompress", "widened_slots") == 64 * 512
    assert result.counter("decompress", "widen_cycles") == 32 * (1 + 32 // 4 + 2)
    scaled = np.count_nonzero(result.output("w")) if scale_bytes else 0
    assert result.counter("decompress", "scaled_weights") == scaled


def test_one_row_is_as_much_faster_as_its_weights_are_smaller(lacuna):
    def cycles(entry):
        tensors = {"x": {"shape": [1, 4096], "dtype": "bf16"}, "w": {"shape": [512, 4096]} | entry}
        return lacuna.run(lacuna.workload(tensors, [LINEAR]), monitor=False).stats["cycles"]

    wide = cycles({"dtype": "bf16"})
    assert cycles({"dtype": "int8"}) <= 0.55 * wide
    assert cycles(INT4) <= 0.32 * wide


@pytest.mark.parametrize("dtype", ["int4", "uint4"])
def test_integers_of_4_bits_under_int8_are_exact(lacuna, dtype):
    w = {"shape": [40, 300], "dtype": dtype, "sparsity": 0.7}
    result = multiply(lacuna, {"shape": [5, 300], "dtype": "int8"}, w)
    expected = result.output("x").astype(int) @ result.output("w").astype(int).T
    np.testing.assert_array_equal(result.output("y"), expected)
    assert result.output("y").dtype == np.int32
    assert stored_bytes(result) < 40 * 300 * 0.7


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"mac.borrowing": True, "mac.fill": "full", "mac.merge_counts": "any"},
        {"mac.outputs": 5, "mac.inputs": 21, "decompress.n": 7, "scratchpad.kib": 4},
        {"decompress.n": 2, "mac.max_merge": 2, "mac.fill": "full", "compiler.permute": True},
    ],
)
@pytest.mark.parametrize("group", [16, 40, "channel"])
def test_scales_follow_their_weights_through_merging(lacuna, rng, settings, group):
    w = rng.standard_normal((70, 700)) * 2.0 ** rng.integers(-4, 4, (70, 1))
    w *= rng.random(w.shape) < rng.uniform(0, 0.3, (70, 1))
    w[:, 100:300] = 0
    entry = {"file": w, "quantize": {"dtype": "uint4", "group": group}}
    result = multiply(lacuna, {"shape": [3, 700], "dtype": "bf16"}, entry, settings)
    assert result.counter("decompress", "scale_bytes") > 0
    assert result.counter("decompress", "mask_bytes") > 0
    assert (result.counter("mac", "borrowed_macs") > 0) == ("mac.borrowing" in settings)


def test_a_tile_reaches_into_no_more_groups_than_the_widener_holds(lacuna):
    x = {"shape": [1, 512], "dtype": "bf16"}
    w = {"shape": [32, 512], "sparsity": 0.97, "dtype": "mxfp8"}
    for rows in (8, 2):
        result = multiply(lacuna, x, w, {"decompress.scale_rows": rows})
        assert result.counter("mac", f"tiles_mode{rows}") == 16 // rows


@pytest.mark.parametrize("shape", [{}, {"mac.inputs": 3, "decompress.n": 1}])
@pytest.mark.parametrize("sparsity", ["0.3", "0.6", "0.9", "0.8 pairs"])
def test_auto_is_the_smallest_format_for_4_bits(lacuna, shape, sparsity):
    x = {"shape": [1, 256], "dtype": "int8"}
    w = {"shape": [32, 256], "dtype": "int4", "sparsity": sparsity}
    sizes = {
        form: stored_bytes(multiply(lacuna, x, w, shape | {"decompress.format": form}))
        for form in ("auto", "dense", "bitmask", "two_stage", "two_stage_pairs")
    }
    assert sizes["auto"] == min(sizes.values())


@pytest.mark.parametrize("entry", [INT4, {"dtype": "fp8_e4m3", "role": "input"}])
def test_matmul_takes_narrow_batches_and_inputs(lacuna, entry):
    x = {"shape": [2, 3, 128], "dtype": "bf16"}
    result = multiply(lacuna, x, {"shape": [2, 128, 64]} | entry, op=MATMUL)
    assert result.stats["dram_read_bytes"] <= 2 * 128 * 64 + 2 * 3 * 128 * 2
    assert result.counter("vector", "elements") == 0


@pytest.mark.parametrize("groups", [1, 16])
def test_a_convolution_equals_that_of_the_values(lacuna, groups):
    conv = {"op": "conv2d", "input": "x", "weight": "w", "groups": groups, "output": "y"}
    x = {"shape": [1, 16, 9, 9], "dtype": "bf16"}
    w = {"shape": [32, 16 // groups, 3, 3]} | INT4
    narrow = lacuna.run(lacuna.workload({"x": x, "w": w}, [conv], ["y", "w"]))
    wide = lacuna.run(lacuna.workload({"x": x, "w": narrow.output("w")}, [conv]))
    np.testing.assert_array_equal(narrow.output("y"), wide.output("y"))
    assert narrow.counter("decompress", "scale_bytes") > 0


@pytest.mark.parametrize("op", ["linear", "matmul", "conv2d"])
@pytest.mark.parametrize("how", ["int4", "uint8", {"dtype": "int8", "group": "tensor"}])
def test_codes_with_a_scale_for_each_output_meet_int8_as_integers(lacuna, rng, op, how):
    x = rng.integers(-128, 128, (5, 70), dtype=np.int8)
    w = rng.standard_normal((40, 70)).astype(np.float32)
    bias = (rng.standard_normal(40) * 300).astype(np.float32)
    layer = (MATMUL if op == "matmul" else LINEAR) | {"op": op, "bias": "b", "scale": 0.5}
    axes = (..., None, None) if op == "conv2d" else ...
    weights = {"file": np.ascontiguousarray(w.T) if op == "matmul" else w[axes], "quantize": how}
    result = lacuna.run(
        lacuna.workload({"x": x[axes], "w": weights, "b": bias}, [layer], ["y", "w"])
    )
    values = result.output("w").squeeze().astype(float)
    expected = (x @ (values if op == "matmul" else values.T) + bias) * 0.5
    np.testing.assert_allclose(result.output("y").squeeze(), expected, atol=1e-3)
    assert result.counter("mac", "bf16_multiplies") == 0


def test_the_widener_has_its_area(lacuna):
    def gates(*settings):
        rows = lacuna("config", "--area", *(f"--set=decompress.{each}" for each in settings)).stdout
        found = re.search(r"^decompress +widener +RTL +([\d,]+)", rows, re.MULTILINE)
        return int(found[1].replace(",", "")) if found else 0

    assert 0 == gates("widen_lanes=0") < gates("scale_rows=0") < gates("scale_rows=2") < gates()
    assert gates("widen_lanes=1") < gates() < gates("widen_lanes=8")


@pytest.mark.parametrize(
    ("entry", "settings", "reason"),
    [
        ({"dtype": "int8"}, {"decompress.widen_lanes": 0}, "decompress.widen_lanes is 0"),
        (INT4, {"decompress.scale_rows": 0}, "decompress.scale_rows"),
        ({"quantize": {"dtype": "int4", "group": 2}}, {}, "decompress.scale_rows"),
        ({"quantize": {"dtype": "int4", "axis": -1}}, {}, "their scales do not follow"),
    ],
)
def test_what_cannot_be_widened_on_chip_is_stored_wide_with_a_note(lacuna, entry, settings, reason):
    x = {"shape": [1, 128], "dtype": "bf16"}
    result = multiply(lacuna, x, {"shape": [32, 128]} | entry, settings)
    assert result.counter("decompress", "value_bytes") == 32 * 128 * 2
    for text in (result.stdout, (result.out / "report.html").read_text()):
        assert reason in text

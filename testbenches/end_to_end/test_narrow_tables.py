"""Tables are looked up at their own width, with their scales."""

import numpy as np
import pytest

from testbenches.command import dram_bytes

BAG = {"op": "embedding_bag", "table": "t", "indices": "i", "mode": "sum", "output": "y"}
BITS = {"int4": 4, "int8": 8, "uint8": 8, "fp8_e4m3": 8, "fp8_e5m2": 8, "bf16": 16, "fp16": 16}


def look_up(lacuna, rng, table, bags=(16, 8), settings=None):
    indices = rng.integers(0, table["shape"][0], bags, dtype=np.int32)
    workload = lacuna.workload({"t": table, "i": indices}, [BAG], ["y", "t"])
    result = lacuna.run(workload, settings=settings)
    rows = result.output("t").astype(float)[indices]
    np.testing.assert_allclose(result.output("y"), rows.sum(1), atol=1e-5 * np.abs(rows).max())
    assert result.stats["least_dram_bytes"] <= (dram_bytes(result.stats))
    return result


@pytest.mark.parametrize("dtype", BITS)
def test_dram_gives_only_the_stored_rows(lacuna, rng, dtype):
    result = look_up(lacuna, rng, {"shape": [2000, 256], "dtype": dtype})
    stored = 128 * 256 * BITS[dtype] // 8
    assert result.counter("dma", "gather_source_bytes") == stored
    assert result.stats["dram_read_bytes"] <= 1.05 * stored
    assert result.counter("dma", "gather_widened_values") == 128 * 256
    assert result.counter("dma", "gather_scaled_values") == 0


@pytest.mark.parametrize(
    ("quantize", "row_bytes"),
    [
        ({"dtype": "int8"}, 100 + 4),
        ({"dtype": "uint8", "group": "tensor"}, 100),
        ({"dtype": "uint4", "group": 33}, 3 * 17 + 1 + 4 * (2 + 1)),
        ({"dtype": "mxfp4"}, 50 + 4),
        ({"dtype": "fp8_e4m3", "scale_dtype": "fp16"}, 100 + 2),
    ],
)
def test_scales_lie_in_the_rows_and_count_as_bytes(lacuna, rng, quantize, row_bytes):
    result = look_up(lacuna, rng, {"shape": [300, 100], "quantize": quantize})
    assert result.counter("dma", "gather_source_bytes") == 128 * row_bytes
    assert result.counter("dma", "gather_scaled_values") == 128 * 100


@pytest.mark.parametrize("settings", [{"reduce.rows": 2}, {"dma.gather_kib": 1}])
@pytest.mark.parametrize(
    "entry",
    [
        {"dtype": "int4"},
        {"dtype": "bf16"},
        {"quantize": {"dtype": "uint4"}},
        {"quantize": {"dtype": "int4", "group": 7}},
        {"quantize": {"dtype": "uint8", "group": 48}},
    ],
)
def test_wide_rows_take_several_passes(lacuna, rng, entry, settings):
    result = look_up(lacuna, rng, {"shape": [20, 1101]} | entry, (3, 4), settings)
    assert result.counter("dma", "gather_lookups") > 12


def test_only_the_rows_of_a_huge_table_that_are_read_are_quantised(lacuna):
    tensors = {
        "t": {"shape": [100_000_000, 64], "quantize": {"dtype": "int4"}},
        "i": {"shape": [8, 4], "dtype": "int32", "range": [0, 99_999_999]},
    }
    result = lacuna.run(lacuna.workload(tensors, [BAG]))
    assert result.counter("dma", "gather_source_bytes") == 32 * (32 + 4)


@pytest.mark.parametrize(
    ("entry", "row_bytes"),
    [({"dtype": "int4"}, 64), ({"dtype": "fp8_e4m3"}, 128), ({"dtype": "mxfp4"}, 68)],
)
def test_an_embedding_gives_the_values_of_its_rows(lacuna, entry, row_bytes):
    tensors = {"t": {"shape": [50, 128]} | entry, "i": {"values": [[3, 49], [0, 7]]}}
    ops = [{"op": "embedding", "table": "t", "indices": "i", "output": "y"}]
    result = lacuna.run(lacuna.workload(tensors, ops, ["y", "t"]))
    np.testing.assert_array_equal(result.output("y"), result.output("t")[[[3, 49], [0, 7]], :])
    assert 0 < result.stats["dram_read_bytes"] - 4 * row_bytes < 64

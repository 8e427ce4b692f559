"""The formats that a machine gives its array, against NumPy and ml_dtypes."""

import ml_dtypes
import numpy as np
import pytest

LINEAR = {"op": "linear", "input": "x", "weight": "w", "output": "y"}
FLOATS = {
    "fp8_e4m3": ml_dtypes.float8_e4m3fn,
    "fp8_e5m2": ml_dtypes.float8_e5m2,
    "fp16": np.float16,
    "bf16": ml_dtypes.bfloat16,
}
EVERYTHING = {"mac.int8_rate": 2, "mac.int4_rate": 2, "mac.fp8_rate": 2, "mac.fp16_rate": 1}
PAIRS = [("int8", "int8"), ("uint8", "int4"), ("fp8_e5m2", "fp8_e4m3"), ("fp8_e4m3", "fp8_e5m2")]


def small(rng, shape, dtype, density=1.0):
    """Whole numbers that every format holds."""
    values = rng.integers(1, 8, shape) * (1 if dtype == "uint8" else rng.choice([-1, 1], shape))
    return (values * (rng.random(shape) < density)).astype(np.float32)


def multiply(lacuna, x, w, types, settings, role="weight", **fields):
    tensors = {
        "x": {"file": x, "dtype": types[0], "role": "input"},
        "w": {"file": w, "dtype": types[1], "role": role},
    }
    return lacuna.run(lacuna.workload(tensors, [LINEAR | fields]), settings=settings)


def rate_of(dtype):
    return f"mac.{dtype.split('_')[0]}_rate"


@pytest.mark.parametrize("types", PAIRS)
def test_a_rate_of_two_halves_the_tiles(lacuna, rng, types):
    x, w = small(rng, (128, 512), types[0]), small(rng, (256, 512), types[1])
    once, twice = (multiply(lacuna, x, w, types, {rate_of(types[1]): rate}) for rate in (1, 2))
    for result in (once, twice):
        np.testing.assert_array_equal(result.output("y"), x @ w.T)
        name = f"{types[1].split('_')[0]}_multiplies"
        assert result.counter("mac", name) == result.counter("mac", "issued_macs") == 128 * w.size
        assert result.stats["array_utilisation"] == pytest.approx(
            result.busy("mac") / result.stats["cycles"]
        )
    assert (once.busy("mac"), twice.busy("mac")) == (128 * 128, 128 * 64)
    assert twice.stats["cycles"] < 0.8 * once.stats["cycles"]
    assert twice.stats["dram_read_bytes"] <= once.stats["dram_read_bytes"]


@pytest.mark.parametrize("types", PAIRS)
@pytest.mark.parametrize(
    "more",
    [
        {},
        {"mac.borrowing": True, "mac.fill": "full", "compiler.permute": True},
        {"mac.float_adders": "tree", "mac.gating": True, "mac.skip_rows": 2, "decompress.n": 4},
    ],
)
def test_pairs_merge(lacuna, rng, types, more):
    x, w = small(rng, (200, 1024), types[0], 0.3), small(rng, (70, 1024), types[1], 0.04)
    result = multiply(lacuna, x, w, types, EVERYTHING | more)
    np.testing.assert_array_equal(result.output("y"), x @ w.T)
    assert result.counter("mac", "effectual_macs") == 200 * np.count_nonzero(w)
    assert result.counter("mac", "issued_macs") == 2 * 1024 * result.busy("mac")
    assert result.busy("mac") < 200 * 3 * 16 / (1 if "decompress.n" in more else 2)


@pytest.mark.parametrize(("depth", "each"), [(64, 2), (63, 1)])
@pytest.mark.parametrize("role", ["weight", "input"])
def test_only_an_even_reduction_is_paired(lacuna, rng, depth, each, role):
    x, w = small(rng, (40, depth), "int8"), small(rng, (20, depth), "int8")
    result = multiply(lacuna, x, w, ("int8", "int8"), EVERYTHING, role)
    np.testing.assert_array_equal(result.output("y"), x @ w.T)
    assert result.busy("mac") == 40 * 2 // each


@pytest.mark.parametrize("role", ["weight", "input"])
def test_a_pair_like_a_negative_zero_is_not_lost(lacuna, role):
    w = np.zeros((4, 256), np.float32)
    w[0, 1] = -128
    result = multiply(lacuna, np.ones((99, 256), np.float32), w, ("int8",) * 2, EVERYTHING, role)
    assert result.output("y")[0].tolist() == [-128, 0, 0, 0]


@pytest.mark.parametrize("rate", [0, 1])
def test_fp16_is_rounded_only_where_the_array_lacks_it(lacuna, rng, rate):
    x, w = (rng.standard_normal((30, 1)).astype(np.float16) for _ in range(2))
    result = multiply(lacuna, x, w, ("fp16", "fp16"), {"mac.fp16_rate": rate})
    a, b = (each.astype(FLOATS["fp16" if rate else "bf16"]).astype(np.float32) for each in (x, w))
    np.testing.assert_array_equal(result.output("y"), a @ b.T)
    counts = [result.counter("mac", name) for name in ("fp16_multiplies", "widened_activations")]
    assert counts == [900 * rate, 900 * (1 - rate)]


@pytest.mark.parametrize("dtype", ["int8", "uint8", "fp8_e4m3", "fp8_e5m2", "fp16"])
def test_narrow_rows_reach_a_bf16_tile_as_they_are(lacuna, rng, dtype):
    x, w = small(rng, (64, 256), dtype), small(rng, (32, 256), "bf16")
    result = multiply(lacuna, x, w, (dtype, "bf16"), {})
    np.testing.assert_array_equal(result.output("y"), x @ w.T)
    assert result.busy("vector") == 0
    assert result.counter("mac", "widened_activations") == 64 * w.size


@pytest.mark.parametrize("dtype", ["fp16", "fp8_e4m3", "fp8_e5m2"])
@pytest.mark.parametrize("has_it", [False, True])
@pytest.mark.parametrize("operands", ["int8", "bf16"])
def test_small_floats_are_written(lacuna, rng, dtype, has_it, operands):
    x, w = small(rng, (20, 64), operands), small(rng, (40, 64), operands)
    settings = {rate_of(dtype): int(has_it)}
    result = multiply(lacuna, x, w, (operands,) * 2, settings, dtype=dtype, scale=0.375)
    expected = (x @ w.T * np.float32(0.375)).astype(FLOATS[dtype]).astype(np.float32)
    np.testing.assert_array_equal(result.output("y"), expected)
    assert (result.busy("vector") == 0) == has_it


def test_an_array_of_integers_refuses_floats(lacuna, rng):
    x = small(rng, (4, 4), "int8")
    integers = {"mac.bf16_rate": 0}
    np.testing.assert_array_equal(
        multiply(lacuna, x, x, ("int8",) * 2, integers).output("y"), x @ x.T
    )
    workload = lacuna.workload({"x": x, "w": x}, [LINEAR])
    assert "mac.bf16_rate is 0" in lacuna.run(workload, settings=integers, code=2).stderr
    both = lacuna("config", "--set=mac.bf16_rate=0", "--set=mac.fp8_rate=1", code=2)
    assert "mac.fp8_rate: found 1, expected 0" in both.stderr


def test_each_format_has_its_area_and_its_energy(lacuna, rng):
    def run(types, **rates):
        x, w = (small(rng, (32, 64), dtype) for dtype in types)
        return multiply(lacuna, x, w, types, {f"mac.{k}_rate": v for k, v in rates.items()}).stats

    def area(**rates):
        return run(("int8", "int8"), **rates)["area_mm2"]["mac"]

    assert area(bf16=0) < 0.7 * area() and area() < area(int4=2) < area(int8=2)
    assert area() < area(fp8=1) < area(fp8=2) and area() < area(fp16=1)
    for types, name in [(("int8", "int4"), "int4"), (("fp8_e4m3",) * 2, "fp8")]:
        lacking, having = (run(types, **{name: rate})["energy_pj"]["mac"] for rate in (0, 1))
        assert having < lacking

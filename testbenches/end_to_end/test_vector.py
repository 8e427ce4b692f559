"""Element-wise arithmetic, conversion and layernorm, against NumPy."""

import numpy as np
import pytest
from simd_machines import on_every_machine, run_all

ARITHMETIC = {
    "add": np.add,
    "sub": np.subtract,
    "mul": np.multiply,
    "div": np.divide,
    "max": np.maximum,
    "min": np.minimum,
}
INT32 = np.iinfo(np.int32)

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


@on_every_machine
def test_broadcasting(lacuna, rng, machine):
    pairs = [
        ((), ()),
        ((5000,), (1,)),
        ((70, 130), (130,)),
        ((3, 4500), (4500,)),
        ((300, 1), (1, 33)),
        ((2, 5, 7, 9), (5, 1, 1)),
        ((2, 1, 3, 1, 2, 1, 3), (4, 1, 2, 1, 5, 1)),
    ]
    for _ in range(20):
        shape = rng.choice([1, 2, 3, 17], rng.integers(1, 5))
        pairs.append([np.where(rng.random(len(shape)) < 0.4, 1, shape) for _ in "ab"])
    tensors, ops, expected = {}, [], []
    for index, shapes in enumerate(pairs):
        a, b = (np.array(rng.normal(size=tuple(shape)), np.float32) for shape in shapes)
        name = list(ARITHMETIC)[index % len(ARITHMETIC)]
        tensors |= {f"a{index}": a, f"b{index}": b}
        ops.append({"op": name, "a": f"a{index}", "b": f"b{index}"})
        expected.append(ARITHMETIC[name](a, b))
    for got, exact in zip(run_all(lacuna, tensors, ops, machine)[1], expected, strict=True):
        np.testing.assert_array_equal(got, exact, strict=True)


def test_integers_saturate_where_that_is_allowed(lacuna):
    a = np.int32([[INT32.max], [INT32.min], [16_777_217], [-3], [0]])
    b = np.int8([127, -128, 1, 0])
    ops = [{"op": name, "a": "a", "b": "b"} for name in ARITHMETIC]
    ops.append({"op": "mul", "a": "a", "b": "a", "dtype": "fp32"})
    _, [*results, squares] = run_all(lacuna, {"a": a, "b": b}, ops, exact_integers=False)
    for got, (name, function) in zip(results, ARITHMETIC.items(), strict=True):
        if name == "div":
            exact = np.float32(a) / np.float32(b)
        else:
            exact = np.int32(function(np.int64(a), b).clip(INT32.min, INT32.max))
        np.testing.assert_array_equal(got, exact, strict=True)
    np.testing.assert_array_equal(squares.ravel(), [2**31, 2**31, 2**31, 9, 0])


def test_relu_and_conversion(lacuna):
    tensors = {
        "f": np.float32([0.5, 1.5, -2.5, 257, 259, np.inf, -np.inf, np.nan]),
        "i": np.int32([16_777_217, -5, 3]),
    }
    cases = [
        ({"op": "relu", "input": "f"}, [0.5, 1.5, 0, 257, 259, np.inf, 0, np.nan]),
        ({"op": "relu", "input": "i"}, [16_777_217, 0, 3]),
        ({"input": "f", "dtype": "int8"}, [0, 2, -2, 127, 127, 127, -128, 0]),
        ({"input": "f", "dtype": "bf16"}, [0.5, 1.5, -2.5, 256, 260, np.inf, -np.inf, np.nan]),
        ({"input": "i", "dtype": "int32", "scale": 1.5}, [25_165_826, -8, 4]),
        ({"input": "i", "dtype": "fp32"}, [16_777_216, -5, 3]),
    ]
    _, results = run_all(lacuna, tensors, [{"op": "convert", **op} for op, _ in cases])
    for got, (_, exact) in zip(results, cases, strict=True):
        np.testing.assert_array_equal(got, exact)


@on_every_machine
def test_layernorm(lacuna, rng, machine):
    tensors, ops, expected = {}, [], []
    for index, shape in enumerate([(4, 1), (900, 2), (5, 17), (2, 9, 768), (2, 6000), (7, 33)]):
        x = np.float32(rng.normal(3, 2, shape))
        affine = {"weight": rng.normal(size=shape[-1]), "bias": rng.normal(size=shape[-1])}
        affine = {key: affine[key] for bit, key in enumerate(affine) if (index + 3) >> bit & 1}
        fields = {"input": x, **affine}
        tensors |= {f"{key}{index}": value for key, value in fields.items()}
        ops.append({"op": "layernorm", "epsilon": 0.01, **{key: f"{key}{index}" for key in fields}})
        centred = x - np.float64(x).mean(-1, keepdims=True)
        normal = centred / np.sqrt(centred.var(-1, keepdims=True) + 0.01)
        expected.append(normal * affine.get("weight", 1) + affine.get("bias", 0))
    for got, exact in zip(run_all(lacuna, tensors, ops, machine)[1], expected, strict=True):
        np.testing.assert_allclose(got, exact, rtol=1e-5, atol=1e-5)


def test_a_chain_stays_on_chip_and_reads_each_byte_once(lacuna, rng):
    x, bias = np.float32(rng.normal(size=(4, 8192))), np.float32(rng.normal(size=8192))
    ops = [
        {"op": "add", "a": "x", "b": "bias", "output": "sum"},
        {"op": "relu", "input": "sum", "output": "positive"},
        {"op": "mul", "a": "positive", "b": "sum", "output": "y"},
    ]
    result = lacuna.run(lacuna.workload({"x": x, "bias": bias}, ops))
    np.testing.assert_array_equal(result.output("y"), np.maximum(x + bias, 0) * (x + bias))
    assert result.stats["memory"]["dram"]["read_bytes"] == x.nbytes + bias.nbytes
    assert result.stats["memory"]["dram"]["write_bytes"] == x.nbytes


def test_loads_arithmetic_and_stores_overlap(lacuna):
    beats = 20_000
    tensors = {"x": {"shape": [beats, 16], "dtype": "fp32"}}
    settings = {"memory.ideal": True, "scratchpad.kib": 128}
    result, _ = run_all(lacuna, tensors, [{"op": "relu", "input": "x"}], settings)
    assert result.busy("vector") == beats
    assert result.stats["cycles"] < beats + 300


def test_a_scratchpad_that_is_too_small_is_refused_with_its_size(lacuna):
    ops = [{"op": "relu", "input": "x", "output": "y"}]
    settings = {"scratchpad.kib": 1, "scratchpad.word_bytes": 1024, "scratchpad.banks": 1}
    result = lacuna.run(lacuna.workload({"x": np.float32([1])}, ops), settings=settings, code=2)
    assert "needs 2048 bytes of scratchpad and 1024 are available" in result.stderr

"""Comparisons, choices, roundings and the functions that are series, against NumPy and SciPy."""

import numpy as np
import pytest
from scipy.special import erf
from simd_machines import run_all

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")

SPECIAL = np.float32([0, -0.0, 0.5, -0.5, 1.5, 2.5, -2.5, 1, 1e-42, 3e38, np.inf, -np.inf, np.nan])
UNARY = {"round": np.rint} | {n: getattr(np, n) for n in ["abs", "sqrt", "floor", "ceil", "trunc"]}
COMPARISONS = ["less", "less_equal", "greater", "greater_equal", "equal"]


def test_roundings_and_roots_are_exact(lacuna, rng):
    x = np.concatenate([SPECIAL, np.float32(rng.normal(size=300) * 50)])
    ops = [{"op": name, "input": "x"} for name in UNARY]
    for got, function in zip(run_all(lacuna, {"x": x}, ops)[1], UNARY.values(), strict=True):
        np.testing.assert_array_equal(got, function(x), strict=True)


@pytest.mark.parametrize("a", [SPECIAL, np.int32([2**31 - 1, 2**31 - 2, -(2**31), 0, 1])])
def test_comparisons_keep_their_sides(lacuna, a):
    pairs = [("a", "b"), (1, "b"), ("a", 1)]
    ops = [{"op": name, "a": x, "b": y} for name in COMPARISONS for x, y in pairs]
    tensors = {"a": a[:, None], "b": a}
    for got, op in zip(run_all(lacuna, tensors, ops)[1], ops, strict=True):
        exact = getattr(np, op["op"])(*(tensors.get(op[side], 1) for side in "ab"))
        np.testing.assert_array_equal(got, np.int8(exact), strict=True)


def test_where_takes_nothing_from_the_other_branch(lacuna):
    tensors = {"c": np.int8([[0], [3]]), "x": SPECIAL, "n": np.int32([2**24 + 1])}
    branches = [("x", -1), (7, "x"), ("n", 2), (0.5, 2), ("c", "n")]
    ops = [{"op": "where", "condition": "c", "a": a, "b": b} for a, b in branches]
    for got, pair in zip(run_all(lacuna, tensors, ops)[1], branches, strict=True):
        exact = np.where(tensors["c"], *(tensors.get(branch, branch) for branch in pair))
        np.testing.assert_array_equal(got, exact)


def test_a_quotient_of_integers_is_exact(lacuna):
    tensors = {"a": np.int32([[2**31 - 1], [-7], [7]]), "b": np.int32([2, -2, 2**31 - 2])}
    _, [got] = run_all(lacuna, tensors, [{"op": "quotient", "a": "a", "b": "b"}])
    assert got.tolist() == [[2**30 - 1, 1 - 2**30, 1], [-3, 3, 0], [3, -3, 0]]


@pytest.mark.parametrize("dtype", ["int32", "fp32"])
def test_integers_that_are_divided_by_zero_stay_within_int32(lacuna, dtype):
    text = f"""
      exact_integers: false
      tensors: {{a: {{values: [0, 5, -5], role: input}}, b: {{values: [0, 0, 0], role: input}}}}
      ops:
        - {{op: quotient, a: a, b: b, dtype: {dtype}, output: alone}}
        - {{op: quotient, a: a, b: b, dtype: {dtype}, output: fused}}
        - {{op: min, a: fused, b: 1, output: y}}"""
    (lacuna.folder / "w.yaml").write_text(text)
    run = lacuna.run("w.yaml")
    assert np.float32(run.output("alone")).tolist() == [0, 2**31, -(2**31)]
    assert run.output("y").tolist() == [0, 1, -(2**31)]


def test_series_keep_their_stated_errors(lacuna, rng):
    tensors = {
        "any": np.concatenate([SPECIAL, rng.integers(0, 2**32, 8000, np.uint32).view(np.float32)]),
        "near": np.float32(rng.uniform(-4, 4, 8000)),
        "far": np.float32(rng.uniform(-1e6, 1e6, 8000)),
    }
    bounds = {
        "log": (np.log, 1e-6, 0),
        "erf": (erf, 1e-5, 1e-37),
        "sin": (np.sin, 0, 1e-6),
        "cos": (np.cos, 0, 1e-6),
    }
    ops = [{"op": name, "input": tensor} for name in bounds for tensor in tensors]
    for got, op in zip(run_all(lacuna, tensors, ops)[1], ops, strict=True):
        function, relative, absolute = bounds[op["op"]]
        x = np.float64(tensors[op["input"]])
        stated = ~(np.isfinite(x) & (np.abs(x) > 1e6)) | (op["op"] in ("log", "erf"))
        np.testing.assert_allclose(got[stated], function(x)[stated], relative, absolute)

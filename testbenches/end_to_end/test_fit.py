"""The operators that are built on the fitting unit, against NumPy and SciPy in float64."""

import numpy as np
import pytest
from scipy import special
from simd_machines import on_every_machine, run_all

CUBIC = 0.044715
FUNCTIONS = [
    ({"op": "exp"}, np.exp),
    ({"op": "sigmoid"}, special.expit),
    ({"op": "tanh"}, np.tanh),
    ({"op": "silu"}, lambda x: x * special.expit(x)),
    ({"op": "gelu"}, lambda x: x * special.ndtr(x)),
    (
        {"op": "gelu", "approximate": "tanh"},
        lambda x: x * special.expit(np.sqrt(8 / np.pi) * (x + CUBIC * x**3)),
    ),
]
EVERY_FUNCTION = [{**op, "input": "x"} for op, _ in FUNCTIONS]
EXP = EVERY_FUNCTION[:1]
SOFTMAX = [{"op": "softmax", "input": "x"}]

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def wide_range(count):
    magnitudes = np.geomspace(1e-30, 1e4, count)
    return np.float32([magnitudes, -magnitudes, np.linspace(-110, 20, count)])


def assert_close(got, exact, relative=1e-5):
    exact = np.where(np.isinf(np.float32(exact)), np.float32(exact), exact)
    np.testing.assert_allclose(got, exact, rtol=relative, atol=1e-37)


def assert_functions(results, x):
    for got, (op, function) in zip(results, FUNCTIONS, strict=True):
        exact = function(np.float64(x))
        tail = (x < -8) & ("approximate" in op)  # The cubic's own rounding shows there.
        assert_close(got[~tail], exact[~tail])
        assert_close(got[tail], exact[tail], 2e-5)


def paths(result):
    return [result.counter("fit", name) for name in ("direct", "split", "special", "reciprocal")]


def test_exp_is_within_one_ulp(lacuna, rng):
    x = np.float32([rng.uniform(-104, 88.7, 50_000), rng.normal(size=50_000)])
    _, [got] = run_all(lacuna, {"x": x}, EXP)
    exact = np.exp(np.float64(x))
    assert np.max(np.abs(got - exact) / np.spacing(np.float32(exact))) < 1


def test_functions_are_accurate_from_tiny_to_huge(lacuna):
    x = wide_range(30_000)
    assert_functions(run_all(lacuna, {"x": x}, EVERY_FUNCTION)[1], x)


@on_every_machine
def test_functions_on_every_machine(lacuna, machine):
    x = wide_range(1501)
    assert_functions(run_all(lacuna, {"x": x}, EVERY_FUNCTION, machine)[1], x)


@pytest.mark.parametrize(
    "settings",
    [
        {"fit.base": 2},
        {"fit.base": 10, "fit.t": -1},
        {"fit.base": 0.5, "fit.interval": "from_zero", "fit.segments": 25},
        {"fit.t": -8, "fit.m": 3, "fit.n": 2, "fit.degree": 2, "scratchpad.kib": 8},
    ],
)
def test_functions_keep_their_meaning_under_other_fits(lacuna, settings):
    x = wide_range(1000)
    assert_functions(run_all(lacuna, {"x": x}, EVERY_FUNCTION, settings)[1], x)


def test_infinities_nan_and_zeros(lacuna):
    x = np.float32([np.inf, -np.inf, np.nan, 0, -0.0, 1e-42, 3e38, -3e38])
    assert_functions(run_all(lacuna, {"x": x}, EVERY_FUNCTION)[1], x)


@pytest.mark.parametrize("dtype", ["int8", "int32", "bf16"])
def test_inputs_of_other_types(lacuna, dtype):
    x = np.arange(-60, 60, dtype=np.int32)
    _, [*results, shares] = run_all(
        lacuna, {"x": {"file": x, "dtype": dtype}}, EVERY_FUNCTION + SOFTMAX
    )
    assert_functions(results, x)
    assert_close(shares, special.softmax(np.float64(x)))


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, [3, 5, 2, 2]),
        ({"fit.n": 2}, [4, 4, 2, 2]),
        ({"fit.m": 3}, [5, 3, 2, 2]),
        ({"fit.t": 2}, [1, 7, 2, 2]),
        ({"fit.interval": "from_zero"}, [5, 3, 2, 2]),
    ],
)
def test_paths_are_counted_exactly(lacuna, settings, expected):
    x = np.tile(np.float32([1, 2, -1.5, 0.25, 0.125, 5.25, -3, 50, 0, -np.inf]), 1000)
    result, _ = run_all(lacuna, {"x": x}, EXP, settings)
    assert paths(result) == [1000 * count for count in expected]


@pytest.mark.parametrize(
    "settings", [{"fit.degree": 1, "fit.segments": 2}, {"fit.bits": 8}, {"fit.degree": 0}]
)
def test_a_coarse_table_shows_in_the_results_and_passes_the_check(lacuna, settings):
    x = np.float32([*wide_range(2000), np.linspace(88, 89, 2000)])
    _, [got, *_] = run_all(lacuna, {"x": x}, EVERY_FUNCTION + SOFTMAX, settings)
    normal = np.abs(x) < 80
    assert 1e-3 < np.max(np.abs(got[normal] / np.exp(np.float64(x[normal])) - 1)) < 0.1


@pytest.mark.parametrize("lanes", [4, 16, 24])
def test_a_long_exp_gives_a_result_per_lane_and_cycle(lacuna, lanes):
    def cycles(beats):
        x = {"shape": [beats * lanes], "dtype": "fp32"}
        settings = {"memory.ideal": True, "fit.lanes": lanes, "scratchpad.kib": 256}
        result, _ = run_all(lacuna, {"x": x}, EXP, settings)
        return result.stats["cycles"]

    assert cycles(2 * 16384) - cycles(16384) == 16384


@on_every_machine
def test_softmax_at_any_length(lacuna, rng, machine):
    shapes = [(1,), (3, 1), (2, 2), (700, 2), (5, 17), (2, 3, 128), (3, 1000), (2, 5000)]
    tensors = {f"x{shape}": np.float32(rng.normal(0, 20, shape)) for shape in shapes}
    ops = [{"op": "softmax", "input": name} for name in tensors]
    for got, x in zip(run_all(lacuna, tensors, ops, machine)[1], tensors.values(), strict=True):
        assert_close(got, special.softmax(np.float64(x), axis=-1))


@pytest.mark.parametrize("kib", [64, 512, 2048])
def test_softmax_of_long_equal_masked_and_huge_logits(lacuna, rng, kib):
    x = np.float32(rng.normal(size=(5, 50_000)))
    x[0] = 0.1
    x[1, :30_000] = -np.inf
    x[2] = 5000 + 30 * x[2]
    x[3] = -np.inf
    result, [got] = run_all(lacuna, {"x": x}, SOFTMAX, {"scratchpad.kib": kib})
    assert_close(got, special.softmax(np.float64(x), axis=-1))
    assert sum(paths(result)[:3]) == x.size


def test_short_rows_do_not_cost_an_instruction_each(lacuna):
    rows = 100_000
    x = {"shape": [rows, 2], "dtype": "fp32"}
    result, _ = run_all(lacuna, {"x": x}, SOFTMAX, {"memory.ideal": True})
    assert result.stats["cycles"] < 1.05 * 4 * rows


def test_the_fitting_unit_works_beside_the_vector_unit(lacuna):
    tensors = {"x": {"shape": [1024, 128], "dtype": "fp32"}}
    result, _ = run_all(lacuna, tensors, SOFTMAX, {"memory.ideal": True, "fit.lanes": 4})
    busy = [result.busy(unit) for unit in ("fit", "vector")]
    assert result.stats["cycles"] < 0.6 * sum(busy)


def test_a_fit_that_cannot_work_is_refused(lacuna):
    workload = lacuna.workload({"x": np.float32([1])}, [{**EXP[0], "output": "y"}])
    result = lacuna.run(workload, settings={"fit.t": 5, "fit.segments": 1}, code=2)
    assert "fit.segments = 1" in result.stderr
    assert "error may reach 100%" in result.stderr


def test_independent_operators_on_the_two_units_overlap(lacuna):
    ops = [
        {"op": "relu", "input": "x", "output": "shared"},
        {"op": "exp", "input": "shared", "output": "power"},
        {"op": "mul", "a": "shared", "b": "shared", "output": "square"},
        {"op": "add", "a": "power", "b": "square", "output": "y"},
    ]
    beats = 4096
    workload = lacuna.workload({"x": {"shape": [beats, 16], "dtype": "fp32"}}, ops)
    result = lacuna.run(workload, settings={"memory.ideal": True})
    assert result.busy("vector") == 2 * beats
    assert result.stats["cycles"] < 2.4 * beats


def test_both_units_under_the_test_modes(lacuna):
    names = ["gelu", "layernorm", "softmax", "tanh"]
    ops = [{"op": name, "input": f"t{i}", "output": f"t{i + 1}"} for i, name in enumerate(names)]
    workload = lacuna.workload({"t0": {"shape": [3, 3001], "dtype": "bf16"}}, ops)
    plain, *same, stalled = (
        lacuna.run(workload, *flags, settings={"scratchpad.kib": 8})
        for flags in ([], ["--never-sleep"], ["--shuffle-units", 1], ["--random-stalls", 1])
    )
    for result in same:
        assert result.stats["units"] == plain.stats["units"]
    for result in [*same, stalled]:
        np.testing.assert_array_equal(result.output("t4"), plain.output("t4"))

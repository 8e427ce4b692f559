"""Imported integers, masks, resizing and bf16: right by the specification, or refused."""

import re
import subprocess
import sys

import ml_dtypes
import numpy as np
import pytest
import yaml
from importing import BF16, FP32

BIG = 2**24 + 1
INT32 = np.iinfo(np.int32)
LOWEST = np.finfo(np.float32).min


def outputs(importer):
    importer(*importer.inputs)
    result = importer.lacuna.run(importer.workload)
    return [result.output(name).tolist() for name in importer.outputs]


def test_a_sample_of_the_node_tests(lacuna):
    command = [sys.executable, "-m", "testbenches.onnx_nodes", "--every", "11"]
    done = subprocess.run(command, cwd=lacuna.root, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert int(re.search(r"(\d+) pass", done.stdout)[1]) >= 140


def test_integer_reductions(importer):
    x = np.int32([[1] * 6 + [12_999_995], [10**9, 10**9, BIG, 3, -5, 7, -(10**9)]])
    ends = np.int32([[INT32.min, INT32.max]])
    importer.build(
        "y0 = ReduceSum(x, axes)  y1 = ReduceSum(x)  y2 = ReduceMin(ends)  y3 = ReduceMax(x)",
        {"x": x, "ends": ends},
        {"axes": [1]},
    )
    sums = [[13_000_001], [10**9 + BIG + 5]]
    assert outputs(importer) == [sums, [[int(x.sum())]], [[INT32.min]], [[10**9]]]


def test_a_sum_of_whole_floats_is_whole(importer):
    ones = np.tri(49, dtype=np.float32)
    importer.build("y = ReduceSum<keepdims = 0>(x, axes)", {"x": ones}, {"axes": [1]})
    assert outputs(importer) == [list(range(1, 50))]


def test_integers_stay_integers_past_masks_and_look_ups(importer):
    importer.build(
        """positive = Greater(f, zero)  y0 = Where(positive, x, big)
           count = Cast<to = 7>(positive)  y1 = Add(count, big)
           row = Gather(table, ids)  y2 = Add(row, big)  y3 = Pow(row, three)
           y4 = Min(x, huge)  y5 = Less(x, big)  y6 = Equal(x, big)  y7 = Pad(x, pads, big)
           y8 = Greater(row, huge)  y9 = Sub(minus, least)""",
        {"x": [INT32.min, BIG], "f": [1.0, -1.0], "ids": [1, 0], "minus": [-1]},
        {"zero": 0.0, "big": BIG, "table": [1001, -3], "three": 3, "huge": 2**40}
        | {"pads": [0, 1], "least": INT32.min},
    )
    importer.compare(0)


@pytest.mark.parametrize(
    ("body", "x", "message"),
    [
        ("y = Add(x, x)", np.int64([3_000_000_000]), "beyond int32"),
        ("y = Mul(x, x)", np.int64([100_000]), "'y' has values beyond int32"),
        ("y = Add(x, past)", np.int64([-100]), "a constant has values beyond int32"),
        ("y = Less(x, past)", np.int64([INT32.max]), "reaches an end of int32"),
        ("y = Pow(x, minus)", np.int32([1, 2, -1]), "a power of integers needs"),
    ],
)
def test_values_that_would_change_are_refused(importer, body, x, message):
    importer.build(body, {"x": x}, {"past": 2**31 + 5, "minus": -1})
    assert message in importer(*importer.inputs, code=2)


@pytest.mark.parametrize("dtype", [np.int8, np.uint8, np.int16])
def test_narrow_integers_wrap_round(importer, dtype):
    ends = np.iinfo(dtype)
    importer.build(
        "y0 = Add(x, row)  y1 = Sub(x, row)  y2 = Mul(x, row)  y3 = Cast<to = 3>(y2)",
        {"x": np.array([[ends.min], [ends.max], [7]], dtype)},
        {"row": np.array([1, 100, ends.max], dtype)},
    )
    importer.compare(0)


def test_integers_divide_and_look_up_exactly(importer):
    importer.build(
        """y0 = Div(x, row)  y1 = Mod(x, row)  y2 = Mod<fmod = 1>(x, row)  y3 = ReduceMean(x)
           i = Mod(x, two)  y4 = Gather(table, i)  y5 = Cast<to = 7>(f)  y6 = ReduceProd(y2)""",
        {"x": [[-7], [7], [BIG]], "f": [-2.7, 2.7, -0.2]},
        {"row": [2, -2, 3], "two": 2, "table": [BIG, -BIG]},
    )
    importer.compare(0)


def test_integers_that_overflow_only_in_the_run_are_refused_there(importer):
    importer.build("y = ReduceSum(x)", {"x": np.int32([1, 2])})
    importer(*importer.inputs)
    np.save(importer.workload.parent / "inputs/x.npy", np.int32([INT32.max, 1]))
    assert "should be 2147483648" in importer.lacuna.run(importer.workload, code=2).stderr


@pytest.mark.parametrize("fills", [(LOWEST, LOWEST), (-np.inf, LOWEST), (np.inf, -1e30)])
def test_a_mask_replaces_whatever_is_under_it(importer, fills):
    importer.build(
        "once = Where(a, first, x)  y0 = Where(b, once, second)  y1 = Softmax(y0)",
        {"x": [[1, 3e38, -np.inf], [1, 2, 3]], "a": [[False], [True]]},
        {"b": [[True] * 3, [False] * 3], "first": fills[0], "second": fills[1]},
    )
    masked, shares = outputs(importer)
    np.testing.assert_array_equal(masked, np.float32([[1, 3e38, -np.inf], [fills[1]] * 3]))
    np.testing.assert_allclose(shares, [[0, 1, 0], [1 / 3] * 3], 1e-6)


def test_infinities_and_the_least_floats_compare(importer):
    values = np.float32([-np.inf, LOWEST, -1e-45, 0, 1e-45, 3e38, np.inf, np.nan])
    importer.build(
        "y0 = Equal(x, row)  y1 = Less(x, row)  y2 = GreaterOrEqual(x, row)  y3 = Cast<to = 9>(x)",
        {"x": values[:, None]},
        {"row": values},
    )
    importer.compare(0)


@pytest.mark.parametrize(
    ("mode", "rounding", "scale", "expected"),
    [
        ("tf_half_pixel_for_nn", "round_prefer_floor", 2, [0, 1, 1, 2, 2, 2]),
        ("tf_half_pixel_for_nn", "floor", 2, [0, 0, 1, 1, 2, 2]),
        ("half_pixel", "floor", 2, [0, 0, 0, 1, 1, 2]),
        ("pytorch_half_pixel", "ceil", 1.5, [0, 1, 2, 2]),
        ("asymmetric", "round_prefer_ceil", 2, [0, 1, 1, 2, 2, 2]),
        ("asymmetric", "floor", 0.75, [0, 1]),
        ("align_corners", "floor", 2, [0, 0, 0, 1, 1, 2]),
    ],
)
def test_resize_picks_the_specified_neighbours(importer, mode, rounding, scale, expected):
    importer.build(
        f'y = Resize<coordinate_transformation_mode = "{mode}", nearest_mode = "{rounding}">'
        "(x, roi, scales)",
        {"x": [[0.0, 1, 2]]},
        {"roi": np.float32([]), "scales": [1.0, scale]},
        opset=11,
    )
    assert outputs(importer) == [[expected]]


@pytest.mark.parametrize("op", ["MaxPool", "AveragePool"])
@pytest.mark.parametrize(
    "attributes",
    [
        'auto_pad = "SAME_UPPER", dilations = [2]',
        'auto_pad = "SAME_LOWER", dilations = [3], strides = [2]',
        'auto_pad = "SAME_UPPER", strides = [6]',
        'auto_pad = "VALID", strides = [5], ceil_mode = 1',
    ],
)
def test_pools_on_which_onnxruntime_departs_are_refused(importer, op, attributes):
    importer.build(f"y = {op}<kernel_shape = [2], {attributes}>(x)", {"x": (1, 1, 6)}, opset=19)
    assert re.search(
        "departs from the specification|cannot run", importer(*importer.inputs, code=2)
    )


@pytest.mark.parametrize("saved_as", [ml_dtypes.bfloat16, np.float64])
def test_a_model_in_bf16(importer, saved_as):
    x, w = (importer.array(shape).astype(ml_dtypes.bfloat16) for shape in ((3, 8), (8, 4)))
    importer.build(
        """h = MatMul(x, w)  two = Constant<value = float {2.001}>()  c = Cast<to = 16>(two)
           y0 = Mul(h, c)  y1 = Concat<axis = 1>(other, h)""",
        {"x": x, "other": x},
        {"w": w},
    )
    np.save(importer.lacuna.folder / "x.npy", x.astype(saved_as))
    product, joined = outputs(importer)
    exact = 2 * np.float64(x) @ np.float64(w)
    np.testing.assert_array_equal(product, np.float64(exact.astype(ml_dtypes.bfloat16)))
    np.testing.assert_array_equal(np.array(joined)[:, :8], np.float64(x))
    entry = yaml.safe_load(importer.workload.read_text())["tensors"]["x"]
    assert entry == {"file": "inputs/x.npy", "role": "input", "dtype": "bf16"}


def test_a_type_that_the_hardware_lacks_is_named(importer):
    importer.build("y = Cast<to = 1>(x)", {"x": np.zeros(2, ml_dtypes.float8_e5m2fnuz)}, opset=19)
    assert "input 'x' is float8e5m2fnuz, which the hardware lacks" in importer(
        *importer.inputs, code=2
    )


def test_casts_like_an_input_hide_no_norm(importer):
    importer.build(
        """same = CastLike(x, x)  squares = Mul(same, x)  mean = ReduceMean<axes = [-1]>(squares)
           small = CastLike(tiny, mean)  padded = Add(mean, small)  cast = CastLike(padded, x)
           root = Sqrt(cast)  y = Div(x, root)""",
        {"x": (3, 8)},
        {"tiny": np.float16(0.001)},
    )
    assert importer.compare(FP32) == ["rmsnorm"]


def test_token_ids_are_an_input_of_the_workload(importer):
    table = importer.array((9, 4))
    importer.build("y = Gather(table, ids)", {"ids": [[3, 0, 8]]}, {"table": table})
    importer.compare(0)
    assert yaml.safe_load(importer.workload.read_text())["tensors"]["ids"]["role"] == "input"
    np.save(importer.workload.parent / "inputs/ids.npy", [[1, 1, 5]])
    found = importer.lacuna.run(importer.workload).output("y")
    np.testing.assert_array_equal(found, table[None, [1, 1, 5]])


def test_a_clamp_after_a_product_is_one_layer(importer):
    importer.build(
        "h = MatMul(x, w)  y = Clip(h, low, high)",
        {"x": (4, 8)},
        {"w": (8, 8), "low": 0.0, "high": 6.0},
    )
    assert importer.compare(BF16) == ["linear", "min"]

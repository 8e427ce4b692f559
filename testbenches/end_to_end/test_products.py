"""linear, conv2d and matmul through the whole machine, against NumPy."""

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

LINEAR = {"op": "linear", "input": "x", "weight": "w", "output": "y"}


def int8(rng, *shape, density=1.0):
    values = rng.integers(-128, 128, shape, dtype=np.int8)
    return values * (rng.random(shape) < density)


def exact(a, b):
    return (a.astype(np.float64) @ b.astype(np.float64)).astype(np.int64)


def dram(result, counter="read_bytes"):
    return result.stats["memory"]["dram"][counter]


def tiles(result):
    counters = result.stats["units"]["mac"]["counters"]
    return sum(value for name, value in counters.items() if name.startswith("tiles_"))


def convolve(x, w, stride=(1, 1), padding=(0, 0, 0, 0), dilation=(1, 1), groups=1):
    top, left, bottom, right = padding
    padded = np.pad(x.astype(np.float64), [(0, 0), (0, 0), (top, bottom), (left, right)])
    extent = [(size - 1) * step + 1 for size, step in zip(w.shape[2:], dilation, strict=True)]
    windows = sliding_window_view(padded, extent, axis=(2, 3))
    windows = windows[:, :, :: stride[0], :: stride[1], :: dilation[0], :: dilation[1]]
    parts = zip(np.split(windows, groups, axis=1), np.split(w, groups), strict=True)
    return np.concatenate([np.einsum("nchwrs,kcrs->nkhw", *p, optimize=True) for p in parts], 1)


def test_dense_product_is_close_to_the_array_alone_and_reads_each_byte_once(lacuna, rng):
    x, w = int8(rng, 128, 768), int8(rng, 768, 768)
    result = lacuna.run(lacuna.workload({"x": x, "w": w}, [LINEAR]))
    np.testing.assert_array_equal(result.output("y"), exact(x, w.T))
    assert 73_728 < result.stats["cycles"] <= 85_000
    assert x.size + w.size <= dram(result) <= 1.01 * (x.size + w.size)  # Tiles have headers.
    assert dram(result, "write_bytes") == 128 * 768 * 4


@pytest.mark.parametrize(
    "shape", [(3000, 96, 40), (9, 20_000, 33), (40, 96, 3000), (600, 700, 500)]
)
@pytest.mark.parametrize(("kib", "density"), [(8, 1.0), (8, 0.1), (96, 0.1)])
def test_any_size_is_tiled_into_a_small_scratchpad(lacuna, rng, shape, kib, density):
    rows, positions, outputs = shape
    x, w = int8(rng, rows, positions), int8(rng, outputs, positions, density=density)
    bias = rng.integers(-1000, 1000, outputs, dtype=np.int32)
    workload = lacuna.workload({"x": x, "w": w, "b": bias}, [LINEAR | {"bias": "b"}])
    result = lacuna.run(workload, settings={"scratchpad.kib": kib})
    np.testing.assert_array_equal(result.output("y"), exact(x, w.T) + bias)
    assert result.counter("mac", "dense_macs") == rows * positions * outputs


def test_a_smaller_scratchpad_moves_more_bytes_and_takes_longer(lacuna, rng):
    workload = lacuna.workload({"x": int8(rng, 256, 1024), "w": int8(rng, 512, 1024)}, [LINEAR])
    runs = [lacuna.run(workload, settings={"scratchpad.kib": kib}) for kib in (2048, 192, 48, 12)]
    for figures in [dram(run) for run in runs], [run.stats["cycles"] for run in runs]:
        assert figures == sorted(set(figures))


def test_a_scratchpad_that_cannot_hold_a_tile_is_refused_with_both_sizes(lacuna, rng):
    workload = lacuna.workload({"x": int8(rng, 4, 64), "w": int8(rng, 64, 64)}, [LINEAR])
    result = lacuna.run(workload, settings={"scratchpad.kib": 1}, code=2)
    assert "bytes of scratchpad and 1024 are available" in result.stderr


@pytest.mark.parametrize("consumer", [[], [{"op": "relu", "input": "y", "output": "z"}]])
def test_outputs_of_like_density_are_grouped_and_put_back_in_order(lacuna, rng, consumer):
    x, w = int8(rng, 200, 1024), int8(rng, 300, 1024, density=0.04)
    w[::16] = int8(rng, 19, 1024)
    bias = rng.integers(-1000, 1000, 300, dtype=np.int32)
    workload = lacuna.workload(
        {"x": x, "w": w, "b": bias}, [LINEAR | {"bias": "b"}, *consumer], ["y"]
    )
    result = lacuna.run(workload)
    np.testing.assert_array_equal(result.output("y"), exact(x, w.T) + bias)
    tiles_a_row = result.busy("mac") / 200
    assert tiles_a_row < 320 / 2  # In their own order every group has a dense output.


def test_the_output_stage_scales_rectifies_and_saturates(lacuna, rng):
    x, w = int8(rng, 70, 50), int8(rng, 150, 50)
    op = LINEAR | {"scale": 1 / 256, "relu": True, "dtype": "int8"}
    result = lacuna.run(lacuna.workload({"x": x, "w": w}, [op]))
    np.testing.assert_array_equal(result.output("y"), np.rint(exact(x, w.T) / 256).clip(0, 127))


CONVOLUTIONS = {
    "plain": ((1, 3, 20, 20), (8, 3, 3, 3), {}),
    "padded batch": ((3, 40, 13, 9), (50, 40, 3, 3), {"padding": [1, 1, 1, 1]}),
    "strided": ((2, 3, 37, 41), (33, 3, 7, 5), {"stride": [2, 3], "padding": [3, 0, 1, 2]}),
    "dilated": ((1, 16, 30, 30), (16, 16, 3, 3), {"dilation": [4, 2], "padding": [4, 2, 4, 2]}),
    "grouped": ((2, 24, 12, 12), (36, 4, 3, 3), {"groups": 6, "padding": [1, 1, 1, 1]}),
    "wide groups": ((1, 16, 9, 9), (80, 8, 3, 3), {"groups": 2}),
    "depthwise": ((2, 75, 14, 14), (75, 1, 3, 3), {"groups": 75, "padding": [1, 1, 1, 1]}),
    "pointwise": ((2, 70, 25, 25), (45, 70, 1, 1), {}),
    "skipping": ((5, 64, 23, 23), (20, 64, 1, 1), {"stride": [4, 4]}),
    "mostly padding": ((2, 5, 2, 3), (4, 5, 2, 2), {"padding": [5, 5, 5, 5]}),
    "tall": ((4, 32, 90, 11), (10, 32, 2, 2), {"stride": [5, 1]}),
}


@pytest.mark.parametrize("name", CONVOLUTIONS)
@pytest.mark.parametrize("kib", [2048, 48, 8])
def test_convolution(lacuna, rng, name, kib):
    x_shape, w_shape, fields = CONVOLUTIONS[name]
    x, w = int8(rng, *x_shape), int8(rng, *w_shape, density=0.5)
    workload = lacuna.workload({"x": x, "w": w}, [LINEAR | {"op": "conv2d"} | fields])
    result = lacuna.run(workload, settings={"scratchpad.kib": kib})
    np.testing.assert_array_equal(result.output("y"), convolve(x, w, **fields))
    assert result.counter("mac", "dense_macs") == result.stats["layers"][0]["dense_macs"]


@pytest.mark.parametrize("name", ["padded batch", "grouped", "pointwise"])
def test_convolution_of_computed_operands(lacuna, rng, name):
    x_shape, w_shape, fields = CONVOLUTIONS[name]
    x, w = int8(rng, *x_shape), int8(rng, *w_shape)
    ops = [
        {"op": "relu", "input": "x0", "output": "x"},
        {"op": "relu", "input": "w0", "output": "w"},
        LINEAR | {"op": "conv2d"} | fields,
        {"op": "reshape", "input": "y", "shape": [-1], "output": "flat"},
    ]
    result = lacuna.run(lacuna.workload({"x0": x, "w0": w}, ops, ["y", "flat"]))
    expected = convolve(x.clip(0), w.clip(0), **fields)
    np.testing.assert_array_equal(result.output("y"), expected)
    np.testing.assert_array_equal(result.output("flat"), expected.ravel())


def test_dram_supplies_each_pixel_of_an_image_larger_than_the_scratchpad_once(lacuna, rng):
    x, w = int8(rng, 1, 32, 128, 64), int8(rng, 32, 32, 3, 3)
    workload = lacuna.workload({"x": x, "w": w}, [LINEAR | {"op": "conv2d", "padding": 1}])
    result = lacuna.run(workload, settings={"scratchpad.kib": 128})
    assert x.size + w.size <= dram(result) <= 1.01 * (x.size + w.size)


@pytest.mark.parametrize(
    ("a_shape", "b_shape"),
    [
        ((33, 65), (65, 17)),
        ((2, 3, 20, 40), (2, 3, 40, 50)),
        ((3, 1, 5, 9), (4, 9, 7)),
        ((4, 6, 300), (300, 70)),
    ],
)
@pytest.mark.parametrize("computed", [False, True])
@pytest.mark.parametrize("kib", [2048, 8])
def test_batched_matmul(lacuna, rng, a_shape, b_shape, computed, kib):
    a, b = np.abs(int8(rng, *a_shape) // 2), np.abs(int8(rng, *b_shape) // 2)
    ops = [{"op": "relu", "input": name, "output": name + "1"} for name in "ab" if computed]
    ops.append(
        {
            "op": "matmul",
            "a": "a1" if computed else "a",
            "b": "b1" if computed else "b",
            "output": "y",
        }
    )
    result = lacuna.run(lacuna.workload({"a": a, "b": b}, ops), settings={"scratchpad.kib": kib})
    np.testing.assert_array_equal(result.output("y"), exact(a, b))


def test_an_integer_product_keeps_the_fraction_of_a_float_bias(lacuna, rng):
    x, w, bias = int8(rng, 3, 4), int8(rng, 5, 4), rng.random(5, np.float32)
    op = LINEAR | {"bias": "b", "dtype": "fp32"}
    result = lacuna.run(lacuna.workload({"x": x, "w": w, "b": bias}, [op]))
    np.testing.assert_array_equal(result.output("y"), (exact(x, w.T) + bias).astype(np.float32))


def test_a_conversion_that_loses_most_digits_warns(lacuna):
    tensors = {"x": np.int8([[1]]), "w": {"file": np.float32([[0.3]]), "dtype": "int8"}}
    warnings = lacuna.run(lacuna.workload(tensors, [LINEAR])).stderr
    assert "fp32 values are rounded to int8" in warnings


@pytest.mark.parametrize(("word", "padding"), [("same", (1, 1, 1, 2)), ("valid", (0, 0, 0, 0))])
def test_padding_by_name(lacuna, rng, word, padding):
    x, w = int8(rng, 1, 2, 6, 7), int8(rng, 3, 2, 3, 4)
    workload = lacuna.workload({"x": x, "w": w}, [LINEAR | {"op": "conv2d", "padding": word}])
    np.testing.assert_array_equal(lacuna.run(workload).output("y"), convolve(x, w, padding=padding))


@pytest.mark.parametrize("shape", [(16, 1024, 2048), (1, 768, 768), (8, 768, 768)])
def test_stores_do_not_keep_a_second_channel_from_paying(lacuna, rng, shape):
    rows, positions, outputs = shape
    tensors = {"x": int8(rng, rows, positions), "w": int8(rng, outputs, positions)}
    workload = lacuna.workload(tensors, [LINEAR])
    one, two = (lacuna.run(workload, settings={"dram.channels": n}).stats["cycles"] for n in (1, 2))
    assert one >= 1.8 * two


@pytest.mark.parametrize("shape", [(512, 512, 512), (512, 256, 64), (128, 768, 768)])
def test_a_larger_scratchpad_is_not_slower(lacuna, rng, shape):
    rows, positions, outputs = shape
    tensors = {"x": int8(rng, rows, positions), "w": int8(rng, outputs, positions)}
    workload = lacuna.workload(tensors, [LINEAR])
    runs = [lacuna.run(workload, settings={"scratchpad.kib": kib}) for kib in (2048, 128, 64)]
    assert runs[0].stats["cycles"] <= 1.01 * min(run.stats["cycles"] for run in runs[1:])

"""Pooling, against windows that NumPy cuts out of a padded image."""

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from simd_machines import on_every_machine, run_all

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def pooled(x, op):
    kernel, stride, dilation, padding = (
        np.array(op[key]) for key in ("kernel", "stride", "dilation", "padding")
    )
    reach = (kernel - 1) * dilation + 1
    image = np.array(x.shape[2:])
    steps = (image + 2 * padding - reach + op["ceil_mode"] * (stride - 1)) // stride
    size = steps + 1 - (op["ceil_mode"] & (steps * stride >= image + padding))

    def windows(values, in_padding, beyond):
        values = np.pad(
            values,
            [(0, 0), (0, 0), *zip(padding, padding, strict=True)],
            constant_values=in_padding,
        )
        values = np.pad(
            values, [(0, 0), (0, 0), (0, stride[0]), (0, stride[1])], constant_values=beyond
        )
        every = sliding_window_view(values, reach, axis=(2, 3))
        strided = every[:, :, :: stride[0], :: stride[1], :: dilation[0], :: dilation[1]]
        return strided[:, :, : size[0], : size[1]]

    if op["op"] == "maxpool":
        least = -np.inf if x.dtype == np.float32 else np.iinfo(x.dtype).min
        return windows(x, least, least).max((4, 5))
    counts = windows(np.ones(x.shape), op["count_padding"], 0).sum((4, 5))
    return windows(np.float64(x), 0, 0).sum((4, 5)) / np.maximum(counts, 1)


def pool(name, kernel, stride=(1, 1), dilation=(1, 1), padding=(0, 0), **flags):
    pairs = {"kernel": kernel, "stride": stride, "dilation": dilation, "padding": padding}
    lists = {key: [int(side) for side in pair] for key, pair in pairs.items()}
    op = {"op": name, "ceil_mode": False, "count_padding": True, **lists, **flags}
    return {key: op[key] for key in op if name == "avgpool" or key != "count_padding"}


def check(lacuna, cases, settings=None):
    tensors = {f"x{index}": x for index, (x, _) in enumerate(cases)}
    ops = [{**op, "input": name} for name, (_, op) in zip(tensors, cases, strict=True)]
    result, outputs = run_all(lacuna, tensors, ops, settings)
    for got, (x, op) in zip(outputs, cases, strict=True):
        np.testing.assert_allclose(got, pooled(x, op), rtol=1e-7, atol=1e-12, err_msg=str(op))
    return result


@on_every_machine
def test_random_windows(lacuna, rng, machine):
    cases = []
    for _ in range(40):
        kernel, stride, dilation = rng.integers(1, [[5], [4], [4]], (3, 2))
        reach = (kernel - 1) * dilation + 1
        padding = rng.integers(0, reach)
        image = np.maximum(reach - 2 * padding, 1) + rng.integers(0, 9, 2)
        x = rng.normal(0, 40, (rng.integers(1, 4), rng.choice([1, 3, 16, 37]), *image))
        flags = {key: bool(rng.integers(2)) for key in ("ceil_mode", "count_padding")}
        name = str(rng.choice(["maxpool", "avgpool"]))
        dtype = rng.choice([np.int8, np.int32, np.float32])
        cases.append((x.astype(dtype), pool(name, kernel, stride, dilation, padding, **flags)))
    check(lacuna, cases, machine)


@on_every_machine
def test_global_pooling_of_an_image_larger_than_the_scratchpad(lacuna, rng, machine):
    x = np.float32(rng.normal(size=(2, 20, 30, 33)))
    check(lacuna, [(x, pool(name, (30, 33))) for name in ("maxpool", "avgpool")], machine)


@pytest.mark.parametrize(("kib", "most_reads"), [(2048, 1), (64, 1.5)])
def test_shared_rows_are_loaded_again_only_without_room(lacuna, rng, kib, most_reads):
    x = rng.integers(-128, 128, (1, 64, 56, 56), np.int8)
    op = pool("maxpool", (3, 3), (2, 2), padding=(1, 1))
    result = check(lacuna, [(x, op)], {"scratchpad.kib": kib})
    # The last row and column of the padding are never reached, and the first are never read.
    assert result.busy("vector") == (28 * 3 - 1) ** 2 * 64 // 16
    assert x.nbytes <= result.stats["memory"]["dram"]["read_bytes"] <= most_reads * x.nbytes

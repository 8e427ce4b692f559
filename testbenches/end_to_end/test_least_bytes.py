"""DRAM bytes of a layer, and the least that any program would need."""

import numpy as np
import pytest

from testbenches.command import dram_bytes


def least(lacuna, tensors, ops, outputs=None):
    """By layer, less the bytes of its result if that is an output."""
    outputs = outputs or [ops[-1]["output"]]
    result = lacuna.run(lacuna.workload(tensors, ops, outputs))
    assert dram_bytes(result.stats) >= result.stats["least_dram_bytes"]
    return [
        layer["least_dram_bytes"]
        - (result.output(op["output"]).nbytes if op["output"] in outputs else 0)
        for layer, op in zip(result.stats["layers"], ops, strict=True)
    ]


def test_a_strided_convolution_is_charged_with_its_own_bytes(lacuna):
    tensors = {
        "image": {"shape": [1, 64, 56, 56], "dtype": "int8"},
        "filters": {"shape": [32, 64, 1, 1], "dtype": "int8"},
        "few": {"shape": [16], "dtype": "int8"},
    }
    ops = [
        {"op": "conv2d", "input": "image", "weight": "filters", "stride": 2, "output": "y"},
        {"op": "relu", "input": "few", "output": "z"},
    ]
    conv, relu = lacuna.run(lacuna.workload(tensors, ops, ["y", "z"])).stats["layers"]
    assert (conv["dram_read_bytes"], relu["dram_read_bytes"]) == (52_242, 16)
    assert (conv["dram_write_bytes"], relu["dram_write_bytes"]) == (32 * 28 * 28 * 4, 16)
    assert [layer["least_dram_bytes"] for layer in (conv, relu)] == [
        dram_bytes(conv),
        dram_bytes(relu),
    ]
    assert relu["energy_pj"]["dram"] == 2 * 64 * 162.5


def test_a_row_that_is_looked_up_again_counts_once(lacuna):
    tensors = {
        "table": {"shape": [100, 16]},
        "first": np.array([[7, 7, 7, 8], [8, 9, 7, 7]], np.int32),
        "second": np.array([[9, 10, 11, 7]], np.int32),
    }
    ops = [
        {"op": "embedding_bag", "table": "table", "indices": name, "output": f"{name}_sums"}
        for name in ("first", "second")
    ]
    found = least(lacuna, tensors, ops, [op["output"] for op in ops])
    assert found == [3 * 64 + 4 * (8 + 2), 2 * 64 + 4 * (4 + 1)]


def test_a_sparse_matrix_needs_only_the_rows_that_it_names(lacuna):
    matrix = np.zeros((3, 50), np.float32)
    matrix[:, 4] = matrix[0, 9] = 1
    ops = [{"op": "sparse_reduce", "matrix": "m", "input": "x", "output": "y"}]
    assert least(lacuna, {"m": matrix, "x": {"shape": [50, 8]}}, ops) == [2 * 32 + 4 * (4 + 4)]


def test_slices_that_overlap_count_their_union(lacuna):
    ops = [
        {"op": "transpose", "input": "x", "output": "t"},
        {"op": "slice", "input": "t", "axis": 0, "start": 0, "stop": 6, "output": "a"},
        {"op": "slice", "input": "x", "axis": 1, "start": 4, "stop": 10, "output": "b"},
        {"op": "relu", "input": "b", "output": "c"},
    ]
    assert least(lacuna, {"x": {"shape": [8, 20]}}, ops, ["a", "c"]) == [0, 6 * 32, 0, 4 * 32]


@pytest.mark.parametrize(("kernel", "stride", "pixels"), [(2, 4, 6 * 6), (3, 2, 11 * 11)])
def test_a_pooling_needs_the_pixels_under_its_windows(lacuna, kernel, stride, pixels):
    ops = [{"op": "maxpool", "input": "x", "kernel": kernel, "stride": stride, "output": "y"}]
    assert least(lacuna, {"x": {"shape": [1, 2, 12, 12]}}, ops) == [pixels * 2 * 4]


def test_a_product_needs_its_stored_weights_and_the_inputs_that_meet_them(lacuna):
    weights = np.zeros((32, 512), np.float32)
    weights[:, 100:140] = 1
    tensors = {"x": {"shape": [4, 512]}, "w": weights}
    ops = [{"op": "linear", "input": "x", "weight": "w", "output": name} for name in "yz"]
    stored = lacuna.run(lacuna.workload(tensors, ops[:1])).stats["stored_weight_bytes"]
    assert least(lacuna, tensors, ops, ["y", "z"]) == [stored + 4 * 40 * 2, 0]


def test_experts_need_the_inputs_that_meet_a_weight_of_each(lacuna):
    first, second = np.zeros((2, 32, 512), np.float32)
    first[:, 100:140] = second[:, 130:200] = 1
    tensors = {"a": first, "b": second, "routes": {"shape": [4, 1], "range": [0, 1]}}
    tensors["routes"]["dtype"] = "int32"
    op = {"op": "expert_linear", "input": "x", "weights": ["a", "b"], "experts": "routes"}
    narrow, wide = (
        least(lacuna, tensors | {"x": x}, [op | {"output": "y"}], ["y"])[0]
        for x in (
            {"shape": [4, 512], "dtype": dtype, "role": "input"} for dtype in ("bf16", "fp32")
        )
    )
    assert wide - narrow == 4 * 10 * 2


@pytest.mark.parametrize(("routes", "chosen"), [([0, 0, 0, 0], 1), ([3, 0, 3, 1], 3)])
def test_each_expert_that_a_row_goes_to_counts_once(lacuna, routes, chosen):
    experts = list("abcd")
    tensors = {name: {"shape": [32, 512], "dtype": "bf16"} for name in experts}
    tensors |= {"x": {"shape": [4, 512], "dtype": "bf16"}, "routes": np.int32(routes)[:, None]}
    one = [{"op": "linear", "input": "x", "weight": "a", "output": "y"}]
    stored = lacuna.run(lacuna.workload(tensors, one)).stats["stored_weight_bytes"]
    op = {"op": "expert_linear", "input": "x", "weights": experts, "experts": "routes"}
    found = least(lacuna, tensors, [op | {"output": name} for name in "yz"], ["y", "z"])
    assert found == [chosen * stored + 4 * 512 * 2 + 4 * 4, 0]


@pytest.mark.parametrize("update", ["joined", "view"])
@pytest.mark.parametrize("outputs", [["joined"], ["view"], ["joined", "view"], ["view", "joined"]])
def test_an_output_may_be_a_state_that_is_left_partly_as_it_is(lacuna, update, outputs):
    tensors = {"x": {"shape": [8, 2]}, "s": {"shape": [8, 32], "role": "state", "update": update}}
    ops = [
        {"op": "relu", "input": "x", "output": "new"},
        {"op": "slice", "input": "s", "axis": 1, "start": 0, "stop": 30, "output": "old"},
        {"op": "concat", "inputs": ["old", "new"], "axis": 1, "output": "joined"},
        {"op": "reshape", "input": "joined", "shape": [8, 32], "output": "view"},
    ]
    stats = lacuna.run(lacuna.workload(tensors, ops, outputs)).stats
    assert (stats["least_dram_bytes"], dram_bytes(stats)) == (8 * 2 * 4, 2 * 8 * 2 * 4)


def test_a_conversion_that_changes_nothing_is_a_view(lacuna):
    """The output is the state itself, whose first two elements stay where they are."""
    tensors = {
        "rest": {"shape": [452], "dtype": "int8"},
        "state": {"shape": [454], "dtype": "int8", "role": "state", "update": "new"},
    }
    ops = [
        {"op": "slice", "input": "state", "axis": 0, "start": 0, "stop": 2, "output": "head"},
        {"op": "concat", "inputs": ["head", "rest"], "axis": 0, "output": "new"},
        {"op": "convert", "input": "new", "dtype": "int8", "output": "y"},
    ]
    stats = lacuna.run(lacuna.workload(tensors, ops, ["y"])).stats
    assert stats["least_dram_bytes"] <= dram_bytes(stats) == 2 * 452

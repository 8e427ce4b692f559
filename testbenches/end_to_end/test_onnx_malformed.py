"""Models that no exporter should write get a message, and never a traceback or a bad workload."""

import numpy as np
import onnx
import pytest

from testbenches.fuzz import onnx_models

BODY = "body = b (float[2] s, float[2] e) => (float[2] t) { t = Add(s, e) }"
CONSTANTS = {"two": np.int64(2), "one": np.int64([1]), "none": np.int64([]), "w": (2,)}


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ('y = Min(x, "")', "lacks its input 'data_0'"),
        ("y = Relu(x, x)", "too many inputs"),
        ('y = Loop<body = 3>(two, "", x)', "has INT for 'body', not GRAPH"),
        (f'y = Loop<{BODY}>(two, "", x)', "has too few outputs"),
        (f"y = Scan<num_scan_inputs = 0, {BODY}>(w, x)", "no input or axis"),
        (f"y = Scan<num_scan_inputs = 1, scan_input_axes = [7], {BODY}>(w, x)", "no input or axis"),
        ("y = Tile(x, one)", "Tile"),
        ("y = Slice(x, none, one, one)", "Slice"),
        ("y = Gather(w, x)", "Gather"),
        ("y = MaxPool<kernel_shape = [1, 1]>(x)", "MaxPool"),
        ("y = AveragePool<kernel_shape = [2], pads = [5, 2]>(x)", "wholly in the padding"),
        ("y = ReduceMin<noop_with_empty_axes = -2>(x)", "not 0 or 1"),
        ("y = ReverseSequence(w, one)", "ReverseSequence"),
        ('y = Gelu<approximate = "b">(x)', "approximate"),
        ("y = LayerNormalization<epsilon = -1.0>(x, w)", "its epsilon is -1"),
    ],
)
def test_a_malformed_node_is_refused(importer, body, words):
    importer.build(body, {"x": np.zeros((1, 2, 2))}, CONSTANTS, opset=20)
    assert words in importer(*importer.inputs, code=2)


def test_an_operator_set_beyond_all_versions_is_refused(importer):
    importer.build("y = Relu(x)", {"x": (2,)}, opset=2**40)
    assert "found version 1099511627776" in importer(code=2)


def test_seeded_indices_along_an_axis_that_is_not_there_are_refused(importer):
    importer.build("y = Gather<axis = 9>(w, x)", {"x": [0]}, CONSTANTS)
    assert "Gather" in importer(code=2)


def test_a_product_that_is_quantised_in_steps_of_zero_is_refused(importer):
    constants = {"s": 1.0, "z": np.uint8(3), "w": np.uint8([[1], [2]]), "step": 0.0}
    importer.build(
        "y = QLinearMatMul(x, s, z, w, s, z, step, z)", {"x": np.uint8([[1, 2]])}, constants
    )
    assert "not finite" in importer(*importer.inputs, code=2)


def test_a_product_that_was_moved_onto_codes_is_not_given_to_the_host(importer):
    body = """
        a = DequantizeLinear(x, step)
        b = DequantizeLinear(w, one)
        m = MatMul(a, b)
        y = QuantizeLinear(m, step)"""
    importer.build(body, {"x": np.int8([[1]])}, {"w": np.int8([[1]]), "one": 1.0, "step": np.inf})
    assert "unsupported operator" in importer(*importer.inputs, "--host-fallback", code=2)


def test_an_input_beyond_the_memory_is_refused(importer):
    importer.build("y = Relu(x)", {"x": (1,)})
    flags = ["--dim", f"x_batch={2**31 - 1}"]
    assert onnx_models.guarded_verdict(importer.model, flags) == "refused"


def test_a_constant_output_of_a_type_that_numpy_lacks_loads(importer, lacuna):
    importer.build("y = Cast<to = 18>(half)", {}, {"half": np.float32([0.5])}, opset=20)
    importer()
    assert lacuna.run(importer.workload).output("y") == 0.5


def test_the_seeds_of_the_fuzzer_load(tmp_path):
    for model in onnx_models.own_seeds():
        onnx.save(model, tmp_path / "model.onnx")
        assert onnx_models.verdict_on(tmp_path / "model.onnx", []) == "loaded"

"""--host-fallback, and the `host` layers that it writes."""

import numpy as np
import pytest
import yaml
from importing import BF16

ODD = "h = MatMul(x, w)  a = Atan(h)  y = MatMul(a, w)"


def test_the_host_works_on_what_the_model_produced(importer):
    importer.build(ODD, {"x": (64, 64)}, {"w": 0.1 * importer.array((64, 64))})
    said = importer(*importer.inputs, "--host-fallback", "--prune", "0.5")
    assert "The host stands in for the unsupported operator: Atan (node 'a')" in said
    np.save(importer.workload.parent / "inputs/x.npy", importer.array((64, 64)))
    text = importer.workload.read_text()
    importer.workload.write_text(text.replace("outputs: [y]", "outputs: [y, h, a]"))
    result = importer.lacuna.run(importer.workload)
    np.testing.assert_allclose(result.output("a"), np.arctan(result.output("h")), 2**-8)


def test_a_view_of_what_the_host_wrote_needs_no_traffic(importer):
    importer.build("a = Atan(x)  y = Transpose<perm = [1, 0]>(a)", {"x": (1, 4096)})
    importer(*importer.inputs, "--host-fallback")
    stats = importer.lacuna.run(importer.workload).stats
    assert stats["least_dram_bytes"] <= stats["dram_read_bytes"] + stats["dram_write_bytes"] < 4096


def test_the_host_reads_a_new_state_that_cannot_take_the_old_ones_place(importer):
    """It passes through DRAM, but may not be compressed there."""
    importer.build("y = Atan(x)", {"x": (32, 32)})
    importer(*importer.inputs, "--host-fallback")
    (host,) = yaml.safe_load(importer.workload.read_text())["ops"]
    workload = {
        "tensors": {"old": {"shape": [32, 32], "role": "state", "update": "x"}},
        "ops": [
            {"op": "transpose", "input": "old", "output": "turned"},
            {"op": "add", "a": "old", "b": "turned", "output": "x"},
            host,
        ],
        "outputs": ["x", "y"],
    }
    importer.workload.write_text(yaml.safe_dump(workload))
    result = importer.lacuna.run(importer.workload, settings={"dma.compression": True})
    np.testing.assert_allclose(result.output("y"), np.arctan(result.output("x")), 1e-6)


def test_operands_cross_dram_and_the_layer_is_not_timed(importer):
    figures = {}
    for op in ("Tanh", "Atan"):
        importer.build(ODD.replace("Atan", op), {"x": (64, 64)}, {"w": (64, 64)})
        importer(*importer.inputs, "--host-fallback")
        result = importer.lacuna.run(importer.workload)
        figures[op] = np.array([result.stats[f"dram_{way}_bytes"] for way in ("write", "read")])
    # The operand is fp32 and the result bf16. One byte rings for the host, and tanh needs a table.
    assert (figures["Atan"] - figures["Tanh"]).tolist() == [4 * 64 * 64 + 1, 2 * 64 * 64 + 1 - 918]
    first, host, last = result.stats["layers"]
    assert [layer["timed"] for layer in (first, host, last)] == [True, False, True]
    assert first["end_cycle"] < host["end_cycle"] < last["end_cycle"]
    assert "Not timed, because the host computes them: 'a'." in result.stats["notes"][-1]
    assert result.stats["notes"][-1] in result.stdout
    assert "Not timed, because" in (result.out / "report.html").read_text()


@pytest.mark.parametrize(
    "settings", [{"scratchpad.kib": 4, "dma.compression": True}, {"compiler.stage_tasks": 1}]
)
def test_views_several_results_and_branches(importer, settings):
    importer.build(
        """r = Relu(x)  t = Transpose<perm = [0, 1, 3, 2]>(r)
           p, y0 = MaxPool<kernel_shape = [2, 2]>(t)  y1 = Concat<axis = 1>(p, p)  y2 = Neg(r)
           least = ReduceMin<keepdims = 0>(x)  low = Less(least, zero)
           y3 = If(low)<then_branch = a () => (float[] u) { u = Add(r, x) },
                        else_branch = b () => (float[] v) { v = Neg(x) }>""",
        {"x": (2, 8, 9, 12)},
        {"zero": 0.0},
    )
    importer(*importer.inputs, "--host-fallback")
    result = importer.lacuna.run(importer.workload, settings=settings)
    assert [layer["op"] for layer in result.stats["layers"]].count("host") == 3
    assert [entry["distance"] for entry in result.stats["expected"].values()] == [0] * 4


def test_a_result_of_another_shape_ends_the_run(importer):
    importer.build("i = NonZero(x)  y = Add(i, i)", {"x": [1.0, 0, 2]})
    importer.compare(BF16, "--host-fallback")
    np.save(importer.workload.parent / "inputs/x.npy", np.float32([1, 1, 1]))
    said = importer.lacuna.run(importer.workload, code=2).stderr
    assert "layer 'i' (host)" in said
    assert "gives the shape [1, 3], but the layers after it were made for [1, 2]" in said


def test_what_nobody_can_compute_is_still_refused(importer):
    importer.build("y = custom.Warp(x)", {"x": (2,)})
    assert "custom.Warp" in importer(*importer.inputs, "--host-fallback", code=2)


def test_a_lost_file_is_noticed_before_the_run(importer):
    importer.build("y = Atan(x)", {"x": (2,)})
    importer(*importer.inputs, "--host-fallback")
    [layer] = yaml.safe_load(importer.workload.read_text())["ops"]
    (importer.workload.parent / layer["file"]).unlink()
    assert "an ONNX file that exists" in importer.lacuna.run(importer.workload, code=2).stderr

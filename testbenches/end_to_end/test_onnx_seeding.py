"""Models that come without weights or inputs, and models in 16-bit floats."""

import ml_dtypes
import numpy as np
import onnx
import pytest
import yaml
from importing import BF16

NETWORK = """c = Conv<pads = [1, 1, 1, 1]>(x, w, b)  n = BatchNormalization(c, b, b, b, variance)
             r = Relu(n)  p = GlobalAveragePool(r)  f = Flatten(p)  h = Gemm<transB = 1>(f, fc)
             y = Softmax(h)"""
WEIGHTS = {"w": (16, 8, 3, 3), "b": (16,), "variance": np.ones(16), "fc": (10, 16)}


def declare(tensor):
    return onnx.helper.make_tensor_value_info(tensor.name, tensor.data_type, tensor.dims)


def emptied(model, folder):
    for tensor in model.graph.initializer:
        tensor.ClearField("raw_data")


def as_inputs(model, folder):
    model.graph.input.extend(map(declare, model.graph.initializer))
    del model.graph.initializer[:]


def only_declared(model, folder):
    model.graph.value_info.extend(map(declare, model.graph.initializer))
    del model.graph.initializer[:]


def in_a_lost_file(model, folder):
    onnx.save(model, folder / "m.onnx", save_as_external_data=True, location="w", size_threshold=0)
    (folder / "w").unlink()


def document(importer):
    return yaml.safe_load(importer.workload.read_text())


def rewrite(importer, change):
    model = onnx.load(importer.model)
    change(model, importer.lacuna.folder)
    importer.model.write_bytes(model.SerializeToString())


@pytest.mark.parametrize("strip", [emptied, as_inputs, only_declared, in_a_lost_file])
def test_weights_without_values_are_seeded(importer, strip):
    importer.build(NETWORK, {"x": (1, 8, 6, 6)}, WEIGHTS)
    rewrite(importer, strip)
    said = importer("--dim", "x_batch=4")
    assert "no values for these weights, so they are seeded: 'w', 'b', 'variance', 'fc'" in said
    assert "so they are seeded: 'x' [4, 8, 6, 6]" in said
    result = importer.lacuna.run(importer.workload)
    ops = [layer["op"] for layer in result.stats["layers"]]
    assert ops == ["conv2d", "avgpool", "reshape", "linear", "softmax"]
    assert result.stats["expected"]["y"]["passed"]
    assert result.output("y").shape == (4, 10)
    assert 0.11 < result.output("y").max() < 0.9
    assert len(result.stats["notes"]) == 2
    assert all(f"Note: {note}" in result.stdout for note in result.stats["notes"])


def test_the_seed_decides_the_values(importer):
    importer.build("y = Relu(x)", {"x": (3, 50)})
    drawn = []
    for seed in (1, 2, 1):
        assert "taken as 1; --dim sets them: x_batch" in importer("--seed", seed)
        drawn.append(np.load(importer.workload.parent / "inputs/x.npy"))
    assert drawn[0].shape == (1, 50)
    assert np.array_equal(drawn[0], drawn[2])
    assert not np.array_equal(drawn[0], drawn[1])


def test_a_file_fixes_the_extents_of_seeded_inputs_and_indices_stay_in_range(importer):
    inputs = {"x": (40, 4), "ids": [0] * 40, "mask": [[1]] * 40}
    body = "e = Gather(table, ids)  m = Cast<to = 1>(mask)  s = Add(x, e)  y = Mul(s, m)"
    importer.build(body, inputs, {"table": (5, 4)})

    def one_batch(model, folder):
        for info in model.graph.input:
            info.type.tensor_type.shape.dim[0].dim_param = "batch"

    rewrite(importer, one_batch)
    assert "taken as 1" not in importer("--input", "x.npy")
    ids, mask = (np.load(importer.workload.parent / f"inputs/{n}.npy") for n in ("ids", "mask"))
    assert set(ids) == set(range(5))
    assert mask.tolist() == [[1]] * 40
    importer.lacuna.run(importer.workload)


def test_attention_whose_weights_are_inputs(importer):
    shapes = {"x": (8, 16), "wq": (2, 16, 4), "keys": (2, 4, 8)}
    importer.build(
        "q = MatMul(x, wq)  s = MatMul(q, keys)  p = Softmax(s)  y = MatMul(p, q)",
        {},
        {name: np.zeros(shape, ml_dtypes.bfloat16) for name, shape in shapes.items()},
    )
    rewrite(importer, as_inputs)
    importer()
    roles = {name: entry.get("role") for name, entry in document(importer)["tensors"].items()}
    assert roles == {"x": "input", "q.b": None, "keys": "input"}
    layers = importer.lacuna.run(importer.workload).stats["layers"]
    assert [layer["op"] for layer in layers] == ["matmul", "matmul", "softmax", "matmul"]


def test_a_shape_is_never_made_up(importer):
    importer.build("y = Reshape(x, target)", {"x": (2, 3)}, {"target": [3, 2]})
    rewrite(importer, emptied)
    assert "'target' has no values, and they cannot be seeded" in importer(code=2)


def test_external_data_that_is_cut_short_is_refused(importer):
    importer.build("y = MatMul(x, w)", {"x": (2, 32)}, {"w": (32, 32)})
    rewrite(importer, in_a_lost_file)
    (importer.lacuna.folder / "w").write_bytes(bytes(100))
    assert "cannot read the values of 'w'" in importer(code=2)


def test_unsorted_nodes_and_attributes_of_other_tools(importer):
    importer.build("y = Relu(h)  h = Gemm<act_size = 16>(x, w)", {"x": (2, 8)}, {"w": (8, 4)})
    importer(*importer.inputs)
    assert importer.lacuna.run(importer.workload).stats["expected"]["y"]["passed"]


@pytest.mark.parametrize(("dtype", "name"), [(ml_dtypes.bfloat16, "bf16"), (np.float16, "fp16")])
def test_a_model_of_16_bits_moves_16_bits(importer, dtype, name):
    x, w, table = (importer.array(s).astype(dtype) for s in ((64, 64), (64, 64), (8, 64)))
    importer.build(
        """h = MatMul(x, w)  e = Gather(table, ids)  s = Add(h, e)  n = LayerNormalization(s, gain)
           y = Concat<axis = 0>(n, table)""",
        {"x": x, "ids": np.int32([3])},
        {"w": w, "table": table, "gain": table[0]},
    )
    importer(*importer.inputs)
    result = importer.lacuna.run(importer.workload, settings={"mac.fp16_rate": 1})
    assert result.stats["expected"]["y"]["distance"] < (BF16 if name == "bf16" else BF16 / 8)
    assert result.stats["dram_write_bytes"] == 2 * 72 * 64
    least = x.nbytes + w.nbytes + table.nbytes
    assert least <= result.stats["dram_read_bytes"] < 1.1 * least
    assert document(importer)["tensors"]["h.weight"]["dtype"] == name

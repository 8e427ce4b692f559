"""lacuna-import-onnx, then lacuna run, against onnxruntime."""

import gzip
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import onnx
import pytest
import yaml
from importing import BF16, FP32


def test_padding_batch_norm_bias_and_relu_fold_into_the_products(importer):
    importer.build(
        """padded = Pad(x, pads)
           conv = Conv<strides = [2, 1], pads = [1, 0, 0, 0], group = 2>(padded, w, b)
           norm = BatchNormalization(conv, gain, offset, mean, variance)
           active = Relu(norm)
           pooled = GlobalAveragePool(active)
           flat = Flatten(pooled)
           kept = Dropout(flat)
           logits = Gemm<transB = 1, alpha = 0.5, beta = 2.0>(kept, fc, fc_bias)
           y = Relu(logits)""",
        {"x": (2, 4, 7, 6)},
        {"pads": [0, 0, 1, 2, 0, 0, 0, 1], "w": (6, 2, 3, 3), "fc": (5, 6), "fc_bias": (1, 5)}
        | dict.fromkeys(["b", "gain", "offset", "mean"], (6,))
        | {"variance": np.arange(1.0, 7)},
    )
    assert importer.compare(BF16) == ["conv2d", "avgpool", "reshape", "linear"]


def test_a_result_with_two_readers_absorbs_neither(importer):
    importer.build(
        """y0 = MatMul(x, w)  y1 = Relu(y0)
           p = MatMul(x, w)  same = Identity(p)  y2 = Add(same, b)  y3 = Mul(p, b)
           q = MatMul(x, w)  r = Relu(q)  y4 = Add(r, b)
           s = MatMul(x, w)  y5 = Add(s, column)  y6 = Identity(x)  y7 = Identity(y0)""",
        {"x": (4, 4)},
        {"w": (4, 4), "b": (4,), "column": (4, 1)},
    )
    importer.compare(BF16)


def test_products_of_every_rank(importer):
    importer.build(
        """y0 = MatMul(x, vector)  y1 = MatMul(left, x)  y2 = MatMul(v, w)
           t = Transpose<perm = [0, 2, 1]>(x)  square = MatMul(x, t)
           scaled = Div(square, three)  y3 = Add(scaled, three)
           y4 = Gemm<transA = 1, transB = 1>(m, w, v)
           y5 = Conv<auto_pad = "SAME_LOWER", strides = [2]>(x, filters)
           y6 = Conv<dilations = [2], pads = [1, 2]>(x, filters)""",
        {"x": (2, 3, 5), "v": (5,), "m": (5, 2)},
        {"vector": (5,), "left": (4, 3), "w": (5, 5), "three": 3.0, "filters": (4, 3, 2)},
    )
    importer.compare(BF16)


def test_a_transformer_block_is_recognised(importer):
    importer.build(
        """words = Gather(table, ids)
           mean = ReduceMean<axes = [-1]>(words)  d = Sub(words, mean)  d2 = Pow(d, two)
           variance = ReduceMean<axes = [2]>(d2)  padded = Add(variance, tiny)  root = Sqrt(padded)
           unit = Div(d, root)  weighted = Mul(unit, gain)  norm = Add(offset, weighted)
           up = MatMul(norm, w)
           u = Div(up, root2)  e = Erf(u)  gate = Add(e, one)
           g = Mul(up, gate)  gelu = Mul(g, half)
           s = Sigmoid(gelu)  silu = Mul(s, gelu)
           cube = Pow(silu, three)  c = Mul(cube, cubic)  i = Add(silu, c)  a = Mul(i, slope)
           t = Tanh(a)  open = Add(one, t)  h = Mul(half, silu)  y = Mul(h, open)""",
        {"ids": [[3, 0, -1, 3, 7]]},
        {"table": (9, 16), "gain": (16,), "offset": (16,), "w": (16, 8), "tiny": 1e-12}
        | {"half": 0.5, "one": 1.0, "two": 2.0, "three": 3.0, "root2": 2**0.5}
        | {"cubic": 0.044715, "slope": 0.7978846},
    )
    ops = ["less", "mul", "add", "embedding", "layernorm", "linear", "gelu", "silu", "gelu"]
    assert importer.compare(BF16) == ops


def test_elementwise_operators_and_masks(importer):
    importer.build(
        """y0 = Clip(x, low, high)  y1 = Clip(x, , high)  y2 = HardSwish(x)  y3 = HardSigmoid(x)
           y4 = LeakyRelu(x)  y5 = PRelu(x, row)  y6 = Abs(x)  y7 = Min(x, row, low)
           y8 = Mean(x, row)  y9 = Pow(x, power)  y10 = Sub(row, x)  y11 = Exp(x)
           f = Cast<to = 1>(mask)  y12 = Neg(f)
           hidden = Equal(mask, zero)  y13 = Where(hidden, never, x)  y14 = Where(hidden, y13, row)
           above = Greater(x, row)  shown = Not(hidden)  y15 = And(above, shown)
           y16 = LessOrEqual(x, y0)  y17 = Where(above, mask, zero)""",
        {"x": (3, 4), "mask": [[1, 0, 5, -2]]},
        {"low": -0.5, "high": 0.25, "row": (4,), "power": -2.0, "zero": 0, "never": -np.inf},
    )
    importer.compare(FP32)


def test_layout_operators_and_shape_arithmetic(importer):
    importer.build(
        """shape = Shape(x)  batch = Gather(shape, first)  target = Concat<axis = 0>(batch, rest)
           y0 = Reshape(x, target)  y1 = Transpose(x)  y2, y3 = Split<axis = -1>(x, sizes)
           y4 = Slice(x, starts, ends, axes, steps)  y5 = Gather<axis = 2>(x, picks)
           y6 = Gather<axis = 1>(x, one)  y7 = Concat<axis = 0>(x, more, x)
           y8 = Pad<mode = "reflect">(x, pads)  y9 = Pad(x, pads, fill)  y10 = Tile(x, repeats)
           column = Unsqueeze(y6, rest)  y11 = Expand(column, wide)  y12 = Identity(shape)
           y13 = Resize<coordinate_transformation_mode = "asymmetric", nearest_mode = "floor">
                 (x, , factors)""",
        {"x": (2, 3, 12)},
        {"first": [0], "rest": [-1], "sizes": [5, 7], "one": 1, "more": (1, 3, 12), "fill": 2.0}
        | {"starts": [-1, 1], "ends": [-99, 99], "axes": [2, 1], "steps": [-1, 2]}
        | {"picks": [[0, 2], [-1, 2]], "pads": [0, 1, 2, 0, 0, -3], "repeats": [1, 2, 1]}
        | {"wide": [2, 1, 1, 3], "factors": [1.0, 2.0, 3.0]},
    )
    importer.compare(0)


def test_pools_reductions_and_norms(importer):
    importer.build(
        """y0 = MaxPool<kernel_shape = [3, 2], strides = [2, 2], ceil_mode = 1>(x)
           y1 = AveragePool<kernel_shape = [3, 3], pads = [1, 0, 2, 1]>(x)
           y2 = AveragePool<kernel_shape = [2, 2], auto_pad = "SAME_UPPER",
                            count_include_pad = 1>(x)
           padded = Pad(x, pads)  y3 = AveragePool<kernel_shape = [2, 2]>(padded)
           y4 = MaxPool<kernel_shape = [2, 2]>(padded)  y5 = GlobalMaxPool(x)
           y6 = ReduceMean<axes = [0, 2], keepdims = 0>(x)  y7 = ReduceSum(x, axes)
           y8 = ReduceMin(x)  y9 = Softmax<axis = 1>(x)
           y10 = LayerNormalization<axis = 2>(x, plane)  y11 = InstanceNormalization(x, c, c)
           y12 = BatchNormalization(x, c, c, c, positive)
           squares = Mul(x, x)  m = ReduceMean<axes = [-1]>(squares)  p = Add(m, tiny)
           root = Sqrt(p)  inverse = Reciprocal(root)  y13 = Mul(x, inverse)""",
        {"x": (2, 3, 6, 5)},
        {"pads": [0, 0, 1, 1, 0, 0, 1, 0], "axes": [-1, 1], "plane": (6, 5), "c": (3,)}
        | {"positive": [1.0, 2.0, 3.0], "tiny": 1e-6},
    )
    importer.compare(FP32)


def test_an_old_opset_keeps_its_meaning(importer):
    importer.build(
        """y0 = Softmax(x)  y1 = Clip<min = 0.0, max = 0.5>(x)  y2 = Unsqueeze<axes = [1]>(x)
           y3 = Slice<starts = [1], ends = [9], axes = [2]>(x)
           y4 = Pad<pads = [0, 1, 0, 0, 0, 2], value = 1.5>(x)""",
        {"x": (2, 3, 4)},
        opset=9,
    )
    importer.compare(FP32)


def test_weights_in_a_file_of_their_own(importer):
    importer.build("y = MatMul(x, w)", {"x": (2, 32)}, {"w": (32, 32)})
    importer.model, model = importer.model.with_name("folder") / "m.onnx", onnx.load(importer.model)
    importer.model.parent.mkdir()
    onnx.save(model, importer.model, save_as_external_data=True, location="weights.bin")
    assert importer.compare(BF16) == ["linear"]


@pytest.mark.parametrize(("prune", "kept"), [("0.75", 0.25), ("2:4", 0.5)])
def test_pruning_thins_the_weights_alone(importer, prune, kept):
    importer.build(
        "x = Gather(table, ids)  y = Gemm(x, w, b)",
        {"ids": [1, 2]},
        {"table": (4, 64), "w": (64, 32), "b": (32,)},
    )
    importer("--input", "ids.npy", "--prune", prune)
    tensors = yaml.safe_load(importer.workload.read_text())["tensors"]
    assert [name for name, entry in tensors.items() if "prune" in entry] == ["y.weight"]
    result = importer.lacuna.run(importer.workload)
    assert result.counter("mac", "effectual_macs") == 2 * 64 * 32 * kept


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("a = Atan(x)  b = Atan(a)  y = Acos(b)", r"Atan \(node 'a' and 1 more\), Acos .*--host-f"),
        ("a = custom.Warp(x)  b = Elu(a)  y = Asin(b)", r": Asin \(node 'y'\); custom.Warp [^;]*$"),
        ("a = Mod<fmod = 1>(x, x)  y = Reshape(a, ids)", "Mod .* found floats.*; Reshape "),
        ("a = Log(x)  y = Cast<to = 6>(a)", "Cast .* values that int32 does not hold"),
        ("y = Reshape(x, ids)", "Reshape .* 'ids' depends on an input"),
        ("noise = RandomNormal<shape = [1]>()  y = Add(x, noise)", "RandomNormal"),
        ("y = Scan(x)", "'y' .Scan. lacks its attribute"),
        ("y = MatMul(x, x)", "onnxruntime cannot run"),
    ],
)
def test_what_cannot_run_in_the_model_is_refused_by_name(importer, body, message):
    importer.build(body, {"x": (3, 2), "ids": [-1, 1]})
    assert re.search(message, importer(*importer.inputs, code=2))
    assert not importer.workload.parent.exists()


def test_a_name_cannot_steer_the_terminal(importer):
    importer.build("y = Atan(x)", {"x": (2,)})
    model = onnx.load(importer.model)
    model.graph.node[0].name = "\x1b[2J"
    onnx.save(model, importer.model)
    assert r"node '\x1b[2J'" in importer(*importer.inputs, code=2)


def test_a_nameless_node_may_leave_out_its_first_result(importer):
    importer.build("unused, y = RNN<hidden_size = 2>(x, w, w)", {"x": (3, 1, 2)}, {"w": (1, 2, 2)})
    model = onnx.load(importer.model)
    model.graph.node[0].output[0] = ""
    onnx.save(model, importer.model)
    importer.compare(BF16)


def test_a_stack_of_one_matrix_is_a_weight(importer):
    importer.build("y = MatMul(x, w)", {"x": (2, 8)}, {"w": (1, 1, 8, 4)})
    assert importer.compare(BF16)[0] == "linear"


def test_pruning_a_model_without_weights_warns(importer):
    importer.build("y = Relu(x)", {"x": (2, 8)})
    assert "no effect" in importer(*importer.inputs, "--prune", "0.5")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--dim", "n=4"], "found --dim n, but the symbolic extents are x_batch"),
        (["--dim", "x_batch"], "found 'x_batch', expected NAME=N"),
        (["--dim", "x_batch=4", "--input", "x.npy"], "but --dim has x_batch=4"),
        (["--input", "z=x.npy"], "'z', but the model's inputs are 'x' (float32 [x_batch, 2])"),
        (["--input", "wide.npy"], "wide.npy holds float64 [3, 4], expected values for 'x'"),
        (["--input", "model.onnx"], "model.onnx is not a whole .npy"),
        (["--input", "absent.npy"], "absent.npy"),
        (["--input", "x.npy", "--prune", "80"], "found '80', expected a fraction"),
    ],
)
def test_bad_arguments_are_explained(importer, arguments, message):
    importer.build("y = Relu(x)", {"x": (3, 2)})
    np.save(importer.lacuna.folder / "wide.npy", np.zeros((3, 4)))
    assert message in importer(*arguments, code=2)


def test_a_file_that_is_no_model_is_refused(importer):
    importer.model.write_text("version: 1\n")
    command = [Path(sys.executable).parent / "lacuna-import-onnx", "model.onnx", "--out", "out"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2
    assert "model.onnx: not an ONNX model" in done.stderr


def read_tensor(path):
    return onnx.numpy_helper.to_array(onnx.load_tensor(path))


def test_mnist_gives_its_published_outputs(importer, data):
    importer.model = data / "models/mnist8/model.onnx"
    cases = [importer.model.parent / f"test_data_set_{number}" for number in range(3)]
    importer("--input", cases[0] / "input_0.pb")
    for case in cases:
        np.save(importer.workload.parent / "inputs/Input3.npy", read_tensor(case / "input_0.pb"))
        logits = importer.lacuna.run(importer.workload).output("Plus214_Output_0")
        expected = read_tensor(case / "output_0.pb")
        assert np.abs(logits - expected).max() <= 0.005 * np.abs(expected).max()


def test_mnist_classifies_the_first_thousand_test_images(importer, data):
    def read(name, header_bytes):
        packed = (data / "models/mnist_test" / name).read_bytes()
        return np.frombuffer(gzip.decompress(packed), np.uint8, offset=header_bytes)

    model = onnx.load(data / "models/mnist8/model.onnx")
    for info in (model.graph.input[0], model.graph.output[0]):
        info.type.tensor_type.shape.dim[0].dim_param = "batch"
    del model.graph.value_info[:]
    flat = next(t for t in model.graph.initializer if t.name.endswith("reshape0_shape"))
    flat.CopyFrom(onnx.numpy_helper.from_array(np.array([-1, 256]), flat.name))
    onnx.save(model, importer.model)
    images = read("t10k-images-idx3-ubyte.gz", 16).reshape(-1, 1, 28, 28)[:1000]
    np.save(importer.lacuna.folder / "images.npy", images)

    importer("--input", "images.npy")
    logits = importer.lacuna.run(importer.workload, monitor=False).output("Plus214_Output_0")
    assert np.mean(logits.argmax(axis=1) == read("t10k-labels-idx1-ubyte.gz", 8)[:1000]) >= 0.985

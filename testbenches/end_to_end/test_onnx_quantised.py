"""Quantised ONNX models, against onnxruntime."""

import numpy as np
import onnx
import pytest
import yaml
from ml_dtypes import int4

from testbenches.pretrained import quantised

CONVOLUTIONS = """
    a = Conv<pads = [1, 1, 1, 1]>(x, w1, b1)
    b = Relu(a)
    c = MaxPool<kernel_shape = [2, 2], strides = [2, 2]>(b)
    d = Conv<pads = [1, 0, 1, 2], group = 4>(c, w2)
    e = LeakyRelu(d)
    f = Add(e, c)
    g = AveragePool<kernel_shape = [2, 2]>(f)
    h = Sigmoid(g)
    i = Concat<axis = 1>(g, h)
    j = GlobalAveragePool(i)
    k = Flatten(j)
    l = Gemm<transB = 1>(k, w3, b3)
    y = Softmax(l)
"""
ATTENTION = """
    e = Gather(table, ids)
    h = Add(e, x)
    p = MatMul(h, w1)
    q = Add(p, b1)
    k = MatMul(h, w2)
    t = Transpose<perm = [0, 2, 1]>(k)
    s = MatMul(q, t)
    m = Mul(s, b2)
    a = Softmax(m)
    y = MatMul(a, h)
"""
NETWORKS = {
    "convolutions": (
        CONVOLUTIONS,
        {"x": (2, 3, 12, 12)},
        {"w1": (16, 3, 3, 3), "b1": (16,), "w2": (16, 4, 3, 3), "w3": (10, 32), "b3": (10,)},
    ),
    "attention": (
        ATTENTION,
        {"x": (2, 12, 40), "ids": np.arange(24).reshape(2, 12)},
        {"table": (50, 40), "w1": (40, 24), "b1": (24,), "w2": (40, 24), "b2": [0.005]},
    ),
}


def build(importer, body, inputs, constants, opset=17):
    """The quantiser wants outputs with types, and no domain that it does not know."""
    importer.build(body, inputs, constants, opset)
    model = onnx.load(importer.model)
    del model.opset_import[1]
    onnx.save(onnx.shape_inference.infer_shapes(model), importer.model)


def multiplies(result):
    return [result.counter("mac", f"{dtype}_multiplies") > 0 for dtype in ("int8", "bf16")]


def run(importer, lacuna, *flags, **keys):
    importer(*importer.inputs, *flags)
    return lacuna.run(importer.workload, **keys)


def tensors(importer):
    return list(yaml.safe_load(importer.workload.read_text())["tensors"].values())


@pytest.mark.parametrize("form", quantised.FORMS)
@pytest.mark.parametrize("network", NETWORKS)
def test_each_layer_is_within_a_step(importer, lacuna, network, form):
    build(importer, *NETWORKS[network])
    importer.model = quantised.quantised(importer.model, form, importer.feeds, lacuna.folder / "q")
    result = run(importer, lacuna)
    assert multiplies(result) == [True, (network, form) == ("attention", "dynamic")]
    assert result.stats["expected"]["y"]["passed"]
    assert result.stats["expected"]["y"]["tolerance"] < 0.25
    found = quantised.layer_by_layer(importer.model, importer.feeds, lacuna.folder / "layers", [])
    assert found.tensors > 4 and found.most_steps <= 1 and found.different <= found.integers / 100


def codes(rng, shape, dtype):
    return rng.integers(0, 256, shape, dtype=np.uint8).view(dtype)


QDQ = """
    a = DequantizeLinear(x, s, z)
    v = DequantizeLinear<axis = 1>(w, ws)
    p = MatMul(a, v)
    r = Relu(p)
    y = QuantizeLinear(r, ys, z)
"""


def qdq_constants(rng, w):
    scales = rng.uniform(0.01, 0.02, w.shape[1]).astype(np.float32)
    return {"s": 0.1, "z": np.uint8(100), "w": w, "ws": scales, "ys": 2.0}


def test_a_product_between_quantisers_is_one_layer_of_bytes(importer, lacuna, rng):
    w = codes(rng, (256, 64), np.int8)
    build(importer, QDQ, {"x": codes(rng, (8, 256), np.uint8)}, qdq_constants(rng, w))
    result = run(importer, lacuna)
    assert [(layer["op"], layer["dtype"]) for layer in result.stats["layers"]] == [
        ("linear", "uint8")
    ]
    assert result.stats["dram_read_bytes"] < 1.05 * (w.size + 8 * 256 + 4 * 64)
    expected = np.load(importer.workload.parent / "expected/y.npy")
    assert np.abs(result.output("y").astype(int) - expected).max() <= 1
    assert expected.min() == 100 < expected.max()

    pruned = run(importer, lacuna, "--prune", "0.9")
    assert pruned.counter("mac", "issued_macs") < result.counter("mac", "issued_macs") / 2


def test_int4_weights_stay_int4_under_codes(importer, lacuna, rng):
    w = rng.integers(-8, 8, (256, 64)).astype(int4)
    build(importer, QDQ, {"x": codes(rng, (8, 256), np.uint8)}, qdq_constants(rng, w), 21)
    result = run(importer, lacuna, settings={"mac.int4_rate": 2})
    assert result.counter("mac", "int4_multiplies") == 8 * np.count_nonzero(w)
    assert result.stats["dram_read_bytes"] < 1.1 * (w.size / 2 + 8 * 256 + 4 * 64)


def test_weights_with_a_zero_point_are_pruned_by_their_values(importer, lacuna):
    constants = {"w": np.uint8([[0], [127], [130], [200]]), "z": np.uint8(128)}
    inputs = {"x": np.uint8([[129, 130, 131, 132]])}
    build(importer, "y = MatMulInteger(x, w, z, z)", inputs, constants)
    assert run(importer, lacuna, "--prune", "0.5").output("y") == 1 * -128 + 4 * 72


@pytest.mark.parametrize(("bits", "zero_points"), [(4, False), (4, True), (8, True), (2, False)])
def test_weights_of_a_few_bits_cross_dram_as_they_are(importer, lacuna, rng, bits, zero_points):
    outputs, depth, groups = 96, 500, 8
    constants = {
        "w": codes(rng, (outputs, groups, 8 * bits), np.uint8),
        "s": rng.uniform(0.01, 0.02, outputs * groups),
        "z": codes(rng, outputs * groups * bits // 8, np.uint8),
    }
    sizes = f"K = {depth}, N = {outputs}, bits = {bits}, block_size = 64"
    body = f"""p = com.microsoft.MatMulNBits<{sizes}>(x, w, s{", z" * zero_points})
               y = Mul(p, half)"""
    build(importer, body, {"x": (1, depth)}, constants | {"half": 0.5})
    assert importer.compare(0.02) == ["linear"]
    stored = outputs * (512 * max(bits, 4) / 8 + groups * 5) + 4 * depth
    assert lacuna.run(importer.workload).stats["dram_read_bytes"] < 1.1 * stored


@pytest.mark.parametrize(
    ("body", "w", "scale"),
    [
        ("v = DequantizeLinear<axis = 0, block_size = 16>(w, s) y = MatMul(x, v)", (32, 8), (2, 8)),
        ("v = DequantizeLinear<axis = 0>(w, s) y = Gemm<transB = 1>(x, v)", (8, 32), (8,)),
        ("v = DequantizeLinear(w, s) y = MatMul(x, v)", (32, 32), ()),
        ("v = DequantizeLinear<axis = 1>(w, s) y = MatMul(x, v)", (32, 32), (32,)),
    ],
)
def test_dequantised_weights_keep_their_codes(importer, rng, body, w, scale):
    constants = {"w": codes(rng, w, np.int8), "s": np.asarray(rng.uniform(0.01, 0.02, scale))}
    build(importer, body, {"x": (3, 32)}, constants, 21)
    importer.compare(0.02)
    assert [entry["dtype"] for entry in tensors(importer) if "dequantize" in entry] == ["int8"]


@pytest.mark.parametrize(
    "body",
    [
        "y = com.microsoft.DynamicQuantizeMatMul(x, w, s, z, b)",
        "q, xs, xz = DynamicQuantizeLinear(x) "
        "y = com.microsoft.MatMulIntegerToFloat(q, w, xs, s, xz, z, b)",
    ],
)
def test_onnxruntimes_fused_dynamic_products(importer, lacuna, rng, body):
    constants = {"w": codes(rng, (40, 24), np.uint8), "z": codes(rng, 24, np.uint8)}
    build(importer, body, {"x": (2, 5, 40)}, constants | {"s": rng.random(24), "b": (24,)})
    importer.compare(1e-5)
    assert multiplies(lacuna.run(importer.workload)) == [True, False]


@pytest.mark.parametrize(
    "product",
    ["MatMul(x, v)", "com.microsoft.MatMulNBits<K = 32, N = 16, block_size = 16>(x, w4, s4)"],
)
def test_an_fp16_model_keeps_its_codes_and_its_scales(importer, rng, product):
    constants = {"w": codes(rng, (32, 16), np.int8), "w4": codes(rng, (16, 2, 8), np.uint8)}
    constants |= {"s": np.float16(0.013), "s4": rng.uniform(0.1, 0.2, 32).astype(np.float16)}
    x = rng.standard_normal((3, 32)).astype(np.float16)
    build(importer, f"v = DequantizeLinear(w, s) y = {product}", {"x": x}, constants, 21)
    importer.compare(0.02)
    [scale] = [entry["dequantize"]["scale"] for entry in tensors(importer) if "dequantize" in entry]
    assert np.load(importer.workload.parent / scale["file"]).dtype == np.float16


@pytest.mark.parametrize("dtype", [np.uint8, np.int8])
def test_onnxruntimes_other_operators_on_codes(importer, lacuna, rng, dtype):
    body = """y1 = com.microsoft.QLinearGlobalAveragePool<channels_last = 1>(x, s, z, t, z)
              y2 = com.microsoft.QLinearWhere(mask, x, s, z, other, t, z, t, z)
              y3 = com.microsoft.QLinearMul(x, s, z, other, s, z, t, z)
              y4 = Pad(x, pads, z)
              y5 = QLinearConv<strides=[2, 1], auto_pad="SAME_UPPER">(y4, s, z, w, s, z, u, z)"""
    constants = {"s": 0.031, "t": 0.047, "u": 0.4, "z": dtype(9), "mask": rng.random(6) < 0.5}
    constants |= {"other": codes(rng, 6, dtype), "w": codes(rng, (3, 4, 2, 3), dtype)}
    constants["pads"] = np.array([0, 0, 1, 0, 0, 0, 0, 2])
    build(importer, body, {"x": codes(rng, (2, 4, 5, 6), dtype)}, constants)
    result = run(importer, lacuna)
    for name in importer.outputs:
        expected = np.load(importer.workload.parent / f"expected/{name}.npy")
        assert np.abs(result.output(name).astype(int) - expected).max() <= 1, name


def test_signed_weights_under_unsigned_codes_do_not_saturate(importer, lacuna):
    constants = {"w": np.full((64, 2), 127, np.int8), "xz": np.uint8(0), "wz": np.int8(-3)}
    build(
        importer,
        "y = MatMulInteger(x, w, xz, wz)",
        {"x": np.full((1, 64), 255, np.uint8)},
        constants,
    )
    assert run(importer, lacuna).output("y").tolist() == [[64 * 255 * 130] * 2]


def test_a_wrong_zero_point_fails_the_self_check(importer, lacuna, rng):
    w = codes(rng, (256, 64), np.int8)
    build(importer, QDQ, {"x": codes(rng, (8, 256), np.uint8)}, qdq_constants(rng, w))
    importer(*importer.inputs)
    text = importer.workload.read_text()
    importer.workload.write_text(text.replace("input_zero_point: 100", "input_zero_point: 110"))
    lacuna.run(importer.workload, code=1)

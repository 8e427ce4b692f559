"""The operators that the importer builds from several layers, against onnxruntime."""

import numpy as np
import pytest
from importing import BF16, FP32


def test_transposed_convolutions(importer):
    importer.build(
        """y0 = ConvTranspose<strides = [2, 2], pads = [1, 1, 1, 1]>(x, four, bias)
           y1 = ConvTranspose<strides = [3, 2], pads = [2, 0, 0, 1], output_padding = [2, 1],
                              group = 2>(x, three)
           y2 = ConvTranspose<strides = [2, 3], dilations = [3, 2]>(x, three)
           y3 = ConvTranspose<strides = [2, 2], auto_pad = "SAME_LOWER">(x, three)
           y4 = ConvTranspose<strides = [2, 2], output_shape = [10, 11]>(x, three)
           y5 = ConvTranspose<strides = [4], pads = [5, 2]>(signal, wide)
           y6 = ConvTranspose<strides = [4, 1]>(x, learnt, bias)""",
        {"x": (2, 4, 5, 6), "signal": (1, 4, 7), "learnt": (4, 3, 2, 2)},
        {"four": (4, 3, 4, 4), "three": (4, 2, 3, 3), "bias": (3,), "wide": (4, 2, 8)},
    )
    importer.compare(BF16)


def test_a_transposed_convolution_multiplies_no_inserted_zeros(importer):
    importer.build(
        "y = ConvTranspose<strides = [2, 2]>(x, w)", {"x": (1, 8, 6, 6)}, {"w": (8, 4, 2, 2)}
    )
    importer(*importer.inputs)
    layers = importer.lacuna.run(importer.workload).stats["layers"]
    assert sum(layer["dense_macs"] for layer in layers) == 8 * 6 * 6 * 4 * 2 * 2


def test_interpolation(importer):
    importer.build(
        """y0 = Resize<mode = "linear">(x, , scales)
           y1 = Resize<mode = "linear", coordinate_transformation_mode = "align_corners">
                (x, , , sizes)
           y2 = Resize<mode = "cubic", coordinate_transformation_mode = "pytorch_half_pixel">
                (x, , , sizes)
           y3 = Resize<mode = "linear", antialias = 1>(x, , , sizes)
           y4 = DepthToSpace<blocksize = 2>(x)  y5 = DepthToSpace<blocksize = 2, mode = "CRD">(x)
           y6 = SpaceToDepth<blocksize = 2>(x)""",
        {"x": (2, 8, 6, 10)},
        {"scales": [1, 1, 2, 1.5], "sizes": [2, 8, 13, 4]},
        opset=18,
    )
    assert "sparse_reduce" in importer.compare(FP32)


def test_norms_and_functions(importer):
    importer.build(
        """y0 = LRN<size = 5, alpha = 0.5>(x)  y1 = LogSoftmax<axis = 1>(x)  y2 = Erf(x)
           a = Abs(x)  y3 = Sqrt(a)  y4 = Log(a)  y5 = Pow(a, x)  y6 = Softplus(large)
           y7 = LpNormalization(x)  y8 = ReduceL2<axes = [1, 3]>(x)  y9 = Elu(x)
           y10 = ReduceLogSumExp(large)  y11 = CumSum<reverse = 1, exclusive = 1>(x, axis)
           y12 = LpPool<kernel_shape = [2, 3], pads = [1, 0, 0, 1]>(x)  y13 = Asinh(x)
           y14, y15, y16 = LayerNormalization(x, gain)  y17 = LogSoftmax(large)""",
        {"x": (2, 6, 3, 5), "large": [[-300.0, 0, 200]]},
        {"axis": -1, "gain": (5,)},
    )
    importer.compare(FP32)


def test_a_certain_class_keeps_its_small_loss(importer):
    importer.build("y = LogSoftmax(x)", {"x": [[20.0, 0, 0], [3, 3, -np.inf]]})
    importer(*importer.inputs)
    found = importer.lacuna.run(importer.workload).output("y")
    np.testing.assert_allclose(found[:, 0], [-2 * np.exp(-20), -np.log(2)], 1e-5)


def test_rankings_and_indices(importer):
    ties = np.float32([[[1, 7, 7, 0, 0], [3, 3, 3, 3, 3]]])
    importer.build(
        """y0 = ArgMax<axis = 2>(ties)  y1 = ArgMin<axis = 2, select_last_index = 1>(ties)
           y2, y3 = TopK<axis = 1>(x, k)  y4, y5 = TopK<largest = 0>(x, k)  y6 = Hardmax(x)
           y7 = GatherElements<axis = 1>(x, y3)  y8 = GatherND(x, pairs)
           y9 = ScatterND(x, rows, y8)  y10 = OneHot(y0, depth, values)  y11 = Trilu(x)""",
        {"x": (3, 4, 5), "ties": ties, "pairs": [[0, -1], [2, 1]]},
        {"k": [2], "rows": [[1, 1], [0, 3]], "depth": 5, "values": [-1.0, 2.0]},
    )
    importer.compare(0)


def test_a_ranking_of_rounded_values_may_differ_where_they_nearly_tie(importer):
    importer.build(
        "h = MatMul(x, w)  y = ArgMax<axis = 1>(h)",
        {"x": [[1.0, 1.0]]},
        {"w": [[1.001, 0, 1.002], [0, 0, 0]]},
    )
    importer(*importer.inputs)
    result = importer.lacuna.run(importer.workload)
    assert result.output("y").tolist() == [[0]]
    assert np.load(importer.workload.parent / "expected/y.npy").tolist() == [[2]]


def test_einsum(importer):
    equations = ["bij,bjk->bik", "bij,bjk", "...ij,...jk->k...i", "bij,ajk->ab", "bij,bjk->jbik"]
    body = "".join(f'y{n} = Einsum<equation = "{e}">(a, b) ' for n, e in enumerate(equations))
    importer.build(
        f"""{body} y5 = Einsum<equation = "bij,kj->kib">(a, w)
            y6 = Einsum<equation = "kj, bij -> bk">(w, a)  y7 = Einsum<equation = "bii->ib">(b)""",
        {"a": (2, 3, 4), "b": (2, 4, 4)},
        {"w": (5, 4)},
    )
    assert {"linear", "matmul"} <= set(importer.compare(BF16))


@pytest.mark.parametrize(
    ("op", "gates", "attributes"),
    [("LSTM", 4, ""), ("GRU", 3, ""), ("GRU", 3, ", linear_before_reset = 1"), ("RNN", 1, "")],
)
def test_recurrent_layers(importer, op, gates, attributes):
    def weights(*shape):
        return 0.4 * importer.array(shape)

    lstm = op == "LSTM"
    importer.build(
        f"""y0, y1{", y2" * lstm} = {op}<hidden_size = 6, direction = "bidirectional"{attributes}>
               (x, w, r, b, lengths, h{", h, peepholes" * lstm})
            y3 = {op}<hidden_size = 6{attributes}>(x, w1, r1)""",
        {"x": (5, 3, 4), "lengths": np.int32([5, 2, 4]), "h": (2, 3, 6)},
        {"w": weights(2, 6 * gates, 4), "r": weights(2, 6 * gates, 6), "b": (2, 12 * gates)}
        | {"w1": weights(1, 6 * gates, 4), "r1": weights(1, 6 * gates, 6), "peepholes": (2, 18)},
    )
    importer.compare(BF16)


def test_fused_products(importer):
    importer.build(
        """y0 = com.microsoft.FusedConv<activation = "Relu", pads = [1, 1, 1, 1]>(x, w, b, x)
           y1 = com.microsoft.FusedConv<activation = "Clip", activation_params = [-1.0, 2.0]>(x, w)
           y2 = com.microsoft.FusedGemm<activation = "LeakyRelu", activation_alpha = 0.3,
                                        transB = 1>(m, fc, b)
           y3 = com.microsoft.FusedMatMul<alpha = 0.5, transB = 1>(x, x)
           y4 = com.microsoft.BiasGelu(y2, b)  y5 = com.microsoft.FastGelu(y2, b)
           y6 = com.microsoft.QuickGelu<alpha = 1.702>(m)""",
        {"x": (2, 4, 5, 5), "m": (3, 7)},
        {"w": 0.2 * importer.array((4, 4, 3, 3)), "b": (4,), "fc": (4, 7)},
    )
    importer.compare(BF16)


def test_a_fused_relu_costs_no_layer(importer):
    body = 'y = com.microsoft.FusedConv<activation = "Relu">(x, w, b)'
    importer.build(body, {"x": (1, 4, 5, 5)}, {"w": (4, 4, 3, 3), "b": (4,)})
    assert importer.compare(BF16) == ["conv2d"]


def test_an_optimised_transformer(importer):
    importer.build(
        """e, lengths = com.microsoft.EmbedLayerNormalization
               (ids, kinds, words, places, segments, gain, offset, mask)
           y0 = com.microsoft.Attention<num_heads = 2>(e, qkv, bias, lengths)
           y1, y2 = com.microsoft.Attention<num_heads = 2, unidirectional = 1>
               (e, qkv, bias, long, past)
           y3, , , y4 = com.microsoft.SkipLayerNormalization(y0, e, gain, offset, offset)
           y5 = com.microsoft.SkipSimplifiedLayerNormalization<epsilon = 0.001>(y1, e, gain)
           y6 = com.microsoft.MultiHeadAttention<num_heads = 4>(y0, e, y3, bias, mask)""",
        {"ids": np.int32([[3, 0, 8], [1, 2, 2]]), "kinds": np.int32([[0, 0, 1]] * 2)}
        | {"mask": np.int32([[1, 1, 1], [1, 1, 0]]), "past": (2, 2, 2, 2, 4)}
        | {"long": np.int32([[0, 1, 1, 1, 1], [1] * 5])},
        {"words": (9, 8), "places": (4, 8), "segments": (2, 8), "gain": (8,), "offset": (8,)}
        | {"qkv": 0.2 * importer.array((8, 24)), "bias": (24,)},
    )
    importer.compare(BF16)


def test_functions_branches_and_loops_are_spelt_out(importer):
    importer.build(
        """size = Size(x)  many = Greater(size, three)
           y0 = If(many)<then_branch = a () => (float[] r) { r = custom.Twice<by = 3.0>(x) },
                         else_branch = b () => (float[] s) { s = Atan(x) }>
           y1, y2 = Loop(three, , x)<body = c (int64 i, bool go, float[] v)
                                         => (bool on, float[] w, float[] u) {
               on = Identity(go)  f = CastLike(i, v)  w = Mul(v, x)  u = Add(w, f) }>
           y3, y4 = Scan(row, x)<num_scan_inputs = 1, scan_input_directions = [1],
                                 body = d (float[] t, float[] e) => (float[] n, float[] m) {
               n = Add(t, e)  m = Relu(n) }>""",
        {"x": (3, 4)},
        {"three": 3, "row": (4,)},
        functions="""<domain: "custom", opset_import: ["": 17]> Twice <by> (p) => (q) {
            k = Constant<value_float: float = @by>()  once = Mul(p, k)  q = Mul(once, k) }""",
    )
    importer.compare(FP32)


def test_an_optimised_decoder(importer):
    angles = np.outer(range(9), 0.5 ** np.arange(8))
    importer.build(
        """y0, y1, y2 = com.microsoft.GroupQueryAttention<num_heads = 4, kv_num_heads = 2,
               do_rotary = 1, local_window_size = 3>(q, k, k, past, past, last, total, cos, sin)
           y3 = com.microsoft.RotaryEmbedding<interleaved = 1>(q, positions, cos, sin)
           y4 = SimplifiedLayerNormalization(q, gain)""",
        {"q": (1, 2, 64), "k": (1, 2, 32), "past": (1, 2, 5, 16), "positions": [[7, 2]]},
        {"last": np.int32([6]), "total": np.int32(7), "gain": (64,)}
        | {"cos": np.cos(angles), "sin": np.sin(angles)},
    )
    assert {"attention", "rmsnorm"} <= set(importer.compare(BF16))


def test_windows_of_three_axes(importer):
    importer.build(
        """y0 = Conv<strides = [2, 1, 2], dilations = [2, 1, 1], pads = [1, 0, 1, 2, 1, 0],
                     group = 2>(x, w, b)
           y1 = MaxPool<kernel_shape = [3, 2, 2], strides = [2, 1, 2], ceil_mode = 1>(x)
           y2 = AveragePool<kernel_shape = [2, 3, 2], auto_pad = "SAME_UPPER">(x)""",
        {"x": (2, 4, 6, 5, 5)},
        {"w": (6, 2, 3, 2, 3), "b": (6,)},
    )
    importer.compare(BF16)

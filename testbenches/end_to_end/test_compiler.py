"""What the compiler saves."""

import ml_dtypes
import numpy as np
import pytest
from building import fast, mappings, op, seeded

from testbenches.command import dram_bytes


def bf16(values):
    return values.astype(np.float32).astype(ml_dtypes.bfloat16).astype(np.float64)


def test_elementwise_work_runs_beside_the_product_that_feeds_it(lacuna):
    tensors = {"x": seeded(2048, 256, dtype="bf16"), "w": seeded(256, 256, dtype="bf16")}
    ops = [
        op("linear", "a", input="x", weight="w"),
        op("mul", "b", a="a", b="gain"),
        op("add", "c", a="b", b=0.5),
        op("max", "y", a="c", b=0, dtype="bf16"),
    ]
    run = fast(lacuna, lacuna.workload(tensors | {"gain": seeded(256)}, ops))
    assert run.stats["cycles"] <= 170_000
    assert dram_bytes(run.stats) <= 1.001 * run.stats["least_dram_bytes"] <= 2_240_000
    assert run.counter("vector", "elements") == 2048 * 256
    assert mappings(run)["b"]["fused_with"] == ["c", "y"]


@pytest.mark.parametrize("shape", [[512, 512], [64, 4096]])
def test_a_reshape_moves_nothing(lacuna, shape):
    ops = [
        op("relu", "a", input="x"),
        op("reshape", "b", input="a", shape=shape),
        op("relu", "y", input="b"),
    ]
    run = fast(lacuna, lacuna.workload({"x": seeded(512, 512)}, ops), scratchpad__kib=256)
    assert dram_bytes(run.stats) == 2 * 4 * 512 * 512
    assert run.counter("dma", "move_bytes") == 0


def test_slices_transposes_and_concatenations_are_strides(lacuna, rng):
    x = rng.normal(size=(6, 32, 64)).astype(np.float32)
    ops = [
        op("relu", "a", input="x"),
        op("transpose", "b", input="a", axes=[1, 0, 2]),
        op("slice", "c", input="b", axis=0, start=3, step=2),
        op("add", "d", a="c", b=1),
        op("mul", "e", a="c", b=2),
        op("concat", "f", inputs=["d", "e"], axis=2),
        op("sub", "y", a="f", b=3),
    ]
    run = fast(lacuna, lacuna.workload({"x": x}, ops))
    c = np.maximum(x, 0).transpose(1, 0, 2)[3::2]
    np.testing.assert_array_equal(run.output("y"), np.concatenate([c + 1, c * 2], 2) - 3)
    assert run.counter("dma", "move_bytes") == 0


def test_a_transpose_happens_on_the_way_out(lacuna, rng):
    x = rng.normal(size=(96, 160)).astype(np.float32)
    ops = [op("relu", "a", input="x"), op("transpose", "y", input="a")]
    run = fast(lacuna, lacuna.workload({"x": x}, ops))
    np.testing.assert_array_equal(run.output("y"), np.maximum(x, 0).T)
    assert run.counter("dma", "move_bytes") == 0


def test_another_channel_does_not_slow_a_transpose(lacuna):
    workload = lacuna.workload({"x": seeded(256, 256)}, [op("transpose", "y", input="x")])
    cycles = [fast(lacuna, workload, dram__channels=n).stats["cycles"] for n in (2, 3, 4, 8)]
    assert cycles == sorted(cycles, reverse=True)


def test_a_clamp_joins_the_output_stage_however_it_is_spelt(lacuna):
    tensors = {"x": seeded(1, 24, 28, 28, dtype="bf16", range=[-20, 20])}
    tensors["w"] = seeded(144, 24, 1, 1, dtype="bf16")
    convolution = op("conv2d", "a", input="x", weight="w")
    relu = fast(lacuna, lacuna.workload(tensors, [convolution | {"relu": True, "dtype": "bf16"}]))
    ops = [
        convolution,
        op("max", "b", a="a", b=0),
        op("mul", "c", a="b", b=-1),
        op("max", "d", a="c", b=-6),
        op("mul", "y", a="d", b=-1, dtype="bf16"),
    ]
    run = fast(lacuna, lacuna.workload(tensors, ops))
    assert relu.output("a").max() > 6
    np.testing.assert_array_equal(run.output("y"), np.minimum(relu.output("a"), 6))
    assert run.busy("vector") == 0
    assert run.stats["cycles"] <= 1.01 * relu.stats["cycles"]


def test_a_residual_joins_the_output_stage_if_the_array_has_the_port(lacuna, rng):
    x = rng.integers(-128, 128, (40, 64), dtype=np.int8)
    w = rng.integers(-3, 4, (64, 64), dtype=np.int8)
    ops = [
        op("linear", "a", input="x", weight="w", scale=0.125, dtype="int8"),
        op("add", "b", a="a", b="x", dtype="int8"),
        op("relu", "y", input="b"),
    ]
    workload = lacuna.workload({"x": x, "w": w}, ops)
    product = np.clip(np.rint(x.astype(int) @ w.T * 0.125), -128, 127)
    for words, uses_lanes in ((2, False), (0, True)):
        run = fast(lacuna, workload, mac__residual_words=words)
        np.testing.assert_array_equal(run.output("y"), np.clip(product + x, 0, 127))
        assert (run.busy("vector") > 0) == uses_lanes


def test_a_chain_is_one_program_and_keeps_every_rounding(lacuna, rng):
    x = rng.normal(0, 50, 1000).astype(np.float32)
    ops = [
        op("mul", "a", a="x", b=1.37, dtype="bf16"),
        op("add", "b", a="a", b=0.3, dtype="int8"),
        op("mul", "c", a="b", b=3),
        op("div", "y", a="c", b="x"),
    ]
    workload = lacuna.workload({"x": x}, ops)
    a = bf16(x * np.float32(1.37)).astype(np.float32)
    expected = (np.clip(np.rint(a + np.float32(0.3)), -128, 127) * 3).astype(np.float32) / x
    for converts, passes in (("true", 1), ("false", 4)):
        run = fast(lacuna, workload, vector__converts=converts)
        np.testing.assert_array_equal(run.output("y"), expected)
        assert run.counter("vector", "elements") == passes * 1000


def test_a_tensor_that_feeds_two_products_is_converted_once(lacuna):
    tensors = {"x": seeded(64, 64, role="input"), "w": seeded(32, 64, dtype="bf16")}
    ops = [op("linear", name, input="x", weight="w") for name in "ab"]
    workload = lacuna.workload(tensors, ops, ["a", "b"])
    assert fast(lacuna, workload).counter("vector", "elements") == 64 * 64
    twice = fast(lacuna, workload, compiler__canonicalise="false")
    assert twice.counter("vector", "elements") == 2 * 64 * 64


@pytest.mark.parametrize(
    "first", [op("linear", "t", input="x", weight="w"), op("gelu", "t", input="x")]
)
@pytest.mark.parametrize(
    "rest",
    [
        [op("convert", "u", input="t", dtype="fp32"), op("relu", "y", input="t")],
        [op("reshape", "u", input="t", shape=[8, 8]), op("relu", "y", input="t")],
        [op("convert", "u", input="t", dtype="bf16"), op("linear", "y", input="t", weight="w")],
        [op("convert", "u", input="t", dtype="bf16"), op("matmul", "y", a="t", b="u")],
    ],
)
def test_a_result_that_two_layers_name_is_checked_when_one_reader_is_dropped(lacuna, first, rest):
    tensors = {"x": seeded(8, 8, role="input"), "w": seeded(8, 8)}
    workload = lacuna.workload(tensors, [first, *rest], ["y"])
    plain = lacuna.run(workload, "--set", "compiler.canonicalise=false")
    np.testing.assert_array_equal(lacuna.run(workload).output("y"), plain.output("y"))


@pytest.mark.parametrize("dtype", ["int8", "bf16"])
@pytest.mark.parametrize("machine", ["default", "dense"])
def test_half_the_channels_take_half_the_array(lacuna, dtype, machine):
    def run(**pruning):
        tensors = {
            "x": seeded(64, 256, dtype=dtype),
            "w1": seeded(512, 256, dtype=dtype, **pruning),
            "b1": seeded(512, dtype="int32" if dtype == "int8" else "fp32"),
            "w2": seeded(256, 512, dtype=dtype),
        }
        ops = [
            op("linear", "a", input="x", weight="w1", bias="b1", scale=0.02, dtype=dtype),
            op("relu", "b", input="a"),
            op("linear", "y", input="b", weight="w2"),
        ]
        return fast(lacuna, lacuna.workload(tensors, ops), "--config", machine)

    whole, half = run(), run(prune="0.5 channels")
    assert 2 * half.busy("mac") == whole.busy("mac")
    assert half.counter("mac", "dense_macs") == whole.counter("mac", "dense_macs")


@pytest.mark.parametrize("machine", ["default", "dense"])
def test_dead_outputs_that_have_to_be_written_take_no_array_time(lacuna, rng, machine):
    x = rng.integers(-128, 128, (50, 128), dtype=np.int8)
    w = rng.integers(1, 100, (1024, 128), dtype=np.int8)
    w[rng.permutation(1024)[:512]] = 0
    rest = rng.integers(-1000, 1000, (50, 1024), dtype=np.int32)
    ops = [op("linear", "a", input="x", weight="w"), op("add", "y", a="a", b="rest")]
    run = fast(lacuna, lacuna.workload({"x": x, "w": w, "rest": rest}, ops), "--config", machine)
    np.testing.assert_array_equal(run.output("y"), x.astype(int) @ w.T + rest)
    assert run.busy("mac") == 50 * 4 * 512 // 32


def attention(lacuna, rng, keys, mask=None):
    q, k, v = (bf16(rng.normal(size=(2, keys, 32))) for _ in range(3))
    tensors = {
        name: {"file": values.astype(np.float32), "dtype": "bf16", "role": "input"}
        for name, values in zip("qkv", (q, k, v), strict=True)
    }
    ops = [
        op("transpose", "turned", input="k", axes=[0, 2, 1]),
        op("matmul", "scores", a="q", b="turned", scale=0.25),
        *([] if mask is None else [op("add", "masked", a="scores", b="mask")]),
        op("softmax", "weights", input="scores" if mask is None else "masked"),
        op("matmul", "y", a="weights", b="v"),
    ]
    scores = q @ k.transpose(0, 2, 1) * 0.25 + (0 if mask is None else mask)
    powers = np.exp(scores - scores.max(-1, keepdims=True))
    expected = powers / powers.sum(-1, keepdims=True) @ v
    return lacuna.workload(tensors | ({} if mask is None else {"mask": mask}), ops), expected


@pytest.mark.parametrize(("kib", "runs_as"), [(1024, "softmax"), (256, "attention")])
def test_no_score_of_a_long_attention_reaches_dram(lacuna, rng, kib, runs_as):
    workload, expected = attention(lacuna, rng, 600)
    run = fast(lacuna, workload, scratchpad__kib=kib)
    assert mappings(run)["weights"]["runs_as"] == runs_as
    np.testing.assert_allclose(run.output("y"), expected, atol=0.01)
    assert run.stats["dram_write_bytes"] < 1.01 * expected.size * 4


@pytest.mark.parametrize("widen_lanes", [0, 4])
@pytest.mark.parametrize("dtype", ["int8", "fp8_e4m3", "fp16"])
def test_a_running_softmax_takes_scores_of_any_type_that_the_array_has(lacuna, dtype, widen_lanes):
    tensors = {"q": seeded(32, 8, dtype=dtype), "k": seeded(8, 200, dtype=dtype)}
    ops = [
        op("matmul", "scores", a="q", b="k", dtype="fp32"),
        op("softmax", "weights", input="scores"),
        op("matmul", "y", a="weights", b="v"),
    ]
    settings = {"scratchpad.kib": 32, "decompress.widen_lanes": widen_lanes}
    settings |= {"mac.fp8_rate": 1, "mac.fp16_rate": 1}
    run = lacuna.run(lacuna.workload(tensors | {"v": seeded(200, 8)}, ops), settings=settings)
    assert mappings(run)["scores"]["runs_as"] == "attention"


def test_a_running_softmax_passes_blocks_that_are_wholly_masked(lacuna, rng):
    mask = np.tril(np.full((200, 200), -np.inf, np.float32), -1)
    workload, expected = attention(lacuna, rng, 200, mask)
    run = fast(lacuna, workload, scratchpad__kib=64)
    assert mappings(run)["scores"]["fused_with"] == ["masked", "weights", "y"]
    np.testing.assert_allclose(run.output("y"), expected, atol=0.02)

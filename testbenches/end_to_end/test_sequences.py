"""rmsnorm, rope, append and attention, against NumPy."""

import numpy as np
import pytest

LLAMA3 = {
    "factor": 8,
    "low_freq_factor": 1,
    "high_freq_factor": 4,
    "original_max_position_embeddings": 8192,
}


def coarse(rng, *shape):
    """Values that bf16 holds."""
    return (rng.integers(-64, 64, shape) / 32).astype(np.float32)


def attend(q, k, v, length=None, causal=True, window=None):
    length = length or k.shape[-2]
    group = q.shape[-3] // k.shape[-3]
    k, v = (np.repeat(x[..., :length, :], group, axis=-3).astype(float) for x in (k, v))
    scores = q @ k.swapaxes(-1, -2) / np.sqrt(q.shape[-1])
    age = np.arange(length - q.shape[-2], length)[:, None] - np.arange(length)
    if causal:
        scores[..., (age < 0) | (age >= (window or length))] = -np.inf
    weights = np.exp(scores - scores.max(-1, keepdims=True))
    return weights / weights.sum(-1, keepdims=True) @ v


def attention(key="k", value="v", query="q", output="y", **fields):
    return {
        "op": "attention",
        "query": query,
        "key": key,
        "value": value,
        "output": output,
    } | fields


def append(cache, rows, position, output, **fields):
    return {"op": "append", "cache": cache, "input": rows, "position": position} | {
        "output": output,
        **fields,
    }


@pytest.mark.parametrize("kib", [2048, 8])
def test_rmsnorm_does_not_take_the_mean_out(lacuna, rng, kib):
    x, w = rng.normal(3, 1, (5, 1500)).astype(np.float32), coarse(rng, 1500)
    ops = [{"op": "rmsnorm", "input": "x", "weight": "w", "epsilon": 0.5, "output": "y"}]
    result = lacuna.run(lacuna.workload({"x": x, "w": w}, ops), settings={"scratchpad.kib": kib})
    expected = x / np.sqrt((x**2).mean(-1, keepdims=True) + 0.5) * w
    np.testing.assert_allclose(result.output("y"), expected, rtol=1e-5)


@pytest.mark.parametrize("scaling", [None, {"factor": 4}, LLAMA3])
def test_rope_turns_each_element_with_its_partner_in_the_other_half(lacuna, rng, scaling):
    x = coarse(rng, 2, 3, 7, 64)
    fields = {"position": 9000, "theta": 500000, "scaling": scaling}
    ops = [{"op": "rope", "input": "x", "output": "y", **fields}]
    frequencies = 500000.0 ** (-np.arange(32) / 32)
    if scaling == LLAMA3:
        turns = 8192 * frequencies / (2 * np.pi)
        assert ((turns > 1) & (turns < 4)).any()
        frequencies *= np.interp(turns, [1, 4], [1 / 8, 1])
    elif scaling:
        frequencies /= 4
    angles = np.arange(9000, 9007)[:, None] * frequencies
    turned = (x[..., :32] + 1j * x[..., 32:]) * np.exp(1j * angles)
    found = lacuna.run(lacuna.workload({"x": x}, ops)).output("y")
    np.testing.assert_allclose(found, np.concatenate([turned.real, turned.imag], -1), atol=1e-6)


@pytest.mark.parametrize("kib", [2048, 16])
@pytest.mark.parametrize(
    ("queries", "fields"),
    [
        (90, {}),
        (1, {"length": 77}),
        (40, {"length": 70, "window": 9}),
        (1, {"window": 1}),
        (100, {"length": 50, "causal": False}),
    ],
)
def test_attention(lacuna, rng, queries, fields, kib):
    q, k, v = coarse(rng, 2, 6, queries, 16), coarse(rng, 2, 2, 90, 16), coarse(rng, 2, 2, 90, 24)
    k[..., fields.get("length", 90) :, :] = v[..., fields.get("length", 90) :, :] = np.nan
    workload = lacuna.workload({"q": q, "k": k, "v": v}, [attention(**fields)])
    result = lacuna.run(workload, settings={"scratchpad.kib": kib})
    np.testing.assert_allclose(result.output("y"), attend(q, k, v, **fields), atol=0.01)
    assert result.counter("mac", "dense_macs") == 12 * queries * fields.get("length", 90) * 40


def test_hidden_blocks_are_skipped_and_no_score_reaches_dram(lacuna):
    def run(**fields):
        tensors = {name: {"shape": [1, 512, 32], "dtype": "bf16"} for name in "qkv"}
        result = lacuna.run(
            lacuna.workload(tensors, [attention(**fields)]), settings={"scratchpad.kib": 256}
        )
        assert result.stats["dram_write_bytes"] == 512 * 32 * 4
        return result.stats["effectual_macs"]

    full, causal, window = run(causal=False), run(), run(window=32)
    assert 0.5 * full < causal < 0.6 * full
    assert window < 0.15 * full


def test_the_heads_of_a_group_share_one_read_of_the_live_keys(lacuna):
    cache = {"shape": [2, 1000, 64], "dtype": "bf16", "role": "state"}
    tensors = {"q": {"shape": [8, 1, 64], "dtype": "bf16"}, "k": cache, "v": cache}
    stats = lacuna.run(lacuna.workload(tensors, [attention(length=600, window=500)])).stats
    needed = 2 * 2 * 500 * 64 * 2 + 8 * 64 * 2
    assert stats["least_dram_bytes"] == needed + 8 * 64 * 4
    assert needed <= stats["dram_read_bytes"] < 1.06 * needed


@pytest.mark.parametrize(("dtype", "size", "scale"), [("bf16", 2, 1), ("int8", 1, 32)])
def test_a_prompt_and_then_each_token_is_appended_in_place(lacuna, rng, dtype, size, scale):
    q, x = coarse(rng, 4, 8, 16), coarse(rng, 2, 8, 16)
    tensors = {"c0": {"shape": [2, 500, 16], "dtype": dtype, "role": "state", "update": "c4"}}
    ops = []
    for turn, (first, end) in enumerate([(0, 5), (5, 6), (6, 7), (7, 8)], 1):
        tensors |= {f"q{turn}": q[:, first:end], f"x{turn}": x[:, first:end]}
        scales = {"key_scale": 1 / scale, "value_scale": 1 / scale}
        ops += [
            append(f"c{turn - 1}", f"x{turn}", first, f"c{turn}", scale=scale),
            attention(f"c{turn}", f"c{turn}", f"q{turn}", f"y{turn}", length=end, **scales),
        ]
    outputs = ["y1", "y2", "y3", "y4"]
    result = lacuna.run(lacuna.workload(tensors, ops, [*outputs, "c0"]))
    found = np.concatenate([result.output(name) for name in outputs], 1)
    np.testing.assert_allclose(found, attend(q, x, x), atol=0.01)
    np.testing.assert_array_equal(result.output("c0")[:, :8], x * scale)
    assert result.stats["dram_write_bytes"] == x.size * size + found.nbytes
    assert result.stats["least_dram_bytes"] <= 2 * (q.nbytes + x.nbytes)


@pytest.mark.parametrize("role", ["weight", "input", "state"])
def test_a_cache_that_is_still_needed_is_copied(lacuna, rng, role):
    old, a, b = coarse(rng, 3, 6, 4), coarse(rng, 3, 2, 4), coarse(rng, 3, 3, 4)
    tensors = {"old": {"file": old, "role": role}, "a": a, "b": b}
    ops = [
        append("old", "a", 1, "one"),
        append("one", "b", 2, "two"),
        {"op": "sub", "a": "two", "b": "one", "output": "change"},
    ]
    result = lacuna.run(lacuna.workload(tensors, ops, ["old", "two", "change"]))
    one = np.concatenate([old[:, :1], a, old[:, 3:]], 1)
    two = np.concatenate([one[:, :2], b, one[:, 5:]], 1)
    for name, expected in {"old": old, "two": two, "change": two - one}.items():
        np.testing.assert_array_equal(result.output(name), expected)


@pytest.mark.parametrize(
    ("op", "message"),
    [
        (append("k", "q", 0, "y"), "expected the cache's shape with at most 8 rows"),
        (append("k", "v", 1, "y"), "position"),
        (attention(length=9), "length"),
        (attention(length=2), "length"),
        (attention(query="odd"), "whose heads divide 3"),
        (attention(causal=False, window=2), "needs 'causal: true'"),
        ({"op": "rope", "input": "odd", "output": "y"}, "with an even D"),
        (
            {"op": "rope", "input": "q", "scaling": {"factor": 2, "beta": 1}, "output": "y"},
            "beta",
        ),
    ],
)
def test_what_does_not_fit_together_is_refused(lacuna, op, message):
    shapes = {"q": [4, 3, 6], "k": [2, 8, 6], "v": [2, 8, 6], "odd": [3, 3, 5]}
    workload = lacuna.workload({name: {"shape": shape} for name, shape in shapes.items()}, [op])
    assert message in lacuna.run(workload, code=2).stderr

"""Language models from their folders, against NumPy."""

import json

import ml_dtypes
import numpy as np
import pytest
from tiny_models import CONFIGS, GPT2, LLAMA, MIXTRAL, TinyModel

from testbenches.decoders import Llama, correlations

PROMPT = [17, 3, 150, 99, 42, 7, 180]


def generate(lacuna, folder, *flags, prompt=PROMPT, decode=3):
    np.save(lacuna.folder / "prompt.npy", prompt)
    return lacuna.run(folder, "--tokens", "prompt.npy", "--decode", decode, *flags, monitor=False)


def error(model, prompt, tokens, logits):
    """Of the logits, in their standard deviations. Each token has to be its logits' largest."""
    assert (tokens == logits.argmax(axis=-1)).all()
    expected = model.logits([*prompt, *tokens[:-1]])[-len(tokens) :]
    return np.sqrt(np.mean((logits - expected) ** 2)) / expected.std()


def error_of(model, result):
    return error(model, PROMPT, result.output("tokens"), result.output("logits"))


@pytest.mark.parametrize("name", CONFIGS)
def test_each_family_gives_the_logits_of_numpy(lacuna, name):
    model = TinyModel(CONFIGS[name])
    result = generate(lacuna, model.save(lacuna.folder / name))
    assert result.stats["check"]["passed"]
    assert result.output("tokens").shape == (3,)
    assert result.output("logits").shape == (3, 200)
    assert error_of(model, result) < 0.015
    settings = result.stats["generation"]["settings"]
    assert settings["parameters"] == sum(tensor.size for tensor in model.tensors.values())
    assert settings["weights"] == "checkpoint"


@pytest.mark.parametrize("name", CONFIGS)
def test_numpy_gives_the_logits_of_transformers(tmp_path, name):
    transformers = pytest.importorskip("transformers")
    torch = pytest.importorskip("torch")
    model = TinyModel(CONFIGS[name])
    theirs = transformers.AutoModelForCausalLM.from_pretrained(model.save(tmp_path / name))
    logits = theirs(torch.tensor([PROMPT])).logits[0].detach().numpy()
    np.testing.assert_allclose(model.logits(PROMPT), logits, atol=1e-4)


@pytest.mark.parametrize(
    ("config", "form"),
    [
        (LLAMA, {"shards": 3, "dtype": ml_dtypes.bfloat16}),
        (LLAMA, {"dtype": np.float16}),
        (GPT2, {"rename": lambda key: key.removeprefix("transformer.")}),
        (CONFIGS["llama_tied"], {"rename": lambda key: key.removeprefix("model.")}),
        (
            CONFIGS["llama_tied"],
            {"rename": lambda key: key.replace("model.embed_tokens", "lm_head")},
        ),
    ],
)
def test_checkpoints_in_their_usual_forms(lacuna, config, form):
    model = TinyModel(config)
    assert error_of(model, generate(lacuna, model.save(lacuna.folder / "m", **form))) < 0.015


@pytest.mark.parametrize("config", [LLAMA, GPT2, MIXTRAL])
def test_each_sequence_of_a_batch_is_its_own(lacuna, config):
    model = TinyModel(config)
    prompts = [PROMPT, PROMPT[::-1], sorted(PROMPT)]
    result = generate(lacuna, model.save(lacuna.folder / "m"), prompt=prompts)
    for each in zip(prompts, result.output("tokens"), result.output("logits"), strict=True):
        assert error(model, *each) < 0.015


def test_one_prompt_serves_a_whole_batch(lacuna):
    folder = TinyModel(LLAMA).save(lacuna.folder / "m")
    alone = generate(lacuna, folder).output("tokens")
    assert (generate(lacuna, folder, "--batch", 2).output("tokens") == [alone, alone]).all()


def test_a_head_whose_rows_share_a_large_part_keeps_its_precision(lacuna, rng):
    model = TinyModel(LLAMA)
    model.tensors["lm_head.weight"] += rng.normal(size=48).astype(np.float32) * 20
    result = generate(lacuna, model.save(lacuna.folder / "m"), decode=1)
    assert correlations(result.output("logits"), model.logits(PROMPT)[-1:]) > 0.9999


def test_a_context_is_a_seeded_cache(lacuna):
    model = TinyModel(LLAMA)
    result = generate(lacuna, model.save(lacuna.folder / "m"), "--context", 70, "--seed", 4)
    names = [f"cache.{block}.{part}" for block in (0, 1) for part in ("keys", "values")]
    seeded = {name: {"shape": [2, 70, 8], "range": [-1, 1]} for name in names}
    caches = lacuna.run(lacuna.workload(seeded, [], names), "--seed", 4)
    model.tensors |= {name: caches.output(name) for name in names}
    assert error_of(model, result) > 0.1
    assert error_of(Llama(LLAMA, model.weights, context=70), result) < 0.015


@pytest.mark.parametrize(
    ("flags", "content", "bytes_share", "least", "most"),
    [
        (["--dtype", "int8"], "weights", 0.6, 0.008, 0.05),
        (["--dtype", "int4"], "weights", 0.4, 0.05, 0.5),
        (["--cache-dtype", "int8"], "cache", 0.55, 0.008, 0.05),
        (["--cache-dtype", "fp8"], "cache", 0.55, 0.008, 0.08),
    ],
)
def test_narrow_types_save_bytes_and_cost_precision(
    lacuna, flags, content, bytes_share, least, most
):
    model = TinyModel(LLAMA | {"hidden_size": 192, "intermediate_size": 128})
    folder = model.save(lacuna.folder / "m", dtype=ml_dtypes.bfloat16)
    small = ["--set=scratchpad.kib=16"]
    wide, narrow = generate(lacuna, folder, *small), generate(lacuna, folder, *small, *flags)
    assert least < error_of(model, narrow) < most
    before, after = (
        each.stats["generation"]["decode"]["bytes_per_token"][content] for each in (wide, narrow)
    )
    assert 0 < after <= bytes_share * before


@pytest.mark.parametrize("config", [LLAMA, GPT2 | {"tie_word_embeddings": False}])
def test_sparsity_prunes_along_the_inputs_of_every_product(lacuna, config):
    model = TinyModel(config)
    for tensor in model.tensors.values():  # So that no two magnitudes are equal.
        tensor *= 1 + 1e-4 * np.random.default_rng(1).random(tensor.shape, np.float32)
    result = generate(lacuna, model.save(lacuna.folder / "m"), "--sparsity", "2:4")
    for key, tensor in model.tensors.items():
        if tensor.ndim == 2 and not any(table in key for table in ("embed", "wte", "wpe")):
            weight = tensor.T if ".c_" in key else tensor
            ranks = np.abs(weight).reshape(-1, 4).argsort().argsort()
            weight *= ranks.reshape(weight.shape) >= 2
    assert error_of(model, result) < 0.015


@pytest.mark.parametrize("config", [LLAMA, GPT2, MIXTRAL])
def test_seeded_weights_keep_their_scale_through_32_blocks(lacuna, config):
    key = "n_layer" if config is GPT2 else "num_hidden_layers"
    (lacuna.folder / "config.json").write_text(json.dumps(config | {key: 32}))
    result = lacuna.run("config.json", "--prefill", 4, monitor=False)
    assert 0.5 < result.output("logits").std() < 2
    assert result.stats["generation"]["settings"]["weights"] == "seeded"


def test_the_seed_chooses_the_weights(lacuna):
    (lacuna.folder / "config.json").write_text(json.dumps(LLAMA))
    logits = [lacuna.run("config.json", "--seed", seed).output("logits") for seed in (1, 1, 2)]
    assert (logits[0] == logits[1]).all()
    assert (logits[0] != logits[2]).all()

"""What a language model's files and options may be, and what is refused."""

import json

import numpy as np
import pytest
from tiny_models import GPT2, LLAMA, MIXTRAL, TinyModel


def dry_run(lacuna, config, *flags, code=0):
    (lacuna.folder / "config.json").write_text(json.dumps(config))
    return lacuna.run("config.json", "--dry-run", *flags, code=code)


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        (LLAMA | {"model_type": "gemma2"}, "model_type: found 'gemma2'"),
        (LLAMA | {"model_type": None}, "'model_type' is missing"),
        (LLAMA | {"architectures": ["LlamaForSequenceClassification"]}, "SequenceClassification"),
        (LLAMA | {"rope_scaling": {"rope_type": "yarn", "factor": 4}}, "rope_type: found 'yarn'"),
        (LLAMA | {"rope_scaling": {"type": "dynamic", "factor": 4}}, "type: found 'dynamic'"),
        (LLAMA | {"rope_scaling": {"type": "llama3", "factor": 4}}, "'low_freq_factor' is missing"),
        (LLAMA | {"rope_parameters": {"mscale": 2}}, "'mscale'"),
        (LLAMA | {"rope_parameters": {"partial_rotary_factor": 0.5}}, "partial_rotary_factor"),
        (LLAMA | {"partial_rotary_factor": 0.5}, "partial_rotary_factor"),
        (LLAMA | {"rope_interleaved": True}, "'rope_interleaved'"),
        (LLAMA | {"attn_logit_softcapping": 50.0}, "'attn_logit_softcapping'"),
        (LLAMA | {"sliding_window": 8}, "'sliding_window'"),
        (LLAMA | {"quantization_config": {"bits": 4}}, "'quantization_config'"),
        (LLAMA | {"auto_map": {"AutoModel": "own.Model"}}, "'auto_map'"),
        (LLAMA | {"hidden_act": "relu2"}, "hidden_act: found 'relu2'"),
        (LLAMA | {"num_key_value_heads": 4}, "a multiple of num_key_value_heads"),
        (LLAMA | {"hidden_size": 50}, "a multiple of num_attention_heads"),
        (LLAMA | {"vocab_size": None}, "vocab_size is null"),
        (LLAMA | {"head_dim": 7}, "head_dim is 7"),
        (LLAMA | {"num_hidden_layers": 10**6}, "num_hidden_layers: found"),
        (LLAMA | {"rms_norm_eps": -1}, "rms_norm_eps"),
        (LLAMA | {"model_type": "qwen2", "layer_types": ["full_attention"]}, "layer_types"),
        (MIXTRAL | {"num_experts_per_tok": 5}, "num_experts_per_tok is 5"),
        (GPT2 | {"add_cross_attention": True}, "'add_cross_attention'"),
    ],
)
def test_a_key_that_is_not_handled_is_refused_by_name(lacuna, config, cause):
    assert cause in dry_run(lacuna, config, code=2).stderr


def test_keys_that_change_nothing_pass(lacuna):
    idle = {"torch_dtype": "bfloat16", "rope_scaling": None, "rope_interleaved": False}
    idle |= {"sliding_window": None, "pretraining_tp": 2, "_name_or_path": "a", "use_cache": True}
    assert dry_run(lacuna, LLAMA | idle).stderr == ""
    assert "'trained_by' is unknown" in dry_run(lacuna, LLAMA | {"trained_by": "us"}).stderr


@pytest.mark.parametrize(
    ("model_type", "parameters"),
    [
        ("llama", 6_738_415_616),
        ("mistral", 7_241_732_096),
        ("mixtral", 46_702_792_704),
        ("gpt2", 124_439_808),
        ("qwen2_moe", 14_315_784_192),
    ],
)
def test_the_defaults_are_those_of_the_published_models(lacuna, model_type, parameters):
    flags = ["--layers=1", "--config=datacenter"]
    stats = dry_run(lacuna, {"model_type": model_type}, *flags).stats
    assert stats["generation"]["settings"]["parameters"] == parameters


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(LLAMA, indent="\t"),
        json.dumps(LLAMA, separators=(",", ":")),
        "\ufeff" + json.dumps(LLAMA, indent=2).replace("\n", "\r\n"),
    ],
)
def test_a_configuration_as_editors_save_it(lacuna, text):
    expected = dry_run(lacuna, LLAMA).stats["layers"]
    (lacuna.folder / "config.json").write_bytes(text.encode())
    assert lacuna.run("config.json", "--dry-run").stats["layers"] == expected


@pytest.mark.parametrize(
    ("prompt", "flags", "cause"),
    [
        ([1, 200], [], "the token 200 at position 1"),
        ([-1], [], "the token -1"),
        ([1.0], [], "expected 1 to"),
        (np.zeros(0, int), [], "expected 1 to"),
        ([[1], [2]], ["--batch=3"], "--tokens has 2 prompts"),
        ([1, 2], ["--prefill=3"], "--tokens has a prompt of 2"),
        ([1, 2], ["--decode=32"], "takes 33 positions"),
        ([1], ["--batch=0"], "--batch"),
        ([1], ["--layers=0"], "--layers"),
        ([1], ["--cache-dtype=int32"], "--cache-dtype"),
        ([1], ["--dtype=int32"], "--dtype"),
        ([1], ["--param=a=1"], "--param"),
    ],
)
def test_bad_options(lacuna, prompt, flags, cause):
    np.save(lacuna.folder / "p.npy", prompt)
    assert cause in dry_run(lacuna, GPT2, "--tokens=p.npy", *flags, code=2).stderr


def test_too_many_tokens_are_refused_before_they_are_unrolled(lacuna):
    assert "lower --decode" in dry_run(lacuna, LLAMA, "--decode=1000000", code=2).stderr


def test_other_workloads_take_no_such_options(lacuna):
    result = lacuna.run("decoder_step", "--decode=2", code=2)
    assert "--decode applies only to a language model" in result.stderr


def test_a_checkpoint_has_to_match_its_configuration(lacuna):
    folder = TinyModel(LLAMA | {"attention_bias": True}).save(lacuna.folder / "m")
    for change, cause in [
        ({"attention_bias": False}, "q_proj.bias', but by config.json there is no such bias"),
        ({"intermediate_size": 81}, "is fp32 [80, 48], but config.json calls for"),
        ({"num_hidden_layers": 3}, "no tensor 'model.layers.2.input_layernorm.weight'"),
    ]:
        (folder / "config.json").write_text(json.dumps(LLAMA | {"attention_bias": True} | change))
        assert cause in lacuna.run(folder, "--dry-run", code=2).stderr


def test_a_folder_without_safetensors(lacuna):
    folder = lacuna.folder / "m"
    folder.mkdir()
    assert "without config.json" in lacuna.run(folder, code=2).stderr
    (folder / "config.json").write_text(json.dumps(LLAMA))
    assert "the weights are seeded" in lacuna.run(folder, "--dry-run").stderr
    (folder / "pytorch_model.bin").touch()
    assert "found 'pytorch_model.bin'" in lacuna.run(folder, code=2).stderr


@pytest.mark.parametrize("dry", [[], ["--dry-run"]])
def test_a_model_beyond_dram_is_refused_with_what_it_needs(lacuna, dry):
    result = lacuna.run("llm_8b", "--config=edge", "--context=4095", *dry, code=2)
    norms = 65 * 4096  # They are fp32.
    weights, cache = 2 * (8_030_261_248 + norms), 32 * 2 * 8 * 4096 * 128 * 2
    assert f"needs at least {weights + cache} bytes of DRAM" in result.stderr
    assert not result.out.exists()


@pytest.mark.parametrize(
    ("name", "flags"),
    [
        ("llm_small", "--prefill 9 --decode 3"),
        ("llm_1b", "--batch 4"),
        ("llm_8b", "--context 4096 --decode 1 --dtype int4 --sparsity 0.5"),
        ("llm_8b", "--prefill 4096"),
        ("llm_mixture", "--cache-dtype fp8"),
    ],
)
def test_the_shipped_models_fit_the_datacenter(lacuna, name, flags):
    result = lacuna.run(name, "--dry-run", "--config=datacenter", *flags.split())
    assert result.stats["workload"] == name
    assert len(result.stdout.splitlines()) < 90

"""Hugging Face folders of every family, small enough to run in a moment."""

import json
import zlib

import ml_dtypes
import numpy as np
from safetensors.numpy import save_file

from testbenches.decoders import logits_of

SIZES = {
    "vocab_size": 200,
    "hidden_size": 48,
    "intermediate_size": 80,
    "num_hidden_layers": 2,
    "num_attention_heads": 6,
    "num_key_value_heads": 2,
    "max_position_embeddings": 512,
}
LLAMA = {"model_type": "llama", **SIZES}
GPT2 = {"model_type": "gpt2", "vocab_size": 200, "n_embd": 48, "n_head": 4, "n_layer": 2}
GPT2["n_positions"] = 32
MIXTRAL = {"model_type": "mixtral", **SIZES, "num_local_experts": 4, "num_experts_per_tok": 2}
QWEN_EXPERTS = {**SIZES, "num_experts": 5, "num_experts_per_tok": 3, "moe_intermediate_size": 24}
WINDOW = {"use_sliding_window": True, "sliding_window": 3}
LLAMA3 = {"rope_type": "llama3", "factor": 8.0, "low_freq_factor": 1.0, "high_freq_factor": 4.0}
LLAMA3["original_max_position_embeddings"] = 16

CONFIGS = {
    "llama": LLAMA,
    "llama_tied": LLAMA | {"tie_word_embeddings": True, "num_key_value_heads": None},
    "llama_biased": LLAMA | {"attention_bias": True, "mlp_bias": True, "hidden_act": "gelu"},
    "llama3": LLAMA | {"rope_theta": 50.0, "rope_scaling": LLAMA3, "head_dim": 16},
    "llama3_new_keys": LLAMA | {"rope_parameters": LLAMA3 | {"rope_theta": 50.0}},
    "llama_linear": LLAMA | {"rope_scaling": {"type": "linear", "factor": 4}, "rms_norm_eps": 0.1},
    "mistral": {"model_type": "mistral", **SIZES, "sliding_window": 4},
    "qwen2": {"model_type": "qwen2", **SIZES, "sliding_window": 3, "max_window_layers": 0},
    "qwen2_window": {"model_type": "qwen2", **SIZES, **WINDOW, "max_window_layers": 1},
    "qwen3": {"model_type": "qwen3", **SIZES, **WINDOW, "head_dim": 12}
    | {"layer_types": ["sliding_attention", "full_attention"]},
    "smollm3": {"model_type": "smollm3", **SIZES, **WINDOW, "no_rope_layer_interval": 2}
    | {"pad_token_id": None},
    "gpt2": GPT2,
    "gpt2_scaled": GPT2
    | {"scale_attn_by_inverse_layer_idx": True, "n_inner": 40, "activation_function": "relu"},
    "gpt2_unscaled": GPT2 | {"scale_attn_weights": False, "tie_word_embeddings": False},
    "mixtral": MIXTRAL,
    "qwen2_moe": {"model_type": "qwen2_moe", **QWEN_EXPERTS, **WINDOW}
    | {"shared_expert_intermediate_size": 40, "decoder_sparse_step": 2},
    "qwen3_moe": {"model_type": "qwen3_moe", **QWEN_EXPERTS}
    | {"norm_topk_prob": True, "mlp_only_layers": [1]},
}


class TinyModel:
    """Its weights are those that the reference asks for. They are values of bf16."""

    def __init__(self, config):
        self.config = config
        self.tensors = {}
        self.logits([0])

    def weights(self, key, shape):
        if key not in self.tensors:
            values = np.random.default_rng(zlib.crc32(key.encode())).normal(size=shape)
            if len(shape) == 1:
                values = 0.3 * values + key.endswith("weight")
            else:
                values /= np.sqrt(shape[0 if ".c_" in key else 1])
            self.tensors[key] = values.astype(ml_dtypes.bfloat16).astype(np.float32)
        return self.tensors[key]

    def logits(self, tokens):
        return logits_of(self.config, self.weights, np.asarray(tokens))

    def save(self, folder, shards=1, dtype=np.float32, rename=str):
        folder.mkdir()
        (folder / "config.json").write_text(json.dumps(self.config, indent=2))
        tensors = {rename(key): value.astype(dtype) for key, value in self.tensors.items()}
        if shards == 1:
            save_file(tensors, folder / "model.safetensors", {"format": "pt"})
            return folder
        homes = {key: f"part{index % shards}.safetensors" for index, key in enumerate(tensors)}
        for file in set(homes.values()):
            save_file({key: tensors[key] for key in homes if homes[key] == file}, folder / file)
        (folder / "model.safetensors.index.json").write_text(json.dumps({"weight_map": homes}))
        return folder

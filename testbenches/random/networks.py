"""Random workloads that are no YAML: language models, and SCALE-Sim's topologies."""

import json
import math
import struct
from typing import Any

from .dice import Dice
from .graph import CODES, sparsity
from .workload import Workload

WEIGHT_TYPES = ("bf16", "fp16", *CODES)
CACHE_TYPES = ("bf16", "fp16", "fp32", "fp8_e4m3", "fp8_e5m2", "int8")
ACTIVATIONS = ("silu", "relu", "gelu", "gelu_new")
WINDOWS = "use_sliding_window sliding_window max_window_layers layer_types"
EXPERTS = "num_experts num_experts_per_tok"
QWEN_EXPERTS = f"{EXPERTS} moe_intermediate_size norm_topk_prob decoder_sparse_step"
OWN_KEYS = {
    "llama": "attention_bias mlp_bias",
    "mistral": "sliding_window",
    "mixtral": f"sliding_window {EXPERTS}",
    "qwen2": WINDOWS,
    "qwen2_moe": f"{WINDOWS} {QWEN_EXPERTS} qkv_bias shared_expert_intermediate_size",
    "qwen3": f"{WINDOWS} attention_bias",
    "qwen3_moe": f"{WINDOWS} {QWEN_EXPERTS} attention_bias",
    "smollm3": f"{WINDOWS} attention_bias mlp_bias no_rope_layer_interval",
    "gpt2": "scale_attn_weights scale_attn_by_inverse_layer_idx",
}
"""What each `model_type` reads beyond the sizes."""
ROPE_SCALINGS = (
    None,
    {"rope_type": "linear", "factor": 2},
    {"rope_type": "llama3", "factor": 8, "low_freq_factor": 1, "high_freq_factor": 4},
)


def weight_options(dice: Dice) -> dict[str, object]:
    options = {"dtype": dice.choice(WEIGHT_TYPES), "sparsity": sparsity(dice, rank=2)}
    return {name: value for name, value in options.items() if dice.chance(0.6)}


def model_config(dice: Dice, scale: int) -> dict[str, Any]:
    model_type = dice.choice(list(OWN_KEYS))
    key_heads, blocks, experts = dice.size(1, 2), dice.pick(1, 1, 1, 2, 2, 3), dice.size(1, 4)
    heads, head_width = key_heads * dice.size(1, 3), 2 * dice.size(1, 8)
    width, inner = dice.size(1, 40 * scale), dice.size(1, 60 * scale)
    config = {
        "model_type": model_type,
        "vocab_size": dice.size(2, 100 * scale),
        "num_hidden_layers": blocks,
        "num_attention_heads": heads,
        "max_position_embeddings": 64,
        "tie_word_embeddings": dice.chance(0.5),
    }
    if model_type == "gpt2":
        config |= {"n_embd": heads * head_width, "n_inner": inner}
        config["activation_function"] = dice.choice(ACTIVATIONS)
    else:
        config |= {"hidden_size": width, "intermediate_size": inner, "head_dim": head_width}
        config |= {"num_key_value_heads": key_heads, "hidden_act": dice.choice(ACTIVATIONS)}
        config["rope_scaling"] = dice.choice(ROPE_SCALINGS)
    others = {
        "sliding_window": dice.size(1, 20),
        "max_window_layers": dice.randint(0, blocks),
        "layer_types": dice.pick(
            None, dice.choices(["full_attention", "sliding_attention"], k=blocks)
        ),
        "num_experts": experts,
        "num_experts_per_tok": dice.size(1, experts),
        "moe_intermediate_size": dice.size(1, inner),
        "shared_expert_intermediate_size": dice.size(0, inner),
        "decoder_sparse_step": dice.pick(1, 1, 2),
        "no_rope_layer_interval": dice.size(1, 3),
    }
    return config | {key: others.get(key, dice.chance(0.5)) for key in OWN_KEYS[model_type].split()}


def tokens_file(dice: Dice, shape: tuple[int, ...], vocabulary: int) -> bytes:
    header = f"{{'descr': '<i4', 'fortran_order': False, 'shape': {shape}}}".ljust(117) + "\n"
    tokens = dice.choices(range(vocabulary), k=math.prod(shape))
    return b"\x93NUMPY\1\0" + struct.pack(f"<H118s{len(tokens)}i", 118, header.encode(), *tokens)


def language_model(dice: Dice, scale: int = 1) -> Workload:
    config = model_config(dice, scale)
    files = {"config.json": json.dumps(config, indent=1).encode()}
    options = {
        "context": dice.size(0, 40),
        "prefill": dice.size(1, 12),
        "decode": dice.pick(1, 2, 2, 3),
        "batch": dice.size(1, 3),
        "layers": dice.size(1, config["num_hidden_layers"]),
        "cache-dtype": dice.choice(CACHE_TYPES),
    }
    options = {name: value for name, value in options.items() if dice.chance(0.4)}
    if "prefill" not in options and dice.chance(0.3):
        batch = () if "batch" in options else (dice.size(1, 2),)
        files["tokens.npy"] = tokens_file(dice, (*batch, dice.size(1, 9)), config["vocab_size"])
        options["tokens"] = "tokens.npy"
    computes_indices = "num_experts" in config or options.get("decode", 1) != 1
    return Workload(files, options | weight_options(dice), computes_indices=computes_indices)


def topology(dice: Dice, scale: int = 1) -> Workload:
    is_gemm = dice.chance(0.5)
    columns = (
        "IFMAP Height, IFMAP Width, Filter Height, Filter Width, Channels, Num Filter, Strides"
    )
    lines = ["Layer, M, N, K" if is_gemm else f"Layer name, {columns}"]
    dense_macs = 0
    for number in range(dice.size(1, 3)):
        name = dice.pick("L", "L", "L" if is_gemm else "DP")
        if is_gemm:
            sizes = dice.shape(3, 20_000 * scale)
            dense_macs += math.prod(sizes)
        else:
            kernel, stride = dice.shape(2, 9), dice.pick(1, 1, 2, 3)
            image = [extent + dice.size(0, 8) for extent in kernel]
            depths = dice.shape(2, 100 * scale)
            sizes = [*image, *kernel, *depths, stride]
            windows = (math.ceil((i - k) / stride) + 1 for i, k in zip(image, kernel, strict=True))
            dense_macs += math.prod([*windows, *kernel, *depths])
        lines.append(", ".join([f"{name}{number}", *map(str, sizes)]))
    return Workload({"topology.csv": "\n".join(lines).encode()}, weight_options(dice), dense_macs)

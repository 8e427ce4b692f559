"""Language models in NumPy and fp32, from a config.json's keys. It shares nothing with Lacuna."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Weights = Callable[[str, tuple[int, ...]], Array]
"""Gives the tensor with a key of the checkpoint, and is told its shape."""


def softmax(x: Array) -> Array:
    powers = np.exp(x - x.max(axis=-1, keepdims=True))
    return np.asarray(powers / powers.sum(axis=-1, keepdims=True))


def sigmoid(x: Array) -> Array:
    return np.asarray(0.5 + 0.5 * np.tanh(x / 2))


ACTIVATIONS: dict[str, Callable[[Array], Array]] = {
    "silu": lambda x: x * sigmoid(x),
    "relu": lambda x: np.maximum(x, 0),
    "gelu": lambda x: x / 2 * (1 + np.vectorize(math.erf, "f")(x / math.sqrt(2))),
    "gelu_new": lambda x: x / 2 * (1 + np.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x**3))),
}


def attend(query: Array, key: Array, value: Array, scale: float, window: int | None) -> Array:
    """From [heads, tokens, width] to [tokens, heads x width]. The queries are the last tokens."""
    key, value = (np.repeat(each, len(query) // len(each), axis=0) for each in (key, value))
    age = np.arange(key.shape[1])[-query.shape[1] :, None] - np.arange(key.shape[1])
    seen = (age >= 0) & (age < (window or key.shape[1]))
    scores = np.where(seen, query @ key.swapaxes(1, 2) * scale, -np.inf)
    return np.concatenate(softmax(scores) @ value, axis=1)


def split_heads(x: Array, heads: int) -> Array:
    return np.stack(np.split(x, heads, axis=1))


class Gpt2:
    def __init__(self, config: dict[str, Any], weights: Weights) -> None:
        self.config = config
        self.weights = weights

    def affine(self, x: Array, name: str, outputs: int) -> Array:
        matrix = self.weights(f"{name}.weight", (x.shape[1], outputs))
        return np.asarray(x @ matrix + self.weights(f"{name}.bias", (outputs,)))

    def norm(self, x: Array, name: str) -> Array:
        variance = x.var(axis=1, keepdims=True) + self.config.get("layer_norm_epsilon", 1e-5)
        gain, bias = (self.weights(f"{name}.{part}", x.shape[1:]) for part in ("weight", "bias"))
        return np.asarray((x - x.mean(axis=1, keepdims=True)) / np.sqrt(variance) * gain + bias)

    def logits(self, tokens: Array) -> Array:
        get = self.config.get
        width, heads = self.config["n_embd"], self.config["n_head"]
        table = self.weights("transformer.wte.weight", (self.config["vocab_size"], width))
        places = self.weights("transformer.wpe.weight", (self.config["n_positions"], width))
        x = table[tokens] + places[: len(tokens)]
        for layer in range(self.config["n_layer"]):
            block = f"transformer.h.{layer}"
            joined = self.affine(self.norm(x, f"{block}.ln_1"), f"{block}.attn.c_attn", 3 * width)
            query, key, value = (split_heads(part, heads) for part in np.split(joined, 3, axis=1))
            scale = (width // heads) ** -0.5 if get("scale_attn_weights", True) else 1
            scale /= layer + 1 if get("scale_attn_by_inverse_layer_idx") else 1
            x = x + self.affine(
                attend(query, key, value, scale, None), f"{block}.attn.c_proj", width
            )
            inner = get("n_inner") or 4 * width
            y = self.affine(self.norm(x, f"{block}.ln_2"), f"{block}.mlp.c_fc", inner)
            y = ACTIVATIONS[get("activation_function", "gelu_new")](y)
            x = x + self.affine(y, f"{block}.mlp.c_proj", width)
        if not get("tie_word_embeddings", True):
            table = self.weights("lm_head.weight", table.shape)
        return np.asarray(self.norm(x, "transformer.ln_f") @ table.T)


class Llama:
    """And its relatives. With a `context`, the weights have a cache of so many tokens too."""

    def __init__(self, config: dict[str, Any], weights: Weights, context: int = 0) -> None:
        self.config = config
        self.get = config.get
        self.kind = config["model_type"]
        self.weights = weights
        self.context = context

    def linear(self, x: Array, name: str, outputs: int, bias: bool | None = False) -> Array:
        y = x @ self.weights(f"{name}.weight", (outputs, x.shape[-1])).T
        return np.asarray(y + self.weights(f"{name}.bias", (outputs,)) if bias else y)

    def norm(self, x: Array, name: str) -> Array:
        epsilon = self.get("rms_norm_eps", 1e-5 if self.kind == "mixtral" else 1e-6)
        size = np.sqrt((x * x).mean(axis=-1, keepdims=True) + epsilon)
        return np.asarray(x / size * self.weights(f"{name}.weight", x.shape[-1:]))

    def frequencies(self, width: int) -> Array:
        rope = self.get("rope_scaling") or self.get("rope_parameters") or {}
        usual = {"mixtral": 1e6, "smollm3": 2e6}.get(self.kind, 1e4)
        theta = rope.get("rope_theta", self.get("rope_theta", usual))
        plain = theta ** -(np.arange(0, width, 2) / width)
        kept = 0
        if rope.get("rope_type", rope.get("type")) == "llama3":
            turns = rope["original_max_position_embeddings"] * plain / (2 * math.pi)
            kept = np.interp(turns, [rope["low_freq_factor"], rope["high_freq_factor"]], [0, 1])
        return np.asarray(plain * (kept + (1 - kept) / rope.get("factor", 1)))

    def rotate(self, x: Array) -> Array:
        angles = np.outer(self.context + np.arange(x.shape[1]), self.frequencies(x.shape[2]))
        real, imaginary = np.split(x, 2, axis=2)
        turned = (real + 1j * imaginary) * np.exp(1j * angles)
        return np.concatenate([turned.real, turned.imag], axis=2).astype(np.float32)

    def rotates(self, layer: int) -> bool:
        if listed := self.get("no_rope_layers"):
            return bool(listed[layer])
        return self.kind != "smollm3" or bool((layer + 1) % self.get("no_rope_layer_interval", 4))

    def window(self, layer: int) -> int | None:
        boundary = self.get("max_window_layers", 28)
        slides = {
            "qwen2_moe": layer % 2 == 0 and layer < boundary,
            "qwen3_moe": True,
            "smollm3": not self.rotates(layer),
        }.get(self.kind, layer >= boundary)
        if types := self.get("layer_types"):
            slides = types[layer] == "sliding_attention"
        always = self.kind in ("mistral", "mixtral")
        return (
            self.get("sliding_window")
            if always or (slides and self.get("use_sliding_window"))
            else None
        )

    def attention(self, x: Array, layer: int) -> Array:
        name = f"model.layers.{layer}.self_attn"
        heads = self.config["num_attention_heads"]
        shared = self.get("num_key_value_heads") or heads
        width = self.get("head_dim") or x.shape[1] // heads
        bias = self.get("attention_bias", self.get("qkv_bias", self.kind.startswith("qwen2")))
        query, key, value = (
            split_heads(self.linear(x, f"{name}.{part}_proj", count * width, bias), count)
            for part, count in (("q", heads), ("k", shared), ("v", shared))
        )
        if self.kind.startswith("qwen3"):
            query, key = self.norm(query, f"{name}.q_norm"), self.norm(key, f"{name}.k_norm")
        if self.rotates(layer):
            query, key = self.rotate(query), self.rotate(key)
        if self.context:
            past = (shared, self.context, width)
            key = np.concatenate([self.weights(f"cache.{layer}.keys", past), key], axis=1)
            value = np.concatenate([self.weights(f"cache.{layer}.values", past), value], axis=1)
        y = attend(query, key, value, width**-0.5, self.window(layer))
        return self.linear(y, f"{name}.o_proj", x.shape[1], self.get("attention_bias"))

    def gated(self, x: Array, name: str, inner: int) -> Array:
        gate, up, down = (
            ("w1", "w3", "w2") if self.kind == "mixtral" else ("gate_proj", "up_proj", "down_proj")
        )
        bias = self.get("mlp_bias")
        y = ACTIVATIONS[self.get("hidden_act", "silu")](
            self.linear(x, f"{name}.{gate}", inner, bias)
        )
        y = y * self.linear(x, f"{name}.{up}", inner, bias)
        return self.linear(y, f"{name}.{down}", x.shape[1], bias)

    def feed_forward(self, x: Array, layer: int) -> Array:
        name = f"model.layers.{layer}.{'block_sparse_moe' if self.kind == 'mixtral' else 'mlp'}"
        experts = self.get("num_local_experts", self.get("num_experts"))
        skipped = (layer + 1) % self.get("decoder_sparse_step", 1) != 0
        if not experts or skipped or layer in self.get("mlp_only_layers", []):
            return self.gated(x, name, self.config["intermediate_size"])
        shares = softmax(self.linear(x, f"{name}.gate", experts))
        shares *= shares >= np.sort(shares)[:, [-self.config["num_experts_per_tok"]]]
        if self.get("norm_topk_prob", self.kind == "mixtral"):
            shares /= shares.sum(axis=1, keepdims=True)
        inner = self.get("moe_intermediate_size", self.get("intermediate_size", 0))
        y = np.zeros_like(x)
        for expert in range(experts):
            y += shares[:, [expert]] * self.gated(x, f"{name}.experts.{expert}", inner)
        if inner := self.get("shared_expert_intermediate_size"):
            share = sigmoid(self.linear(x, f"{name}.shared_expert_gate", 1))
            y += share * self.gated(x, f"{name}.shared_expert", inner)
        return y

    def logits(self, tokens: Array) -> Array:
        shape = (self.config["vocab_size"], self.config["hidden_size"])
        table = self.weights("model.embed_tokens.weight", shape)
        x = table[tokens]
        for layer in range(self.config["num_hidden_layers"]):
            block = f"model.layers.{layer}"
            x = x + self.attention(self.norm(x, f"{block}.input_layernorm"), layer)
            x = x + self.feed_forward(self.norm(x, f"{block}.post_attention_layernorm"), layer)
        if not self.get("tie_word_embeddings", self.kind == "smollm3"):
            table = self.weights("lm_head.weight", shape)
        return np.asarray(self.norm(x, "model.norm") @ table.T)


def logits_of(config: dict[str, Any], weights: Weights, tokens: Array) -> Array:
    """A row for each token: the scores of the one after it."""
    return (Gpt2 if config["model_type"] == "gpt2" else Llama)(config, weights).logits(tokens)


def correlations(found: Array, expected: Array) -> Array:
    return np.array([np.corrcoef(a, b)[0, 1] for a, b in zip(found, expected, strict=True)])

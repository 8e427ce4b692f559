"""ViT-base as an ONNX model, built from the weights of its Hugging Face checkpoint."""

from pathlib import Path

import numpy as np
import onnx
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

from .images import Classifier, photograph
from .quantised import Arrays

BLOCKS, HEADS, WIDTH, PATCH = 12, 12, 768, 16
EPSILON = 1e-12


def vit_model(weights: Arrays) -> onnx.ModelProto:
    graph = Classifier()
    node = graph.node
    constants: Arrays = {
        "as_tokens": np.array([1, WIDTH, -1]),
        "as_heads": np.array([1, -1, HEADS, WIDTH // HEADS]),
        "as_rows": np.array([1, -1, WIDTH]),
        "root": np.array((WIDTH // HEADS) ** 0.5, np.float32),
        "first": np.array(0),
    }

    def parameters(name: str) -> tuple[str, str]:
        return f"{name}.weight", f"{name}.bias"

    def linear(x: str, name: str) -> str:
        weight, bias = parameters(name)
        turned = node("Transpose", f"{name}.turned", weight)
        return node("Add", f"{name}.biased", node("MatMul", name, x, turned), bias)

    def norm(x: str, name: str) -> str:
        return node("LayerNormalization", name, x, *parameters(name), epsilon=EPSILON)

    def attention(x: str, name: str) -> str:
        def heads(part: str, axes: list[int]) -> str:
            split = node("Reshape", f"{name}.{part}.split", linear(x, f"{name}.{part}"), "as_heads")
            return node("Transpose", f"{name}.{part}.heads", split, perm=axes)

        pair = heads("query", [0, 2, 1, 3]), heads("key", [0, 2, 3, 1])
        scores = node("Div", f"{name}.scaled", node("MatMul", f"{name}.scores", *pair), "root")
        shares = node("Softmax", f"{name}.softmax", scores)
        mixed = node("MatMul", f"{name}.mixed", shares, heads("value", [0, 2, 1, 3]))
        tokens = node("Transpose", f"{name}.tokens", mixed, perm=[0, 2, 1, 3])
        return node("Reshape", f"{name}.joined", tokens, "as_rows")

    projection = parameters("vit.embeddings.patch_embeddings.projection")
    x = node("Conv", "patches", "image", *projection, strides=[PATCH] * 2)
    x = node("Transpose", "tokens", node("Reshape", "flat", x, "as_tokens"), perm=[0, 2, 1])
    x = node("Concat", "with_class", "vit.embeddings.cls_token", x, axis=1)
    x = node("Add", "placed", x, "vit.embeddings.position_embeddings")
    for block in (f"vit.encoder.layer.{index}" for index in range(BLOCKS)):
        y = attention(norm(x, f"{block}.layernorm_before"), f"{block}.attention.attention")
        x = node("Add", f"{block}.attended", x, linear(y, f"{block}.attention.output.dense"))
        y = linear(norm(x, f"{block}.layernorm_after"), f"{block}.intermediate.dense")
        y = linear(node("Gelu", f"{block}.gelu", y), f"{block}.output.dense")
        x = node("Add", f"{block}.fed", x, y)
    x = node("Gather", "class", norm(x, "vit.layernorm"), "first", axis=1)
    node("Gemm", "logits", x, *parameters("classifier"), transB=1)
    return graph.model("vit", weights | constants, opset=20)


def vit(folder: Path) -> tuple[Path, Arrays]:
    weights = load_file(hf_hub_download("google/vit-base-patch16-224", "model.safetensors"))
    onnx.save(vit_model(weights), folder / "vit.onnx")
    return folder / "vit.onnx", {"image": photograph(0.5, 0.5)}

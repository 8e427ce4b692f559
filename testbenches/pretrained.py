"""Fetches pretrained networks, runs them dense and pruned, and compares with onnxruntime."""

import argparse
import json
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from PIL import Image, ImageOps
from safetensors.numpy import load_file
from sklearn.datasets import load_sample_image

from . import quantised
from .vit import vit

Arrays = dict[str, NDArray[Any]]

BUILD = Path(__file__).resolve().parent.parent / "build"
PRUNINGS = {"dense": None, "2:4": "2:4", "75%": "0.75", "90%": "0.9"}
LEAST_DENSE_SIMILARITY = 0.999
TOKENS = 128
TEXT = (
    "The ferry left the harbour an hour before dawn, carrying two trucks, a crate of chickens and"
    " the island's new teacher. Fog lay on the water until they had passed the lighthouse, and"
    " the captain steered by the sound of the bell on the reef. When the sun came up she could see"
    " low green hills, a row of white cottages and a crowd waiting on the pier. Nobody had told her"
    " that the school had only nine pupils, or that its roof had blown away in the winter, and that"
    " lessons were now held in the back room of the post office."
)


def minilm(folder: Path) -> tuple[Path, Arrays]:
    repository = "Xenova/all-MiniLM-L6-v2"
    tokenizer = json.loads(Path(hf_hub_download(repository, "tokenizer.json")).read_bytes())
    # Every word of the text is a whole token.
    words = ["[CLS]", *re.findall(r"\w+|\S", TEXT.lower()), "[SEP]"]
    ids = np.zeros((1, TOKENS), np.int64)
    ids[0, : len(words)] = [tokenizer["model"]["vocab"][word] for word in words]
    inputs = {"input_ids": ids, "attention_mask": np.sign(ids), "token_type_ids": 0 * ids}
    return Path(hf_hub_download(repository, "onnx/model.onnx")), inputs


def resnet18_model(weights: Arrays) -> onnx.ModelProto:
    nodes: list[onnx.NodeProto] = []

    def node(op: str, name: str, *inputs: str, **attributes: Any) -> str:
        nodes.append(onnx.helper.make_node(op, inputs, [name], name, **attributes))
        return name

    def normalised_conv(x: str, conv: str, norm: str, stride: int) -> str:
        pad = weights[f"{conv}.weight"].shape[-1] // 2
        x = node("Conv", conv, x, f"{conv}.weight", strides=[stride] * 2, pads=[pad] * 4)
        parts = (f"{norm}.{part}" for part in ("weight", "bias", "running_mean", "running_var"))
        return node("BatchNormalization", norm, x, *parts)

    x = node("Relu", "relu1", normalised_conv("image", "conv1", "bn1", 2))
    x = node("MaxPool", "maxpool", x, kernel_shape=[3, 3], strides=[2, 2], pads=[1] * 4)
    for block in (f"layer{stage}.{index}" for stage in range(1, 5) for index in range(2)):
        halves = f"{block}.downsample.0.weight" in weights
        y = normalised_conv(x, f"{block}.conv1", f"{block}.bn1", 2 if halves else 1)
        y = normalised_conv(node("Relu", f"{block}.relu1", y), f"{block}.conv2", f"{block}.bn2", 1)
        if halves:
            x = normalised_conv(x, f"{block}.downsample.0", f"{block}.downsample.1", 2)
        x = node("Relu", f"{block}.relu2", node("Add", f"{block}.add", x, y))
    x = node("Flatten", "flatten", node("GlobalAveragePool", "avgpool", x))
    node("Gemm", "logits", x, "fc.weight", "fc.bias", transB=1)

    graph = onnx.helper.make_graph(
        nodes,
        "resnet18",
        [onnx.helper.make_tensor_value_info("image", onnx.TensorProto.FLOAT, [1, 3, 224, 224])],
        [onnx.helper.make_tensor_value_info("logits", onnx.TensorProto.FLOAT, [1, 1000])],
        [onnx.numpy_helper.from_array(array, name) for name, array in weights.items()],
    )
    return onnx.helper.make_model_gen_version(
        graph, opset_imports=[onnx.helper.make_opsetid("", 17)]
    )


def photograph() -> NDArray[np.float32]:
    """The middle of scikit-learn's china.jpg, normalised as the network was trained."""
    whole = Image.fromarray(load_sample_image("china.jpg"))
    pixels = np.asarray(ImageOps.fit(whole, (224, 224), Image.Resampling.BICUBIC)) / 255
    normalised = (pixels - (0.485, 0.456, 0.406)) / (0.229, 0.224, 0.225)
    return np.ascontiguousarray(normalised.transpose(2, 0, 1)[None], np.float32)


def resnet18(folder: Path) -> tuple[Path, Arrays]:
    weights = load_file(hf_hub_download("timm/resnet18.a1_in1k", "model.safetensors"))
    onnx.save(resnet18_model(weights), folder / "resnet18.onnx")
    return folder / "resnet18.onnx", {"image": photograph()}


NETWORKS: dict[str, Callable[[Path], tuple[Path, Arrays]]] = {
    "minilm": minilm,
    "resnet18": resnet18,
    "vit": vit,
}
QUANTISED = ("minilm", "resnet18")


def run(*command: str | Path) -> None:
    if status := subprocess.run(command, stdout=subprocess.DEVNULL, check=False).returncode:
        sys.exit(status)


def similarities(folder: Path) -> tuple[float, float]:
    """The cosine of the angle between the two outputs, and the same about their means."""
    a, b = (
        np.load(next((folder / part).glob("*.npy"))).astype(np.float64).ravel()
        for part in ("expected", "run/outputs")
    )
    return float(a @ b / (np.linalg.norm(a) * np.linalg.norm(b))), float(np.corrcoef(a, b)[0, 1])


def study(network: str, folder: Path, run_options: list[str]) -> bool:
    """Prints a row for each pruning. Returns whether the dense network is close enough."""
    folder.mkdir(parents=True, exist_ok=True)
    model, inputs = NETWORKS[network](folder)
    options = []
    for name, array in inputs.items():
        np.save(folder / f"{name}.npy", array)
        options += ["--input", f"{name}={folder / name}.npy"]
    similarity = {}
    for label, prune in PRUNINGS.items():
        point = folder / (prune or label).replace(":", "of")
        pruning = ["--prune", prune] if prune else []
        run(BUILD / "lacuna-import-onnx", model, *options, *pruning, "--out", point)
        run(BUILD / "lacuna", "run", point / "workload.yaml", "--out", point / "run", *run_options)
        stats = json.loads((point / "run/stats.json").read_text())
        dram_bytes = stats["memory"]["dram"]["read_bytes"] + stats["memory"]["dram"]["write_bytes"]
        similarity[label], correlation = similarities(point)
        figures = (
            f"{stats['cycles']:,} | {dram_bytes:,} | {similarity[label]:.5f} | {correlation:.5f}"
        )
        print(f"| {network} | {label} | {figures} |", flush=True)
    return similarity["dense"] >= LEAST_DENSE_SIMILARITY


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="scripts/pretrained", description=__doc__, epilog="Other options go to lacuna run."
    )
    parser.add_argument("--only", choices=NETWORKS, help="run one of the networks")
    parser.add_argument("--out", type=Path, default=BUILD / "pretrained", metavar="DIR")
    arguments, run_options = parser.parse_known_args()
    print("| Network | Weights | Cycles | DRAM bytes | Cosine similarity | Correlation |")
    print("|---|---|--:|--:|--:|--:|")
    networks = [arguments.only] if arguments.only else NETWORKS
    failed = [name for name in networks if not study(name, arguments.out / name, run_options)]
    for name in failed:
        print(f"error: dense {name} is below {LEAST_DENSE_SIMILARITY}", file=sys.stderr)
    apart = []
    if pair := [name for name in networks if name in QUANTISED]:
        print(f"\n{quantised.HEADING}")
    for name in pair:
        folder = arguments.out / name
        if not quantised.study(name, *NETWORKS[name](folder), folder, run_options):
            apart.append(name)
            print(f"error: quantised {name} is over a step from onnxruntime", file=sys.stderr)
    return 1 if failed or apart else 0


if __name__ == "__main__":
    sys.exit(main())

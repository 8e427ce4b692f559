"""Fetches pretrained networks, runs them dense and pruned, and compares with onnxruntime."""

import json
import re
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download

from ..command import dram_bytes
from . import quantised
from .quantised import Arrays, run_imported
from .resnet import resnet18
from .tables import Table, print_tables
from .vit import vit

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


NETWORKS: dict[str, Callable[[Path], tuple[Path, Arrays]]] = {
    "minilm": minilm,
    "resnet18": resnet18,
    "vit": vit,
}


def similarities(folder: Path) -> tuple[float, float]:
    """The cosine of the angle between the two outputs, and the same about their means."""
    a, b = (
        np.load(next((folder / part).glob("*.npy"))).astype(np.float64).ravel()
        for part in ("expected", "run/outputs")
    )
    return float(a @ b / (np.linalg.norm(a) * np.linalg.norm(b))), float(np.corrcoef(a, b)[0, 1])


def study(network: str, folder: Path, run_options: list[str]) -> bool:
    """Prints a row for each pruning. Returns whether the dense network is close enough."""
    model, inputs = NETWORKS[network](folder)
    similarity = {}
    for label, prune in PRUNINGS.items():
        point = folder / (prune or label).replace(":", "of")
        stats = run_imported(model, inputs, point, run_options, prune=prune)
        similarity[label], correlation = similarities(point)
        cost = f"{stats['cycles']:,} | {dram_bytes(stats):,}"
        closeness = f"{similarity[label]:.5f} | {correlation:.5f}"
        print(f"| {network} | {label} | {cost} | {closeness} |", flush=True)
    return similarity["dense"] >= LEAST_DENSE_SIMILARITY


def quantised_study(network: str, folder: Path, run_options: list[str]) -> bool:
    return quantised.study(network, *NETWORKS[network](folder), folder, run_options)


HEADING = (
    "| Network | Weights | Cycles | DRAM bytes | Cosine similarity | Correlation |\n"
    "|---|---|--:|--:|--:|--:|"
)
TABLES = [
    Table(HEADING, NETWORKS, study, f"is below {LEAST_DENSE_SIMILARITY} when dense"),
    Table(
        quantised.HEADING,
        ("minilm", "resnet18"),
        quantised_study,
        "is over a step from onnxruntime when quantised",
    ),
]

if __name__ == "__main__":
    sys.exit(print_tables("scripts/pretrained", __doc__, TABLES))

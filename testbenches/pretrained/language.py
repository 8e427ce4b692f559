"""Fetches two language models, generates with each, and compares with NumPy in fp32."""

import json
import sys
from pathlib import Path

import ml_dtypes  # noqa: F401 (It gives NumPy the type of a bf16 checkpoint.)
import numpy as np
from huggingface_hub import snapshot_download
from safetensors.numpy import load_file

from ..command import simulate
from ..decoders import Array, correlations, logits_of
from .tables import Table, print_tables

MODELS = {"smollm2": "HuggingFaceTB/SmolLM2-135M", "distilgpt2": "distilbert/distilgpt2"}
# After the first prompt, distilgpt2 gives nothing but line ends.
PROMPTS = {
    "smollm2": "The ship left the port an hour before dawn",
    "distilgpt2": "When I was a child I thought that my",
}
TOKENS = 16
LEAST_CORRELATION = 0.9999
NEAR_TIE = 0.05  # In standard deviations of that token's logits.
SPACE = "\u0120"  # As byte-level vocabularies spell it.


def agrees(name: str, tokens: Array, expected: Array) -> bool:
    """The reference is given the same tokens, so it is greedy too up to the first difference."""
    for step in np.flatnonzero(tokens != expected.argmax(axis=1))[:1]:
        scores = expected[step]
        gap = scores.max() - scores[tokens[step]]
        print(
            f"{name}: token {step} is {tokens[step]}, to which the reference gives "
            f"{scores[tokens[step]]:.4f}; it gives {scores.max():.4f} to {scores.argmax()}",
            file=sys.stderr,
        )
        return bool(gap < NEAR_TIE * scores.std())
    return True


def study(name: str, out: Path, run_options: list[str]) -> bool:
    files = ["config.json", "model.safetensors", "tokenizer.json"]
    folder = Path(snapshot_download(MODELS[name], allow_patterns=files))
    vocabulary = json.loads((folder / "tokenizer.json").read_bytes())["model"]["vocab"]
    # Every word of the prompt is a whole token.
    prompt = np.array(
        [vocabulary[word] for word in PROMPTS[name].replace(" ", " " + SPACE).split()]
    )
    np.save(out / "prompt.npy", prompt)
    options = ["--tokens", str(out / "prompt.npy"), f"--decode={TOKENS}", *run_options]
    stats = simulate("run", folder, *options, out=out / "run").stats
    tokens, logits = (np.load(out / f"run/outputs/{part}.npy") for part in ("tokens", "logits"))

    tensors = load_file(folder / "model.safetensors")
    expected = logits_of(
        json.loads((folder / "config.json").read_bytes()),
        lambda key, shape: tensors[key].astype(np.float32).reshape(shape),
        np.concatenate([prompt, tokens[:-1]]),
    )[-TOKENS:]
    equal = int(np.cumprod(tokens == expected.argmax(axis=1)).sum())
    correlation = correlations(logits, expected).min()
    words = {number: word for word, number in vocabulary.items()}
    text = "".join(words[token] for token in tokens).replace(SPACE, " ").replace("\u010a", "\\n")
    figures = f"{stats['cycles']:,} | {equal} of {TOKENS} | {correlation:.6f}"
    print(f"| {MODELS[name]} | {figures} | {text} |", flush=True)
    return agrees(name, tokens, expected) and correlation >= LEAST_CORRELATION


HEADING = (
    "| Model | Cycles | Equal tokens | Lowest correlation | Continuation |\n|---|--:|--:|--:|---|"
)
TABLE = Table(HEADING, MODELS, study, "differs from the reference")

if __name__ == "__main__":
    sys.exit(print_tables("scripts/pretrained language", __doc__, [TABLE]))

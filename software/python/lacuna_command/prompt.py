"""`lacuna run FOLDER --prompt TEXT`: text for a language model, by its own tokenizer."""

import argparse
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import child_environment


class PromptError(Exception):
    """The text cannot be turned into tokens."""


class Prompt:
    def __init__(self, places: Sequence[str], text: str) -> None:
        """The first of `places` that is a model's folder, or its config.json, has the tokenizer."""
        paths = map(Path, places)
        folders = (path.parent if path.name == "config.json" else path for path in paths)
        files = (folder / "tokenizer.json" for folder in folders)
        file = next((file for file in files if os.path.isfile(file)), None)
        if file is None:
            raise PromptError("a prompt needs a model's folder that has a tokenizer.json")
        try:
            from tokenizers import CompiledTokenizer, Tokenizer
        except ImportError as error:
            raise PromptError(f"{error}; install the extra lacuna[text]") from None
        try:
            self._tokenizer: CompiledTokenizer = Tokenizer.from_file(file).compile()
            encoded = self._tokenizer.encode(text, padding=None, truncation=None)
        except (OSError, TypeError, ValueError) as error:
            raise PromptError(f"{file}: {error}") from None
        self.tokens = np.array(encoded.ids, np.int32)
        if self.tokens.size == 0:
            raise PromptError("the prompt has no tokens")

    def text_of(self, generated: NDArray[Any]) -> str:
        """What follows the prompt; of a batch, in its first sequence.

        Some tokenizers drop the space before a first word, so the prompt is decoded along with it.
        """
        prompt = self.tokens.tolist()
        before, whole = (
            self._tokenizer.decode(tokens, skip_special_tokens=False)
            for tokens in (prompt, prompt + np.atleast_2d(generated)[0].tolist())
        )
        return str(whole.removeprefix(before))


def run_with_prompt(program: str, words: list[str]) -> int:
    """Runs the program with --tokens for --prompt, and prints the text that it generates."""
    parser = argparse.ArgumentParser("lacuna", add_help=False, allow_abbrev=False)
    for option in ("--prompt", "--tokens"):
        parser.add_argument(option)
    parser.add_argument("--out", default="lacuna-out")
    known, rest = parser.parse_known_args(words)
    try:
        if known.tokens is not None:
            raise PromptError("found both --prompt and --tokens, expected one of them")
        prompt = Prompt(rest[1:], known.prompt)
    except PromptError as error:
        print(f"lacuna: error: {error}", file=sys.stderr)
        return 2

    signal.signal(signal.SIGINT, lambda *_: None)  # The program gets Ctrl-C too, and acts on it.
    with tempfile.NamedTemporaryFile(prefix="prompt-", suffix=".npy") as file:
        np.save(file.name, prompt.tokens)
        command = [program, rest[0], f"--tokens={file.name}", f"--out={known.out}", *rest[1:]]
        code = subprocess.call(command, env=child_environment())
    generated = Path(known.out, "outputs/tokens.npy")
    if code == 0 and "--dry-run" not in rest and generated.exists():
        print(f"Text: {prompt.text_of(np.load(generated))!r}")
    return code if code >= 0 else 128 - code

"""Language models from Python, and prompts as text."""

import json
import subprocess
import sys

import lacuna
import numpy as np
import pytest
from tiny_models import LLAMA, TinyModel

from testbenches.command import PROGRAM

TOKENS = [17, 3, 150]
TEXT = "w17 w3 w150"


@pytest.fixture
def folder(tmp_path):
    """Its tokenizer would cut a prompt short and pad it, as those of encoders do."""
    folder = TinyModel(LLAMA).save(tmp_path / "a model")
    words = {f"w{number}": number for number in range(LLAMA["vocab_size"])}
    tokenizer = {
        "version": "1.0",
        "truncation": {"max_length": 2, "strategy": "LongestFirst", "stride": 0},
        "padding": {"strategy": {"Fixed": 8}, "direction": "Right", "pad_token": "w0"}
        | {"pad_id": 0, "pad_type_id": 0},
        "added_tokens": [],
        "pre_tokenizer": {"type": "Whitespace"},
        "model": {"type": "WordLevel", "vocab": words, "unk_token": "w0"},
    }
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    return folder


def command(*words, cwd):
    line = [sys.executable, "-m", "lacuna_command", "run", *words]
    return subprocess.run(line, cwd=cwd, capture_output=True, text=True)


def test_a_prompt_gives_what_its_tokens_give(folder, tmp_path):
    result = lacuna.run(folder, tokens=TOKENS, decode=2)
    logits = TinyModel(LLAMA).logits(TOKENS)[-1]
    assert result.outputs["logits"][0] == pytest.approx(logits, abs=0.1) and result.text is None

    spoken = lacuna.run(folder, prompt=TEXT, decode=2)
    assert (spoken.outputs["logits"] == result.outputs["logits"]).all()
    assert spoken.text == "".join(f" w{token}" for token in result.outputs["tokens"])

    done = command("--decode", "2", folder, "--prompt", TEXT, "--out=kept", cwd=tmp_path)
    assert done.returncode == 0 and done.stdout.endswith(f"Text: {spoken.text!r}\n"), done.stderr
    assert (np.load(tmp_path / "kept/outputs/logits.npy") == result.outputs["logits"]).all()


def test_a_prompt_that_cannot_be_used_is_refused(folder, tmp_path):
    for workload, keywords, words in [
        (folder, {"prompt": ""}, "no tokens"),
        (folder, {"prompt": TEXT, "tokens": TOKENS}, "both"),
        ("llm_small", {"prompt": TEXT}, "tokenizer.json"),
    ]:
        with pytest.raises(lacuna.InputError, match=words):
            lacuna.run(workload, **keywords)
    (folder / "tokenizer.json").write_text("{")
    done = command(folder, f"--prompt={TEXT}", cwd=tmp_path)
    assert done.returncode == 2 and "tokenizer.json: " in done.stderr
    alone = subprocess.run([PROGRAM, "run", folder, "--prompt", TEXT], capture_output=True)
    assert alone.returncode == 2 and b"lacuna[text]" in alone.stderr


def test_a_sweep_takes_the_options_of_a_run(folder):
    table = lacuna.sweep(folder, {"context": [4, 64]}, decode=2, dtype="int8")
    assert table["cycles"][1] == lacuna.run(folder, context=64, decode=2, dtype="int8").cycles

"""Runs one workload."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lacuna_command.prompt import Prompt, PromptError

from . import _arrays
from ._declared import RunOptions
from ._document import dotted
from ._errors import InputError, MismatchError, SimulationError
from ._process import BAD_INPUT, call, program, scratch_folder
from ._result import Result
from ._tensor import File, Values
from ._workload import FILE_NAME, Workload

if TYPE_CHECKING:
    from typing_extensions import Unpack


def flags(options: Mapping[str, Any]) -> list[str]:
    """Keywords as options: True is a flag, a list repeats it, and a dict gives KEY=VALUE."""
    words = []
    for keyword, given in options.items():
        flag = f"--{keyword.replace('_', '-')}"
        value = _arrays.plain(given)
        if isinstance(value, Mapping):
            words += [f"{flag}={key}={word(item)}" for key, item in dotted(value).items()]
        elif isinstance(value, list):
            words += [f"{flag}={word(item)}" for item in value]
        elif value is True:
            words.append(flag)
        elif value is not None and value is not False:
            words.append(f"{flag}={word(value)}")
    return words


def word(value: Any) -> str:
    if isinstance(value, os.PathLike):
        return str(os.fspath(value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def file_of(workload: object) -> str:
    if not isinstance(workload, str | os.PathLike):
        found = type(workload).__name__
        raise InputError(f"found a {found}, expected a Workload, a file or a shipped name")
    return word(workload)


def run(
    workload: Workload | File | None = None,
    *,
    config: File | None = None,
    set: Mapping[str, Any] | None = None,
    params: Mapping[str, Any] | None = None,
    prompt: str | None = None,
    tokens: Values | File | None = None,
    out: File | None = None,
    progress: bool | None = None,
    **options: Unpack[RunOptions],
) -> Result:
    """Simulates a workload in a child process, and checks it against the reference.

    Args:
        workload: A `Workload`, a file, a language model's folder or a shipped name. None is the
            demo.
        config: A named machine or a configuration file.
        set: Hardware parameters, as in {"mac.fill": "full"}. `parameters()` lists them.
        params: The workload's own parameters, as in {"tokens": 512}.
        prompt: For a language model's folder: text, which its tokenizer.json turns into tokens.
        tokens: For a language model: the prompt's tokens, as an array or a .npy file.
        out: A folder in which to keep the files, report.html among them.
        progress: Whether long work shows a bar. By default it does in a terminal or a notebook.
        options: Any other option of `lacuna run`, as in sparsity=0.9 or dry_run=True.

    Raises:
        InputError: The command refuses the input.
        MismatchError: The hardware's values are wrong.
        SimulationError: The run did not come to its end.
    """
    with scratch_folder() as scratch:
        files = []
        if isinstance(workload, Workload):
            files.append(f"{scratch}/{FILE_NAME}")
            Path(files[0]).write_text(workload._text(workload._folder), encoding="utf-8")
        elif workload is not None:
            files.append(file_of(workload))

        spoken = None if prompt is None else read_prompt(files, prompt, tokens)
        tokens = tokens if spoken is None else spoken.tokens
        if tokens is not None and not isinstance(tokens, str | os.PathLike):
            tokens = _arrays.save(tokens, Path(scratch, "tokens"))

        folder = Path(scratch, "out") if out is None else Path(out)
        named = {"config": config, "set": set, "param": params, "tokens": tokens, "out": folder}
        command = [program(), "run", *flags(named), *flags(options)]
        command += ["--", *files] if files else []
        ended = call(command, title="lacuna run", progress=progress, scratch=scratch)
        if ended.code == BAD_INPUT or not ended.output:  # Then the folder holds no run of ours.
            ended.fail()
        result = Result(folder, ended.output)

    if ended.code != 0:
        kind = MismatchError if result.stats["status"] == "mismatch" else SimulationError
        error = kind(ended.message)
        error.result = result
        raise error
    if spoken is not None and "tokens" in result.outputs:
        result.text = spoken.text_of(result.outputs["tokens"])
    return result


def read_prompt(files: list[str], text: str, tokens: object) -> Prompt:
    if tokens is not None:
        raise InputError("found both a prompt and tokens, expected one of them")
    try:
        return Prompt(files, text)
    except PromptError as error:
        raise InputError(str(error)) from None

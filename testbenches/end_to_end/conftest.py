"""Fixtures that drive the real command, as a user does."""

import itertools
import json
import os
import resource
import subprocess
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import pytest
import yaml

from testbenches.command import PROGRAM, ROOT


@dataclass
class Result:
    code: int
    stdout: str
    stderr: str
    out: Path

    @cached_property
    def stats(self):
        return json.loads((self.out / "stats.json").read_text())

    def output(self, name):
        return np.load(self.out / self.stats["outputs"][name])

    def counter(self, unit, name):
        return self.stats["units"][unit]["counters"][name]

    def busy(self, unit):
        return self.stats["units"][unit]["busy"]


class Lacuna:
    program = PROGRAM
    root = ROOT

    def __init__(self, folder):
        self.folder = folder
        self.numbers = itertools.count()

    def __call__(self, *arguments, code=0, out=None, most_file_bytes=None):
        """Runs any command in the test's folder, and asserts its exit code unless that is None."""

        def limit_files():
            resource.setrlimit(resource.RLIMIT_FSIZE, (most_file_bytes, most_file_bytes))

        done = subprocess.run(
            [PROGRAM, *map(str, arguments)],
            cwd=self.folder,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=600,
            preexec_fn=limit_files if most_file_bytes else None,
        )
        assert code in (None, done.returncode), f"exit {done.returncode}\n{done.stderr}"
        return Result(done.returncode, done.stdout, done.stderr, out)

    def workload(self, tensors, ops, outputs=None, **keys):
        """Writes a workload. An array becomes a .npy file; the last result is the output."""
        number = next(self.numbers)
        entries = {}
        for index, (name, tensor) in enumerate(tensors.items()):
            entry = {"file": tensor} if isinstance(tensor, np.ndarray | Path) else dict(tensor)
            if isinstance(entry.get("file"), np.ndarray):
                np.save(self.folder / f"t{number}_{index}.npy", entry["file"])
                entry["file"] = f"t{number}_{index}.npy"
            if "file" in entry:
                entry["file"] = str(entry["file"])
            entries[name] = entry
        document = {
            "version": 1,
            "tensors": entries,
            "ops": ops,
            "outputs": outputs or [ops[-1]["output"]],
            **keys,
        }
        path = self.folder / f"workload{number}.yaml"
        path.write_text(yaml.safe_dump(document, sort_keys=False))
        return path

    def run(self, workload, *flags, settings=None, code=0, monitor=True):
        """`lacuna run` under the protocol monitor. Every unit's states have to add up."""
        out = self.folder / f"out{next(self.numbers)}"
        arguments = ["run", *([workload] if workload else []), "--out", out, *flags]
        for key, value in (settings or {}).items():
            arguments += ["--set", f"{key}={value}"]
        result = self(*arguments, *(["--check-protocol"] if monitor else []), code=code, out=out)
        if result.code != 2:
            for unit in result.stats["units"].values():
                total = unit["busy"] + unit["idle"] + sum(unit["stalls"].values())
                assert total == result.stats["cycles"]
        return result


@pytest.fixture
def lacuna(tmp_path):
    return Lacuna(tmp_path)


@pytest.fixture
def importer(lacuna, rng, monkeypatch):
    from importing import Importer  # Only its own tests pay for loading onnxruntime.

    monkeypatch.chdir(lacuna.folder)
    return Importer(lacuna, rng)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture(scope="session")
def data():
    """The folder of real inputs, which are not part of the project."""
    if "LACUNA_DATA" not in os.environ:
        pytest.skip("set LACUNA_DATA to the folder of real inputs")
    return Path(os.environ["LACUNA_DATA"]).resolve()


@pytest.fixture
def rng():
    return np.random.default_rng(0)

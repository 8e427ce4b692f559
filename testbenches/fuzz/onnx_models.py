"""Gives the importer changed models. It has to refuse each, or write a workload that loads."""

import argparse
import contextlib
import io
import multiprocessing
import re
import resource
import signal
import sys
import tempfile
import time
import traceback
import warnings
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random

import onnx
import onnx.reference
from lacuna_import_onnx.cli import main as import_onnx

from ..command import BAD_INPUT, RunError, call
from .onnx_mutations import Mutator

SEEDS = Path(__file__).parent / "seeds/onnx"
MOST_SECONDS = 20
MOST_MEMORY_BYTES = 2 << 30
LARGEST_SEED_BYTES = 1 << 14
HARMLESS = ("loaded", "refused", "endless")

# What only `lacuna run` can know of a workload that it has read.
LIMITS_OF_THE_HARDWARE = re.compile("Integers are exact or refused|bytes of DRAM|scratchpad")


def own_seeds() -> list[onnx.ModelProto]:
    return [onnx.parser.parse_model(file.read_text()) for file in sorted(SEEDS.iterdir())]


def save_node_tests(folder: Path) -> None:
    """The onnx package's, for every operator. All operands but the first are constants."""
    from onnx.backend.test.case.node import collect_testcases

    from ..onnx_nodes import forms

    cases = collect_testcases(None)
    folder.mkdir(parents=True)
    for case in cases:
        *_, (model, _) = forms(case)
        if "expanded" not in case.name and model.ByteSize() < LARGEST_SEED_BYTES:
            onnx.save(model, folder / f"{case.name}.onnx")


def in_a_child(work: Callable[[], object]) -> int | None:
    """Returns its exit status."""
    child = multiprocessing.get_context("fork").Process(target=work)
    child.start()
    child.join()
    return child.exitcode


def verdict_on(model: Path, flags: list[str]) -> str:
    """'loaded', 'refused', or a finding, whose first line is the same for all of its kind."""
    out = model.parent / "imported"
    try:
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            if import_onnx([str(model), "--out", str(out), *flags]) == BAD_INPUT:
                return "refused"
        call("run", out / "workload.yaml", "--dry-run", "--out", model.parent / "results")
    except RunError as error:
        if error.code == BAD_INPUT and LIMITS_OF_THE_HARDWARE.search(error.message):
            return "refused"
        reason = error.message.strip().rpartition("workload.yaml")[2]
        kind = re.sub(r"'[^']*'|\[[^]]*]|[-\d]+", "", reason)[:60]
        return f"the workload does not load{kind}\n{error}"
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        last = [frame for frame in frames if "lacuna_import_onnx" in frame.filename][-1]
        place = f"{Path(last.filename).name}:{last.lineno}"
        return f"{type(error).__name__} at {place}\n{traceback.format_exc(limit=-3)}"
    return "loaded"


def guarded_verdict(model: Path, flags: list[str]) -> str:
    """From a process of its own, which may crash, hang or run out of memory."""

    def judge() -> None:
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY_BYTES, MOST_MEMORY_BYTES))
        resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
        model.with_suffix(".txt").write_text(verdict_on(model, flags), errors="replace")

    status = in_a_child(judge)
    if status == -signal.SIGKILL and b"Loop" in model.read_bytes():
        return "endless"  # It may well ask for 2^40 turns, and onnxruntime then takes them.
    if status:
        return f"the importer ended with status {status}"
    return model.with_suffix(".txt").read_text()


def warm_up(model: onnx.ModelProto) -> None:
    """Has the libraries build their tables of operators here, and not in every child."""
    with tempfile.TemporaryDirectory() as folder:
        onnx.save(model, Path(folder) / "model.onnx")
        verdict_on(Path(folder) / "model.onnx", [])
    onnx.reference.ReferenceEvaluator(model)


def fuzz(seconds: float, seed: int, keep: Path) -> Counter[str]:
    corpus = keep / "corpus/onnx"
    if not corpus.exists():
        in_a_child(lambda: save_node_tests(corpus))  # They take much memory, and slow each fork.
    random, own = Random(seed), own_seeds()
    others = [onnx.load(file) for file in sorted(corpus.iterdir())]
    warm_up(own[0])
    counts: Counter[str] = Counter()
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        model = onnx.ModelProto()
        model.CopyFrom(random.choice(own if random.random() < 0.25 else others))
        for _ in range(random.choice([1, 1, 2, 3])):
            Mutator(model, random)()
        flags = random.choice([[], [], ["--host-fallback"], ["--prune=0.5"]])
        with tempfile.TemporaryDirectory() as folder:
            onnx.save(model, Path(folder) / "model.onnx")
            verdict = guarded_verdict(Path(folder) / "model.onnx", flags)
        kind = verdict.partition("\n")[0]
        if kind not in (*HARMLESS, *counts):
            file = keep / f"onnx-{seed}-{counts.total()}.onnx"
            onnx.save(model, file)
            print(file, *flags, verdict, flush=True)
        counts[kind] += 1
    return counts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--seed", type=int, default=int(time.time()))
    parser.add_argument("--keep", type=Path, required=True, help="the folder for failing models")
    arguments = parser.parse_args()
    warnings.simplefilter("ignore")
    counts = fuzz(arguments.seconds, arguments.seed, arguments.keep)
    harmless = ", ".join(f"{counts.pop(verdict, 0)} {verdict}" for verdict in HARMLESS)
    print(f"Models: {harmless}, and {counts.total()} findings")
    return 1 if counts else 0


if __name__ == "__main__":
    sys.exit(main())

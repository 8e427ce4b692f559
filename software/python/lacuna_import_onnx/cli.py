"""The lacuna-import-onnx command."""

import argparse
import re
import sys
from pathlib import Path

from . import __version__
from .disputes import refuse_disputed_windows
from .errors import InputError
from .graph import Graph, load_model
from .inputs import read_inputs
from .lowering import lower, refuse_unknown_operators
from .patterns import recognise_patterns
from .tolerance import tolerances
from .writer import write_workload


def sparsity(text: str) -> str:
    amount = re.sub(r"\s*(pairs|channels|blocks\s*\d+(\s*x\s*\d+)?)$", "", text.strip().lower())
    if group := re.fullmatch(r"(\d+):(\d+)", amount):
        valid = 0 < int(group[1]) <= int(group[2])
    else:
        number = re.fullmatch(r"(\d+\.?\d*|\.\d+)(%?)", amount)
        valid = number is not None and float(number[1]) <= (100 if number[2] else 1)
    if not valid:
        raise argparse.ArgumentTypeError(
            f"found '{text}', expected a fraction of zeros such as 0.8, or N:M such as 2:4"
        )
    return text


def parse_arguments(words: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="lacuna-import-onnx", description="Turn an ONNX model into a Lacuna workload."
    )
    parser.add_argument("model", type=Path, metavar="MODEL.onnx")
    parser.add_argument(
        "--input",
        action="extend",
        nargs="+",
        default=[],
        metavar="[NAME=]FILE.npy",
        help="the values of an input, which also fix its shape; unnamed files go in order",
    )
    parser.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="where workload.yaml is written"
    )
    parser.add_argument(
        "--prune",
        type=sparsity,
        metavar="0.8|2:4",
        help="prune the weights of linear and convolution layers by magnitude",
    )
    parser.add_argument("--version", action="version", version=__version__)
    return parser.parse_args(words)


def import_model(model: Path, inputs: list[str], out: Path, prune: str | None) -> Path:
    """Writes the workload into `out`, and returns its path."""
    try:
        graph = Graph(load_model(model), model.parent)
        refuse_unknown_operators(graph)
        graph.evaluate(read_inputs(graph.inputs, inputs))
        refuse_disputed_windows(graph)
        recognise_patterns(graph)
        program = lower(graph)
        has_weights = any(layer.op in ("linear", "conv2d") for layer in program.layers)
        allowed = None if prune and has_weights else tolerances(graph)
    except InputError as error:
        raise InputError(f"{model}: {error}") from error
    if prune and not has_weights:
        print("warning: --prune has no effect: no layer has constant weights", file=sys.stderr)
    expected = {name: graph.values[name] for name in graph.outputs}
    return write_workload(program, expected, allowed, model.stem, out, prune)


def printable(text: str) -> str:
    """A model's names may hold control characters."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def main(words: list[str] | None = None) -> int:
    arguments = parse_arguments(words)
    try:
        print(import_model(arguments.model, arguments.input, arguments.out, arguments.prune))
    except (InputError, OSError) as error:
        print(f"error: {printable(str(error))}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0

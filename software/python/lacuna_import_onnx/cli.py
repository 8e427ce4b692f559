"""The lacuna-import-onnx command."""

import argparse
import re
import sys
from pathlib import Path

from . import __version__
from .errors import InputError
from .host import compute
from .importer import import_model, printable

__all__ = ["import_model", "main"]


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


def extents(text: str) -> dict[str, int]:
    found = [re.fullmatch(r"\s*(.*\S)\s*=\s*(\d{1,10})\s*", part) for part in text.split(",")]
    if not all(found):
        raise argparse.ArgumentTypeError(f"found '{text}', expected NAME=N, such as batch=4")
    return {match[1]: int(match[2]) for match in found if match}


def seed(text: str) -> int:
    if not text.strip().isdecimal():
        raise argparse.ArgumentTypeError(f"found '{text}', expected a whole number from 0 on")
    return int(text)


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
        help="the values of an input, which also fix its shape; unnamed files go in order,"
        " and inputs without a file are seeded",
    )
    parser.add_argument(
        "--dim",
        action="append",
        default=[],
        type=extents,
        metavar="NAME=N",
        help="fix a symbolic extent, such as batch=4; those that nothing fixes are 1",
    )
    parser.add_argument(
        "--seed", type=seed, default=1, metavar="N", help="for inputs and weights without values"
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
    parser.add_argument(
        "--host-fallback",
        action="store_true",
        help="have the host compute the operators that the hardware cannot, in no simulated time",
    )
    parser.add_argument("--version", action="version", version=__version__)
    return parser.parse_args(words)


def compute_for_a_run(model: str, folder: str, shape: str) -> int:
    """`lacuna run` calls this for a `host` layer, and words the error itself."""
    try:
        compute(Path(model), Path(folder), [int(each) for each in shape.split(",") if each])
    except (InputError, OSError) as error:
        print(printable(str(error)), file=sys.stderr)
        return 2
    return 0


def main(words: list[str] | None = None) -> int:
    words = sys.argv[1:] if words is None else words
    if len(words) == 4 and words[0] == "--compute":
        return compute_for_a_run(*words[1:])
    arguments = parse_arguments(words)
    try:
        workload = import_model(
            arguments.model,
            arguments.input,
            arguments.out,
            arguments.prune,
            dims={name: extent for some in arguments.dim for name, extent in some.items()},
            seed=arguments.seed,
            host_fallback=arguments.host_fallback,
        )
        print(workload)
    except (InputError, OSError) as error:
        print(f"error: {printable(str(error))}", file=sys.stderr)
        return 2
    except MemoryError as error:
        print(f"error: {arguments.model} does not fit in memory: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0

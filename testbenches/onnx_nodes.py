"""Runs the onnx package's node tests through importer and model. None may give a wrong answer."""

import argparse
import json
import re
import sys
import tempfile
import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import yaml
from lacuna_import_onnx.cli import import_model
from lacuna_import_onnx.errors import InputError
from ml_dtypes import bfloat16
from onnx.backend.test.case.node import collect_testcases
from onnx.backend.test.case.test_case import TestCase
from onnx.reference import ReferenceEvaluator

from .command import BAD_INPUT, RunError, call

VERDICTS = ("pass", "folded", "refused", "wrong")
ARRAY_OPERATORS = {"linear", "conv2d", "matmul"}
# As a share of an output's largest magnitude, beside the test's own tolerance.
BF16_ERROR, FP16_ERROR, FP32_ERROR = 0.02, 0.002, 1e-6


def as_tensor(value: Any, name: str) -> onnx.TensorProto:
    if not isinstance(value, onnx.TensorProto):
        return onnx.numpy_helper.from_array(np.asarray(value), name)
    tensor = onnx.TensorProto()
    tensor.CopyFrom(value)
    tensor.name = name
    return tensor


def forms(case: TestCase) -> Iterator[tuple[onnx.ModelProto, list[onnx.TensorProto]]]:
    """A test gives every operand as an input. In real models all but the first are constants."""
    assert case.model and case.data_sets
    inputs = []
    for info, value in zip(case.model.graph.input, case.data_sets[0][0], strict=True):
        # Sequences and optionals are refused by their declaration.
        inputs.append(as_tensor(value if info.type.HasField("tensor_type") else 0, info.name))
    yield case.model, inputs
    if len(inputs) > 1 and all(i.type.HasField("tensor_type") for i in case.model.graph.input):
        model = onnx.ModelProto()
        model.CopyFrom(case.model)
        model.graph.initializer.extend(inputs[1:])
        yield model, inputs[:1]


def outputs_in_bf16(case: TestCase) -> Any:
    """What onnx's own evaluator gives once the inputs are rounded, as the array rounds them."""
    assert case.model and case.data_sets
    feeds = {}
    for info, value in zip(case.model.graph.input, case.data_sets[0][0], strict=True):
        array = onnx.numpy_helper.to_array(as_tensor(value, ""))
        is_float = array.dtype.kind == "f"
        feeds[info.name] = array.astype(bfloat16).astype(array.dtype) if is_float else array
    return ReferenceEvaluator(case.model).run(None, feeds)


def difference(case: TestCase, out: Path) -> str | None:
    """From the test's own outputs, which owe nothing to onnxruntime."""
    assert case.data_sets
    stats = json.loads((out / "stats.json").read_text())
    found = {name: np.load(out / file) for name, file in stats["outputs"].items()}
    rounds = any(layer["op"] in ARRAY_OPERATORS for layer in stats["layers"])
    complaint = compare(case, found, case.data_sets[0][1], rounds)
    # Where a sum cancels, rounding its terms alone may move it further than is allowed.
    if complaint and rounds and not compare(case, found, outputs_in_bf16(case), False):
        return None
    return complaint


def compare(
    case: TestCase, outputs: dict[str, Any], right_values: Sequence[Any], rounds: bool
) -> str | None:
    assert case.model
    for info, value in zip(case.model.graph.output, right_values, strict=True):
        expected = onnx.numpy_helper.to_array(as_tensor(value, ""))
        found = outputs[info.name]
        if found.shape != expected.shape:
            return f"'{info.name}' has the shape {found.shape}, expected {expected.shape}"
        if expected.dtype.kind in "biu":
            right = found.tolist() == expected.tolist()
        else:
            error = FP16_ERROR if expected.dtype == np.float16 else FP32_ERROR
            error = BF16_ERROR if rounds or expected.dtype.name == "bfloat16" else error
            wide = expected.astype(np.float64)
            margin = error * np.abs(wide[np.abs(wide) < 1e30]).max(initial=0)
            right = np.allclose(found, wide, case.rtol, case.atol + margin, equal_nan=True)
        if not right:
            return f"'{info.name}' is {found.ravel()[:6]}, expected {expected.ravel()[:6]}"
    return None


def constant_outputs(workload: Path) -> list[str]:
    """Those that the importer worked out, so that the model computed nothing for them."""
    document = yaml.safe_load(workload.read_text())
    given = document["tensors"] or {}
    constant = [name for name in document["outputs"] if name in given]
    filled = [name for name in constant if np.load(workload.parent / given[name]["file"]).size]
    return filled if document["ops"] else constant


def try_form(
    case: TestCase, model: onnx.ModelProto, inputs: list[onnx.TensorProto], folder: Path
) -> tuple[str, str]:
    onnx.save(model, folder / "model.onnx")
    files = [str(folder / f"{number}.pb") for number in range(len(inputs))]
    for tensor, file in zip(inputs, files, strict=True):
        onnx.save_tensor(tensor, file)
    try:
        workload = import_model(folder / "model.onnx", files, folder / "imported", None)
        call("run", workload, "--out", folder / "out")
    except InputError as error:
        return "refused", str(error).partition(": ")[2]
    except RunError as error:
        return "refused" if error.code == BAD_INPUT else "wrong", error.message.strip()
    except Exception as error:  # One crash should not hide the others.
        return "wrong", f"the importer crashed: {error!r}"
    complaint = difference(case, folder / "out")
    if complaint:
        return "wrong", complaint
    if constant := constant_outputs(workload):
        return "folded", f"'{constant[0]}' is a constant of the workload"
    return "pass", ""


def judge(case: TestCase) -> tuple[str, str]:
    """Wrong if any form is. Otherwise it passes if any form does."""
    outcomes = {}
    for model, inputs in forms(case):
        with tempfile.TemporaryDirectory() as folder:
            verdict, why = try_form(case, model, inputs, Path(folder))
        outcomes[verdict] = why
    return next((v, outcomes[v]) for v in ("wrong", "pass", "folded", "refused") if v in outcomes)


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/onnx-nodes", description=__doc__)
    parser.add_argument("--only", default="", metavar="PATTERN", help="tests whose names match")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="every Nth test")
    parser.add_argument("--verbose", action="store_true", help="give each refusal's reason too")
    arguments = parser.parse_args()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        cases = sorted(collect_testcases(None), key=lambda case: case.name)
    counts: Counter[str] = Counter()
    for case in [c for c in cases if re.search(arguments.only, c.name)][:: arguments.every]:
        verdict, why = judge(case)
        counts[verdict] += 1
        if verdict == "wrong" or (verdict != "pass" and arguments.verbose):
            print(f"{verdict}: {case.name}: {why}", flush=True)
    print(f"onnx {onnx.__version__}:", ", ".join(f"{counts[v]} {v}" for v in VERDICTS))
    return 1 if counts["wrong"] else 0


if __name__ == "__main__":
    sys.exit(main())

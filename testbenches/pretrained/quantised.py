"""Quantises models with onnxruntime, and holds each layer's integers to onnxruntime's."""

import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnx.version_converter
import onnxruntime  # type: ignore[import-untyped]
from lacuna_import_onnx.cli import import_model
from numpy.typing import NDArray
from onnxruntime import quantization

from ..command import dram_bytes, simulate

Arrays = dict[str, NDArray[Any]]
INT8, UINT8 = quantization.QuantType.QInt8, quantization.QuantType.QUInt8
SUMS = ("MatMulInteger", "ConvInteger")


class OneSample(quantization.CalibrationDataReader):  # type: ignore[misc]
    def __init__(self, inputs: Arrays) -> None:
        self._samples = iter([inputs])

    def get_next(self) -> Arrays | None:
        return next(self._samples, None)


def statically(form: str, **options: Any) -> Callable[[Path, Path, Arrays], None]:
    def quantise(model: Path, result: Path, inputs: Arrays) -> None:
        layout = quantization.QuantFormat[form]
        quantization.quantize_static(model, result, OneSample(inputs), layout, **options)

    return quantise


def dynamically(**options: Any) -> Callable[[Path, Path, Arrays], None]:
    return lambda model, result, _: quantization.quantize_dynamic(model, result, **options)


# Without VNNI, onnxruntime's products of uint8 by int8 saturate, so no form has those.
FORMS = {
    "qdq": statically("QDQ", per_channel=True, activation_type=INT8, weight_type=INT8),
    "qlinear": statically("QOperator", activation_type=UINT8, weight_type=UINT8),
    "dynamic": dynamically(weight_type=UINT8),
}


def quantised(model: Path, form: str, inputs: Arrays, folder: Path) -> Path:
    """The quantiser writes beside its model, so it gets a copy, in an opset with `axis`."""
    folder.mkdir(parents=True, exist_ok=True)
    onnxruntime.set_default_logger_severity(3)
    logging.disable(logging.WARNING)
    floats = onnx.load(model)
    if floats.opset_import[0].version < 13:
        floats = onnx.version_converter.convert_version(floats, 13)
    onnx.save(floats, folder / "floats.onnx")
    FORMS[form](folder / "floats.onnx", folder / f"{form}.onnx", inputs)
    return folder / f"{form}.onnx"


def evaluate(model: onnx.ModelProto, inputs: Arrays, names: list[str]) -> Arrays:
    del model.graph.output[:]
    model.graph.output.extend(onnx.ValueInfoProto(name=name) for name in names)
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads, options.log_severity_level = 1, 3
    session = onnxruntime.InferenceSession(model.SerializeToString(), options)
    return dict(zip(names, session.run(names, inputs), strict=True))


def imported(model: Path, inputs: Arrays, folder: Path, prune: str | None = None) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    for name, array in inputs.items():
        np.save(folder / f"{name}.npy", array)
    return import_model(model, [f"{name}={folder / name}.npy" for name in inputs], folder, prune)


def run_imported(
    model: Path,
    inputs: Arrays,
    folder: Path,
    options: list[str],
    whole: bool = True,
    prune: str | None = None,
) -> dict[str, Any]:
    """Only a whole model is held to its expected outputs."""
    workload = imported(model, inputs, folder, prune)
    if not whole:
        workload.write_text(workload.read_text().partition("\nexpected:")[0])
    return simulate("run", workload, *options, out=folder / "run").stats


def variable_nodes(model: onnx.ModelProto, inputs: Arrays) -> Iterator[onnx.NodeProto]:
    variable = set(inputs)
    for node in model.graph.node:
        if node.op_type != "Shape" and variable.intersection(node.input):
            variable.update(node.output)
            yield node


@dataclass
class Agreement:
    tensors: int = 0
    integers: int = 0
    different: int = 0
    most_steps: int = 0


def layer_by_layer(path: Path, inputs: Arrays, folder: Path, options: list[str]) -> Agreement:
    """Lacuna saves every tensor of codes or sums. In onnxruntime each node then reads Lacuna's.

    A dynamic quantiser's input is taken over too: it may come from a product of floats.
    """
    model = onnx.load(path)
    nodes = list(variable_nodes(model, inputs))
    results = [(node, name) for node in nodes for name in node.output if name]
    plain = evaluate(onnx.load(path), inputs, [name for _, name in results])
    compared = [
        name
        for node, name in results
        if plain[name].dtype in (np.int8, np.uint8) or node.op_type in SUMS
    ]
    floats = [node.input[0] for node in nodes if node.op_type == "DynamicQuantizeLinear"]
    saved = [name for name in dict.fromkeys(compared + floats) if name not in inputs]
    del model.graph.output[:]
    model.graph.output.extend(onnx.ValueInfoProto(name=name) for name in saved)
    folder.mkdir(parents=True, exist_ok=True)
    onnx.save(model, folder / "layers.onnx")
    files = run_imported(folder / "layers.onnx", inputs, folder, options, whole=False)["outputs"]
    ours = {n: np.load(folder / "run" / files[n]).astype(plain[n].dtype) for n in saved}

    for node in model.graph.node:
        node.input[:] = [f"{name}:ours" if name in ours else name for name in node.input]
    for name, array in ours.items():
        kind = onnx.helper.np_dtype_to_tensor_dtype(array.dtype)
        model.graph.input.append(onnx.helper.make_tensor_value_info(f"{name}:ours", kind, None))
    theirs = evaluate(model, inputs | {f"{n}:ours": array for n, array in ours.items()}, compared)
    steps = [np.abs(ours[name].astype(np.int64) - theirs[name]) for name in compared]
    return Agreement(
        len(steps),
        sum(each.size for each in steps),
        sum(int(np.count_nonzero(each)) for each in steps),
        max(int(each.max()) for each in steps),
    )


HEADING = (
    "| Network | Form | Cycles | DRAM bytes | MACs on integers | Tensors | Integers that differ "
    "| Most steps |\n|---|---|--:|--:|--:|--:|--:|--:|"
)


def study(network: str, model: Path, inputs: Arrays, folder: Path, options: list[str]) -> bool:
    """Prints a row for each form. Returns whether every integer is within a step."""
    steps = []
    for form in FORMS:
        path = quantised(model, form, inputs, folder / form)
        stats = run_imported(path, inputs, folder / form / "whole", options)
        counters = stats["units"]["mac"]["counters"]
        share = counters["int8_multiplies"] / max(
            counters["effectual_macs"] - counters["gated_macs"], 1
        )
        found = layer_by_layer(path, inputs, folder / form / "layers", options)
        steps.append(found.most_steps)
        print(
            f"| {network} | {form} | {stats['cycles']:,} "
            f"| {dram_bytes(stats):,} | {share:.0%} "
            f"| {found.tensors} | {found.different:,} of {found.integers:,} | {steps[-1]} |",
            flush=True,
        )
    return max(steps) <= 1

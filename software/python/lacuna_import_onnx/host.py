"""Nodes that the host computes: their layers, and what `lacuna run` calls for their results."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import onnx

from .errors import InputError, NotComputable, Unsupported
from .graph import Graph, Node
from .inputs import dtype_of, read_array
from .oracle import NUMBER_TYPES, run_model
from .program import Operand, Value, emit, in_hardware_type, is_beyond_int32, is_integer
from .protos import load_model


def refuse_what_cannot_cross(graph: Graph, name: str) -> None:
    array = graph.values[name]
    if onnx.TensorProto.DataType.Name(graph.onnx_type(name)).lower() not in {
        *NUMBER_TYPES,
        "bfloat16",
    }:
        raise Unsupported(f"'{name}' is {array.dtype}, which the hardware lacks")
    if is_beyond_int32(array):
        raise Unsupported(f"'{name}' has values beyond int32")


def host_layers(graph: Graph, node: Node, operands: Mapping[str, Operand]) -> list[Operand]:
    """One for each result that is read. Its file holds the node, with its constants."""
    crossing = [name for name in node.inputs if isinstance(operands.get(name), Value)]
    if node.kernel is None or node.kernel.is_random or not crossing:
        raise Unsupported("the host computes only what follows from a node's operands")
    arrays = [graph.values.get(name) for name in node.inputs]
    model = node.kernel.model(arrays)
    own_names = dict(zip(node.kernel.operands, node.inputs, strict=True))
    for info in list(model.graph.input):
        if own_names[info.name] not in crossing:
            array = graph.values[own_names[info.name]]
            model.graph.initializer.append(onnx.numpy_helper.from_array(array, info.name))
            model.graph.input.remove(info)
    outputs = iter(list(model.graph.output))
    results: list[Operand] = []
    for name in node.outputs:
        array, output = graph.values.get(name, np.zeros(0)), next(outputs) if name else None
        if output is None or not graph.uses[name] or array.size == 0:
            results.append(in_hardware_type(np.zeros(array.shape, array.dtype)))
            continue
        for each in (*crossing, name):
            refuse_what_cannot_cross(graph, each)
        del model.graph.output[:]
        model.graph.output.append(output)
        results.append(
            emit(
                "host",
                array.shape,
                is_integer(array),
                inputs=[operands[each] for each in crossing],
                file=model.SerializeToString(),
                shape=[*array.shape],
                dtype="int32" if is_integer(array) else None,
            )
        )
    return results


def compute(path: Path, folder: Path, shape: list[int]) -> None:
    """Runs a model on the folder's 0.npy, 1.npy, ..., and leaves result.f64 there."""
    model = load_model(path)
    initialised = {tensor.name for tensor in model.graph.initializer}
    declared = [info for info in model.graph.input if info.name not in initialised]
    if len(declared) != (given := len(list(folder.glob("*.npy")))):
        raise InputError(f"{path} has {len(declared)} inputs, but the layer gives it {given}")
    with np.errstate(all="ignore"):
        feeds = {
            info.name: read_array(folder / f"{number}.npy").astype(dtype_of(info))
            for number, info in enumerate(declared)
        }
    try:
        result = np.asarray(run_model(model, feeds)[0])
    except NotComputable as why:
        raise InputError(f"{path}: {why}") from why
    if list(result.shape) != shape:
        raise InputError(
            f"for these operands {path} gives the shape {list(result.shape)}, but the layers"
            f" after it were made for {shape}"
        )
    if result.dtype.kind in "OUSc" or is_beyond_int32(result):
        raise InputError(f"{path} gives values that neither int32 nor fp32 holds")
    result.astype(np.float64).tofile(folder / "result.f64")

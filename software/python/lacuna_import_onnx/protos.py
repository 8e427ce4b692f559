"""Reads ONNX's messages."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import Any

import numpy as np
import onnx
from google.protobuf.message import DecodeError

from .errors import InputError
from .program import Array

Opsets = Mapping[str, int]  # By domain.
DATA_FIELDS = "raw_data float_data double_data int32_data int64_data uint64_data string_data"
# onnxruntime takes only 1 for true in some of these, and the specification says nothing of others.
FLAGS = {
    *("allowzero", "ceil_mode", "count_include_pad", "exclusive", "keepdims", "largest", "layout"),
    *("noop_with_empty_axes", "reverse", "select_last_index"),
}
RANDOM = {
    *("Bernoulli", "Multinomial", "RandomNormal", "RandomUniform"),
    *("RandomNormalLike", "RandomUniformLike"),
}


def load_model(path: Path) -> onnx.ModelProto:
    try:
        model = onnx.load(path, format="protobuf", load_external_data=False)
    except DecodeError as error:
        raise InputError(f"not an ONNX model: {error}") from error
    if not model.graph.output:
        raise InputError("not an ONNX model: found no graph with outputs")
    return model


def domain_of(item: onnx.NodeProto | onnx.OperatorSetIdProto | onnx.FunctionProto) -> str:
    return "" if item.domain == "ai.onnx" else item.domain


def op_of(node: onnx.NodeProto) -> str:
    return f"{node.domain}.{node.op_type}" if domain_of(node) else node.op_type


def opsets_of(owner: onnx.ModelProto | onnx.FunctionProto) -> dict[str, int]:
    opsets = {domain_of(entry): entry.version for entry in owner.opset_import}
    for domain, version in opsets.items():
        if not 0 <= version < 2**31:
            raise InputError(f"found version {version} of the operator set '{domain}'")
    return opsets


def schema_of(node: onnx.NodeProto, opsets: Opsets) -> onnx.defs.OpSchema | None:
    domain = domain_of(node)
    try:
        return onnx.defs.get_schema(node.op_type, opsets.get(domain, 1), domain)
    except onnx.defs.SchemaError:
        return None


def type_name(attribute: Any) -> str:
    """Of a node's attribute or a schema's, such as 'INTS'."""
    return onnx.AttributeProto.AttributeType.Name(int(attribute.type))


def check_form(node: onnx.NodeProto, opsets: Opsets, name: str) -> None:
    """What has to hold before a node is spelt out, or handed to the lenient evaluator."""
    if not all(isinstance(text, str) for text in (node.op_type, node.domain, *node.output)):
        raise InputError(f"node '{name}' has names that are not UTF-8")
    if (schema := schema_of(node, opsets)) is None:
        return
    given = {attribute.name for attribute in node.attribute}
    for key, attribute in schema.attributes.items():
        if attribute.required and key not in given:
            raise InputError(f"node '{name}' ({node.op_type}) lacks its attribute '{key}'")
    if len(node.input) < schema.min_input or len(node.output) < schema.min_output:
        raise InputError(f"node '{name}' ({node.op_type}) has too few inputs or outputs")
    if len(node.input) > schema.max_input or len(node.output) > schema.max_output:
        raise InputError(f"node '{name}' ({node.op_type}) has too many inputs or outputs")
    for place, read in enumerate(node.input):
        formal = schema.inputs[min(place, len(schema.inputs) - 1)]
        if not read and formal.option != onnx.defs.OpSchema.FormalParameterOption.Optional:
            raise InputError(f"node '{name}' ({node.op_type}) lacks its input '{formal.name}'")
    for found in node.attribute:
        if found.name in FLAGS and found.i not in (0, 1):
            raise InputError(
                f"node '{name}' ({node.op_type}) has {found.i} for '{found.name}', not 0 or 1"
            )
        if found.name in schema.attributes:
            kind, wanted = map(type_name, (found, schema.attributes[found.name]))
            if wanted not in (kind, kind.replace("INT", "FLOAT")):
                raise InputError(
                    f"node '{name}' ({node.op_type}) has {kind} for '{found.name}', not {wanted}"
                )


def attributes_of(node: onnx.NodeProto) -> dict[str, Any]:
    def text(value: Any) -> Any:
        if isinstance(value, list):
            return [text(item) for item in value]
        return value.decode(errors="replace") if isinstance(value, bytes) else value

    return {a.name: text(onnx.helper.get_attribute_value(a)) for a in node.attribute}


def bodies(node: onnx.NodeProto) -> Iterator[onnx.GraphProto]:
    return (attribute.g for attribute in node.attribute if attribute.HasField("g"))


def is_random(node: onnx.NodeProto) -> bool:
    return node.op_type in RANDOM or any(is_random(n) for body in bodies(node) for n in body.node)


def captured(node: onnx.NodeProto) -> list[str]:
    """The tensors around a node that its bodies read, though its inputs do not list them."""
    names = []
    for body in bodies(node):
        own = {"", *(info.name for info in body.input), *(t.name for t in body.initializer)}
        for inner in body.node:
            names += [name for name in (*inner.input, *captured(inner)) if name not in own]
            own.update(inner.output)
        names += [info.name for info in body.output if info.name not in own]
    return list(dict.fromkeys(names))


def needed_nodes(graph: onnx.GraphProto) -> list[onnx.NodeProto]:
    """Those that an output depends on. They keep their order, unless one has to come earlier."""
    nodes: Sequence[onnx.NodeProto] = graph.node
    producer = {name: index for index, node in enumerate(nodes) for name in node.output if name}
    before = [
        {producer[name] for name in (*node.input, *captured(node)) if name in producer}
        for node in nodes
    ]
    needed: set[int] = set()
    pending = [producer[info.name] for info in graph.output if info.name in producer]
    while pending:
        if (index := pending.pop()) not in needed:
            needed.add(index)
            pending += before[index]
    order: dict[int, None] = {}
    begun: set[int] = set()
    pending = sorted(needed, reverse=True)
    while pending:
        index = pending[-1]
        if index in begun:
            order[pending.pop()] = None
        else:
            begun.add(index)
            pending += sorted(before[index] - begun, reverse=True)
    return [nodes[index] for index in order]


def external_bytes(tensor: onnx.TensorProto, folder: Path) -> bytes | None:
    entries = {entry.key: entry.value for entry in tensor.external_data}
    location = PurePosixPath(entries.get("location", ""))
    if location.is_absolute() or ".." in location.parts:
        if (folder / location).exists():
            raise ValueError(f"'{location}' is outside the model's folder")
        return None
    if not (folder / location).is_file():
        return None
    with (folder / location).open("rb") as file:
        file.seek(int(entries.get("offset", 0)))
        return file.read(min(int(entries.get("length", -1)), (folder / location).stat().st_size))


def read_tensor(tensor: onnx.TensorProto, folder: Path) -> Array | None:
    """None if the model states only its shape and type."""
    try:
        if tensor.data_location == onnx.TensorProto.EXTERNAL:
            if (data := external_bytes(tensor, folder)) is None:
                return None
            tensor = onnx.TensorProto(
                name=tensor.name, dims=tensor.dims, data_type=tensor.data_type, raw_data=data
            )
        elif all(tensor.dims) and not any(getattr(tensor, key) for key in DATA_FIELDS.split()):
            return None
        return onnx.numpy_helper.to_array(tensor)
    except (ValueError, TypeError, KeyError) as error:
        raise InputError(f"cannot read the values of '{tensor.name}': {error}") from error


def read_sparse(tensor: onnx.SparseTensorProto) -> Array:
    values, indices = map(onnx.numpy_helper.to_array, (tensor.values, tensor.indices))
    dense = np.zeros(tensor.dims, values.dtype)
    try:
        dense.put(
            indices if indices.ndim == 1 else np.ravel_multi_index(indices.T, dense.shape), values
        )
    except (ValueError, IndexError) as error:
        raise InputError(f"cannot read the values of '{tensor.values.name}': {error}") from error
    return dense

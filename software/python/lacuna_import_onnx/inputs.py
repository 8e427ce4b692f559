"""Gives the model's inputs and weights their values: from files, from the model, or seeded."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import onnx
from google.protobuf.message import DecodeError

from .bf16 import rounded_to_bf16, widened
from .codes import HELD_AS
from .errors import InputError
from .graph import Graph
from .oracle import NUMBER_TYPES
from .program import Array, Shape, has_integers
from .protos import captured, read_sparse, read_tensor
from .seeding import Seeder

Info = onnx.ValueInfoProto


def extents(info: Info) -> list[int | str]:
    """An extent that the model neither states nor names is called as in 'image.0'."""
    return [
        dim.dim_value if dim.dim_value > 0 else dim.dim_param or f"{info.name}.{axis}"
        for axis, dim in enumerate(info.type.tensor_type.shape.dim)
    ]


def dtype_of(info: Info) -> np.dtype[np.generic]:
    kind = info.type.tensor_type.elem_type
    if kind not in onnx.helper.get_all_tensor_dtypes():
        raise InputError(f"input '{info.name}' is not a tensor")
    return onnx.helper.tensor_dtype_to_np_dtype(kind)


def refuse_lacking_type(info: Info) -> None:
    is_code = dtype_of(info).name in HELD_AS
    name = onnx.TensorProto.DataType.Name(info.type.tensor_type.elem_type).lower()
    if name not in NUMBER_TYPES and name != "bfloat16" and not is_code:
        raise InputError(f"input '{info.name}' is {name}, which the hardware lacks")


def describe(info: Info) -> str:
    return f"'{info.name}' ({dtype_of(info)} [{', '.join(map(str, extents(info)))}])"


def some(items: Sequence[str], most: int = 4) -> str:
    rest = f" and {len(items) - most} more" if len(items) > most else ""
    return ", ".join(items[:most]) + rest


def assign_files(declared: list[Info], arguments: list[str]) -> dict[str, Path]:
    names = [info.name for info in declared]
    listing = f"the model's inputs are {some([*map(describe, declared)], 16) or 'none'}"
    files: dict[str, Path] = {}
    unnamed = []
    for argument in arguments:
        name, equals, file = argument.partition("=")
        if name in files:
            raise InputError(f"input '{name}' is given twice")
        if equals and name in names:
            files[name] = Path(file).expanduser()
        elif equals and not Path(argument).exists():
            raise InputError(f"found an input named '{name}', but {listing}")
        else:
            unnamed.append(Path(argument))
    missing = [name for name in names if name not in files]
    if len(unnamed) > len(missing):
        raise InputError(f"found {len(arguments)} input files, but {listing}")
    return files | dict(zip(missing, unnamed, strict=False))


def read_array(path: Path) -> Array:
    try:
        if path.suffix.lower() == ".pb":
            return onnx.numpy_helper.to_array(onnx.load_tensor(path))
        with path.open("rb") as file:
            return np.lib.format.read_array(file)
    except (ValueError, TypeError, DecodeError) as error:
        raise InputError(f"{path} is not a whole .npy or .pb tensor: {error}") from error


def conform(info: Info, path: Path, dims: Mapping[str, int]) -> Array:
    refuse_lacking_type(info)
    array, dtype = widened(read_array(path)), dtype_of(info)
    wanted = extents(info)
    fits = not info.type.tensor_type.HasField("shape") or (
        len(wanted) == array.ndim
        and all(isinstance(a, str) or a == b for a, b in zip(wanted, array.shape, strict=True))
    )
    found = f"{path} holds {array.dtype} {list(array.shape)}"
    if not fits or (array.dtype.kind not in "biuf" and array.dtype != dtype):
        raise InputError(f"{found}, expected values for {describe(info)}")
    for name, extent in zip(wanted, array.shape, strict=False):
        if isinstance(name, str) and dims.get(name, extent) != extent:
            raise InputError(f"{found} for {describe(info)}, but --dim has {name}={dims[name]}")
    with np.errstate(all="ignore"):
        converted = np.asarray(rounded_to_bf16(array) if dtype.name == "bfloat16" else array)
        converted = converted.astype(dtype, order="C")
    if has_integers(converted) and not np.array_equal(converted, array):
        raise InputError(f"{path} has values that the input {describe(info)} cannot hold")
    return converted


class Extents:
    """The symbolic extents. --dim and the files fix them, and the others are 1."""

    def __init__(self, declared: list[Info], dims: Mapping[str, int]) -> None:
        symbols = [each for info in declared for each in extents(info) if isinstance(each, str)]
        names = dict.fromkeys(symbols + [term for each in symbols for term in terms_of(each)])
        if unknown := [name for name in dims if name not in names]:
            listing = ", ".join(name for name in names if not name.isdecimal()) or "none"
            raise InputError(f"found --dim {unknown[0]}, but the symbolic extents are {listing}")
        self.fixed = dict(dims)
        self.assumed: list[str] = []

    def learn(self, info: Info, shape: Shape) -> None:
        for name, extent in zip(extents(info), shape, strict=False):
            if isinstance(name, str):
                self.fixed.setdefault(name, extent)

    def __call__(self, extent: int | str) -> int:
        if isinstance(extent, int) or extent.isdecimal():
            return int(extent)
        if extent not in self.fixed and len(terms := terms_of(extent)) > 1:
            return sum(map(self, terms))
        if extent not in self.fixed:
            self.fixed[extent] = 1
            self.assumed.append(extent)
        return self.fixed[extent]


def terms_of(symbol: str) -> list[str]:
    """Exporters write sums, such as 'past_length + 1'."""
    return [term.strip() for term in symbol.split("+")]


def read_weights(
    graph: Graph, model: onnx.GraphProto, nodes: Sequence[onnx.NodeProto], folder: Path
) -> list[Info]:
    """Defines those that have values, and returns the others."""
    read = {name for node in nodes for name in (*node.input, *captured(node))}
    read.update(info.name for info in model.output)
    tensors = {tensor.name: tensor for tensor in model.initializer if tensor.name in read}
    for node in nodes:
        if node.op_type == "Constant" and node.attribute and node.attribute[0].HasField("t"):
            tensors[node.output[0]] = node.attribute[0].t
    bare = []
    for name, tensor in tensors.items():
        if (array := read_tensor(tensor, folder)) is None:
            bare.append(onnx.helper.make_tensor_value_info(name, tensor.data_type, tensor.dims))
        else:
            graph.define(name, array)
    for sparse in model.sparse_initializer:
        graph.define(sparse.values.name, read_sparse(sparse))
    # Where initialisers were simply deleted, shape inference may have left their declarations.
    defined = {*tensors, *graph.values, *(name for node in nodes for name in node.output)}
    undefined = read - defined - {info.name for info in model.input}
    return bare + [info for info in model.value_info if info.name in undefined]


def bind_values(
    graph: Graph,
    model: onnx.GraphProto,
    nodes: Sequence[onnx.NodeProto],
    folder: Path,
    files: list[str],
    dims: Mapping[str, int],
    seed: int,
) -> list[str]:
    """Fills an empty graph with all that no node gives. Returns notes on what was made up."""
    initialised = {tensor.name for tensor in model.initializer}
    declared = [info for info in model.input if info.name not in initialised]
    extent_of = Extents(declared, dims)
    paths = assign_files(declared, files)
    for info in declared:
        if info.name in paths:
            graph.define(info.name, conform(info, paths[info.name], dims))
            extent_of.learn(info, graph.values[info.name].shape)
    weights = read_weights(graph, model, nodes, folder)
    ungiven = [info for info in declared if info.name not in paths]
    for info in ungiven:
        dtype_of(info)  # A sequence has no shape either, and is refused as what it is.
        if not info.type.tensor_type.HasField("shape"):
            raise InputError(f"expected --input {info.name}=FILE.npy: the model gives it no shape")
    shapes = {name: array.shape for name, array in graph.values.items()}
    shapes |= {info.name: tuple(map(extent_of, extents(info))) for info in weights + ungiven}
    seeder = Seeder(nodes, shapes, seed)
    inputs: list[Info] = []
    for info in ungiven:
        is_fixed = info is not declared[0] and all(isinstance(each, int) for each in extents(info))
        is_weight = is_fixed and seeder.is_weight(info.name, dtype_of(info))
        (weights if is_weight else inputs).append(info)
    for info in inputs:
        refuse_lacking_type(info)
        graph.define(info.name, seeder.values(info.name, dtype_of(info), is_weight=False))
    for info in weights:
        graph.define(info.name, seeder.values(info.name, dtype_of(info), is_weight=True))
    graph.inputs = [*paths, *(info.name for info in inputs)]
    graph.variable.update(graph.inputs)

    notes = []
    if weights:
        names = some([f"'{info.name}'" for info in weights])
        notes.append(f"The model has no values for these weights, so they are seeded: {names}.")
    if inputs:
        names = some([f"'{info.name}' {list(shapes[info.name])}" for info in inputs])
        notes.append(f"No --input was given for these inputs, so they are seeded: {names}.")
    if extent_of.assumed:
        notes.append(f"These extents are taken as 1; --dim sets them: {some(extent_of.assumed)}.")
    return notes

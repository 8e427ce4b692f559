"""Saves arrays of NumPy, SciPy and torch as the command's tensor files, and reads its outputs."""

import re
import sys
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._errors import InputError

Array = NDArray[Any]


def is_torch(values: object) -> bool:
    return "torch" in sys.modules and isinstance(values, sys.modules["torch"].Tensor)


def is_scipy(values: object) -> bool:
    return "scipy.sparse" in sys.modules and sys.modules["scipy.sparse"].issparse(values)


def type_name(dtype: object) -> str | None:
    """Of a NumPy or torch type. None for anything else."""
    if isinstance(dtype, np.dtype) or (isinstance(dtype, type) and issubclass(dtype, np.generic)):
        return str(np.dtype(dtype).name)
    if "torch" in sys.modules and isinstance(dtype, sys.modules["torch"].dtype):
        return str(dtype).removeprefix("torch.")
    return None


def narrow_type(values: Any) -> str | None:
    """The type of values that .npy has no type for, such as bfloat16."""
    name = type_name(getattr(values, "dtype", None)) or ""
    return name if name.startswith(("bfloat", "float8", "float4", "int4", "uint4")) else None


def dense(values: Any) -> Array:
    """Narrow types are widened without loss."""
    narrow = narrow_type(values)
    if is_torch(values):
        values = values.detach().cpu()
        values = values.dequantize() if values.is_quantized else values.to_dense()
        values = (values.float() if narrow else values).numpy()
    elif is_scipy(values):
        values = values.toarray()
    try:
        array = np.asarray(values)
    except ValueError as error:
        raise InputError(f"expected an array of numbers: {error}") from None
    if narrow:
        return array.astype(np.int8 if "int" in narrow else np.float32)
    if array.dtype.kind not in "biuf":
        found = f"{type(values).__name__} of {array.dtype}"
        raise InputError(f"found a {found}, expected an array of real numbers")
    return array


def coordinates(values: Any) -> tuple[Array, Array, Array] | None:
    """The rows, columns and values of a matrix that is stored sparse."""
    if is_scipy(values) and values.ndim == 2:
        entries = values.tocoo()
        return entries.row, entries.col, dense(entries.data)
    if is_torch(values) and "sparse" in str(values.layout) and values.sparse_dim() == values.ndim:
        entries = values.detach().cpu().to_sparse_coo().coalesce()
        if values.ndim == 2:
            rows, columns = dense(entries.indices())
            return rows, columns, dense(entries.values())
    return None


def save(values: Any, stem: Path) -> Path:
    """A sparse matrix stays sparse, in the format of scipy.sparse.save_npz."""
    if entries := coordinates(values):
        row, col, data = entries
        path = stem.with_suffix(".npz")
        np.savez(path, format=b"coo", shape=tuple(values.shape), row=row, col=col, data=data)
    else:
        path = stem.with_suffix(".npy")
        np.save(path, dense(values))
    return path


def load_output(path: Path) -> Array:
    """Not np.load, whose use of `ast` fails now and then when threads call it in Python 3.11."""
    with path.open("rb") as file:
        np.lib.format.read_magic(file)
        header = file.read(int.from_bytes(file.read(2), "little")).decode()
        ((dtype, extents),) = re.findall(r"'descr': '(\S+)'.*'shape': \((.*)\)", header)
        return np.fromfile(file, dtype).reshape([int(n) for n in re.findall(r"\d+", extents)])


def plain(value: Any) -> Any:
    """A setting of NumPy's, torch's or pathlib's in the types that JSON has."""
    if isinstance(value, Path):
        return str(value)
    if name := type_name(value):
        return name
    if isinstance(value, np.floating):
        return float(str(value))  # A float32's 0.9 is 0.9, not 0.8999999761581421.
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if isinstance(value, range | tuple) else value

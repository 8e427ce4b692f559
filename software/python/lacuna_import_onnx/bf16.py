"""onnxruntime has few operators on bf16, so the importer holds such values as fp32."""

import numpy as np

from .program import Array


def rounded_to_bf16(array: Array) -> Array:
    """To nearest even, and as fp32."""
    with np.errstate(all="ignore"):
        wide = array.astype(np.float64)
        step = np.maximum(np.frexp(wide)[1], -125) - 8
        return np.asarray(np.ldexp(np.rint(np.ldexp(wide, -step)), step), np.float32)


def widened(array: Array) -> Array:
    """From bf16, or the pairs of untyped bytes that numpy.save makes of it. Others stay."""
    if array.dtype.kind != "V" or array.itemsize != 2 or array.dtype.names:
        return array
    return np.asarray(array.view(np.uint16).astype(np.uint32) << 16, np.uint32).view(np.float32)

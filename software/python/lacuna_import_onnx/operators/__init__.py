"""A handler for each ONNX operator. Importing a module registers its handlers."""

from . import (  # noqa: F401
    attention,
    einsum,
    elementwise,
    formulas,
    fused,
    indexing,
    integers,
    layout,
    logic,
    norms,
    products,
    quantised,
    quantised_products,
    ranking,
    recurrent,
    reductions,
    resize,
    transposed_convolution,
    windows,
)
from .call import HANDLERS

__all__ = ["HANDLERS"]

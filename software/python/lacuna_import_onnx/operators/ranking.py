"""The operators that find the largest or the least elements."""

import numpy as np

from ..algebra import equal, reshape, sub, swap_axes, take, where
from ..program import Operand, emit, is_integer
from .call import Call, handles
from .norms import as_rows, row_axes


def best(rows: Operand, k: int, gives: str, largest: bool) -> Operand:
    integer = gives == "indices" or is_integer(rows)
    return emit(
        "topk", [*rows.shape[:-1], k], integer, input=rows, k=k, gives=gives, largest=largest
    )


def position_of_largest(rows: Operand) -> Operand:
    found = emit("argmax", rows.shape[:-1] or [1], True, input=rows)
    return reshape(found, [*rows.shape[:-1], 1])


@handles("ArgMax", "ArgMin")
def position(call: Call) -> Operand:
    axis, backwards = call.axis(0), call.attribute("select_last_index")
    extent = call.x.shape[axis]
    x = take(call.x, axis, range(extent)[::-1]) if backwards else call.x
    rows = swap_axes(x, axis, -1)
    found = (
        position_of_largest(rows) if call.node.op == "ArgMax" else best(rows, 1, "indices", False)
    )
    return swap_axes(sub(extent - 1, found) if backwards else found, axis, -1)


@handles("TopK")
def top_k(call: Call) -> list[Operand]:
    call.argument(1, "k")
    axis, largest = call.axis(-1), bool(call.attribute("largest", 1))
    rows, k = swap_axes(call.x, axis, -1), call.result_shape[axis]
    return [swap_axes(best(rows, k, gives, largest), axis, -1) for gives in ("values", "indices")]


@handles("Hardmax")
def hardmax(call: Call) -> Operand:
    axes = row_axes(call)
    rows = as_rows(call.x, axes[0], axes[-1])
    chosen = equal(position_of_largest(rows), np.arange(rows.shape[-1]))
    return swap_axes(where(chosen, 1.0, 0.0), axes[0], -1)

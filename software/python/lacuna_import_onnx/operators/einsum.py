"""Einsum, as transposes around one matrix product for each pair of operands."""

import math
from collections import Counter
from dataclasses import dataclass

from ..algebra import mul, reshape, take, transpose
from ..program import Operand, Value, is_integer
from .call import Call, handles
from .products import product
from .reductions import summed


@dataclass
class Term:
    x: Operand
    labels: list[str]  # One for each axis.

    def extent(self, label: str) -> int:
        return self.x.shape[self.labels.index(label)] if label in self.labels else 1

    def grouped(self, *groups: list[str]) -> Operand:
        """With an axis for each group. Labels that it lacks have the extent 1."""
        order = [
            self.labels.index(each) for group in groups for each in group if each in self.labels
        ]
        shape = [math.prod(map(self.extent, group)) for group in groups]
        return reshape(transpose(self.x, order), shape)


def labels_of(text: str, rank: int) -> list[str]:
    """The axes of an ellipsis are numbered from its end, as they broadcast."""
    before, dots, after = text.partition("...")
    hidden = range(rank - len(before + after)) if dots else ()
    return [*before, *(f".{axis}" for axis in reversed(hidden)), *after]


def simplified(term: Term, needed: set[str]) -> Term:
    """Takes diagonals, sums over what is not needed, and drops the axes that only broadcast."""
    for label, count in Counter(term.labels).items():
        if count > 1:
            extent, others = term.extent(label), [each for each in term.labels if each != label]
            axes = sorted(range(len(term.labels)), key=lambda axis: term.labels[axis] != label)
            moved = transpose(term.x, axes)
            cube = reshape(moved, [extent**count, *moved.shape[count:]])
            step = sum(extent**power for power in range(count))
            term = Term(take(cube, 0, range(0, extent**count, step)), [label, *others])
    x = term.x
    for axis in (axis for axis, label in enumerate(term.labels) if label not in needed):
        if not isinstance(x, Value):
            x = x.sum(axis, x.dtype, keepdims=True)
        elif x.shape[axis] > 1:
            x = summed(x, [axis])
    kept = [axis for axis, extent in enumerate(x.shape) if extent > 1]
    return Term(reshape(x, [x.shape[axis] for axis in kept]), [term.labels[axis] for axis in kept])


def contracted(a: Term, b: Term, needed: set[str]) -> Term:
    for _ in range(2):  # A label that one drops as a broadcast can then be summed in the other.
        a, b = simplified(a, needed | {*b.labels}), simplified(b, needed | {*a.labels})
    shared = [label for label in a.labels if label in b.labels]
    batch, inner = ([each for each in shared if (each in needed) == kept] for kept in (True, False))
    rows, columns = ([each for each in term.labels if each not in shared] for term in (a, b))
    if not inner or is_integer(a.x):  # The array would round integers.
        labels = shared + rows + columns
        apart = [[label] for label in labels]
        return Term(mul(a.grouped(*apart), b.grouped(*apart)), labels)
    stacks = [[label] for label in batch]
    result = product(a.grouped(*stacks, rows, inner), b.grouped(*stacks, inner, columns))
    shape = [*map(a.extent, batch + rows), *map(b.extent, columns)]
    return Term(reshape(result, shape), batch + rows + columns)


@handles("Einsum")
def einsum(call: Call) -> Operand:
    left, arrow, right = call.attribute("equation").replace(" ", "").partition("->")
    pairs = zip(call.operands, left.split(","), strict=True)
    terms = [Term(x, labels_of(text, len(x.shape))) for x, text in pairs]
    if not arrow:
        right = "..." + "".join(sorted(c for c in left if c.isalpha() and left.count(c) == 1))
    wanted = labels_of(right, len(call.result_shape))
    result = terms.pop(0)
    while terms:
        other = terms.pop(0)
        result = contracted(result, other, {*wanted, *(each for t in terms for each in t.labels)})
    return simplified(result, {*wanted}).grouped(*([label] for label in wanted))

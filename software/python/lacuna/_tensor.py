"""A tensor of a workload, and the types of what operators take."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from numpy.typing import ArrayLike

if TYPE_CHECKING:
    from ._workload import Workload


class SparseMatrix(Protocol):
    """One of SciPy's."""

    def tocoo(self) -> Any: ...


class Tensor:
    """A given tensor, or an operator's result. `+`, `-`, `*`, `/` and `@` add operators."""

    __array_ufunc__ = None  # So that an array on the left leaves the arithmetic to this class.

    def __init__(self, workload: Workload, name: str) -> None:
        self.workload = workload
        self.name = name

    def __repr__(self) -> str:
        return f"<lacuna.Tensor {self.name!r}>"

    def __add__(self, other: Operand) -> Tensor:
        return self.workload.add(self, other)

    def __radd__(self, other: Operand) -> Tensor:
        return self.workload.add(other, self)

    def __sub__(self, other: Operand) -> Tensor:
        return self.workload.sub(self, other)

    def __rsub__(self, other: Operand) -> Tensor:
        return self.workload.sub(other, self)

    def __mul__(self, other: Operand) -> Tensor:
        return self.workload.mul(self, other)

    def __rmul__(self, other: Operand) -> Tensor:
        return self.workload.mul(other, self)

    def __truediv__(self, other: Operand) -> Tensor:
        return self.workload.div(self, other)

    def __rtruediv__(self, other: Operand) -> Tensor:
        return self.workload.div(other, self)

    def __matmul__(self, other: Operand) -> Tensor:
        return self.workload.matmul(self, other)

    def __rmatmul__(self, other: Operand) -> Tensor:
        return self.workload.matmul(other, self)


File: TypeAlias = str | os.PathLike[str]
Values: TypeAlias = ArrayLike | SparseMatrix
Operand: TypeAlias = Tensor | Values

# A text stands for parameters, as in "$batch * 2".
Flag: TypeAlias = bool | str
Whole: TypeAlias = int | str
Wholes: TypeAlias = Whole | Sequence[Whole]
Real: TypeAlias = float | str
Reals: TypeAlias = Real | Sequence[Real]

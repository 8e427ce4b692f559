"""What the package raises and warns with."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pandas as pd

    from ._result import Result


class Error(Exception):
    """The base of Lacuna's exceptions. Its text is the command's message."""


class InputError(Error, ValueError):
    """A workload, a setting or a file cannot be used. The command exits with 2."""


class SimulationError(Error):
    """A run ended in a deadlock, a fault or its cycle limit, or the program crashed."""

    result: Result | None = None
    """What was measured until then, if the run left any results."""


class MismatchError(SimulationError):
    """The hardware's values differ from the reference, the RTL or the expected outputs."""

    table: pd.DataFrame | None = None
    """Of a sweep: all of its points."""


class LacunaWarning(UserWarning):
    """A warning of the command, or of failed points in a sweep."""

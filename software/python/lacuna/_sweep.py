"""Runs every combination of workloads and settings."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ._arrays import plain
from ._declared import RunOptions
from ._document import document, dotted
from ._errors import InputError, MismatchError
from ._process import call, program, scratch_folder, warn
from ._run import file_of, flags
from ._tensor import File
from ._workload import Workload

if TYPE_CHECKING:
    import pandas as pd

SWEEP_VERSION = 1


def listed(values: Any) -> list[Any]:
    """A lone value is a list of one."""
    values = plain(values)
    is_one = isinstance(values, str | Workload) or not isinstance(values, Iterable)
    return [values] if is_one else [plain(value) for value in values]


def sweep(
    workloads: Workload | File | Sequence[Workload | File] | None = None,
    axes: Mapping[str, Any] | None = None,
    *,
    config: File | Sequence[File] | None = None,
    set: Mapping[str, Any] | None = None,
    params: Mapping[str, Any] | None = None,
    baseline: Mapping[str, Any] | None = None,
    constraints: Mapping[str, float | bool] | None = None,
    plots: Sequence[Mapping[str, Any]] | None = None,
    max_cycles: int | None = None,
    timing_only: bool = False,
    file: File | None = None,
    out: File | None = None,
    jobs: int | None = None,
    progress: bool | None = None,
    **options: Any,
) -> pd.DataFrame:
    """Runs `lacuna sweep`, and returns results.csv with a row for each point.

    A point that cannot run has its `status` and `reason` in the table, and there is a warning.

    Args:
        workloads: One or several of what `run` takes.
        axes: The values of each axis: a hardware parameter, "param.NAME", "sparsity", "dtype",
            "seed" or an option of a language model. The last one changes fastest.
        config: A named machine or a configuration file. Several are an axis.
        set: Hardware parameters that hold for every point.
        params: Parameters of the workloads that hold for every point.
        baseline: A value for some axes, over which the column `speedup` is taken.
        constraints: Limits, as in {"area_mm2": 12}.
        plots: More plots for the report.
        max_cycles: A point that takes longer fails.
        timing_only: The same cycles sooner, without values or a check. It holds for a `file` too.
        file: A sweep file or a shipped study, in place of the workloads, axes and limits.
        out: A folder in which to keep the points, so that the next call runs only what is missing.
        jobs: Points at a time. The default is one for each core.
        progress: Whether long work shows a bar. By default it does in a terminal or a notebook.
        options: Any other option of `lacuna sweep`, as in slurm=True, partition="short". An
            option of `run` that can be an axis, as in dtype="int8", holds for every point.

    Raises:
        InputError: The command refuses the input before anything runs.
        MismatchError: The values of a point are wrong. Its `table` has all points.
    """
    of_runs = [key for key in options if key == "tokens" or key in RunOptions.__annotations__]
    fixed = {key: value for key in of_runs if (value := options.pop(key)) is not None}
    values: dict[str, list[Any]] = {}
    for settings in (dotted(axes), dotted(set), dotted(params, "param."), fixed):
        if repeated := values.keys() & settings.keys():
            raise InputError(f"the axis '{min(repeated)}' is repeated")
        values |= {axis: listed(value) for axis, value in settings.items()}
    configs = None if config is None else [file_of(each) for each in listed(config)]
    keys = {
        "config": configs,
        "axes": values or None,
        "baseline": dotted(baseline) or None,
        "constraints": constraints,
        "plots": plots,
        "max_cycles": max_cycles,
    }
    if (workloads is None) == (file is None) or (file and any(keys.values())):
        raise InputError("expected either workloads and their axes, or a sweep's file")
    if options.get("slurm") and out is None:
        raise InputError("a sweep on Slurm needs `out`, a folder that the nodes can see")

    with scratch_folder() as scratch:
        folder = Path(scratch, "out") if out is None else Path(out)
        columns: list[list[Any]] = []
        if file is None:
            names, files = place_workloads(listed(workloads), folder.absolute() / "workloads")
            columns = [names, *([configs] if configs else []), *values.values()]
            file = Path(scratch, "sweep.yaml")
            text = document({"version": SWEEP_VERSION, "workloads": files, **keys})
            file.write_text(text, encoding="utf-8")
            options["relative_to"] = "."
        words = flags({"out": folder, "jobs": jobs, "timing_only": timing_only, **options})
        command = [program(), "sweep", *words, "--", file_of(file)]
        ended = call(command, title="lacuna sweep", progress=progress, scratch=scratch)
        if ended.code not in (0, 1):
            ended.fail()
        table = read_results(folder / "results.csv", columns)

    if (table["status"] == "mismatch").any():
        error = MismatchError(ended.message)
        error.table = table
        raise error
    if ended.code != 0:
        warn(f"some points failed:\n{ended.message}")
    return table


def place_workloads(workloads: list[Any], folder: Path) -> tuple[list[str], list[str]]:
    """What the table calls each, and its file. Those built in Python are saved in `folder`."""
    names: list[str] = []
    files = []
    for number, workload in enumerate(workloads):
        built = isinstance(workload, Workload)
        files.append(str(workload.save(folder / str(number))) if built else file_of(workload))
        name = workload.name if built else files[-1]
        names.append(f"{name}_{number + 1}" if name in names else name)
    return names, files


def read_results(path: Path, axes: list[list[Any]]) -> pd.DataFrame:
    """The first columns hold the axes' values as they were given, not as the CSV spells them."""
    import pandas as pd

    table = pd.read_csv(path, keep_default_na=False, na_values=[""])
    stride = len(table)
    for column, values in zip(table.columns, axes, strict=False):
        stride //= len(values)
        table[column] = [values[point // stride % len(values)] for point in range(len(table))]
    table["reason"] = table["reason"].astype(object).fillna("").astype(str)
    return table.copy()  # In one block of memory for each type, where read_csv leaves hundreds.

"""Workloads from ONNX models and torch modules."""

from __future__ import annotations

import importlib.util
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from . import _arrays
from ._errors import InputError
from ._process import call, scratch_folder
from ._run import file_of, flags
from ._tensor import File, Values
from ._workload import FILE_NAME, Workload

if TYPE_CHECKING:
    import torch

# In a process of its own, which Ctrl-C can stop, and which finds the modules that this one finds.
IMPORTER = "import sys; sys.path[:] = {}; from lacuna_import_onnx.cli import main; sys.exit(main())"


def require(extra: str, *modules: str) -> None:
    for module in modules:
        if importlib.util.find_spec(module) is None:
            message = f"No module named '{module}'; install the extra lacuna[{extra}]"
            raise ModuleNotFoundError(message, name=module)


def from_onnx(
    model: File | Any,
    inputs: Mapping[str, Values] | tuple[Values, ...] | Values | None = None,
    *,
    prune: float | str | None = None,
    **options: Any,
) -> Workload:
    """Imports a model as `lacuna-import-onnx` does. This needs the extra `lacuna[onnx]`.

    Args:
        model: A file, or an `onnx.ModelProto`.
        inputs: The inputs' values, which also fix their shapes: a dict by name, a tuple in the
            model's order, or the one array. An input that is left out has seeded values.
        prune: Prunes the weights, as in 0.8 or "2:4".
        options: Any other option of the importer.

    Raises:
        InputError: The model has something that the hardware lacks, or an input does not fit.
    """
    require("onnx", "onnx", "onnxruntime", "yaml")
    import yaml

    if not isinstance(inputs, Mapping | tuple):
        inputs = () if inputs is None else (inputs,)
    named = inputs.items() if isinstance(inputs, Mapping) else [(None, each) for each in inputs]
    net = Workload()
    with scratch_folder() as scratch:
        if hasattr(model, "SerializeToString"):
            Path(scratch, "model.onnx").write_bytes(model.SerializeToString())
            model = Path(scratch, "model.onnx")
        arguments = []
        for number, (name, values) in enumerate(named):
            file = f"{scratch}/input{number}.npy"
            np.save(file, _arrays.dense(values))
            arguments.append(file if name is None else f"{name}={file}")
        words = flags({"out": net._folder, "input": arguments, "prune": prune, **options})
        importer = IMPORTER.format([str(folder) for folder in sys.path])
        command = [sys.executable, "-c", importer, *words, "--", file_of(model)]
        ended = call(command, scratch=scratch)
    if ended.code != 0:
        ended.fail()
    written = net._folder / FILE_NAME
    net._adopt(yaml.safe_load(written.read_bytes()))
    written.unlink()
    return net


def from_torch(
    module: torch.nn.Module,
    example_inputs: torch.Tensor | tuple[Any, ...] | list[Any] | Mapping[str, torch.Tensor],
    **options: Any,
) -> Workload:
    """Imports a module in evaluation mode, by way of ONNX. This needs the extra `lacuna[torch]`.

    Args:
        module: Its output is named "output", and any further ones "output_1" and so on.
        example_inputs: A tensor, the arguments of `forward`, or its keyword arguments. The tensors
            become the workload's inputs, under the names of those arguments.
        options: As for `from_onnx`.

    Raises:
        InputError: torch cannot export the module, or the importer refuses it.
    """
    require("torch", "torch", "onnxscript")
    import torch

    if not isinstance(module, torch.nn.Module):
        raise InputError(f"found a {type(module).__name__}, expected a torch.nn.Module")
    arguments: tuple[Any, ...] = ()
    keywords = {}
    if isinstance(example_inputs, Mapping):
        keywords = dict(example_inputs)
    else:
        several = isinstance(example_inputs, tuple | list)
        arguments = tuple(example_inputs) if several else (example_inputs,)

    trees = torch.utils._pytree
    arguments, keywords = trees.tree_map_only(np.ndarray, torch.tensor, (arguments, keywords))

    modes = {part: part.training for part in module.modules()}
    try:
        exported = torch.onnx.export(
            module.eval(), arguments, kwargs=keywords, dynamo=True, verbose=False
        )
    except Exception as error:  # The module's own code may raise anything.
        reason = str(error.__cause__ or error).strip().partition("\n")[0]
        raise InputError(f"torch cannot export the module: {reason}") from error
    finally:
        for part, training in modes.items():
            part.training = training

    for number, output in enumerate(exported.model.graph.outputs):
        output.name = f"output_{number}" if number else "output"
    leaves = trees.tree_leaves((arguments, keywords))
    with scratch_folder() as scratch:
        file = Path(scratch, f"{type(module).__name__}.onnx")
        exported.save(file)
        return from_onnx(file, tuple(filter(torch.is_tensor, leaves)), **options)

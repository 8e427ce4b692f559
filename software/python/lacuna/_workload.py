"""A workload that is built from Python."""

from __future__ import annotations

import itertools
import os
import shutil
import tempfile
import weakref
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import _arrays
from ._declared import LIST_OPERANDS, OPERANDS, Operators, TensorKeys
from ._document import document
from ._errors import InputError
from ._tensor import File, Operand, Tensor, Values

if TYPE_CHECKING:
    from typing_extensions import Unpack

WORKLOAD_VERSION = 1
FILE_NAME = "workload.yaml"


def _remove(folder: Path, owner: int) -> None:
    if os.getpid() == owner:  # A forked copy of the workload does not own the folder.
        shutil.rmtree(folder, ignore_errors=True)


class Workload(Operators):
    """Tensors and operators, with a method for each operator of a workload file.

    >>> net = Workload()
    >>> x = net.input("x", shape=[4, 64])
    >>> y = net.output("y", net.relu(net.linear(x, net.weight("w", shape=[8, 64], prune=0.5))))

    Values are copied when they are given, so a run does not pay for them again. Shapes and
    settings are checked when the workload runs. With `parameters`, a shape or a setting may be a
    text such as "$batch * 2", and `exact_integers=False` lets integers round and saturate.
    """

    def __init__(
        self,
        name: str = "workload",
        *,
        parameters: Mapping[str, float | str] | None = None,
        exact_integers: bool = True,
    ) -> None:
        self.name = name
        self.parameters = dict(parameters or {})
        self._keys: dict[str, Any] = {} if exact_integers else {"exact_integers": False}
        self._named: dict[str, Tensor] = {}
        self._given: dict[Tensor, dict[str, Any]] = {}
        self._ops: dict[Tensor, dict[str, Any]] = {}
        self._outputs: list[Tensor] = []
        self._files = 0
        self._make_folder()

    def input(self, name: str, values: Values | None = None, **keys: Unpack[TensorKeys]) -> Tensor:
        """A tensor that arrives in its own type and order, and whose zeros save nothing.

        `values` is an array of NumPy, SciPy or torch. Without it, `shape` gives seeded values and
        `file` those of a file. The other keys are those of a tensor in a workload file.
        """
        return self._give(name, values, {"role": "input", **keys})

    def weight(self, name: str, values: Values | None = None, **keys: Unpack[TensorKeys]) -> Tensor:
        """A tensor that the host converts and packs for the hardware. The rest is as in `input`."""
        return self._give(name, values, dict(keys))

    def state(self, name: str, values: Values | None = None, **keys: Unpack[TensorKeys]) -> Tensor:
        """A tensor that outlasts the run, and that `update` can replace. See `input`."""
        return self._give(name, values, {"role": "state", **keys})

    def update(self, state: Tensor, result: Tensor) -> None:
        """Makes `result`, of the same type and shape, take the state's place after the run."""
        if self._given.get(self._own(state), {}).get("role") != "state":
            raise InputError(f"found {state.name!r}, expected a tensor that `state` gave")
        self._given[state]["update"] = self._own(result)

    def output(self, name: str, tensor: Tensor) -> Tensor:
        """Saves a tensor as `result.outputs[name]`. Without any, all unused results are saved."""
        if self._own(tensor).name != name:
            self._check_free(name)
            if tensor in self._given or tensor in self._outputs:
                tensor = self.slice(tensor, name=name)
            else:
                self._named[name] = self._named.pop(tensor.name)
                tensor.name = name
        if tensor not in self._outputs:
            self._outputs.append(tensor)
        return tensor

    def __getitem__(self, name: str) -> Tensor:
        """The tensor of that name."""
        return self._named[name]

    def __contains__(self, name: str) -> bool:
        return name in self._named

    def save(self, folder: File) -> Path:
        """Writes workload.yaml and the values that were given, and returns the file's path."""
        text = self._text(Path())
        path = Path(folder) / FILE_NAME
        path.parent.mkdir(parents=True, exist_ok=True)
        for file in self._saved_files():
            (path.parent / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(self._folder / file, path.parent / file)
        path.write_text(text, encoding="utf-8")
        return path

    def __repr__(self) -> str:
        counts = f"{len(self._given)} tensors, {len(self._ops)} operators"
        return f"<lacuna.Workload {self.name!r}: {counts}>"

    def __getstate__(self) -> dict[str, Any]:
        saved = {path: (self._folder / path).read_bytes() for path in self._saved_files()}
        return vars(self) | {"_folder": saved}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._make_folder()
        for relative, contents in state["_folder"].items():
            (self._folder / relative).parent.mkdir(parents=True, exist_ok=True)
            (self._folder / relative).write_bytes(contents)

    def __copy__(self) -> Workload:
        raise TypeError("a workload owns its tensors; use copy.deepcopy")

    def _make_folder(self) -> None:
        self._folder = Path(tempfile.mkdtemp(prefix="lacuna-"))
        self._owner = os.getpid()
        weakref.finalize(self, _remove, self._folder, self._owner)

    def _own(self, tensor: object) -> Tensor:
        if not isinstance(tensor, Tensor):
            raise InputError(f"found a {type(tensor).__name__}, expected a tensor of the workload")
        if tensor.workload is not self:
            raise InputError(f"the tensor {tensor.name!r} belongs to another workload")
        return tensor

    def _check_free(self, name: str) -> None:
        if not isinstance(name, str) or not name:
            raise InputError(f"found {name!r}, expected a tensor's name")
        if name in self._named:
            raise InputError(f"the tensor {name!r} is already defined")

    def _new(self, name: str) -> Tensor:
        self._check_free(name)
        return self._named.setdefault(name, Tensor(self, name))

    def _unused_name(self, stem: str) -> str:
        names = (f"{stem}_{number}" for number in itertools.count(len(self._ops)))
        return next(name for name in names if name not in self._named)

    def _stored(self, values: Any) -> dict[str, Any]:
        if self._owner != os.getpid():  # Forked copies must not write over each other's files.
            self.__setstate__(self.__getstate__())
        self._files += 1
        stem = self._folder / "values" / str(self._files)
        stem.parent.mkdir(exist_ok=True)
        entry: dict[str, Any] = {"file": _arrays.save(values, stem).relative_to(self._folder)}
        return entry | ({"dtype": name} if (name := _arrays.narrow_type(values)) else {})

    def _entry(self, keys: Mapping[str, Any]) -> dict[str, Any]:
        """A key that has keys of its own may have tensors among them, as `dequantize` does."""
        entry = {key: value for key, value in keys.items() if value is not None}
        for key, value in entry.items():
            if key == "file":
                entry[key] = Path(value).absolute()
            elif isinstance(value, Mapping):
                arrays = (part for part, item in value.items() if getattr(item, "ndim", 0) > 0)
                entry[key] = self._entry({**value}) | {at: self._stored(value[at]) for at in arrays}
        return entry

    def _give(self, name: str, values: Values | None, keys: dict[str, Any]) -> Tensor:
        self._check_free(name)
        if values is not None and keys.get("file") is not None:
            raise InputError(f"the tensor {name!r} has both values and a file")
        entry = ({} if values is None else self._stored(values)) | self._entry(keys)
        tensor = self._new(name)
        self._given[tensor] = entry
        return tensor

    def _operand(self, value: Operand, name: str) -> Any:
        """An array becomes a weight. A number, or a text with parameters, stays."""
        if isinstance(value, Tensor):
            return self._own(value)
        if isinstance(value, str):
            return self._named.get(value, value)
        number = isinstance(value, int | float) or getattr(value, "shape", None) == ()
        return _arrays.plain(value) if number else self.weight(self._unused_name(name), value)

    def _apply(self, op: str, name: str | None, fields: dict[str, Any]) -> Tensor:
        output = self._unused_name(op) if name is None else name
        self._check_free(output)
        entry = {key: value for key, value in fields.items() if value is not None}
        if "file" in entry:
            entry["file"] = Path(entry["file"]).absolute()
        for key in OPERANDS[op]:
            if (op, key) in LIST_OPERANDS and key in entry:
                if not isinstance(entry[key], list | tuple):
                    raise InputError(f"{op}: expected a list of tensors as '{key}'")
                entry[key] = [self._operand(item, f"{output}.{key}") for item in entry[key]]
            elif key in entry:
                entry[key] = self._operand(entry[key], f"{output}.{key}")
        tensor = self._new(output)
        self._ops[tensor] = {"op": op, **entry} | ({} if name is None else {"name": _Exact(name)})
        return tensor

    def _adopt(self, keys: dict[str, Any]) -> None:
        """Takes over a document whose files are in the workload's folder."""
        files = {str(path) for path in self._saved_files()}

        def linked(value: Any, tensors: Mapping[str, Tensor]) -> Any:
            if isinstance(value, dict):
                return {key: linked(item, tensors) for key, item in value.items()}
            if isinstance(value, list):
                return [linked(item, tensors) for item in value]
            if isinstance(value, str):
                return tensors.get(value, Path(value) if value in files else value)
            return value

        for name, entry in (keys.pop("tensors", None) or {}).items():
            self._given[self._new(name)] = linked(entry, {})
        for entry in keys.pop("ops", None) or []:
            self._ops[self._new(entry.pop("output"))] = entry
        for entry in self._ops.values():
            for key, value in entry.items():
                entry[key] = linked(value, self._named if key in OPERANDS[entry["op"]] else {})
        self._outputs = [self._named[name] for name in keys.pop("outputs")]
        self.name = keys.pop("name", self.name)
        self._keys = linked(keys, {})

    def _saved_files(self) -> list[Path]:
        paths = self._folder.rglob("*")
        return [path.relative_to(self._folder) for path in paths if path.is_file()]

    def _text(self, folder: Path) -> str:
        """The workload's file, with the saved values in `folder`."""

        def escaped(text: object) -> str:
            return str(text).replace("$", "$$") if self.parameters else str(text)

        def resolve(value: Any) -> Any:
            if isinstance(value, Tensor):
                return escaped(self._own(value).name)
            if isinstance(value, Path):
                return escaped(folder / value)
            return escaped(value) if isinstance(value, _Exact) else value

        keys = {
            "version": WORKLOAD_VERSION,
            "name": _Exact(self.name),
            "parameters": self.parameters or None,
            "tensors": {escaped(tensor.name): entry for tensor, entry in self._given.items()},
            "ops": [{"output": tensor, **entry} for tensor, entry in self._ops.items()],
            "outputs": self._outputs or None,
        }
        return document(keys | self._keys, resolve)


class _Exact(str):
    """A name, in which a `$` is no parameter."""

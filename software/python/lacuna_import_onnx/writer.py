"""Writes workload.yaml and the .npy files that it names."""

import hashlib
import re
import sys
import zlib
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from .codes import CODE_TYPES, Codes, codes_of, savable
from .program import Array, Input, Layer, Narrow, Program, Source

WORKLOAD_VERSION = 1


class Names:
    """Hands out names that are safe as file names, and distinct even where case is ignored."""

    def __init__(self, reserved: list[str]) -> None:
        self._taken = {name.lower() for name in reserved}
        self._repeats: Counter[str] = Counter()

    def new(self, wanted: str) -> str:
        base = re.sub(r"[^\w.-]+", ".", wanted, flags=re.ASCII).strip(".")[-120:]
        base = base if base[:1].isalpha() else f"t{base}"
        name = base
        while name.lower() in self._taken:
            self._repeats[base] += 1
            name = f"{base}_{self._repeats[base] + 1}"
        self._taken.add(name.lower())
        return name


def one_line(item: Any) -> str:
    text: str = yaml.safe_dump([item], default_flow_style=True, sort_keys=False, width=sys.maxsize)
    return text.strip()[1:-1]


def checksum(array: Array) -> str:
    """The CRC-32 of the extents and then the values, all as fp64."""
    extents = zlib.crc32(np.array(array.shape, "<f8").tobytes())
    with np.errstate(invalid="ignore"):
        return f"{zlib.crc32(array.astype('<f8').tobytes(), extents):08x}"


def section(key: str, entries: Mapping[str, Any]) -> list[str]:
    return [
        f"{key}:",
        *(f"  {one_line(name)}: {one_line(entry)}" for name, entry in entries.items()),
    ]


class Writer:
    def __init__(self, program: Program, folder: Path, prune: str | None) -> None:
        self._program = program
        self._folder = folder
        self._prune = prune
        self._names = Names(list(program.outputs))
        self._files = Names([])
        self._layer_names = Names([])
        self._known: dict[object, str] = {}
        self._digests: dict[int, bytes] = {}
        self._tensors: dict[str, dict[str, Any]] = {}
        self.checksums: dict[str, str] = {}  # Of the inputs that the document names.

    def document(self, title: str) -> list[str]:
        for name, output in self._program.outputs.items():
            if isinstance(output, Source):
                self._known[output] = name
            else:
                self._tensors[name] = {"file": self._save("constants", name, output)}
        ops = [self._entry(layer) for layer in self._program.layers]
        lines = [f"version: {WORKLOAD_VERSION}", f"name: {one_line(title)}"]
        if self._program.notes:
            lines += ["notes:", *(f"  - {one_line(note)}" for note in self._program.notes)]
        lines += section("tensors", self._tensors)
        lines += ["ops:", *(f"  - {one_line(entry)}" for entry in ops)]
        return [*lines, f"outputs: {one_line(list(self._program.outputs))}"]

    def _entry(self, layer: Layer) -> dict[str, Any]:
        name = self._layer_names.new(layer.name)
        fields = {key: self._field(layer, key, item) for key, item in layer.fields.items()}
        if layer not in self._known:
            self._known[layer] = self._names.new(name)
        return {"name": name, "op": layer.op, **fields, "output": self._known[layer]}

    def _field(self, layer: Layer, key: str, item: Any) -> Any:
        if isinstance(item, list):
            return [self._field(layer, key, part) for part in item]
        if isinstance(item, bytes):
            relative = f"host/{self._files.new(layer.name)}.onnx"
            (self._folder / "host").mkdir(parents=True, exist_ok=True)
            (self._folder / relative).write_bytes(item)
            return relative
        if isinstance(item, Narrow):
            return self._constant(layer, key, item.values, item.dtype)
        if isinstance(item, np.ndarray):
            is_number = item.ndim == 0 and key in ("a", "b")
            return item.item() if is_number else self._constant(layer, key, item)
        if not isinstance(item, Source):
            return item
        if isinstance(item, Input) and item not in self._known:
            name = self._known[item] = self._names.new(item.name)
            self._tensors[name] = {"file": self._save("inputs", name, item.values), "role": "input"}
            if item.half:
                self._tensors[name]["dtype"] = item.half
            self.checksums[name] = checksum(item.values)
        return self._known[item]

    def _constant(self, layer: Layer, key: str, array: Array, dtype: str | None = None) -> str:
        is_weight = key == "weight" and layer.op in ("linear", "conv2d")
        if id(array) not in self._digests:  # An unrolled loop names one array many times.
            self._digests[id(array)] = hashlib.sha256(array.tobytes()).digest()
        identity = (is_weight, dtype, array.dtype, array.shape, self._digests[id(array)])
        if identity not in self._known:
            name = self._known[identity] = self._names.new(f"{layer.name}.{key}")
            codes = codes_of(array) if is_weight or key == "table" else None
            values = codes.codes if codes else array
            entry = self._tensors[name] = {"file": self._save("constants", name, savable(values))}
            if dtype or is_weight or codes:
                entry["dtype"] = dtype or CODE_TYPES.get(values.dtype.name, "bf16")
            if codes:
                entry["dequantize"] = self._scales(name, codes)
            if is_weight and self._prune:
                entry["prune"] = self._prune
        return self._known[identity]

    def _scales(self, name: str, codes: Codes) -> dict[str, Any]:
        entry: dict[str, Any] = {"group": codes.block} if codes.block else {}
        zero = codes.zero.astype(np.int32)
        for key, array in {"scale": codes.scale, "zero_point": zero}.items():
            if key == "scale" or zero.any():
                whole = np.broadcast_to(array.ravel(), codes.scale.size)
                entry[key] = {"file": self._save("constants", f"{name}.{key}", whole)}
        return entry

    def _save(self, subfolder: str, name: str, array: Array) -> str:
        return save_array(self._folder, f"{subfolder}/{self._files.new(name)}.npy", array)


def save_array(folder: Path, relative: str, array: Array) -> str:
    path = folder / relative
    path.parent.mkdir(parents=True, exist_ok=True)
    np.save(path, np.asarray(array, order="C"))
    return relative


def write_workload(
    program: Program,
    expected: dict[str, Array],
    tolerances: dict[str, float] | None,
    title: str,
    folder: Path,
    prune: str | None,
) -> Path:
    """Without tolerances the expected outputs are saved, but no run is held to them."""
    writer = Writer(program, folder, prune)
    lines = writer.document(title)
    names = Names([])
    files = {
        name: save_array(folder, f"expected/{names.new(name)}.npy", array)
        for name, array in expected.items()
    }
    if tolerances is not None:
        entries = {name: {"file": files[name], "tolerance": tolerances[name]} for name in files}
        lines += [*section("expected", entries), f"expected_inputs: {one_line(writer.checksums)}"]
    path = folder / "workload.yaml"
    path.write_text("\n".join([*lines, ""]), encoding="utf-8")
    return path

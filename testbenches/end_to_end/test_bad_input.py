"""A file that cannot be used exits 2, even in a dry run, with its name and the cause."""

import io
import json
import os
import struct

import numpy as np
import pytest

MTX = "%%MatrixMarket matrix coordinate real general\n"
LFS = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 12345\n"
PAIR = {"dtype": "I8", "shape": [2], "data_offsets": [0, 2]}


def npy(array):
    file = io.BytesIO()
    np.save(file, array)
    return file.getvalue()


def npy_header(shape):
    file = io.BytesIO()
    header = {"descr": "<f4", "fortran_order": False, "shape": shape}
    np.lib.format.write_array_header_1_0(file, header)
    return file.getvalue()


def safetensors(header, data=b"12"):
    text = (header if isinstance(header, str) else json.dumps(header)).encode()
    return struct.pack("<Q", len(text)) + text + data


def alias_bomb():
    levels = [f"a{i}: &a{i} [{', '.join([f'*a{i - 1}'] * 9)}]" for i in range(1, 20)]
    return "\n".join(["a0: &a0 x", *levels])


TENSOR_FILES = [
    ("npy", b"", "truncated"),
    ("npy", npy(np.ones(4))[:-1], "truncated: found 31 bytes"),
    ("npy", npy(np.ones(4))[:40], "truncated"),
    ("npy", npy_header((10**9, 10**9)), "too large"),
    ("npy", npy_header((10**6, 10**6)), "truncated"),
    ("npy", npy_header((1,) * 33), "33 axes"),
    ("npy", npy(np.ones(2, complex)), "complex"),
    ("npy", npy(np.array([None])), "Python objects"),
    ("npy", npy(np.ones(2, "i4,f4")), "structured"),
    ("npy", b"\x93NUMPY\x04\x00", "version 4.0"),
    ("npy", b"PK\x03\x04....", ".npz"),
    ("npy", LFS, "Git LFS"),
    ("mtx", LFS, "Git LFS"),
    ("mtx", "2 2 1\n1 1 1\n", "no header"),
    ("mtx", MTX.replace("real", "complex") + "1 1 1\n1 1 1 0\n", ":1: found a complex"),
    ("mtx", MTX + "1000000000 1000000000 1\n1 1 1\n", ":2: rows: found '1000000000'"),
    ("mtx", MTX + "2 2 1000000000\n1 1 1\n", "truncated: found 1 entries"),
    ("mtx", MTX + "2 2 1\n1 1 1\n2 2 1\n", ":4: found more entries"),
    ("mtx", MTX + "2 2 1\n0 1 1\n", ":3: row: found '0'"),
    ("mtx", MTX + "2 2 1\n1 3 1\n", ":3: column: found '3'"),
    ("mtx", MTX + "2 2 1\n1 1 1,5\n", ":3: value: found '1,5'"),
    ("mtx", MTX + "2 2 1\n1 1 1 5\n", "expected the end of the line"),
    ("mtx", MTX.replace("general", "symmetric") + "2 3 0\n", "square"),
    ("mtx", MTX.replace("general", "skew-symmetric") + "2 2 1\n1 1 3\n", "diagonal"),
    ("smtx", "2, 2\n", "expected 'rows, columns, non-zeros'"),
    ("smtx", "2, 2, 2\n0 1 2\n0\n", ":3: the line is truncated"),
    ("smtx", "3, 2, 2\n0 2 1 2\n0 1\n", ":2: row offsets decrease at position 2"),
    ("smtx", "2, 2, 2\n0 1 2\n0 2\n", ":3: column indices: found '2'"),
    ("smtx", "2, 2, 2\n0 2 2\n1 1\n", "row 0 has column 1 twice"),
    ("safetensors", LFS, "Git LFS"),
    ("safetensors", struct.pack("<Q", 10**18), "a header of 1000000000000000000 bytes"),
    ("safetensors", safetensors({"a": PAIR}, b"1"), "truncated"),
    ("safetensors", safetensors({"a": PAIR}, b"123"), "found 3 bytes of data"),
    ("safetensors", safetensors({"a": PAIR, "b": PAIR}), "a range that starts at 2"),
    ("safetensors", safetensors({"a": PAIR | {"shape": [3]}}), "expected 3 bytes"),
    ("safetensors", safetensors({"a": PAIR | {"shape": [-2]}}), "a shape"),
    ("safetensors", safetensors({"a": PAIR | {"shape": [10**9] * 2}}), "too large"),
    ("safetensors", safetensors({"a": PAIR | {"dtype": "F6_E2M3"}}), "'F6_E2M3'"),
    ("safetensors", safetensors('{{"a": {0}, "a": {0}}}'.format(json.dumps(PAIR))), "repeated"),
    ("safetensors", safetensors('{"a": ' + "[" * 10**5), "nested too deeply"),
    ("safetensors", safetensors('{"a"'), "not valid JSON"),
]

DOCUMENTS = [
    ("yaml", alias_bomb(), "too many values"),
    ("yaml", "[" * 10**4, "nested too deeply"),
    ("yaml", "[" * 10**6, "nested too deeply"),
    ("yaml", "#" * 5 * 2**20, "the limit for such a file is 4 MiB"),
    ("yaml", "", "nothing to run"),
    ("yaml", "version: 2\nlayers: []", "found '2', expected 1"),
    ("yaml", "tensor: {}", "did you mean 'tensors'"),
    ("yaml", "tensors: {'': {shape: [1]}}", "cannot be empty"),
    ("yaml", "tensors: {x: {file: gone.npy}}", "gone.npy: cannot be read"),
    ("yaml", "tensors: {x: {shape: [1000000000, 1000000000]}}", "too large"),
    (
        "yaml",
        "ops: [{op: relu, input: b, output: a}, {op: exp, input: a, output: b}]",
        "cycle: 'a' needs 'b' needs 'a'",
    ),
    ("csv", LFS, "Git LFS"),
    ("csv", "Layer,M,N,K\n" + "a,1,1,1\n" * 50_001, "too many layers"),
    ("csv", "Layer,M,N,K\n" + "," * 10**6, "too many columns"),
    ("csv", "Layer,M,N,K\na,1,1,1".encode("utf-16"), "expected UTF-8"),
    ("onnx", b"\x08\x03", "lacuna-import-onnx"),
]


def assert_refused(lacuna, workload, *words):
    message = lacuna("run", workload, "--dry-run", code=2).stderr
    assert all(word in message for word in words), message


@pytest.mark.parametrize("case", TENSOR_FILES + DOCUMENTS, ids=lambda case: f"{case[0]} {case[2]}")
def test_a_bad_file_is_refused(lacuna, tmp_path, case):
    extension, content, cause = case
    path = tmp_path / f"bad.{extension}"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    workload = lacuna.workload({"x": path}, [], ["x"]) if case in TENSOR_FILES else path
    assert_refused(lacuna, workload, path.name, cause)


@pytest.mark.parametrize(("make", "cause"), [(os.mkdir, "a folder"), (os.mkfifo, "a pipe")])
def test_only_a_regular_file_is_read(lacuna, tmp_path, make, cause):
    make(tmp_path / "x.npy")
    assert_refused(lacuna, lacuna.workload({"x": tmp_path / "x.npy"}, [], ["x"]), "x.npy", cause)
    assert_refused(lacuna, "x.npy", cause)
    assert cause in lacuna("config", "--config", "x.npy", code=2).stderr


def test_a_mistyped_safetensors_key_suggests_the_nearest(lacuna, tmp_path):
    (tmp_path / "m.safetensors").write_bytes(safetensors({"fc.weight": PAIR}))
    workload = lacuna.workload({"x": {"file": "m.safetensors", "key": "fc.wieght"}}, [], ["x"])
    assert_refused(lacuna, workload, "did you mean 'fc.weight'")

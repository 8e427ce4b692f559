"""Inputs that come gzipped, zipped or in shards, against the libraries that write them."""

import gzip
import json
import struct
import zipfile

import numpy as np
import pytest
import scipy.io
import scipy.sparse
from safetensors.numpy import save_file
from sweeping import finished, write_sweep
from test_readers import assert_read

MTX = b"%%MatrixMarket matrix coordinate real general\n2 2 1\n1 2 5\n"
INDEX = "model.safetensors.index.json"


def refusal(lacuna, **entry):
    return lacuna.run(lacuna.workload({"x": entry}, [], ["x"]), code=2).stderr


def test_matrix_market_fields(lacuna, tmp_path):
    counts = np.array([[4, 0, 0], [0, 0, 7]], "u8")
    scipy.io.mmwrite(tmp_path / "sparse.mtx", scipy.sparse.coo_array(counts))
    scipy.io.mmwrite(tmp_path / "dense.mtx", counts)
    assert "unsigned-integer" in (tmp_path / "dense.mtx").read_text()
    (tmp_path / "double.mtx").write_bytes(MTX.replace(b"real", b"double").replace(b"5", b".5"))
    cases = [("sparse", counts), ("dense", counts), ("double", np.array([[0, 0.5], [0, 0]]))]
    assert_read(lacuna, [({"file": f"{name}.mtx"}, array) for name, array in cases])


@pytest.mark.parametrize(
    ("field", "entries", "cause"),
    [
        ("unsigned-integer", [-1], "expected an unsigned integer"),
        ("integer", [2**53 + 1], "exact only below 2^53"),
        ("integer", [2**52 + 1, 2**52], "exact only below 2^53"),
    ],
)
def test_matrix_market_integers_are_exact_or_refused(lacuna, tmp_path, field, entries, cause):
    lines = [f"%%MatrixMarket matrix coordinate {field} general", f"1 1 {len(entries)}"]
    (tmp_path / "x.mtx").write_text("\n".join(lines + [f"1 1 {value}" for value in entries]))
    assert cause in refusal(lacuna, file="x.mtx")


def test_every_text_input_may_be_gzipped(lacuna, tmp_path):
    texts = {
        "a.mtx": MTX,
        "b.smtx": b"2, 2, 1\n0 0 1\n0\n",
        "w.yaml": b"tensors: {a: {file: a.mtx.gz}, b: {file: b.smtx.gz}}\nops: []\noutputs: [a, b]",
        "net.csv": b"Layer,M,N,K\nfc,2,3,4\n",
        "m.yaml": b"mac.outputs: 8",
        "m.cfg": b"[architecture_presets]\nArrayHeight: 4\nArrayWidth: 2\n",
        "r.trace": b"0x40 READ 0\n0x80 WRITE 3\n",
        "s.yaml": b"workloads: [net.csv.gz]\nconfig: [m.yaml.gz, m.cfg.gz]",
    }
    for name, text in texts.items():  # In two members, as `cat a.gz b.gz` leaves them.
        (tmp_path / f"{name}.gz").write_bytes(gzip.compress(text[:9]) + gzip.compress(text[9:]))
    result = lacuna.run("w.yaml.gz")
    assert result.output("a").tolist() == [[0, 5], [0, 0]]
    assert (result.output("b") != 0).tolist() == [[False, False], [True, False]]
    stats = lacuna.run("net.csv.gz").stats
    assert (stats["workload"], stats["layers"][0]["dense_macs"]) == ("net", 24)
    assert "outputs: 8 " in lacuna("config", "--config", "m.yaml.gz").stdout
    dram = lacuna("traffic", "r.trace.gz", "--out", "t", out=tmp_path / "t").stats["memory"]["dram"]
    assert (dram["read_bytes"], dram["write_bytes"]) == (64, 64)
    lacuna("sweep", "s.yaml.gz", "--out", "s")
    assert len(finished(tmp_path / "s")) == 2


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [(lambda data: data[:-4], "truncated"), (lambda data: data[:-8] + bytes(8), "damaged")],
)
def test_spoilt_gzip_is_refused(lacuna, tmp_path, spoil, cause):
    (tmp_path / "x.mtx.gz").write_bytes(spoil(gzip.compress(MTX)))
    (tmp_path / "r.gz").write_bytes(spoil(gzip.compress(b"0x40 READ 0\n" * 20000)))
    assert f"x.mtx.gz: the gzip data is {cause}" in refusal(lacuna, file="x.mtx.gz")
    assert f"r.gz: the gzip data is {cause}" in lacuna("traffic", "r.gz", code=2).stderr


def test_text_that_unpacks_beyond_the_limits_is_refused(lacuna, tmp_path):
    bomb = gzip.compress(MTX) + gzip.compress(b"\n" * 2**20) * 4096
    for name in ("x.mtx.gz", "net.csv.gz"):
        (tmp_path / name).write_bytes(bomb[: 4 * 10**6])
    assert "grows more than 100 times" in refusal(lacuna, file="x.mtx.gz")
    assert "limit for such a file is 4 MiB" in lacuna.run("net.csv.gz", code=2).stderr


@pytest.mark.parametrize("save", [np.savez, np.savez_compressed])
def test_npz(lacuna, rng, tmp_path, save):
    arrays = {
        "fc.weight": rng.normal(size=(300, 70)).astype("f4"),
        "a/b": np.asfortranarray(rng.integers(0, 999, (3, 4)).astype(">u2")),
        "scalar": np.float16(1.5),
        "empty": np.zeros((0, 2)),
    }
    save(tmp_path / "m.npz", **arrays)
    save(tmp_path / "one.npz", arrays["a/b"])
    cases = [({"file": "m.npz", "key": key}, np.asarray(array)) for key, array in arrays.items()]
    assert_read(lacuna, [*cases, ({"file": "one.npz"}, arrays["a/b"])])
    assert "expected 'key'" in refusal(lacuna, file="m.npz")
    assert "did you mean 'fc.weight'" in refusal(lacuna, file="m.npz", key="fc.wieght")


@pytest.mark.parametrize("save", [np.savez, np.savez_compressed])
def test_rows_of_a_large_table_in_npz(lacuna, tmp_path, save):
    table = (np.arange(2**22) % 251 - 125).astype("i1").reshape(-1, 16)
    save(tmp_path / "t.npz", table)
    rows = [5, 70000, 70002, len(table) - 1]
    tensors = {"t": {"file": "t.npz"}, "i": {"values": [[row] for row in rows]}}
    bag = {"op": "embedding_bag", "table": "t", "indices": "i", "output": "y"}
    found = lacuna.run(lacuna.workload(tensors, [bag])).output("y")
    np.testing.assert_array_equal(found, table[rows])


def test_scipys_sparse_npz(lacuna, rng, tmp_path):
    dense = rng.integers(-9, 9, (5, 7)) * (rng.random((5, 7)) < 0.3)
    for form in ("csr", "csc", "coo", "dia"):
        scipy.sparse.save_npz(tmp_path / form, scipy.sparse.coo_array(dense).asformat(form))
    assert_read(lacuna, [({"file": f"{form}.npz"}, dense) for form in ("csr", "csc", "coo")])
    assert "expected csr, csc or coo" in refusal(lacuna, file="dia.npz")
    parts = dict(np.load(tmp_path / "csr.npz"))
    np.savez(tmp_path / "bad.npz", **parts | {"indices": parts["indices"] + 7})
    assert "'indices' has a value out of range" in refusal(lacuna, file="bad.npz")


def test_spoilt_npz_is_refused(lacuna, tmp_path):
    path = tmp_path / "x.npz"
    np.savez(path, np.full(9, 77, "i1"))
    good = path.read_bytes()
    path.write_bytes(good.replace(b"M" * 9, b"M" * 8 + b"N"))
    assert "CRC" in refusal(lacuna, file="x.npz")
    path.write_bytes(good[:-30])
    assert "truncated" in refusal(lacuna, file="x.npz")
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("x.npy", b"x" * 999)
    path.write_bytes(path.read_bytes().replace(struct.pack("<I", 999), struct.pack("<I", 2**31)))
    assert "claim to unpack to 2147483648" in refusal(lacuna, file="x.npz")


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
def test_npz_with_zip64_records_and_a_comment(lacuna, rng, tmp_path, monkeypatch, method):
    monkeypatch.setattr(zipfile, "ZIP64_LIMIT", 100)  # As beyond 4 GiB.
    arrays = {key: rng.normal(size=(200, 100)).astype("f4") for key in "ab"}
    with zipfile.ZipFile(tmp_path / "x.npz", "w", method) as archive:
        archive.comment = b"saved by hand"
        for key, array in arrays.items():
            with archive.open(f"{key}.npy", "w", force_zip64=True) as member:
                np.save(member, array)
    assert b"PK\6\6" in (tmp_path / "x.npz").read_bytes()[-200:]
    assert_read(lacuna, [({"file": "x.npz", "key": key}, array) for key, array in arrays.items()])


def write_shards(folder, arrays, **more):
    shards = {key: f"model-{number}.safetensors" for number, key in enumerate(arrays)}
    for key, shard in shards.items():
        save_file({key: arrays[key]}, folder / shard)
    index = {"metadata": {"total_size": 1, "more": [{"a": 1}]}, "weight_map": shards | more}
    (folder / INDEX).write_text(json.dumps(index))


def test_sharded_safetensors(lacuna, rng, tmp_path):
    arrays = {key: rng.normal(size=(2, 3)).astype("f4") for key in ("a.weight", "weight_map")}
    write_shards(tmp_path, arrays, absent="model-9.safetensors")
    assert_read(lacuna, [({"file": INDEX, "key": key}, array) for key, array in arrays.items()])
    assert "did you mean 'a.weight'" in refusal(lacuna, file=INDEX, key="a.wieght")
    assert "model-9.safetensors: cannot be read" in refusal(lacuna, file=INDEX, key="absent")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"weight_map": {"a": "../a.safetensors"}}', "in the index's folder"),
        ('{"weight_map": {"a": {"b": "c"}}}', "in the index's folder"),
        ('{"weight_map": {"a": "b", "a": "c"}}', "repeated"),
        ('{"weight_map": {"a": "b"}', "not valid JSON"),
        ('{"hidden_size": 768}', "no 'weight_map'"),
        ("[" * 999, "nested too deeply"),
    ],
    ids=range(6),
)
def test_a_bad_index_is_refused(lacuna, tmp_path, text, cause):
    (tmp_path / INDEX).write_text(text)
    assert cause in refusal(lacuna, file=INDEX, key="a")


def test_a_sweep_sees_that_a_shard_has_changed(lacuna, tmp_path, out):
    workload = lacuna.workload({"x": {"file": INDEX, "key": "x"}}, [], ["x"])
    sweep = write_sweep(tmp_path, {}, [workload.name])
    runs = []
    for value in (1, 1, 2):
        write_shards(tmp_path, {"x": np.full(2, value, "f4")})
        lacuna("sweep", sweep, "--out", out)
        runs.append(finished(out))
    assert runs[0] == runs[1] != runs[2]

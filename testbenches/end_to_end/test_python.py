"""The Python package: building workloads, results, errors, sweeps and importers."""

import copy
import doctest
import gc
import inspect
import json
import pickle
import re
import subprocess
import sys
import tomllib

import lacuna
import ml_dtypes
import numpy as np
import onnx
import pandas as pd
import pytest
import scipy.sparse
from sweeping import until
from tiny_models import LLAMA, TinyModel
from tokenizers import Tokenizer, models

from testbenches.command import PROGRAM, ROOT

SMALL = {"tokens": 4, "width": 64}


def command(*arguments):
    return subprocess.run([PROGRAM, *map(str, arguments)], capture_output=True, text=True)


def product(x, w, **keys):
    net = lacuna.Workload()
    net.output("y", net.linear(net.input("x", x), net.weight("w", w, **keys)))
    return net


@pytest.fixture
def x(rng):
    return rng.integers(-128, 128, (4, 64), dtype=np.int8)


@pytest.fixture
def w(rng):
    return rng.integers(-9, 10, (8, 64), dtype=np.int8)


def test_python_has_every_operator_field_and_parameter_that_is_declared():
    declared = json.loads(command("describe").stdout)
    for name, operator in declared["operators"].items():
        method = getattr(lacuna.Workload, name, None)
        assert method, f"run scripts/docs: Python lacks {name}"
        assert method is getattr(lacuna._declared.Operators, name), f"another method hides {name}"
        fields = {"self", "name", *operator["operands"], *operator["settings"]}
        assert set(inspect.signature(method).parameters) == fields
    table = lacuna.parameters()
    defaults = lacuna.run(dry_run=True).stats["config"]
    assert table["default"].to_dict() == pd.json_normalize(defaults).iloc[0].to_dict()


def test_the_generated_module_is_current(monkeypatch):
    monkeypatch.syspath_prepend(ROOT)
    from testbenches.python_api import DECLARED, generated

    assert DECLARED.read_text() == generated(), "run scripts/docs"


def test_the_versions_and_the_importers_needs_agree():
    whole, importer = (
        tomllib.loads((ROOT / folder / "pyproject.toml").read_text())["project"]
        for folder in (".", "scripts/import_onnx")
    )
    with_extra = whole["dependencies"] + whole["optional-dependencies"]["onnx"]
    assert set(importer["dependencies"]) <= set(with_extra)
    assert whole["version"] == lacuna.__version__ == command("--version").stdout.strip()


def test_all_that_is_public_has_a_docstring_and_the_example_runs():
    for name in lacuna.__all__:
        item = getattr(lacuna, name)
        parts = [getattr(item, part) for part in vars(item) if not part.startswith("_")]
        assert all(each.__doc__ for each in (item, *parts) if each is not None), name
    runner = doctest.DocTestRunner()
    (example,) = doctest.DocTestFinder(recurse=False).find(lacuna.Workload)
    assert runner.run(example) == (0, 3)


def test_a_result_is_what_the_command_gives(x, w, tmp_path):
    net = product(x, w, prune="2:4")
    net.output("=w", net["w"])
    result = lacuna.run(net, config="edge", set={"mac": {"fill": "full"}, "memory.ideal": True})
    assert (result.outputs["y"] == x.astype(int) @ result.outputs["=w"].T).all()
    assert np.count_nonzero(result.outputs["=w"]) <= w.size / 2

    settings = ["--config=edge", "--set=mac.fill=full", "--set=memory.ideal=true"]
    printed = command("run", net.save(tmp_path / "net"), *settings, "--out", tmp_path / "out")
    stats = json.loads((tmp_path / "out/stats.json").read_text())
    assert result.stats | {"host": 0} == stats | {"host": 0}
    assert type(result.cycles) is int and result.cycles == stats["cycles"]
    assert (result.area_mm2, result.energy_pj) == (
        stats["area_mm2"]["total"],
        stats["energy_pj"]["total"],
    )
    assert result.layers["name"].tolist() == ["y", "=w"]
    assert result.layers["cycles"].sum() == result.cycles
    assert str(result).splitlines()[:5] == printed.stdout.splitlines()[:5]


def test_names_stay_text_in_the_file_and_in_a_notebook(x):
    names = ["<b>$x", "null", "1", "a: [b] #c", "é\xa0\n😀", "<<", "../up", "true"]
    net = lacuna.Workload("<script>$", parameters={"rows": 1})
    given = net.input("$rows", x)
    for name in names:
        net.output(name, net.slice(given, stop="$rows + 1", name=f"{name}$"))
    result = lacuna.run(net, params={"rows": 2})
    assert set(result.outputs) == set(names)
    assert all((values == x[:3]).all() for values in result.outputs.values())
    assert result.stats["workload"] == "<script>$"
    assert "&lt;b&gt;$x$" in result._repr_html_() and "<b>" not in result._repr_html_()


def test_arithmetic_arrays_and_numbers_are_operands(rng):
    a, b = rng.integers(-9, 9, (2, 4, 4)).astype(np.float32)
    net = lacuna.Workload()
    x = net.input("x", a)
    net.output("y", net.concat([(2 - x) @ b / np.float32(4), b @ x + b * x, b], axis=np.int64(1)))
    net.output("low", net.max(x, -np.inf))
    outputs = lacuna.run(net).outputs
    assert (outputs["y"] == np.hstack([(2 - a) @ b / 4, b @ a + b * a, b])).all()
    assert (outputs["low"] == a).all()


def test_outputs_of_any_rank_are_read_as_numpy_reads_them(tmp_path):
    net = lacuna.Workload()
    for name, values in {
        "0": np.float16(2),
        "1": np.ones(0),
        "3": np.ones((2, 1, 3), "u1"),
    }.items():
        net.output(name, net.weight(name, values))
    for name, ours in lacuna.run(net, out=tmp_path).outputs.items():
        np.testing.assert_array_equal(ours, np.load(tmp_path / f"outputs/{name}.npy"), strict=True)


def test_a_state_is_updated():
    net = lacuna.Workload()
    count = net.output("count", net.state("count", [1, 2], dtype=np.int32))
    net.update(count, count + 5)
    assert lacuna.run(net).outputs["count"].tolist() == [6, 7]


@pytest.mark.parametrize(
    "kind", ["csr_matrix", "csc_array", "coo_array", "lil_matrix", "dia_array"]
)
def test_scipy_matrices_are_weights(x, w, kind):
    matrix = getattr(scipy.sparse, kind)(w * (abs(w) > 7))
    assert (lacuna.run(product(x, matrix)).outputs["y"] == x.astype(int) @ matrix.T).all()


def test_a_large_sparse_matrix_stays_sparse():
    side = 200_000  # It would take 160 GB if it were dense.
    matrix = scipy.sparse.coo_array(([2.0, 1.0, 3.0], ([5, 5, 9], [7, 7, 0])), (side, side))
    net = lacuna.Workload()
    net.sparse_reduce(matrix, net.input("x", shape=[side, 1], step=1), name="y")
    y = lacuna.run(net).outputs["y"]
    assert (y[5, 0], np.count_nonzero(y)) == (21, 1)


def test_values_keep_their_type_in_any_layout_and_are_copied(x, w):
    given = np.asfortranarray(w.astype(ml_dtypes.bfloat16))[::-1]
    net = product(x.astype(">f4"), given)
    given[:] = 0
    net.output("w2", net["w"])
    result = lacuna.run(net)
    assert (result.outputs["y"] == x.astype(int) @ w[::-1].T).all()
    assert result.layers["dtype"].tolist() == ["fp32", "bf16"]


def test_quantised_weights_take_arrays_of_scales(x, w, rng, tmp_path):
    scales = rng.integers(1, 5, 8).astype(np.float32)
    codes = w.clip(-8, 7).astype(ml_dtypes.int4)
    net = product(x, codes, dequantize={"scale": scales})
    result = lacuna.run(net)
    assert (result.outputs["y"] == x.astype(int) @ w.clip(-8, 7).T * scales).all()
    assert "dtype: int4" in net.save(tmp_path).read_text()


def test_copies_outlive_their_original_and_leave_no_files(x, w, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    net = product(x, w)
    result = pickle.loads(pickle.dumps(lacuna.run(net)))
    copies = [copy.deepcopy(net), pickle.loads(pickle.dumps(net))]
    del net
    gc.collect()
    assert all((lacuna.run(each).outputs["y"] == result.outputs["y"]).all() for each in copies)
    del copies
    gc.collect()
    until(lambda: not list(tmp_path.iterdir()))


@pytest.mark.parametrize(
    ("keywords", "flags"),
    [
        ({"set": {"mac.fil": "full"}}, ["--set=mac.fil=full"]),
        ({"config": "egde"}, ["--config=egde"]),
        ({"params": {"x": 1}}, ["--param=x=1"]),
        ({"workload": "-gone.yaml"}, ["--", "-gone.yaml"]),
        ({"sparsity": 2}, ["--sparsity=2"]),
    ],
)
def test_bad_input_raises_the_commands_message(keywords, flags, tmp_path):
    with pytest.raises(lacuna.InputError) as raised:
        lacuna.run(**keywords)
    said = command("run", "--out", tmp_path, *flags).stderr
    assert said == f"lacuna: error: {raised.value}\n"


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda net: net.weight("x", [1]), "already defined"),
        (lambda net: net.weight("z", [1j]), "real numbers"),
        (lambda net: net.weight("z", [[1], [2, 3]]), "array of numbers"),
        (lambda net: net.weight("z", [1], file="z.npy"), "both values and a file"),
        (lambda net: lacuna.Workload().relu(net["x"]), "another workload"),
        (lambda net: net.output("z", np.ones(3)), "expected a tensor"),
        (lambda net: net.concat(net["x"]), "a list of tensors"),
        (lambda net: net.update(net["x"], net["y"]), "that `state` gave"),
        (lambda net: lacuna.run(np.ones(3)), "expected a Workload"),
        (lambda net: lacuna.run(net, colour=1), "--colour"),
        (lambda net: lacuna.run(net, config="a\0b"), "null byte"),
        (
            lambda net: net.linear(net["y"], net["w"]) and lacuna.run(net),
            "^workload.yaml:8: .*, 8]",
        ),
        (lambda net: net.weight("z", [1], prun=1) and lacuna.run(net), "did you mean 'prune'"),
        (lambda net: lacuna.sweep(net, {"mac.fil": [1]}), "unknown axis"),
        (lambda net: lacuna.sweep(net, {"seed": []}), "no values"),
        (lambda net: lacuna.sweep(net, {"seed": [1]}, set={"seed": 2}), "repeated"),
        (lambda net: lacuna.sweep(), "either workloads"),
    ],
)
def test_mistakes_are_input_errors(x, w, mistake, words):
    with pytest.raises(lacuna.InputError, match=words):
        mistake(product(x, w))


def test_a_mismatch_and_a_run_that_stops_raise_with_their_results(x, w, tmp_path):
    file = product(x, w).save(tmp_path)
    with pytest.raises(lacuna.SimulationError) as raised:
        lacuna.run(file, max_cycles=10)
    assert raised.type is lacuna.SimulationError
    assert pickle.loads(pickle.dumps(raised.value)).result.stats["status"] == "cycle_limit"
    np.save(tmp_path / "y.npy", np.zeros((4, 8), np.int32))
    file.write_text(file.read_text() + "expected: {y: y.npy}\n")
    with pytest.raises(lacuna.MismatchError, match="from its expected values") as raised:
        lacuna.run(file)
    assert raised.value.result.outputs["y"].any()
    with pytest.raises(lacuna.MismatchError) as raised:
        lacuna.sweep(file, {"seed": [0, 1]})
    assert raised.value.table["status"].tolist() == ["mismatch"] * 2


def test_the_commands_warnings_are_pythons(x, w):
    with pytest.warns(lacuna.LacunaWarning, match="rounded to int8") as caught:
        lacuna.run(product(x, w.astype(np.float32), dtype="int8"))
    assert [warning.filename for warning in caught] == [__file__]


def test_a_sweep_is_a_table_of_its_runs():
    axes = {"param.zeros": [0, "2:4"], "scratchpad": {"kib": np.array([16, 64])}}
    fixed = {"config": "edge", "set": {"memory.ideal": True}, "params": SMALL}
    table = lacuna.sweep("bert_base_layer", axes, baseline={"param.zeros": 0}, **fixed)
    assert table["param.zeros"].tolist() == [0, 0, "2:4", "2:4"]
    assert table["scratchpad.kib"].tolist() == [16, 64] * 2
    settings = {"memory.ideal": True, "scratchpad.kib": 16}
    alone = lacuna.run("bert_base_layer", config="edge", set=settings, params=SMALL)
    assert table["cycles"].dtype == int and table["cycles"][2] == alone.cycles
    assert table["speedup"][2] == pytest.approx(table["cycles"][0] / alone.cycles, abs=1e-4)


def test_a_sweep_takes_built_workloads_and_resumes_in_its_folder(x, w, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.csv").write_text("Layer,M,N,K\nfc,4,8,8\n")
    first, again = (
        lacuna.sweep([product(x, w), "mine", product(x, weight)], {"seed": range(2)}, out="kept")
        for weight in (w, 0 * w)
    )
    assert first["workload"].unique().tolist() == ["workload", "mine", "workload_3"]
    assert (first["host_seconds"] == again["host_seconds"]).tolist() == [True] * 4 + [False] * 2
    (tmp_path / "study.yaml").write_text("workloads: mine.csv\naxes: {seed: [0, 1]}")
    assert lacuna.sweep(file="study.yaml")["cycles"].tolist() == first["cycles"][2:4].tolist()


def test_timing_only_gives_cycles_and_no_outputs(x, w):
    full, quick = (lacuna.run(product(x, w), timing_only=flag) for flag in (False, True))
    assert (quick.cycles, quick.outputs) == (full.cycles, {})
    table = lacuna.sweep(product(x, w), {"seed": [0]}, timing_only=True)
    assert (table["cycles"][0], table["timing_only"][0]) == (full.cycles, True)


def test_a_failed_point_is_a_row_and_a_warning():
    with pytest.warns(lacuna.LacunaWarning, match="param.batch=0: refused"):
        table = lacuna.sweep("bert_base_layer", {"param.batch": [0, 1]}, params=SMALL)
    assert table["status"].tolist() == ["refused", "ok"]
    assert "not empty" in table["reason"][0] and table["reason"][1] == ""


MODEL = """<ir_version: 9, opset_import: ["": 17]>
    model (float[2, 4] image) => (float[2, 1] y) <float[4, 1] w = {1, 2, 3, 4}> {
        h = MatMul(image, w)
        y = %s(h)
    }"""


def test_an_onnx_model_is_a_workload_that_can_grow(tmp_path):
    image = np.arange(-4, 4, dtype=np.float32).reshape(2, 4)
    onnx.save(onnx.parser.parse_model(MODEL % "Relu"), tmp_path / "model.onnx")
    net = lacuna.from_onnx(tmp_path / "model.onnx", {"image": image})
    net.output("z", net["y"] + net["image"])
    result = lacuna.run(net.save(tmp_path / "saved"))
    assert (result.outputs["z"] == image + np.array([[0], [20]])).all()
    assert result.stats["expected"]["y"]["passed"]
    assert lacuna.run(net, sparsity=0.5).outputs["y"].tolist() == [[0], [18]]


def test_seeded_inputs_and_host_layers_survive_saving(tmp_path):
    model = onnx.parser.parse_model((MODEL % "Atan").replace("[2,", "[batch,"))
    net = lacuna.from_onnx(model, dim={"batch": 3}, host_fallback=True)
    net.output("x", net["image"])
    outputs = lacuna.run(copy.deepcopy(net).save(tmp_path)).outputs
    assert outputs["y"].shape == (3, 1)
    assert outputs["y"] == pytest.approx(np.arctan(outputs["x"] @ [[1], [2], [3], [4]]), abs=0.02)


def test_a_model_that_the_importer_refuses_raises_its_message():
    with pytest.raises(lacuna.InputError, match=r"^model.onnx: .*'image'"):
        lacuna.from_onnx(onnx.parser.parse_model(MODEL % "Relu"), np.ones(3))


def test_torch_tensors_are_values(x, w):
    torch = pytest.importorskip("torch")
    given = torch.tensor(x, dtype=torch.bfloat16, requires_grad=True)
    for weight in (torch.tensor(w), torch.tensor(w).float().to_sparse()):
        result = lacuna.run(product(given, weight, dtype=torch.bfloat16))
        assert (result.outputs["y"] == x.astype(int) @ w.T).all()


def test_a_torch_module_is_imported_in_evaluation_mode():
    torch = pytest.importorskip("torch")
    nn = torch.nn
    torch.manual_seed(0)
    module = nn.Sequential(
        *(nn.Conv2d(3, 8, 3), nn.BatchNorm2d(8), nn.ReLU(), nn.Dropout(), nn.MaxPool2d(2)),
        *(nn.Flatten(), nn.Linear(72, 10)),
    )
    image = torch.randn(2, 3, 8, 8)
    net = lacuna.from_torch(module, (image,))
    assert module.training and "input" in net
    expected = module.eval()(image).detach().numpy()
    assert lacuna.run(net).outputs["output"] == pytest.approx(expected, abs=0.02)
    with pytest.raises(lacuna.InputError, match="cannot export"):
        lacuna.from_torch(module, torch.ones(3))


def test_the_manuals_examples_run(tmp_path):
    onnx.save(onnx.parser.parse_model(MODEL % "Relu"), tmp_path / "model.onnx")
    TinyModel(LLAMA).save(tmp_path / "SmolLM2-135M")
    tokenizer = Tokenizer(models.WordLevel({"?": 0}, unk_token="?"))
    tokenizer.save(tmp_path / "SmolLM2-135M/tokenizer.json")
    pages = "".join((ROOT / page).read_text() for page in ("README.md", "docs/how-to/python.md"))
    examples = re.findall(r"```python\n(.*?)```", pages, re.DOTALL)
    (tmp_path / "examples.py").write_text("".join(examples))
    done = subprocess.run([sys.executable, "examples.py"], cwd=tmp_path, capture_output=True)
    assert examples and done.returncode == 0, done.stderr.decode()

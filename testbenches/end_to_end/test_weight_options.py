"""--sparsity and --dtype, which change any workload's weights."""

import numpy as np
import pytest
import yaml
from sweeping import rows, write_sweep
from test_parameters import LAYER, STACK, written


def products(lacuna, rng, **keys):
    tensors = {
        "x": {"shape": [4, 64], "role": "input"},
        "seeded": {"shape": [64, 64], "sparsity": 0.9},
        "stored": {"file": rng.normal(size=(64, 64)).astype(np.float32), "prune": 0.9},
        "right": rng.normal(size=(64, 8)).astype(np.float32),
        "bias": {"shape": [64]},
    }
    ops = [
        dict(op="linear", input="x", weight="seeded", bias="bias", output="h1"),
        dict(op="linear", input="h1", weight="stored", output="h2"),
        dict(op="matmul", a="h2", b="right", output="y"),
    ]
    return lacuna.workload(tensors, ops, ["y", *tensors], **keys)


def test_sparsity_replaces_that_of_the_weights_and_follows_the_reduction(lacuna, rng):
    net = products(lacuna, rng)
    dense = lacuna.run(net, "--sparsity", 0)
    result = lacuna.run(net, "--sparsity", "1:4")
    for name in ("x", "bias"):
        assert result.output(name).all()
    assert (np.count_nonzero(result.output("seeded").reshape(-1, 4), axis=1) == 1).all()
    for name, turn in (("stored", np.asarray), ("right", np.transpose)):
        whole, pruned = (abs(turn(run.output(name))).reshape(-1, 4) for run in (dense, result))
        assert whole.all() and (pruned.sum(axis=1) == whole.max(axis=1)).all()


@pytest.mark.parametrize(
    ("dtype", "bits", "error"),
    [
        ("fp16", 16, 2**-11),
        ("BF16", 16, 2**-8),
        ("int8", 8, 1 / 250),
        ("uint8", 8, 1 / 250),
        ("fp8", 8, 2**-4),
        ("mxfp8", 8, 2**-3),
        ("int4", 4, 1 / 13),
        ("mxfp4", 4, 2**-2),
    ],
)
def test_dtype_stores_the_weights_narrow_and_keeps_their_values(lacuna, rng, dtype, bits, error):
    net = products(lacuna, rng)
    wide, narrow = (lacuna.run(net, "--sparsity=0", *more) for more in ([], ["--dtype", dtype]))
    for name in ("x", "bias"):
        assert (wide.output(name) == narrow.output(name)).all()
    for name, reduced in (("seeded", 1), ("stored", 1), ("right", 0)):
        largest = abs(wide.output(name)).max(axis=reduced, keepdims=True)
        assert 0 < (abs(wide.output(name) - narrow.output(name)) / largest).max() <= error
    stored = [run.stats["layers"][1]["stored_weight_bytes"] for run in (wide, narrow)]
    assert stored[1] / stored[0] == pytest.approx(bits / 16, abs=0.1)


def test_the_options_go_by_the_values_of_quantised_weights(lacuna, rng):
    codes = rng.integers(0, 256, (8, 32), dtype=np.uint8)
    given = {"dequantize": {"scale": 0.5, "zero_point": 200}}
    tensors = {
        "x": {"shape": [2, 32], "role": "input"},
        "w": {"file": codes, **given},
        "b": {"file": codes.T.copy(), **given},
        "own": {"shape": [8, 32], "quantize": {"dtype": "int8", "group": 4}},
    }
    ops = [dict(op="linear", input="x", weight=name, output=f"{name}.y") for name in ("w", "own")]
    ops.append(dict(op="matmul", a="x", b="b", output="y"))
    net = lacuna.workload(tensors, ops, ["w", "b", "own"])
    values = (codes - 200.0) / 2
    result = lacuna.run(net, "--sparsity=1:4", "--dtype=bf16")
    for pruned in (result.output("w"), result.output("b").T):
        assert (abs(pruned).reshape(-1, 4).sum(1) == abs(values).reshape(-1, 4).max(1)).all()
    assert (lacuna.run(net, "--dtype=int8").output("own") == lacuna.run(net).output("own")).all()


def test_dtype_on_integer_weights(lacuna, out):
    net = written(lacuna, LAYER)
    own, same, wide = (
        lacuna.run(net, *flags) for flags in ([], ["--dtype=int8"], ["--dtype=bf16"])
    )
    assert same.output("y").dtype == np.int32 and wide.output("y").dtype == np.float32
    assert (own.output("y") == same.output("y")).all() and (
        own.output("y") == wide.output("y")
    ).all()
    assert "expected int8, uint8" in lacuna.run(net, "--dtype=int32", code=2).stderr
    lacuna("sweep", write_sweep(lacuna.folder, {"dtype": ["int8", "bf16"]}, [net]), "--out", out)
    assert [int(row["cycles"]) for row in rows(out)] == [own.stats["cycles"], wide.stats["cycles"]]


@pytest.mark.parametrize("option", ["--sparsity=0.5", "--dtype=int4"])
def test_changed_weights_are_not_held_to_the_expected_outputs(lacuna, rng, option):
    net = products(lacuna, rng)
    np.save(lacuna.folder / "y.npy", lacuna.run(net).output("y"))
    net.write_text(net.read_text() + yaml.safe_dump({"expected": {"y": "y.npy"}}))
    verdict = lacuna.run(net, option).stats["expected"]["y"]
    assert verdict["distance"] > verdict["tolerance"]
    assert "--sparsity" in verdict["only_reported_because"]


def test_an_option_that_finds_no_weights_says_so(lacuna):
    result = lacuna.run(written(lacuna, STACK), "--sparsity", 0.5)
    assert "--sparsity has no effect" in result.stderr


def test_the_sparsity_axis_is_the_parameter_where_every_weight_has_it(lacuna, out):
    net = written(lacuna, LAYER.replace("width: 16", "width: 128"))
    cycles = []
    for axis in ("sparsity", "param.zeros"):
        lacuna("sweep", write_sweep(lacuna.folder, {axis: [0, 0.9]}, [net]), "--out", out)
        cycles.append([int(row["cycles"]) for row in rows(out)])
    assert cycles[0] == cycles[1] and cycles[0][0] > cycles[0][1]

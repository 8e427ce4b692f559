"""Workloads with `parameters` and `repeat`."""

import json

import numpy as np
import pytest
from sweeping import finished, rows, write_sweep

LAYER = """
parameters: {batch: 2, width: 16, hidden: 2 * $width, zeros: 0.5}
tensors:
  x: {shape: [$batch, $width], dtype: int8, role: input}
  w: {shape: [$hidden, $width], dtype: int8, sparsity: $zeros}
ops:
  - {op: linear, input: x, weight: w, output: y}
outputs: [y, w]
"""

STACK = """
parameters: {layers: 3}
tensors:
  x: {values: [1, 2]}
  shared: {values: [10, 20]}
ops:
  - repeat: $layers
    carry: {x: y}
    tensors:
      own: {shape: [2], dtype: int32, range: [1, 1000]}
    ops:
      - {op: mul, a: x, b: 2, output: twice}
      - {op: add, a: twice, b: shared, output: sum}
      - {op: add, a: sum, b: own, output: y}
  - {op: sub, a: y, b: x, output: gain}
"""


def written(lacuna, text, name="net.yaml"):
    (lacuna.folder / name).write_text(text)
    return name


def layer_names(result):
    return [layer["name"] for layer in result.stats["layers"]]


def test_parameters_have_defaults_and_later_ones_follow_those_that_are_set(lacuna):
    net = written(lacuna, LAYER)
    assert lacuna.run(net).output("y").shape == (2, 32)
    result = lacuna.run(net, "--param", "width=8", "--param", " zeros = 1:4 ")
    assert result.stats["parameters"] == {"batch": 2, "width": 8, "hidden": 16, "zeros": "1:4"}
    assert (np.count_nonzero(result.output("w").reshape(32, 4), axis=1) == 1).all()


def test_arithmetic_is_as_in_python(lacuna):
    sums = ["$a + $b * 2", "($a + $b) * 2", "$a - $b - 1", "$a//$b", "-$a // $b", "-$a % $b", "$a"]
    sums += ["$a * $b / 2", "$a / $b * $b", "$(a + 1) * 2", "2 - -$a", "$n * $n", "$a*(1+($b-1))"]
    document = {"parameters": {"a": 7, "b": 4, "n": -3}, "tensors": {"x": {"values": sums}}}
    net = written(lacuna, json.dumps(document | {"outputs": ["x"]}), "net.json")
    expected = [eval(text.replace("$", ""), dict(document["parameters"])) for text in sums]
    values = lacuna.run(net).output("x")
    assert values.dtype == np.int32 and values.tolist() == expected


def test_parameters_fill_in_names_files_and_rules(lacuna):
    np.save(lacuna.folder / "big2.npy", np.arange(1, 9, dtype=np.int32))
    text = """
        parameters: {size: big, n: 1, share: 0.25, percent: 50}
        name: $size net
        tensors:
          a$$$n: {file: "${size}$(n + 1).npy", prune: "$n:4"}
          b: {file: $(size)2.npy, prune: $percent%, scale: 1 - $share, dtype: fp32}
        outputs: [a$$1, b]"""
    result = lacuna.run(written(lacuna, text))
    assert result.stats["workload"] == "big net"
    assert result.output("a$1").tolist() == [0, 0, 0, 4, 0, 0, 0, 8]
    assert result.output("b").tolist() == [0, 0, 0, 0, 3.75, 4.5, 5.25, 6]


def test_a_dollar_is_a_letter_in_a_workload_without_parameters(lacuna):
    net = lacuna.workload(
        {"$x": np.array([-1, 2], np.int8)}, [dict(op="relu", input="$x", output="a$$b$(")]
    )
    result = lacuna.run(net)
    assert result.output("a$$b$(").tolist() == [0, 2] and "parameters" not in result.stats


def test_repeat_chains_copies_that_have_their_own_tensors(lacuna):
    result = lacuna.run(written(lacuna, STACK + "outputs: [gain, own@0, own@1, own]"))
    own = [result.output(name) for name in ("own@0", "own@1", "own")]
    x = np.array([1, 2])
    for each in own:
        x = 2 * x + [10, 20] + each
    assert (result.output("gain") == x - [1, 2]).all()
    assert len({tuple(each) for each in own}) == 3
    copies = [f"{name}@{copy}" for copy in range(3) for name in ("twice", "sum", "y")]
    assert layer_names(result) == [*copies, "gain"]
    once = lacuna.run(written(lacuna, STACK), "--param", "layers=1")
    assert layer_names(once) == ["twice", "sum", "y", "gain"]


def test_nested_blocks_have_indices_and_their_own_state(lacuna):
    text = """
        tensors: {x: {values: [0]}}
        ops:
          - repeat: 2
            index: i
            carry: {x: y}
            tensors: {seen: {values: [0], role: state, update: y}}
            ops:
              - repeat: $i + 2
                index: j
                carry: {x: y}
                ops:
                  - {name: shift$i$j, op: mul, a: x, b: 10, output: shifted}
                  - {op: add, a: shifted, b: 3 * $i + $j + 1, output: y}
        outputs: [y, seen@@0]"""
    result = lacuna.run(written(lacuna, text))
    assert (result.output("y")[0], result.output("seen@@0")[0]) == (12456, 12)
    assert layer_names(result)[:4] == ["shift00", "y@0@@0", "shift01", "y@1@@0"]


@pytest.mark.parametrize(
    ("text", "old", "new", "words"),
    [
        (LAYER, "[$batch", "[$bach", "net.yaml:4: tensors.x.shape[0]: unknown parameter 'bach'"),
        (LAYER, "[$batch", "[$batch / 4", "found '0.5', expected a whole number"),
        (LAYER, "[$batch", "[$batch - 3", "found '-1', expected a whole number"),
        (LAYER, "[$batch", "[$batch *", "found '2 *', expected a whole number"),
        (LAYER, "[$batch", "[1 // ($batch - 2)", "divides by zero"),
        (LAYER, "[$batch", "[$batch * 99999999 * 99999999", "2^53"),
        (LAYER, "[$batch", "[$(batch", "expected a ')'"),
        (LAYER, "[$batch", "[$(batch 2)", "expected arithmetic"),
        (LAYER, "[$batch", "[" + "(" * 5000 + "$batch", "1000 characters"),
        (LAYER, "batch: 2", "batch: $width", "none is declared before it"),
        (LAYER, "batch: 2", "batch-size: 2", "expected a name of letters"),
        (LAYER, "batch: 2", "batch: [1, 2]", "expected a single value"),
        (STACK, "layers: 3", "layers: 0", "from 1 to 10000"),
        (STACK, "    carry: {x: y}\n", "", "'carry' is missing"),
        (STACK, "{x: y}", "{x: twise}", "did you mean 'twice'"),
        (STACK, "{x: y}", "{z: y}", "a tensor that the block reads"),
        (STACK, "{x: y}", "{x: y}\n    index: layers", "is taken"),
        (STACK, "carry:", "cary:", "did you mean 'carry'"),
        (STACK.replace("layers: 3", "layers: 9999"), "[2]", str([1] * 30), "too many values"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_workload_is_refused_with_its_cause(lacuna, text, old, new, words):
    assert words in lacuna.run(written(lacuna, text.replace(old, new)), code=2).stderr


@pytest.mark.parametrize(
    ("workload", "setting", "words"),
    [
        ("net.yaml", "bacth=1", "did you mean 'batch'"),
        ("net.yaml", "batch", "expected NAME=VALUE"),
        ("net.yaml", "batch=", "expected NAME=VALUE"),
        ("net.yaml", "hidden=1,024", "found '1,024', expected a whole number"),
        ("resnet18.csv", "batch=2", "a topology has no parameters"),
        (None, "batch=2", "declares no 'parameters'"),
    ],
)
def test_a_bad_setting_is_refused(lacuna, workload, setting, words):
    written(lacuna, LAYER)
    assert words in lacuna.run(workload, "--param", setting, code=2).stderr


@pytest.mark.parametrize(
    ("name", "settings", "dense_macs"),
    [
        ("resnet50", "batch=2 zeros=2:4", 2 * 4_089_184_256),
        ("bert_base_layer", "batch=3 tokens=8 layers=2 width=128", 48 * 128 * (12 * 128 + 16)),
        ("decoder_step", "batch=2 context=9 layers=3 width=256", 6 * 256 * (1024 + 3 * 704 + 18)),
        ("recommendation", "batch=2 items=9 history=3", 2 * (256 * 590 + 80 * 512 + 16 * 64)),
        ("graph_network", "nodes=100 features=32", 100 * 64 * (32 + 16)),
    ],
)
def test_the_shipped_workloads_follow_their_parameters(lacuna, name, settings, dense_macs):
    result = lacuna.run(name, "--dry-run", *(f"--param={each}" for each in settings.split()))
    assert sum(layer["dense_macs"] for layer in result.stats["layers"]) == dense_macs


def test_a_parameter_is_an_axis_and_no_part_of_the_machine(lacuna, out):
    net = written(lacuna, LAYER.replace("batch", "M"))
    axes = {"param.M": [-1, 1, 64], "param": {"zeros": ["2:4"]}, "mac.fill": ["half", "full"]}
    sweep = write_sweep(lacuna.folder, axes, [net], baseline={"param.M": 64})
    summary = lacuna("sweep", sweep, "--out", out, code=1).stdout
    table = rows(out)
    assert [row["status"] for row in table] == ["refused"] * 2 + ["ok"] * 4
    alone = lacuna.run(net, "--param=M=64", "--param=zeros=2:4", settings={"mac.fill": "full"})
    assert (table[5]["param.M"], int(table[5]["cycles"])) == ("64", alone.stats["cycles"])
    assert float(table[3]["speedup"]) > 1
    assert summary.count("Best: ") == 2
    unknown = write_sweep(lacuna.folder, {"param.m": [1]}, [net])
    assert "unknown parameter 'm'" in lacuna("sweep", unknown, "--out", out, code=2).stderr


def test_a_sweep_watches_the_files_that_its_parameters_name(lacuna, out):
    text = "parameters: {n: 0}\ntensors: {x: {file: x$n.npy}}\nops: {op: relu, input: x, output: y}"
    for n in (1, 2):
        np.save(lacuna.folder / f"x{n}.npy", np.ones(4, np.int8))
    sweep = write_sweep(lacuna.folder, {"param.n": [1, 2]}, [written(lacuna, text)])
    lacuna("sweep", sweep, "--out", out)
    before = finished(out)
    np.save(lacuna.folder / "x2.npy", np.ones(5, np.int8))
    lacuna("sweep", sweep, "--out", out)
    kept = [point for point, facts in finished(out).items() if before[point] == facts]
    assert [f"points/{point}" for point in kept] == [rows(out)[0]["point"]]


def test_a_diff_shows_parameters_as_configuration(lacuna):
    net = written(lacuna, LAYER.replace("batch: 2", "batch: 2, unused: 1"))
    runs = [lacuna.run(net, f"--param=unused={n}").out for n in (1, 2)]
    assert "unused" in lacuna("diff", *runs).stdout

"""Weights that the host makes as they are needed give the run that it gives with all at hand."""

import os
import subprocess
import sys

import numpy as np
import pytest

NOTHING_HELD = "--weight-memory", 0
X = {"shape": [3, 67], "role": "input"}


def linear(source, weight, output, **keys):
    return {"op": "linear", "input": source, "weight": weight, "output": output, **keys}


def peak_mib(*command):
    """A process starts with its parent's peak, so it gets a small parent."""
    parent = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], check=True, capture_output=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    return int(subprocess.check_output([sys.executable, "-c", parent, *command])) / 1024


def assert_same_with_nothing_held(lacuna, workload, settings=None):
    held, made = (lacuna.run(workload, *flags, settings=settings) for flags in ((), NOTHING_HELD))
    assert {**held.stats, "host": 0} == {**made.stats, "host": 0}
    for name in held.stats["outputs"]:
        np.testing.assert_array_equal(held.output(name), made.output(name))
        assert held.output(name).any()
    return held


@pytest.mark.parametrize(
    "keys",
    [
        {},
        {"dtype": "bf16", "sparsity": 0.8},
        {"dtype": "int8", "range": [-5, 5], "prune": 0.6},
        {"sparsity": "2:4"},
        {"prune": "0.7 pairs"},
        {"prune": "0.6 blocks 5x16"},
        {"prune": "0.5 channels"},
        {"nonzeros": 40},
    ],
    ids=str,
)
def test_seeded_weights(lacuna, keys):
    tensors = {"x": X, "a": {"shape": [141, 67], **keys}, "b": {"shape": [70, 141], **keys}}
    ops = [linear("x", "a", "h"), linear("h", "b", "y")]
    assert_same_with_nothing_held(lacuna, lacuna.workload(tensors, ops, ["y"]))


@pytest.mark.parametrize("kind", ["C", "F", "npz"])
@pytest.mark.parametrize("machine", [{}, {"mac.borrowing": True, "compiler.permute": True}])
def test_weights_of_files_whose_outputs_are_sorted(lacuna, rng, kind, machine):
    dense = rng.random((256, 1)) < 0.2
    weights = rng.normal(size=(256, 512)) * (rng.random((256, 512)) < np.where(dense, 0.6, 0.03))
    np.savez(lacuna.folder / "w.npz", w=weights)
    w = lacuna.folder / "w.npz" if kind == "npz" else np.array(weights, order=kind)
    workload = lacuna.workload({"x": {"shape": [64, 512]}, "w": w}, [linear("x", "w", "y")])
    result = assert_same_with_nothing_held(lacuna, workload, machine)
    assert result.stats["layers"][0]["mapping"]["sorted"]


def test_values_that_are_made_again_are_warned_of_once(lacuna):
    tensors = {"x": {"shape": [4, 512], "dtype": "int8"}}
    tensors["w"] = {"file": np.full((128, 512), 3, "f4"), "scale": 100, "dtype": "int8"}
    workload = lacuna.workload(
        tensors, [{"op": "linear", "input": "x", "weight": "w", "output": "y"}]
    )
    assert lacuna.run(workload, "--weight-memory", 0).stderr.count("are beyond int8") == 1


def test_a_state_that_is_written_in_part_keeps_the_rest(lacuna):
    tensors = {
        "cache": {"shape": [40, 3, 50], "role": "state", "update": "next"},
        "row": {"shape": [1, 3, 50], "role": "input"},
    }
    ops = [
        {"op": "slice", "input": "cache", "stop": 39, "output": "old"},
        {"op": "concat", "inputs": ["old", "row"], "axis": 0, "output": "next"},
    ]
    assert_same_with_nothing_held(lacuna, lacuna.workload(tensors, ops, ["cache"]))


@pytest.mark.parametrize("keys", [{}, {"prune": "0.5 channels"}], ids=str)
@pytest.mark.parametrize("flags", [(), NOTHING_HELD], ids=str)
def test_a_weight_lies_in_dram_once_for_all_its_products(lacuna, keys, flags):
    def bursts_read(turns):
        weight = {"shape": [256, 256], "dtype": "bf16"}
        tensors = {"x0": {"shape": [1, 256]}, "a": weight | keys, "b": weight}
        ops = []
        for n in range(turns):
            ops += [linear(f"x{n}", "a", f"h{n}"), linear(f"h{n}", "b", f"x{n + 1}")]
        trace = lacuna.folder / "bursts"
        lacuna.run(lacuna.workload(tensors, ops), "--dram-trace", trace, *flags)
        return [line.split()[0] for line in trace.read_text().splitlines() if "READ" in line]

    once, thrice = bursts_read(1), bursts_read(3)
    assert len(set(thrice)) == len(set(once)) > 2000
    assert len(thrice) > 2.9 * len(once)


def test_a_large_model_takes_less_memory_than_one_weight(lacuna, out):
    weight = {"shape": [16384, 4096], "dtype": "bf16"}  # 128 MiB
    workload = lacuna.workload({"x": {"shape": [1, 4096]}, "w": weight}, [linear("x", "w", "y")])
    flags = "--config", "datacenter", "--weight-memory", "256", "--out", out
    assert peak_mib(lacuna.program, "run", workload, *flags) < 100


def test_a_file_that_changes_during_the_run_is_an_error(lacuna, rng):
    tensors = {"x": {"shape": [1, 512]}, "w": rng.normal(size=(2048, 512)).astype("f4")}
    workload = lacuna.workload(tensors, [linear("x", "w", "y")])
    pipe = lacuna.folder / "bursts"
    os.mkfifo(pipe)
    command = [lacuna.program, "run", workload, "--dram-trace", pipe, "--weight-memory", "0"]
    child = subprocess.Popen(command, cwd=lacuna.folder, stderr=subprocess.PIPE, text=True)
    with pipe.open() as trace:  # The run stands still until its trace is read.
        trace.readline()
        os.utime(next(lacuna.folder.glob("*.npy")), (0, 0))
        trace.read()
    assert "the file has changed since the run began" in child.communicate()[1]
    assert child.returncode == 2

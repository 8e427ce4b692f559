"""Hints, names and estimates: what the command says before it simulates."""

import re

import pytest


@pytest.mark.parametrize(
    ("key", "hint"),
    [
        ("mac.ouputs", "did you mean 'mac.outputs'?"),
        ("darm.channels", "did you mean 'dram.channels'?"),
        ("scratchpad.latency", "there is scratchpad.latency_cycles ("),
        ("scratchpad.size", "there are scratchpad.kib, scratchpad.banks"),
        ("channels", "there are dram.channels, dram.pseudo_channels ("),
        ("voltage", "known names is like it"),
        ("sram.kib", "there are reduce.kib"),
    ],
)
def test_a_hint_is_near(lacuna, key, hint):
    assert hint in lacuna("config", "--set", f"{key}=1", code=2).stderr


def test_a_name_needs_no_extension(lacuna, tmp_path):
    assert len(lacuna.run("resnet18", "--dry-run", monitor=False).stats["layers"]) > 17
    (tmp_path / "mine.csv").write_text("Layer,M,N,K\nfc,2,3,4\n")
    assert lacuna.run("mine").stats["workload"] == "mine"
    assert "did you mean 'resnet18'" in lacuna.run("resnet-18", code=2).stderr
    assert "default, dense, edge" in lacuna("config", "--config", "big", code=2).stderr


PRODUCT = {"op": "linear", "input": "x", "weight": "w", "output": "y"}
BAG = {"op": "embedding_bag", "table": "w", "indices": "x", "output": "y"}
INT8 = {"dtype": "int8"}


@pytest.mark.parametrize(
    ("x", "w", "op"),
    [
        ({"shape": [256, 512], **INT8}, {"shape": [512, 512], **INT8}, PRODUCT),
        ({"shape": [256, 1024], **INT8}, {"shape": [512, 1024], "sparsity": 0.95, **INT8}, PRODUCT),
        ({"shape": [1, 1024]}, {"shape": [1024, 1024]}, PRODUCT),
        ({"shape": [256, 8], "dtype": "int32", "range": [0, 9999999]}, {"shape": [10**7, 64]}, BAG),
        ({"shape": [256, 512]}, {"shape": [1]}, {"op": "gelu", "input": "x", "output": "y"}),
    ],
    ids=["dense", "sparse", "matrix-vector", "look-ups", "gelu"],
)
def test_estimated_cycles_are_within_a_factor_of_two(lacuna, x, w, op):
    result = lacuna.run(lacuna.workload({"x": x, "w": w}, [op]), "--estimate", monitor=False)
    millions = float(re.search(r"estimated (\S+) million cycles", result.stderr)[1])
    assert 0.5 < millions * 1e6 / result.stats["cycles"] < 2
    assert "long run" not in result.stderr


def test_a_long_run_is_announced(lacuna, tmp_path):
    (tmp_path / "net.csv").write_text("Layer,M,N,K\nlong,4096,512,1024\n")
    settings = {"mac.outputs": 1, "mac.inputs": 2}
    result = lacuna.run("net.csv", "--max-cycles", 10, settings=settings, code=None)
    millions = float(re.search(r"long run: an estimated (\S+) million", result.stderr)[1])
    assert 1 <= millions * 1e6 / (4096 * 512 * 1024 / 2) < 2


def test_a_dry_run_gives_the_same_estimate_of_cycles(lacuna):
    workload = lacuna.workload({"x": {"shape": [64, 256]}, "w": {"shape": [256, 256]}}, [PRODUCT])
    dry, real = (
        re.search(r"estimated (\S+) million", lacuna.run(workload, "--estimate", *flags).stderr)[1]
        for flags in (["--dry-run"], [])
    )
    assert dry == real

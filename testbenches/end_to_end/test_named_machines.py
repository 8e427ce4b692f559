"""The machines of configs/hardware/."""

import pytest
import yaml

from testbenches.command import ROOT

MACHINES = sorted((ROOT / "configs/hardware").glob("*.yaml"))


def cycles(lacuna, machine, rows=256, **weights):
    tensors = {
        "x": {"shape": [rows, 512], "dtype": "int8"},
        "w": {"shape": [256, 512], "dtype": "int8", **weights},
    }
    op = {"op": "linear", "input": "x", "weight": "w", "dtype": "int8", "output": "y"}
    stats = lacuna.run(lacuna.workload(tensors, [op]), "--config", machine).stats
    return stats["units"]["mac"]["busy"], stats["seconds"]


@pytest.mark.parametrize("path", MACHINES, ids=lambda path: path.stem)
def test_a_machine_names_only_what_differs_and_runs_the_demo(lacuna, path):
    defaults = yaml.safe_load(lacuna("config").stdout)
    sections = yaml.safe_load(path.read_text())
    assert sections.pop("version") == 1
    for section, values in sections.items():
        assert all(defaults[section][key] != value for key, value in values.items())
    assert lacuna.run(None, "--config", path.stem).stats["check"]["passed"]


def test_larger_machines_are_faster(lacuna):
    edge, default, datacenter = (
        cycles(lacuna, name)[1] for name in ("edge", "default", "datacenter")
    )
    assert edge > 4 * default > 16 * datacenter


@pytest.mark.parametrize(
    ("old", "new", "size", "gain"),
    [("edge", "edge_lpddr5", 1024, 1.8), ("datacenter", "datacenter_hbm3", 3072, 2.6)],
)
def test_a_successor_streams_weights_near_its_memorys_peak(lacuna, old, new, size, gain):
    tensors = {
        "x": {"shape": [1, size], "dtype": "int8"},
        "w": {"shape": [size, size], "dtype": "int8"},
    }
    workload = lacuna.workload(
        tensors, [{"op": "linear", "input": "x", "weight": "w", "output": "y"}]
    )
    before, after = (
        lacuna.run(workload, "--config", name, monitor=False).stats for name in (old, new)
    )
    dram = after["memory"]["dram"]
    assert dram["gb_per_second"] > 0.8 * dram["peak_gb_per_second"]
    assert before["cycles"] > gain * after["cycles"]


def test_the_dense_baseline_gains_nothing_from_zeros(lacuna):
    assert cycles(lacuna, "dense", sparsity=0.9) == cycles(lacuna, "dense")


def test_two_four_hardware_doubles_the_rate_and_no_more(lacuna):
    dense, _ = cycles(lacuna, "dense")
    assert cycles(lacuna, "two_four")[0] == dense
    assert cycles(lacuna, "two_four", prune="2:4")[0] == dense / 2
    assert cycles(lacuna, "two_four", prune="1:8")[0] == dense / 2


def test_the_drain_keeps_up_with_more_pools(lacuna):
    def cycles(pools):
        flags = ("--config", "datacenter", "--no-check", "--set", f"reduce.pools={pools}")
        return lacuna.run("graph_network", *flags, monitor=False).stats["cycles"]

    assert cycles(64) <= cycles(16)

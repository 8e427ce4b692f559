"""Whole workloads, as the memory system's parameters change."""

import pytest


def product(lacuna, rows, outputs, inputs):
    tensors = {
        "x": {"shape": [rows, inputs], "dtype": "int8"},
        "w": {"shape": [outputs, inputs], "dtype": "int8"},
    }
    return lacuna.workload(tensors, [{"op": "linear", "input": "x", "weight": "w", "output": "y"}])


def run(lacuna, workload, settings=None):
    stats = lacuna.run(workload, settings=settings).stats
    dram = stats["memory"]["dram"]
    assert dram["gb_per_second"] <= dram["peak_gb_per_second"]
    return stats["cycles"], dram


def test_a_smaller_scratchpad_moves_more_bytes_and_takes_longer(lacuna):
    workload = product(lacuna, 512, 512, 512)
    large, medium, small = (
        run(lacuna, workload, {"scratchpad.kib": kib}) for kib in (2048, 64, 32)
    )
    assert large[1]["read_bytes"] < medium[1]["read_bytes"] < small[1]["read_bytes"]
    assert large[0] < medium[0] < small[0]


def test_a_second_channel_speeds_up_a_memory_bound_layer(lacuna):
    workload = product(lacuna, 1, 1024, 2048)
    one, _ = run(lacuna, workload)
    two, dram = run(lacuna, workload, {"dram.channels": 2})
    assert one / two >= 1.7
    assert dram["bursts_by_channel"]["0"] == pytest.approx(dram["bursts_by_channel"]["1"], rel=0.01)


def test_doubling_the_core_clock_leaves_the_dram_rate_alone(lacuna):
    workload = product(lacuna, 1, 1024, 2048)
    _, normal = run(lacuna, workload)
    _, fast = run(lacuna, workload, {"clock.mhz": 2000})
    assert fast["gb_per_second"] == pytest.approx(normal["gb_per_second"], rel=0.03)


def test_the_dense_product_keeps_the_array_fed(lacuna):
    cycles, _ = run(lacuna, product(lacuna, 128, 768, 768))
    assert cycles <= 85_000


def test_embedding_bags_reach_most_of_the_peak(lacuna):
    tensors = {
        "table": {"shape": [100_000, 64]},
        "indices": {"shape": [16_384], "dtype": "int32", "range": [0, 99_999]},
        "offsets": {"shape": [256], "step": 64},
    }
    bags = {"op": "embedding_bag", **{name: name for name in tensors}, "output": "y"}
    _, dram = run(lacuna, lacuna.workload(tensors, [bags]))
    assert dram["gb_per_second"] >= 0.7 * dram["peak_gb_per_second"]


@pytest.mark.parametrize(
    "settings",
    [
        {"dram.preset": "hbm2", "dram.mapping": "chrabgbaroco"},
        {"dram.preset": "lpddr4", "dram.channels": 3, "dram.row_bytes": 192},
        {"dram.queue_depth": 1, "dram.bank_queue_depth": 1, "dram.trefi": 900},
        {"scratchpad.banks": 3, "scratchpad.mapping": "xor", "scratchpad.queue_depth": 1},
        {"scratchpad.banks": 1, "scratchpad.arbitration": "fixed_priority"},
        {"scratchpad.word_bytes": 4, "scratchpad.ports": 3, "scratchpad.latency_cycles": 30},
    ],
)
def test_memories_change_the_time_and_not_the_result(lacuna, settings):
    workload = product(lacuna, 50, 70, 130)
    default, changed = lacuna.run(workload), lacuna.run(workload, settings=settings)
    assert (changed.output("y") == default.output("y")).all()
    assert changed.stats["cycles"] != default.stats["cycles"]


def test_bursts_on_the_socket_change_the_price_and_not_the_bytes(lacuna):
    tensors = {"x": {"shape": [3, 37]}, "z": {"shape": [5]}}
    ops = [{"op": "relu", "input": name, "output": f"{name}2"} for name in tensors]
    workload = lacuna.workload(tensors, ops, ["x2", "z2"])
    plain = lacuna.run(workload)
    wide = lacuna.run(workload, settings={"memory.burst_bytes": 256})
    assert (wide.output("x2") == plain.output("x2")).all()
    for key in ("dram_read_bytes", "dram_write_bytes"):
        assert [layer[key] for layer in wide.stats["layers"]] == [444, 20]
    assert plain.stats["memory"]["dram"]["write_bursts"] == 7 + 1
    assert wide.stats["memory"]["dram"]["write_bursts"] == 4 * (4 + 1)
    assert wide.stats["energy_pj"]["dram"] > plain.stats["energy_pj"]["dram"]
    refused = lacuna.run(workload, settings={"memory.burst_bytes": 48}, code=2)
    assert "memory.burst_bytes: found 48, expected 0 or a power of two" in refused.stderr


def test_long_activates_leave_time_for_an_access_between_refreshes(lacuna):
    """At a dram.trefi of 721, every row was closed again before it was read."""
    settings = {"dram.activate_cycles": 15, "dram.trrd_s": 0, "dram.ranks": 1, "dram.trefi": 721}
    refused = lacuna.run(None, settings=settings, code=2)
    assert "dram.trefi: found 721, expected 0 or at least 961" in refused.stderr
    lacuna.run(None, "--max-cycles=20000000", settings=settings | {"dram.trefi": 961})

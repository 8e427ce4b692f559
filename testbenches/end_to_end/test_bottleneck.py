"""The named bottleneck is right: its remedy shortens the run more than the others do."""

import csv

import pytest

from testbenches.command import ROOT

SHIPPED = sorted(path.name for path in (ROOT / "configs/workloads").iterdir())


def product(rows, outputs, positions, dtype="int8", result="int8", **weight):
    tensors = {
        "x": {"shape": [rows, positions], "dtype": dtype},
        "w": {"shape": [outputs, positions], "dtype": dtype, **weight},
    }
    return tensors, [{"op": "linear", "input": "x", "weight": "w", "dtype": result, "output": "y"}]


def unary(op, *shape):
    return {"x": {"shape": list(shape)}}, [{"op": op, "input": "x", "output": "y"}]


def bags(count, length, width):
    tensors = {
        "t": {"shape": [4096, width]},
        "i": {"shape": [count, length], "dtype": "int32", "range": [0, 4095]},
    }
    return tensors, [{"op": "embedding_bag", "table": "t", "indices": "i", "output": "y"}]


def convolution():
    tensors = {
        "x": {"shape": [1, 64, 16, 16], "dtype": "int8"},
        "w": {"shape": [32, 64, 3, 3], "dtype": "int8", "sparsity": 0.95},
    }
    conv = {"op": "conv2d", "input": "x", "weight": "w", "dtype": "int8"}
    return tensors, [{**conv, "output": "y"}]


FAST_DRAM = {"dram.channels": 8, "dma.words": 8}
CASES = {
    "compute": (product(256, 256, 256), {"mac.outputs": 16}),
    "dram_bandwidth": (product(1, 512, 512), {}),
    "dram_latency": (bags(64, 16, 16), {"dma.requests": 2}),
    "banks": (product(256, 256, 512, sparsity=0.95), {"scratchpad.banks": 1, **FAST_DRAM}),
    "sram_latency": (product(128, 128, 128), {"scratchpad.latency_cycles": 100}),
    "activation_port": (
        product(256, 32, 2048, sparsity=0.95),
        {
            "mac.activation_words": 1,
            "scratchpad.word_bytes": 32,
            "dram.preset": "hbm2",
            "dma.words": 16,
        },
    ),
    "output_port": (
        product(256, 512, 32, result="int32"),
        {"mac.output_words": 1, "scratchpad.word_bytes": 16, "dram.channels": 8, "dma.words": 16},
    ),
    "decompress": (product(2, 512, 512), {"decompress.words": 1, **FAST_DRAM}),
    "dma": (convolution(), {"dma.words": 1, "scratchpad.word_bytes": 32}),
    "reduce": (bags(32, 64, 64), {"reduce.word_bytes": 16, "dram.channels": 4}),
    "vector": (unary("softmax", 64, 512), {"vector.lanes": 4, **FAST_DRAM}),
    "fit": (unary("softmax", 64, 512), {"fit.lanes": 1}),
}
REMEDIES = {
    "compute": "mac.outputs",
    "dram_bandwidth": "dram.channels",
    "dram_latency": "dma.requests",
    "banks": "scratchpad.banks",
    "sram_latency": "scratchpad.latency_cycles",
    "activation_port": "mac.activation_words",
    "output_port": "mac.output_words",
    "decompress": "decompress.words",
    "dma": "dma.words",
    "reduce": "reduce.word_bytes",
    "vector": "vector.lanes",
    "fit": "fit.lanes",
}


def relieved(config, key):
    section, name = key.split(".")
    value = config[section][name]
    return {key: value // 2 if "latency" in key else value * 2}


@pytest.mark.parametrize("limit", CASES)
def test_relieving_the_named_limit_saves_most(lacuna, limit):
    (tensors, ops), settings = CASES[limit]
    workload = lacuna.workload(tensors, ops)

    def run(change):
        return lacuna.run(workload, "--no-check", settings=settings | change, monitor=False)

    base = run({})
    stats = base.stats
    assert stats["bottleneck"] == stats["layers"][0]["bottleneck"] == limit
    assert stats["relieved_by"] == REMEDIES[limit]
    assert f"{stats['diagnosis']}\n" in base.stdout

    cycles = {
        name: run(relieved(stats["config"], key)).stats["cycles"] for name, key in REMEDIES.items()
    }
    print(limit, stats["cycles"], sorted((value, name) for name, value in cycles.items())[:2])
    named = cycles.pop(limit)
    assert named < 0.85 * stats["cycles"]
    assert named < min(cycles.values())


def test_each_layer_has_its_own_and_the_run_has_the_costliest(lacuna):
    tensors = {
        "x": {"shape": [256, 256], "dtype": "int8"},
        "w": {"shape": [512, 256], "dtype": "int8"},
        "v": {"shape": [1, 512], "dtype": "int8"},
        "u": {"shape": [256, 512], "dtype": "int8"},
    }
    ops = [
        {"op": "linear", "input": "v", "weight": "u", "output": "z"},
        {"op": "linear", "input": "x", "weight": "w", "dtype": "int8", "output": "y"},
    ]
    stats = lacuna.run(lacuna.workload(tensors, ops, ["y", "z"])).stats
    assert [layer["bottleneck"] for layer in stats["layers"]] == ["dram_bandwidth", "compute"]
    assert stats["bottleneck"] == "compute"


def test_idle_lanes_are_not_asked_for(lacuna):
    workload = lacuna.workload(*product(256, 4, 256))
    stats = lacuna.run(workload, settings={"mac.inputs": 4}).stats
    assert (stats["bottleneck"], stats["relieved_by"]) == ("compute", "mac.inputs")


def followed(stats):
    """The advice, with the parameter doubled or halved."""
    key = stats["relieved_by"]
    section, name = key.split(".")
    assert f"raise {key}" in stats["diagnosis"] or f"lower {key}" in stats["diagnosis"]
    value = stats["config"][section][name]
    if "lower" in stats["diagnosis"]:
        return {key: value // 2 if isinstance(value, int) else value / 2}
    return {key: value * 2}


@pytest.mark.parametrize("workload", [None, *SHIPPED])
def test_the_advice_shortens_every_shipped_workload(lacuna, workload):
    before = lacuna.run(workload, "--no-check", monitor=False).stats
    after = lacuna.run(workload, "--no-check", settings=followed(before), monitor=False).stats
    print(workload, before["diagnosis"], before["cycles"], after["cycles"])
    assert before["bound_cycles"] <= before["cycles"]
    assert after["seconds"] < 0.95 * before["seconds"]


def test_a_spill_asks_for_more_scratchpad(lacuna):
    tensors = {"x": {"shape": [128, 128]}}
    ops = [
        {"op": "softmax", "input": "x", "output": "a"},
        {"op": "transpose", "input": "a", "output": "b"},
        {"op": "softmax", "input": "b", "output": "c"},
        {"op": "transpose", "input": "c", "output": "d"},
        {"op": "softmax", "input": "d", "output": "y"},
    ]
    workload = lacuna.workload(tensors, ops)
    tight = lacuna.run(workload, settings={"scratchpad.kib": 32}).stats
    roomy = lacuna.run(workload).stats
    assert (tight["bottleneck"], tight["relieved_by"]) == ("spill", "scratchpad.kib")
    assert roomy["cycles"] < 0.75 * tight["cycles"]
    assert "spill" not in [layer["bottleneck"] for layer in roomy["layers"]]


def test_rows_that_are_looked_up_again_are_no_spill(lacuna):
    tensors, ops = bags(64, 64, 64)
    tensors["i"]["range"] = [0, 99]
    stats = lacuna.run(lacuna.workload(tensors, ops), settings={"scratchpad.kib": 64}).stats
    assert stats["dram_read_bytes"] > 10 * stats["least_dram_bytes"]
    assert stats["bottleneck"] == "dram_bandwidth"


@pytest.mark.parametrize(
    ("limit", "settings", "remedy"),
    [
        ("channel_stride", {"dram.channels": 4}, {"dram.channels": 3}),
        ("bank_stride", {}, {"dram.bank_groups": 3}),
    ],
)
def test_a_stride_is_named(lacuna, limit, settings, remedy):
    """Of each row of 256 KiB, or of 1 KiB, it takes one burst."""
    columns = 256 if settings else 65536
    ops = [{"op": "slice", "input": "x", "axis": 1, "stop": 16, "output": "y"}]
    workload = lacuna.workload({"x": {"shape": [512 if settings else 64, columns]}}, ops)
    before = lacuna.run(workload, settings=settings).stats
    assert (before["bottleneck"], before["relieved_by"]) == (limit, *remedy)
    assert "a stride that keeps to one DRAM" in before["diagnosis"]
    assert lacuna.run(workload, settings=settings | remedy).stats["cycles"] < 0.7 * before["cycles"]


def test_a_stride_in_the_scratchpad_is_counted(lacuna):
    """The pixels of a window are 1 KiB apart."""
    ops = [{"op": "maxpool", "input": "x", "kernel": 5, "stride": 1, "output": "y"}]
    workload = lacuna.workload({"x": {"shape": [1, 256, 12, 12]}}, ops)
    before = lacuna.run(workload).stats
    after = lacuna.run(workload, settings={"scratchpad.mapping": "xor"}).stats
    strided = [run["memory"]["scratchpad"]["same_bank_requests"] for run in (before, after)]
    assert strided[0] > 10 * strided[1]


def test_a_chain_of_adders_is_named(lacuna):
    workload = lacuna.workload(*product(4, 256, 256, "bf16", "fp32"))
    settings = FAST_DRAM | {"decompress.words": 8}
    before = lacuna.run(workload, settings=settings).stats
    after = lacuna.run(workload, settings=settings | {"mac.float_adders": "tree"}).stats
    assert (before["bottleneck"], before["relieved_by"]) == ("adders", "mac.float_adders")
    assert after["cycles"] < 0.85 * before["cycles"]


def test_a_late_fetch_is_named(lacuna):
    ops = [{"op": "softmax", "input": f"t{n}", "output": f"t{n + 1}"} for n in range(30)]
    workload = lacuna.workload({"t0": {"shape": [1, 16]}}, ops)
    slow = {"sequencer.fetch": True, "sequencer.fetch_lines": 0, "dram.cl": 200}
    before = lacuna.run(workload, settings=slow).stats
    after = lacuna.run(workload, settings=slow | {"sequencer.fetch_lines": 16}).stats
    assert (before["bottleneck"], before["relieved_by"]) == ("fetch", "sequencer.fetch_lines")
    assert after["cycles"] < 0.7 * before["cycles"]


def test_the_bound_and_the_critical_path(lacuna):
    tensors, ops = product(256, 256, 256)
    ops.append({"op": "softmax", "input": "y", "output": "z"})
    result = lacuna.run(lacuna.workload(tensors, ops), settings={"vector.lanes": 2})
    stats, (linear, softmax) = result.stats, result.stats["layers"]
    vector = stats["units"]["vector"]["busy"]
    assert (linear["bound_by"], linear["bound_cycles"]) == ("mac", 256**3 // 1024)
    for figures in (stats, softmax):
        assert (figures["bound_by"], figures["bound_cycles"]) == ("vector", vector)
    assert stats["gap_cycles"] == stats["cycles"] - vector
    assert stats["critical_path"]["vector"] == pytest.approx(vector, rel=0.1)
    assert f"Bound: {vector:,} cycles, the work of vector" in result.stdout
    with (result.out / "layers.csv").open() as file:
        row = list(csv.DictReader(file))[1]
    assert int(row["bound_cycles"]) == vector
    assert int(row["critical_vector_cycles"]) == softmax["critical_path"]["vector"]


def test_the_bound_of_a_copy_is_the_time_at_dram(lacuna):
    stats = lacuna.run(lacuna.workload(*unary("relu", 256, 256))).stats
    peak = stats["memory"]["dram"]["peak_gb_per_second"]
    assert stats["bound_by"] == "dram"
    assert stats["bound_cycles"] == pytest.approx(2 * 256 * 256 * 4 / peak, abs=1)
    assert stats["critical_path"]["dma"] > 0.8 * stats["cycles"]

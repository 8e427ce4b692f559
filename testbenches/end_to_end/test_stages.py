"""A long program is compiled and run in stages."""

import json

import numpy as np
import pytest

SMALL = {"scratchpad.kib": 32}


def blocks(lacuna, count):
    """Residual blocks on one pair of weights. One value lives from the first to the last."""
    tensors = {
        "x0": {"shape": [48, 96], "role": "input"},
        "up": {"shape": [192, 96], "dtype": "bf16", "sparsity": 0.7},
        "down": {"shape": [96, 192], "dtype": "bf16"},
    }
    ops = []
    for n in range(count):
        ops += [
            {"op": "layernorm", "input": f"x{n}", "output": f"a{n}"},
            {"op": "linear", "input": f"a{n}", "weight": "up", "output": f"b{n}"},
            {"op": "gelu", "input": f"b{n}", "output": f"c{n}"},
            {"op": "linear", "input": f"c{n}", "weight": "down", "output": f"d{n}"},
            {"op": "add", "a": f"d{n}", "b": f"x{n}", "output": f"x{n + 1}"},
        ]
    ops.append({"op": "concat", "inputs": ["x1", f"x{count}"], "axis": 1, "output": "y"})
    return lacuna.workload(tensors, ops)


def stages_in(folder):
    return len(list(folder.glob("*_emit.txt")))


@pytest.mark.parametrize("tasks", [1, 150])
@pytest.mark.parametrize("machine", [{}, SMALL | {"dma.compression": True}], ids=str)
def test_stages_give_the_same_values_and_account_for_every_cycle(lacuna, tasks, machine):
    workload = blocks(lacuna, 8)
    whole = lacuna.run(workload, settings=machine)
    passes, timeline = lacuna.folder / "passes", lacuna.folder / "timeline.json"
    flags = "--dump-passes", passes, "--timeline", timeline, "--weight-memory", 0
    staged = lacuna.run(workload, *flags, settings=machine | {"compiler.stage_tasks": tasks})
    assert stages_in(passes) > 1
    np.testing.assert_array_equal(staged.output("y"), whole.output("y"))
    layers = staged.stats["layers"]
    assert sum(layer["cycles"] for layer in layers) == staged.stats["cycles"]
    assert all(layer["mapping"]["runs_as"] for layer in layers)
    events = json.loads(timeline.read_text())["traceEvents"]
    assert sum(event["ph"] == "X" for event in events) == staged.counter(
        "sequencer", "instructions"
    )


def test_a_cut_falls_where_little_is_carried_over(lacuna):
    layers = lacuna.run(blocks(lacuna, 40), settings={"compiler.stage_tasks": 700}).stats["layers"]
    carried = {layer["name"][0] for layer in layers[5:-2] if layer["mapping"]["result"] == "dram"}
    assert carried == {"x"}


def test_later_stages_take_no_more_dram(lacuna):
    def highest_address(count):
        trace = lacuna.folder / "bursts"
        settings = SMALL | {"compiler.stage_tasks": 1}
        lacuna.run(blocks(lacuna, count), "--dram-trace", trace, settings=settings, monitor=False)
        return max(int(line.split()[0], 16) for line in trace.read_text().splitlines())

    assert highest_address(14) < highest_address(7) + (16 << 10)  # A block spills 70 KiB.


def test_a_mapping_holds_in_every_stage(lacuna):
    workload, mapping = blocks(lacuna, 4), lacuna.folder / "mapping.yaml"
    settings = {"compiler.stage_tasks": 1}
    small = lacuna.run(workload, "--save-mapping", mapping, settings=settings | SMALL)
    forced = lacuna.run(workload, "--mapping", mapping, settings=settings)
    assert forced.stats["cycles"] == small.stats["cycles"]
    assert lacuna.run(workload, settings=settings).stats["cycles"] != small.stats["cycles"]


def test_a_program_that_is_fetched_from_dram_is_whole(lacuna):
    settings = {"compiler.stage_tasks": 1, "sequencer.fetch": True}
    lacuna.run(blocks(lacuna, 2), "--dump-passes", lacuna.folder / "passes", settings=settings)
    assert stages_in(lacuna.folder / "passes") == 1

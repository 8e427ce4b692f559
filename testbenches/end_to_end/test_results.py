"""stats.json, layers.csv and the summary: each layer's share, energy, and files that stay whole."""

import csv
import itertools
import json
import re
import signal
import subprocess
import time

import numpy as np
import pytest

from testbenches.command import dram_bytes

MODES = ["dense", "mode1", "mode2", "mode4", "mode8"]
EXACT = ["issued_macs", "effectual_macs", "value_bytes", "mask_bytes", "stored_weight_bytes"]
EXACT += [f"tiles_{mode}" for mode in MODES] + ["dram_read_bytes", "dram_write_bytes"]


def linear(x, w, output, **fields):
    return {"op": "linear", "input": x, "weight": w, "output": output, **fields}


def small(lacuna, name="y"):
    tensors = {"x": np.ones((4, 4), np.int8), "w": np.ones((4, 4), np.int8)}
    return lacuna.workload(tensors, [linear("x", "w", name)])


def long_running(lacuna):
    tensors = {name: {"shape": [2048, 2048], "dtype": "int8"} for name in "xw"}
    return lacuna.workload(tensors, [linear("x", "w", "y")])


def layers_csv(out):
    with (out / "layers.csv").open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def assert_layers_add_up(stats):
    mac, weights = (stats["units"][unit]["counters"] for unit in ("mac", "decompress"))
    totals = {
        "cycles": stats["cycles"],
        "dram_read_bytes": stats["memory"]["dram"]["read_bytes"],
        "dram_write_bytes": stats["memory"]["dram"]["write_bytes"],
        "bank_conflicts": stats["memory"]["scratchpad"]["bank_conflicts"],
        **{key: mac[key] for key in EXACT if key in mac},
        **{key: weights[key] for key in EXACT if key in weights},
    }
    for key, total in totals.items():
        assert sum(layer[key] for layer in stats["layers"]) == total == stats[key], key
    for part, total in stats["energy_pj"].items():
        assert sum(layer["energy_pj"][part] for layer in stats["layers"]) == pytest.approx(total)


@pytest.mark.parametrize("settings", [{}, {"memory.ideal": True}, {"scratchpad.kib": 16}])
def test_overlapping_layers_count_what_each_does_alone(lacuna, rng, settings):
    shapes = [
        (40, 64, 256, 0.9),
        (1, 96, 128, 0.5),
        (3, 33, 700, 0.97),
        (1, 1, 1, 0),
        (9, 8, 64, 0),
    ]
    tensors, ops = {}, []
    for index, (rows, outputs, positions, zeros) in enumerate(shapes):
        weights = rng.integers(1, 100, (outputs, positions), np.int8)
        tensors[f"w{index}"] = weights * (rng.random(weights.shape) >= zeros)
        tensors[f"x{index}"] = rng.integers(-9, 9, (rows, positions), np.int8)
        ops.append(linear(f"x{index}", f"w{index}", f"y{index}"))
    workload = lacuna.workload(tensors, ops, [op["output"] for op in ops])
    stats = lacuna.run(workload, settings=settings).stats
    layers = stats["layers"]
    assert any(b["start_cycle"] < a["end_cycle"] for a, b in itertools.pairwise(layers))
    assert_layers_add_up(stats)
    for layer, op in zip(layers, ops, strict=True):
        x, w = tensors[op["input"]], tensors[op["weight"]]
        assert layer["effectual_macs"] == len(x) * np.count_nonzero(w)
        alone = lacuna.run(lacuna.workload(tensors, [op]), settings=settings).stats
        assert {key: layer[key] for key in EXACT} == {key: alone[key] for key in EXACT}


@pytest.mark.parametrize("flags", [(), ("--config", "edge"), ("--max-cycles", 9999)])
def test_the_demo_adds_up(lacuna, flags):
    result = lacuna.run(None, *flags, code=3 if "--max-cycles" in flags else 0, monitor=False)
    assert_layers_add_up(result.stats)
    for row, layer in zip(layers_csv(result.out), result.stats["layers"], strict=True):
        for key in [*EXACT, "cycles", "least_dram_bytes", "bank_conflicts", "bottleneck"]:
            assert row[key] == str(layer[key])
        assert float(row["energy_pj"]) == pytest.approx(layer["energy_pj"]["total"], abs=0.01)


def test_layers_are_the_same_in_any_order_of_units(lacuna):
    plain = lacuna.run(None, monitor=False).stats["layers"]
    assert lacuna.run(None, "--shuffle-units", 5, monitor=False).stats["layers"] == plain


def test_least_bytes_are_those_of_a_machine_where_everything_fits(lacuna):
    tensors = {
        "x": {"shape": [256, 256], "dtype": "int8"},
        "w": {"shape": [256, 256], "dtype": "int8"},
        "v": {"shape": [32, 256], "dtype": "int8"},
    }
    ops = [linear("x", "w", "h", dtype="int8"), linear("h", "v", "y")]
    workload = lacuna.workload(tensors, ops)
    roomy = lacuna.run(workload).stats["layers"]
    assert [layer["dram_write_bytes"] for layer in roomy] == [0, 256 * 32 * 4]
    for layer in roomy:
        assert layer["least_dram_bytes"] == dram_bytes(layer)
    for layer, best in zip(
        lacuna.run(workload, settings={"scratchpad.kib": 16}).stats["layers"], roomy, strict=True
    ):
        assert layer["least_dram_bytes"] == pytest.approx(best["least_dram_bytes"], rel=0.01)
        assert layer["dram_read_bytes"] > layer["least_dram_bytes"]


def test_utilisation_and_dense_bytes(lacuna):
    tensors = {
        "x": {"shape": [64, 128], "dtype": "bf16"},
        "w": {"shape": [64, 128], "dtype": "bf16", "sparsity": "2:4"},
    }
    stats = lacuna.run(lacuna.workload(tensors, [linear("x", "w", "y")])).stats
    assert stats["dense_weight_bytes"] == 64 * 128 * 2
    assert 0.5 < stats["stored_weight_bytes"] / stats["dense_weight_bytes"] < 0.6
    assert stats["array_utilisation"] == pytest.approx(64 * 64 * 64 / (1024 * stats["cycles"]))


def test_energy_is_counts_times_the_table(lacuna):
    prices = {"int8_multiply": 2, "gate": 0, "accumulator_byte": 1.06, "scratchpad_byte": 1.93}
    settings = {f"energy.{event}_pj": price for event, price in prices.items()}
    stats = lacuna.run(small(lacuna), settings=settings).stats
    energy, dram, sram = stats["energy_pj"], stats["memory"]["dram"], stats["memory"]["scratchpad"]
    sums = stats["units"]["mac"]["counters"]["accumulator_bytes"]
    assert energy["mac"] == pytest.approx(64 * 2 + 64 * 0.03 + sums * 1.06)
    assert energy["dram"] == (dram["read_bursts"] + dram["write_bursts"]) * 8 * 1300
    assert energy["scratchpad"] == pytest.approx((sram["read_bytes"] + sram["write_bytes"]) * 1.93)
    assert energy.pop("total") == pytest.approx(sum(energy.values()))
    assert "estimate" in stats["energy_note"]


def test_every_energy_parameter_counts(lacuna):
    tensors = {
        "a": {"shape": [4, 8], "dtype": "int8"},
        "b": {"shape": [4, 8], "dtype": "bf16"},
        "m": {"shape": [4, 4]},
    }
    ops = [
        linear("a", "a", "p"),
        linear("b", "b", "q"),
        {"op": "mul", "a": "p", "b": 3, "output": "r"},
        {"op": "sparse_reduce", "matrix": "m", "input": "q", "output": "s"},
        {"op": "softmax", "input": "s", "output": "y"},
        {"op": "sparse_reduce", "matrix": "m", "input": "m", "output": "z"},
    ]
    workload = lacuna.workload(tensors, ops)
    cache = {"dma.cache_kib": 1}
    base = lacuna.run(workload, settings=cache).stats
    for key in base["config"]["energy"]:
        stats = lacuna.run(workload, settings=cache | {f"energy.{key}": 0}).stats
        assert stats["energy_pj"]["total"] < base["energy_pj"]["total"], key
        assert stats["cycles"] == base["cycles"]


def test_the_summary_of_200_layers_is_short(lacuna):
    topology = lacuna.folder / "many.csv"
    rows = [f"layer{index}{'x' * 99},{400 if index == 77 else 1},8,8" for index in range(200)]
    topology.write_text("\n".join(["Layer,M,N,K", *rows]))
    result = lacuna.run(topology)
    lines = result.stdout.splitlines()
    assert len(lines) < 60 and max(len(line) for line in lines if "out" not in line) <= 130
    assert any(line.startswith("layer77x") for line in lines)
    assert len(layers_csv(result.out)) == 200


def test_names_stay_text(lacuna):
    topology = lacuna.folder / "names.csv"
    topology.write_bytes(b'Layer,M,N,K\n=1+1,1,1,1\n"a,""b""",1,1,1\nbad\xff\x1b[2J,1,1,1\n')
    result = lacuna.run(topology, "--timeline", "timeline.json")
    names = [layer["name"] for layer in result.stats["layers"]]
    assert names[:2] == ["=1+1", 'a,"b"']
    assert [row["name"] for row in layers_csv(result.out)] == ["'=1+1", *names[1:]]
    events = json.loads((lacuna.folder / "timeline.json").read_text())["traceEvents"]
    assert {event["name"] for event in events if event["ph"] == "X"} == set(names)
    assert "\x1b" not in result.stdout + (result.out / "report.html").read_text()


@pytest.mark.parametrize("name", ["../../escaped", "..", "a/b", "x" * 300])
def test_no_name_writes_outside_the_folder(lacuna, name):
    workload = small(lacuna, name)
    before = set(lacuna.folder.iterdir())
    result = lacuna.run(workload)
    assert set(lacuna.folder.iterdir()) - before == {result.out}
    assert (result.out / result.stats["outputs"][name]).resolve().parent == result.out / "outputs"
    assert (result.output(name) == 4).all()


def test_a_full_disk_leaves_earlier_results_whole(lacuna):
    out = lacuna.run(small(lacuna)).out

    def contents():
        return {path: path.read_bytes() for path in out.rglob("*") if path.is_file()}

    before = contents()
    flags = ["--set", "mac.outputs=2", "--out", out]
    done = lacuna("run", small(lacuna), *flags, code=2, most_file_bytes=4096)
    assert f"cannot write {out}" in done.stderr
    assert contents() == before


@pytest.mark.parametrize("flag", ["--out", "--timeline", "--dram-trace"])
def test_an_unwritable_place_is_an_error(lacuna, flag):
    (lacuna.folder / "file").write_text("kept")
    assert "file/under" in lacuna("run", small(lacuna), flag, "file/under", code=2).stderr
    assert (lacuna.folder / "file").read_text() == "kept"


def assert_whole(out, timeline, status):
    stats = json.loads((out / "stats.json").read_text())
    assert stats["status"] == status and stats["check"]["passed"] is None
    assert_layers_add_up(stats)
    assert layers_csv(out)[0]["end_cycle"] == ""
    report = (out / "report.html").read_text()
    assert status in report and report.endswith("</html>\n")
    events = json.loads(timeline.read_text())["traceEvents"]
    assert any(event["args"]["retire_cycle"] is None for event in events if event["ph"] == "X")
    return stats


@pytest.mark.parametrize("cycles", [0, 1, 30])
def test_a_cycle_limit_leaves_whole_files(lacuna, cycles):
    timeline = lacuna.folder / "timeline.json"
    flags = ["--max-cycles", cycles, "--timeline", timeline]
    result = lacuna.run(small(lacuna), *flags, settings={"dram.cl": 9000}, code=3)
    assert assert_whole(result.out, timeline, "cycle_limit")["cycles"] == cycles


def test_ctrl_c_leaves_whole_files(lacuna):
    out, timeline = lacuna.folder / "out", lacuna.folder / "timeline.json"
    command = [lacuna.program, "run", long_running(lacuna), "--out", out, "--timeline", timeline]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while not (timeline.exists() and timeline.stat().st_size) and process.poll() is None:
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
    assert process.returncode == 130
    assert_whole(out, timeline, "interrupted")


def test_no_file_of_an_earlier_run_passes_for_a_later_one(lacuna):
    out = lacuna.run(small(lacuna)).out
    lacuna("run", small(lacuna), "--out", out, "--dry-run")
    assert not (out / "report.html").exists()
    assert list(out.glob("outputs/*"))
    lacuna("run", small(lacuna), "--out", out, "--max-cycles", 3, code=3)
    assert not list(out.glob("outputs/*"))
    (lacuna.folder / "one.trace").write_text("0x0 READ 0\n")
    lacuna("traffic", "one.trace", "--out", out)
    assert [file.name for file in out.glob("*.*")] == ["stats.json"]


@pytest.mark.parametrize(
    "command",
    [
        "run layers.csv --out .",
        "run layers.csv --out . --dry-run",
        "run layers.csv --timeline layers.csv",
        "run layers.csv --dram-trace layers.csv",
        "run layers.csv --vcd layers.csv",
        "traffic one.trace --out .",
        "traffic one.trace --vcd one.trace",
        "sweep sweep.yaml --out .",
    ],
)
def test_a_file_of_the_user_is_never_replaced(lacuna, command):
    files = {
        "layers.csv": "Layer,M,N,K\nfc,2,2,2\n",
        "one.trace": "0x0 READ 0\n",
        "sweep.yaml": "workloads: [layers.csv]\naxes: {seed: [1]}\n",
    }
    for name, text in files.items():
        (lacuna.folder / name).write_text(text)
    assert re.search("overwritten|another --out", lacuna(*command.split(), code=2).stderr)
    assert {name: (lacuna.folder / name).read_text() for name in files} == files


def test_recordings_make_their_folders(lacuna):
    files = {"--vcd": "a/t.vcd", "--timeline": "b/t.json", "--dram-trace": "c/t.trace"}
    lacuna.run(small(lacuna), *(word for pair in files.items() for word in pair))
    assert all((lacuna.folder / file).stat().st_size for file in files.values())


@pytest.mark.parametrize("ideal", [False, True])
def test_the_states_and_channels_of_the_memories_add_up(lacuna, ideal):
    stats = lacuna.run(small(lacuna), settings={"memory.ideal": ideal, "dram.channels": 2}).stats
    for name, memory in stats["memory"].items():
        cycles = stats["cycles"]
        if name == "dram" and not ideal:
            cycles /= stats["config"]["dram"]["tck_ns"]
        total = memory["busy"] + memory["idle"] + sum(memory["stalls"].values())
        assert total == int(cycles)
    dram = stats["memory"]["dram"]
    assert sum(dram["bursts_by_channel"].values()) == dram["read_bursts"] + dram["write_bursts"] > 0


def test_the_glossary_has_all_that_the_statistics_have(lacuna):
    glossary = lacuna("glossary").stdout
    sections = {part.split("\n")[0]: part for part in glossary.split("\n## ")}
    for name, unit in lacuna.run(small(lacuna)).stats["units"].items():
        for key in [*unit["stalls"], *unit["counters"]]:
            assert f"| `{key}` |" in sections[name]


def test_each_channel_counts_its_cycles_and_requests(lacuna):
    tensors = {"x": {"shape": [64, 32]}, "i": np.zeros((2, 3), np.int32)}
    copy = lacuna.run(lacuna.workload(tensors, [{"op": "relu", "input": "x", "output": "y"}]))
    for channel in ("load", "store"):
        assert copy.counter("dma", f"{channel}_dram_requests") == 64  # Of two words each.
        assert 64 <= copy.counter("dma", f"{channel}_cycles") <= 2 * 64  # A read, and a write.
    assert copy.counter("dma", "move_cycles") == copy.counter("dma", "move_dram_requests") == 0
    dram = copy.stats["memory"]["dram"]
    assert dram["lopsided_bursts"] == 0 and dram["same_bank_bursts"] < 10
    bags = [{"op": "embedding_bag", "table": "x", "indices": "i", "output": "y"}]
    gather = lacuna.run(lacuna.workload(tensors, bags))
    assert gather.counter("dma", "gather_dram_requests") == 6
    assert 6 <= gather.counter("dma", "gather_cycles") < gather.busy("dma")

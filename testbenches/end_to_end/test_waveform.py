"""Waveforms, as pywellen and gtkwave's vcd2fst read them."""

import json
import os
import re
import signal
import subprocess
import time
from urllib.parse import unquote

import numpy as np
import pytest
import pywellen

PERIOD = 1000

# IEEE 1364-2005, 18.2.1 and 18.2.2, without the parts that Lacuna has no use for.
NAME = r"[A-Za-z_][A-Za-z0-9_]*"
DECLARATION = re.compile(
    rf"\$(version [^$]+|comment [^$]+|timescale 1 ps|scope module {NAME}|upscope"
    rf"|var wire (?P<bits>\d+) (?P<code>[!-~]+) {NAME}( \[(?P<top>\d+):0\])?) \$end"
)
CHANGE = re.compile(r"(?P<value>[01]|b(0|1[01]*) )(?P<code>[!-~]+)")


def check_grammar(text):
    header, body = text.split("$enddefinitions $end\n")
    assert header.count("$scope") == header.count("$upscope")
    widths = {}
    for line in header.splitlines():
        found = DECLARATION.fullmatch(line)
        assert found, line
        if found["code"]:
            assert found["code"] not in widths
            widths[found["code"]] = int(found["bits"])
            assert int(found["top"] or 0) == int(found["bits"]) - 1
    lines = body.split("\n")
    assert lines.pop(len(widths) + 2) == "$end" and lines.pop(1) == "$dumpvars"
    assert lines.pop() == ""
    times, changed = [], set()
    for line in lines:
        if line[0] == "#":
            assert not times or int(line[1:]) > times[-1]
            times.append(int(line[1:]))
            changed.clear()
        else:
            found = CHANGE.fullmatch(line)
            assert len(found["value"].strip("b ")) <= widths[found["code"]]
            assert found["code"] not in changed
            changed.add(found["code"])
    return times[0], times[-1]


class Waves:
    def __init__(self, path):
        text = path.read_text("ascii")
        self.start, self.end = check_grammar(text)
        variables = list(pywellen.Waveform(str(path)).all_vars())
        self.changes = {v.full_name.removeprefix("lacuna."): list(v.tv) for v in variables}
        assert len(self.changes) == len(variables)
        self.labels = {
            name: [unquote(pair.split("=", 1)[1]) for pair in pairs.split()]
            for name, pairs in re.findall(r"\$comment (\S+) (.*) \$end", text)
        }

    def at(self, name, times):
        moments, values = zip(*self.changes[name], strict=True)
        return np.array(values, np.uint64)[np.searchsorted(moments, times, "right") - 1]

    def by_cycle(self, name, period=PERIOD):
        return self.at(name, np.arange(self.start, self.end, period))

    def names(self, name):
        return [self.labels[name][value] for value in self.by_cycle(name)]


def every_unit(lacuna, names=("bags", "product", "scores")):
    tensors = {
        "table": {"shape": [64, 32]},
        "indices": {"shape": [8, 5], "dtype": "int32", "range": [0, 63]},
        "w": {"shape": [40, 32], "dtype": "bf16", "sparsity": 0.6},
    }
    ops = [
        {"op": "embedding_bag", "table": "table", "indices": "indices", "output": "e"},
        {"op": "linear", "input": "e", "weight": "w", "output": "p"},
        {"op": "softmax", "input": "p", "output": "y"},
    ]
    return lacuna.workload(tensors, [op | {"name": n} for op, n in zip(ops, names, strict=True)])


def traced(lacuna, workload, *flags, **options):
    file = lacuna.folder / f"new/folder/waves{next(lacuna.numbers)}.vcd"
    result = lacuna.run(workload, "--vcd", file, *flags, **options)
    result.vcd = file
    return result, Waves(file)


def assert_states_agree(waves, stats, period=PERIOD):
    assert (waves.start, waves.end) == (0, stats["cycles"] * period)
    units = dict(stats["units"])
    for name, unit in stats["units"].items():
        units |= {f"{name}.{part}": value for part, value in unit.get("parts", {}).items()}
    assert {"decompress", "mac", "reduce", "reduce.fsm1", "fit", "vector", "dma"} <= set(units)
    for name, unit in units.items():
        assert waves.by_cycle(f"{name}.busy", period).sum() == unit["busy"], name
        states = waves.by_cycle(f"{name}.state", period)
        seen = {text: (states == n).sum() for n, text in enumerate(waves.labels[f"{name}.state"])}
        assert seen == {"idle": unit["idle"], "busy": unit["busy"], **unit["stalls"]}, name


def assert_is_a_window_of(whole, window, first, last):
    assert (window.start, window.end) == (first * PERIOD, (last + 1) * PERIOD)
    for name, changes in window.changes.items():
        inside = [c for c in whole.changes[name] if window.start < c[0] < window.end]
        opening = (window.start, whole.at(name, window.start))
        assert [c for c in changes if c[0] < window.end] == [opening, *inside], name


@pytest.mark.parametrize(
    ("settings", "period"),
    [({}, 1000), ({"clock.mhz": 700, "dram.channels": 2, "scratchpad.banks": 3}, 1429)],
)
def test_states_add_up_to_the_statistics_and_tracing_changes_nothing(lacuna, settings, period):
    workload = every_unit(lacuna)
    plain = lacuna.run(workload, settings=settings)
    result, waves = traced(lacuna, workload, settings=settings)
    assert all(unit["busy"] > 0 for unit in result.stats["units"].values())
    assert_states_agree(waves, result.stats, period)
    assert result.stats | {"host": 0} == plain.stats | {"host": 0}
    assert result.output("y").tobytes() == plain.output("y").tobytes()


def test_the_core_and_the_dram_have_their_own_clocks(lacuna):
    _, waves = traced(lacuna, every_unit(lacuna))
    for scope, period in (("", PERIOD), ("dram.", 630)):
        rises = [moment for moment, value in waves.changes[scope + "clock"] if value]
        assert rises == list(range(0, waves.end + 1, period))
        assert waves.changes[scope + "cycle"] == [(t, n) for n, t in enumerate(rises)]
    assert all(moment % 630 == 0 for moment, _ in waves.changes["dram.ch0_command"])


def test_gtkwave_converts_the_file_without_loss(lacuna):
    result, waves = traced(lacuna, every_unit(lacuna))
    fst = lacuna.folder / "waves.fst"
    done = subprocess.run(["vcd2fst", result.vcd, fst], capture_output=True, check=True)
    assert not done.stderr
    for variable in pywellen.Waveform(str(fst)).all_vars():
        assert list(variable.tv) == waves.changes.pop(variable.full_name.removeprefix("lacuna."))
    assert not waves.changes


def test_the_save_file_groups_every_signal_and_names_its_values(lacuna):
    result, waves = traced(lacuna, every_unit(lacuna))
    group, translation, shown = "", None, set()
    for line in result.vcd.with_suffix(".gtkw").read_text().splitlines():
        if line.startswith("-"):
            group = "" if group else line[1:]
        elif line.startswith("^"):
            translation = result.vcd.parent / line.split(" /")[1]
        elif found := re.fullmatch(r"\+\{.*\} lacuna\.([\w.]+)(\[\d+:0\])?", line):
            name = found[1]
            if group == name.rpartition(".")[0]:
                shown.add(name)
            if name in waves.labels:
                rows = re.sub(r"\?\w+\?", "", translation.read_text()).splitlines()
                assert rows == [f"{n} {label}" for n, label in enumerate(waves.labels[name])]
    assert shown == set(waves.changes)


def test_a_window_is_that_part_of_the_whole(lacuna):
    workload = every_unit(lacuna)
    result, whole = traced(lacuna, workload)
    busy = int(np.flatnonzero(whole.by_cycle("mac.busy"))[2])
    for first, last in ((0, 0), (busy, busy + 40), (300, 300)):
        part, window = traced(lacuna, workload, "--trace-cycles", f"{first}:{last}")
        assert_is_a_window_of(whole, window, first, last)
        assert part.stats["units"] == result.stats["units"]
    _, rest = traced(lacuna, workload, "--trace-cycles", f"{busy}:{2**63 - 1}")
    assert_is_a_window_of(whole, rest, busy, result.stats["cycles"] - 1)


@pytest.mark.parametrize("order", [1, 2, 3])
def test_a_layer_is_traced_from_its_first_instruction_to_its_last_token(lacuna, order):
    workload = every_unit(lacuna)
    result, whole = traced(lacuna, workload)
    layer = result.stats["layers"][1]
    flags = ("--trace-layer", "product", "--shuffle-units", order)
    _, window = traced(lacuna, workload, *flags)
    assert_is_a_window_of(whole, window, layer["start_cycle"], layer["end_cycle"])
    first = layer["start_cycle"] + 5 * order
    _, both = traced(lacuna, workload, *flags, "--trace-cycles", f"{first}:")
    assert_is_a_window_of(whole, both, first, layer["end_cycle"])


def test_scopes_keep_only_what_matches(lacuna):
    workload = every_unit(lacuna)
    result, whole = traced(lacuna, workload)
    globs = ("reduce.fsm[23]", "mac.results_address")
    _, some = traced(lacuna, workload, *(f"--trace-scope={glob}" for glob in globs))
    wanted = {name for name in whole.changes if name.startswith(("reduce.fsm2.", "reduce.fsm3."))}
    assert set(some.changes) == wanted | {"mac.results_address", "clock", "cycle", "layer"}
    assert_is_a_window_of(whole, some, 0, result.stats["cycles"] - 1)


def test_the_names_of_layers_stay_text(lacuna):
    names = ["$end $scope <b>", "?red?größe 100%", "#1 \\"]
    result, waves = traced(lacuna, every_unit(lacuna, names))
    assert list(dict.fromkeys(waves.names("layer"))) == names
    assert waves.names("mac.mac_layer")[-1] == names[1]
    translation = (result.vcd.with_suffix(".labels") / "layer.txt").read_text().splitlines()
    assert translation[:3] == [f"0 {names[0]}", f"1 ?Black?{names[1]}", f"2 {names[2]}"]


def test_sockets_and_banks_agree_with_the_counters(lacuna):
    settings = {"scratchpad.banks": 2, "scratchpad.queue_depth": 1}
    result, waves = traced(lacuna, every_unit(lacuna), settings=settings)
    memory = result.stats["memory"]["scratchpad"]
    assert waves.by_cycle("scratchpad.refused").sum() == memory["bank_conflicts"] > 0
    sent = waves.by_cycle("mac.results_phase") != 0
    assert waves.by_cycle("mac.results_bytes")[sent].sum() == 8 * 40 * 4
    for bank in range(2):
        conflicts = waves.by_cycle("scratchpad.conflict_banks") >> np.uint64(bank) & np.uint64(1)
        assert 0 < conflicts.sum() <= memory["conflicts_by_bank"][str(bank)]
    granted = waves.by_cycle("scratchpad.granted_banks")
    assert [int(m).bit_count() for m in granted] == waves.by_cycle("scratchpad.granted").tolist()
    assert not (waves.by_cycle("scratchpad.conflict_banks") & ~granted).any()
    losers = set(waves.names("scratchpad.refused_first")) - {"none"}
    assert losers and all(memory["conflicts_by_requester"][name] > 0 for name in losers)
    assert {"BEGIN_REQ", "END_REQ"} <= set(waves.names("decompress.weights_phase"))


def test_a_small_product_shows_its_states_and_its_rows(lacuna):
    workload = lacuna.root / "traces/product/workload.yaml"
    _, waves = traced(lacuna, workload, settings={"memory.ideal": "true"})
    states = "".join(state[0] for state in waves.names("mac.state"))
    assert "waabbbb" + 11 * "o" + "i" in states
    rows = waves.by_cycle("mac.activations_data")[waves.by_cycle("mac.busy") == 1]
    assert rows.astype("<u4").view(np.int8).tolist() == list(range(1, 17))


def test_traffic_counts_the_cycles_of_its_target(lacuna):
    (lacuna.folder / "trace.txt").write_text("0x0 READ 5000\n0x40 WRITE 5010\n")
    lacuna("traffic", "trace.txt", "--vcd", "waves.vcd", "--trace-cycles", "4990:5099")
    waves = Waves(lacuna.folder / "waves.vcd")
    assert waves.changes["cycle"][0] == (4990 * 630, 4990)
    commands = {waves.labels["dram.ch0_command"][n] for _, n in waves.changes["dram.ch0_command"]}
    assert {"activate", "read", "write"} <= commands
    assert "need --vcd" in lacuna("traffic", "trace.txt", "--trace-scope", "dram", code=2).stderr


def test_the_file_is_whole_after_a_cycle_limit(lacuna):
    result, waves = traced(lacuna, every_unit(lacuna), "--max-cycles", 250, code=3)
    assert result.stats["cycles"] == 250
    assert_states_agree(waves, result.stats)


def long_product(lacuna):
    tensors = {name: {"shape": [2048, 2048], "dtype": "int8"} for name in "xw"}
    return lacuna.workload(tensors, [{"op": "linear", "input": "x", "weight": "w", "output": "y"}])


def test_the_file_is_streamed_and_whole_after_an_interrupt(lacuna):
    file, out = lacuna.folder / "waves.vcd", lacuna.folder / "out"
    flags = ["--out", out, "--vcd", file, "--trace-scope=*.busy", "--trace-scope=*.state"]
    with subprocess.Popen([lacuna.program, "run", long_product(lacuna), *flags]) as process:
        while process.poll() is None and not (file.exists() and file.stat().st_size > 100_000):
            time.sleep(0.001)
        process.send_signal(signal.SIGINT)
    assert process.returncode == 130
    assert_states_agree(Waves(file), json.loads((out / "stats.json").read_text()))


def test_a_disk_that_fills_up_stops_the_run(lacuna):
    done = lacuna("run", long_product(lacuna), "--vcd=waves.vcd", code=2, most_file_bytes=200_000)
    assert "cannot write waves.vcd: File too large" in done.stderr


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--trace-cycles", "100"], "--trace-cycles: found '100', expected FIRST:LAST"),
        (["--trace-cycles", "9:5"], "FIRST no later than LAST"),
        (["--trace-cycles", "x:5", "--dry-run"], "--trace-cycles"),
        (["--trace-layer", "fc"], "no layer is named 'fc'.*'bags', 'product', 'scores'"),
        (["--trace-scope", "mac", "--trace-scope", "mca"], "'mca' matches nothing.*reduce.fsm1"),
        (["--vcd", "."], r"cannot write \.: Is a directory"),
        (["--vcd", "workload0.yaml/waves.vcd"], "cannot write workload0.yaml/waves.vcd"),
    ],
)
def test_bad_options_are_refused(lacuna, flags, message):
    result = lacuna.run(every_unit(lacuna), *flags, code=2)
    assert re.search(message, result.stderr)
    assert not list(lacuna.folder.rglob("*.vcd"))


def test_a_window_that_the_run_never_reaches_is_reported(lacuna):
    result = lacuna.run(every_unit(lacuna), "--trace-cycles", "1000000:2000000")
    assert f"has no values: the run ended in cycle {result.stats['cycles']}" in result.stderr
    assert (result.out / "waveform.vcd").read_text().endswith("$enddefinitions $end\n")


def test_only_the_demo_writes_a_waveform_unasked(lacuna):
    assert not list(lacuna.run(every_unit(lacuna)).out.glob("waveform*"))
    result = lacuna.run(None, monitor=False)
    file = result.out / "waveform.vcd"
    report, waveform = result.stdout.splitlines()[-2:]
    assert str(result.out / "report.html") in report and str(file) in waveform
    assert 100_000 < file.stat().st_size < 600_000
    waves = Waves(file)
    assert all(waves.by_cycle(f"{unit}.busy").any() for unit in ("dma", "decompress", "mac"))


def test_a_thousand_cycles_of_resnet18_are_under_two_megabytes(lacuna, data):
    network = data / "topologies/conv_nets__Resnet18.csv"
    flags = ("--trace-cycles", "100000:100999", "--max-cycles", 102000, "--no-check")
    result, waves = traced(lacuna, network, *flags, code=3, monitor=False)
    assert waves.by_cycle("mac.busy").any()
    assert result.vcd.stat().st_size < 2_000_000


def test_the_samples_regenerate_and_show_their_mechanisms(lacuna):
    command = [lacuna.root / "scripts/traces", "--no-pictures", lacuna.folder]
    subprocess.run(command, env=os.environ | {"LACUNA": str(lacuna.program)}, check=True)
    for root in (lacuna.folder, lacuna.root):
        samples = {file.stem: Waves(file) for file in root.glob("traces/*/*.vcd")}
        assert len(samples) == 7
        assert samples["product"].by_cycle("mac.busy").sum() == 4
        assert len(set(samples["merging"].names("mac.tile_mode"))) == 5
        assert set(samples["reduce"].by_cycle("reduce.fsm2.header_slot")) == {0, 1}
        assert "hazard" in samples["hazard"].names("reduce.fsm2.state")
        assert set(samples["fit"].names("fit.path")) == {"direct", "split", "special"}
        assert samples["banks"].by_cycle("scratchpad.refused").any()
        assert {"activate", "read"} <= set(samples["dram"].names("dram.ch0_command"))

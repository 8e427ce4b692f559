"""`lacuna bench`: the shipped benches, that each expectation can fail, and bad files."""

import re

import numpy as np
import pytest
import yaml

from testbenches.command import ROOT

SHIPPED = sorted(path.stem for path in (ROOT / "configs/benches").glob("*.yaml"))


def shipped(name):
    return yaml.safe_load((ROOT / f"configs/benches/{name}.yaml").read_text())


def changed(name, path, value):
    bench = node = shipped(name)
    *outer, last = path
    for key in outer:
        node = node[key]
    node[last] = value
    return bench


def run(lacuna, bench, *flags, code=0):
    text = bench if isinstance(bench, str) else yaml.safe_dump(bench, sort_keys=False)
    (lacuna.folder / "mine.yaml").write_text(text)
    return lacuna("bench", "mine.yaml", *flags, code=code)


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_bench_passes(lacuna, name):
    assert re.search(r"passed .* checks: [1-9]", lacuna("bench", name).stdout)
    assert "$enddefinitions" in (lacuna.folder / "lacuna-out/waveform.vcd").read_text()
    assert ("_fault_" in name) == ("fault" in shipped(name)["expect"])


def test_the_results_have_the_cycles_and_counters(lacuna, out):
    stats = lacuna("bench", "dma_one_piece", "--out", out, out=out).stats
    assert (stats["status"], stats["cycles"]) == ("ok", 6)
    assert stats["units"]["dma"]["counters"]["load_bytes"] == 128


def test_a_unit_without_rtl_is_refused(lacuna):
    assert "dma" in lacuna("bench", "dma_one_piece", "--rtl", code=2).stderr


@pytest.mark.parametrize(
    ("name", "path", "value", "words"),
    [
        ("dma_one_piece", ["expect", "cycles"], 7, "expect.cycles: found 6, expected 7"),
        ("dma_one_piece", ["expect", "fault"], "oops", "found no fault"),
        ("dma_fault_address", ["expect", "fault"], "oops", "expected a fault with 'oops'"),
        ("dma_one_piece", ["expect", "counters"], {"load_bytes": 1}, "found 128, expected 1"),
        ("dma_one_piece", ["expect", "signals", "load_busy"], {"1 to 3": 1}, "0 in cycle 2"),
        ("dma_one_piece", ["expect", "signals", "load_busy"], {"4 to 7": 0}, "ends in cycle 6"),
        ("mac_product_1", ["expect", "memory", "values"], [15], "is -15, expected 15"),
        ("fit_one_element", ["expect", "memory", "values"], [190.5665], "1 of 1 differ"),
        ("fit_one_element", ["expect", "memory", "values"], [float("inf")], "expected inf"),
        ("fit_one_element", ["expect", "memory", "values"], [float("nan")], "expected nan"),
        ("decompress_record", ["expect", "tiles"], [], "found 1 tiles, expected 0"),
        ("decompress_record", ["expect", "tiles", 0, "mode"], "mode4", "found mode2"),
        ("decompress_record", ["expect", "tiles", 0, "first_block"], 1, "found 0, expected 1"),
        ("decompress_record", ["expect", "tiles", 0, "weights"], [0, 5], "value 6 is 7"),
        ("decompress_record", ["expect", "tiles", 0, "weights"], [0] * 9, "found [2, 8]"),
    ],
)
def test_a_wrong_expectation_fails(lacuna, name, path, value, words):
    assert words in run(lacuna, changed(name, path, value), code=1).stderr


@pytest.mark.parametrize(
    ("name", "path", "value", "words"),
    [
        ("dma_fault_address", ["expect"], None, "TLM_ADDRESS_ERROR_RESPONSE"),
        ("dma_one_piece", ["instructions", 0, "waits"], {"fit": 1}, "needs 1 tokens from fit"),
        ("dma_one_piece", ["max_cycles"], 5, "not finished after max_cycles"),
    ],
)
def test_a_run_that_does_not_finish_says_why(lacuna, name, path, value, words):
    assert words in run(lacuna, changed(name, path, value), code=3).stderr


# The write of the one piece is sent in cycle 3, and served in 4 unless it is held.
@pytest.mark.parametrize(
    ("hold", "cycles"),
    [
        ({"hold": "scratchpad", "cycles": "4 to 9"}, 12),
        ({"hold": "dma.load_to_scratchpad", "cycles": 4}, 7),
        ({"hold": "dma.load_to_scratchpad", "cycles": "5 to"}, 6),
        ({"hold": "dma.store_from_scratchpad"}, 6),
        ({"hold": "scratchpad", "every": 10, "for": 7}, 9),
        ({"hold": "scratchpad", "cycles": "3 to 50", "every": 4, "for": 3}, 8),
        ({"hold": "scratchpad", "chance": 0}, 6),
        ({"hold": "sequencer", "cycles": "0 to 2"}, 9),
    ],
)
def test_a_hold_costs_the_cycles_that_it_covers(lacuna, hold, cycles):
    bench = shipped("dma_one_piece") | {"back_pressure": [hold]}
    bench["expect"] |= {"cycles": cycles, "signals": None}
    run(lacuna, bench)


def test_a_random_hold_covers_its_share(lacuna):
    found = set()
    for seed in (1, 2):
        hold = {"hold": "dma", "chance": 0.75, "seed": seed}
        move = {"source": 0, "target": {"space": "pools"}, "run_bytes": 128 * 1000}
        bench = {"unit": "dma", "instructions": [{"copy": move}], "back_pressure": [hold]}
        found.add(int(re.search(r"in (\d+) cycles", run(lacuna, bench).stdout)[1]))
    assert len(found) == 2
    assert all(3600 < cycles < 4400 for cycles in found)


def test_a_product_of_tensors_from_files_equals_numpys(lacuna, rng):
    weights = rng.integers(-128, 128, (20, 200), np.int8) * (rng.random((20, 200)) < 0.1)
    rows = rng.integers(-128, 128, (5, 200), np.int8)
    np.save(lacuna.folder / "w.npy", weights)
    np.save(lacuna.folder / "x.npy", rows)
    np.save(lacuna.folder / "y.npy", rows.astype(np.int32) @ weights.T)
    bench = """
        unit: mac
        config: edge
        parameters: {mac: {outputs: 20}}
        memory:
          w: {dtype: int8, weights: {tensor: {file: w.npy}}}
          x: {dtype: int8, values: {tensor: {file: x.npy}}}
          y: {bytes: 5 * 20 * 4}
        instructions:
          - decompress: {address: w, bytes: w.bytes}
          - multiply: {tiles: w.tiles, rows: 5, activations: x, row_pitch: 200, end_position: 200,
                       output_stage: {address: y, row_pitch: 80, outputs: 20}}
        expect:
          memory: {at: y, dtype: int32, values: {tensor: {file: y.npy}}}
    """.rstrip()
    run(lacuna, bench)
    assert "found 20 outputs" in run(lacuna, bench, "--set", "mac.outputs=16", code=3).stderr


COPY = ["instructions", 0, "copy"]


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        (["version"], 2, "expected 1"),
        (["unit"], "dmaa", "did you mean 'dma'"),
        (["parameters"], {"dma.word": 1}, "did you mean 'dma.words'"),
        (["memory", "y"], {"bytes": 1, "hex": "00"}, "exactly one of"),
        (["memory", "y"], {"bytes": 3 << 20}, "do not fit the 2097152 bytes of the scratchpad"),
        (["memory", "y"], {"hex": "123"}, "pairs of hexadecimal digits"),
        (["memory", "y"], {"dtype": "int8", "values": [1, 128]}, "128, which int8 does not hold"),
        (["memory", "y"], {"dtype": "int8", "values": [[1, 2], [3]]}, "a list of 2"),
        (["memory", "y"], {"dtype": "fp64", "values": 1}, "int8, int32, bf16 or fp32"),
        (["memory", "y"], {"dtype": "fp32", "weights": 1}, "int8 or bf16"),
        (["memory", "y"], {"dtype": "int8", "values": {"shape": 1 << 35, "from": 0}}, "may have"),
        (["memory", "y"], {"stream": {"row": 0, "entries": [0] * 17}}, "holds 16"),
        (["memory", "y"], {"stream": {"row": 0, "entries": 1, "scales": [1, 2]}}, "one for each"),
        (["memory", "X"], {"bytes": 1}, "repeated"),
        (["memory", "2x"], {"bytes": 1}, "begins with no digit"),
        (["instructions", 0, "fit"], {}, "exactly one of copy"),
        ([*COPY, "run_byte"], 1, "did you mean 'run_bytes'"),
        ([*COPY, "run_bytes"], 1 << 44, "copy.run_bytes is 17592186044416, and its 44 bits"),
        ([*COPY, "run_bytes"], "x - 1", "expected 0 or more"),
        ([*COPY, "run_bytes"], "x.size", "only .bytes and .tiles"),
        ([*COPY, "run_bytes"], "2 +", "joined by"),
        ([*COPY, "run_bytes"], "0x4000000000000000 * 2", "63 bits"),
        ([*COPY, "source"], "z", "no earlier block"),
        ([*COPY, "loops"], [{}] * 4, "at most 3"),
        (["instructions", 0, "layer"], 1 << 20, "layer is 1048576"),
        (["back_pressure"], {"hold": "scratchpd"}, "did you mean 'scratchpad'"),
        (["back_pressure"], {"hold": "dma", "cycles": "9 to 5"}, "end before they begin"),
        (["back_pressure"], {"hold": "dma", "every": 3}, "'for' is missing"),
        (["expect", "counters"], {"load_byte": 1}, "did you mean 'load_bytes'"),
        (["expect", "signals"], {"state": {1: "bussy"}}, "did you mean 'busy'"),
        (["expect", "signals"], {"load_busy": {"soon": 1}}, "expected a cycle"),
        (["expect", "tiles"], [], "only a bench of the unit 'decompress'"),
    ],
)
def test_a_bad_bench_is_refused_with_its_place(lacuna, path, value, words):
    message = run(lacuna, changed("dma_one_piece", path, value), code=2).stderr
    assert words in message
    assert re.search(r"mine\.yaml:\d+", message)


def test_an_instruction_may_name_a_type_that_its_unit_faults_on(lacuna):
    bench = changed("mac_product_1", ["instructions", 1, "multiply", "dtype"], "int64")
    assert "int64" in run(lacuna, bench, code=3).stderr

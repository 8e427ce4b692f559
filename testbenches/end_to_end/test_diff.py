"""`lacuna diff` on runs, traffic runs and sweeps."""

import json
import re
import shutil

import pytest
from sweeping import rows, write_sweep


@pytest.fixture
def run(lacuna):
    (lacuna.folder / "net.csv").write_text("Layer,M,N,K\nfc,64,64,128\nfc,32,64,64\n")
    return lambda *flags, **settings: lacuna.run("net.csv", *flags, settings=settings)


def section(text, heading):
    (table,) = [block for block in text.split("\n\n") if block.startswith(heading)]
    return [re.split(r"  +", line) for line in table.splitlines()[1:]]


def test_two_runs_that_differ_only_in_host_time_are_the_same(lacuna, run):
    first, second = run(), run()
    assert first.stats["host"] != second.stats["host"]
    assert lacuna("diff", first.out, second.out).stdout.endswith("\n\nResults are the same.\n")


def test_changes_come_largest_first(lacuna, run):
    a, b = run(), run("--dtype", "bf16", **{"mac.outputs": 16})
    text = lacuna("diff", a.out, b.out, "--all", code=1).stdout
    assert section(text, "Configuration") == [["mac.outputs", "32", "16"]]
    before, after = a.stats["cycles"], b.stats["cycles"]
    change = f"{after / before - 1:+.2%}"
    assert section(text, "Cycles")[0] == ["cycles", f"{before:,}", f"{after:,}", change]
    assert ["memory.dram.write_bytes", "6,144", "12,288", "+100.00%"] in section(text, "Bytes")
    assert {row[0] for row in section(text, "Layers")} == {"layers.fc.cycles", "layers.fc#2.cycles"}

    def stalls(result):
        units = result.stats["units"].items()
        return {f"units.{u}.stalls.{c}": n for u, unit in units for c, n in unit["stalls"].items()}

    moved = {key: abs(stalls(b)[key] - cycles) for key, cycles in stalls(a).items()}
    assert [moved[row[0]] for row in section(text, "Stalls")] == sorted(
        filter(None, moved.values()), reverse=True
    )
    assert "more with --all" in lacuna("diff", a.out, b.out, code=1).stdout


def test_the_tolerance_decides_the_exit_code(lacuna, run):
    a = run()
    slower = shutil.copytree(a.out, lacuna.folder / "slower")
    (slower / "stats.json").write_text(json.dumps(a.stats | {"cycles": a.stats["cycles"] * 2}))
    for tolerance, code in [("0", 1), ("0.99", 1), ("99%", 1), ("1", 0), ("101%", 0)]:
        lacuna("diff", a.out, slower, "--tolerance", tolerance, code=code)
    for tolerance in ["-1", "nan", "much"]:
        assert (
            "--tolerance" in lacuna("diff", a.out, slower, "--tolerance", tolerance, code=2).stderr
        )


def test_a_parameter_without_effect_is_shown_and_passes(lacuna, run):
    text = lacuna("diff", run().out, run(**{"dma.cache_policy": "fifo"}).out).stdout
    assert section(text, "Configuration") == [["dma.cache_policy", "lru", "fifo"]]


def test_no_tolerance_excuses_another_status(lacuna, run):
    whole = run()
    short = lacuna.run("net.csv", "--max-cycles", whole.stats["cycles"] - 2, code=3)
    text = lacuna("diff", whole.out, short.out, "--tolerance", 100, code=1).stdout
    assert section(text, "Status") == [["status", "ok", "cycle_limit"]]


def test_traffic_runs(lacuna):
    for name, requests in [("few", 10), ("many", 30)]:
        (lacuna.folder / "trace").write_text(
            "".join(f"{64 * i:#x} READ 0\n" for i in range(requests))
        )
        lacuna("traffic", "trace", "--out", name)
    lacuna("diff", "few", "few")
    text = lacuna("diff", "few", "many", code=1).stdout
    assert section(text, "Bytes") == [["memory.dram.read_bytes", "640", "1,920", "+200.00%"]]


def test_sweeps_are_compared_point_by_point(lacuna):
    def sweep(name, axes, code=0):
        lacuna("sweep", write_sweep(lacuna.folder, axes), "--out", name, code=code)
        return [int(row["cycles"] or 0) for row in rows(lacuna.folder / name)]

    before = sweep("a", {"mac.outputs": [2, 32], "mac.inputs": 32})
    sweep("reordered", {"mac.inputs": 32, "mac.outputs": [32, 2]})
    assert "0 of 2 points differ" in lacuna("diff", "a", "reordered").stdout

    after = sweep("b", {"mac.outputs": [2, 32], "mac.inputs": 2})
    text = lacuna("diff", "a", "b", code=1).stdout
    assert ["mac.inputs", "32", "2", "2"] in section(text, "Configuration")
    assert sorted(row[:3] for row in section(text, "Point")) == [
        [f"mac.outputs={size}", f"{a:,}", f"{b:,}"]
        for size, a, b in zip([2, 32], before, after, strict=True)
    ]
    lacuna("diff", "a", "b", "--tolerance", 1000)

    sweep("more", {"mac.outputs": [2, 32, 8], "mac.inputs": 32})
    text = lacuna("diff", "a", "more", "--tolerance", 1000, code=1).stdout
    assert section(text, "Point") == [["mac.outputs=8", "absent", "ok", "status"]]

    sweep("broken", {"mac.outputs": [2, 32], "decompress.n": 5}, code=1)
    assert "refused" in lacuna("diff", "a", "broken", "--tolerance", 1000, code=1).stdout
    lacuna("diff", "broken", "broken")
    index = lacuna.folder / "broken/sweep.json"
    index.write_text(index.read_text().replace('"refused"', '"crashed"'))
    assert "crashed" in lacuna("diff", "broken", "broken", code=1).stdout


@pytest.mark.parametrize(
    ("file", "text", "words"),
    [
        (None, "", "found no folder"),
        ("notes.txt", "", "neither stats.json nor sweep.json"),
        ("stats.json", '{"version": 1, "cyc', "stats.json: expected a file as lacuna writes it"),
        ("stats.json", "[]", "expected a file as lacuna writes it"),
        ("stats.json", "[" * 100_000, "levels of nesting"),
        ("stats.json", '{"version": 2}', "version: found '2', expected 1"),
        (
            "stats.json",
            '{"version": 1, "status": "ok", "cycles": "9"}',
            "whole number for 'cycles'",
        ),
        ("sweep.json", "{}", "expected two runs or two sweeps"),
    ],
    ids=range(8),
)
def test_a_folder_that_is_neither_exits_2(lacuna, file, text, words):
    lacuna("run", "--dry-run", "--out", "good")
    if file:
        (lacuna.folder / "bad").mkdir()
        (lacuna.folder / "bad" / file).write_text(text)
    assert words in lacuna("diff", "good", "bad", code=2).stderr


def test_a_point_that_both_sweeps_skip_is_no_difference(lacuna):
    file = write_sweep(lacuna.folder, {"scratchpad.kib": [64, 65536]}, constraints={"area_mm2": 9})
    assert "1 skipped" in lacuna("sweep", file, "--out", "a").stdout
    assert "0 of 2 points differ" in lacuna("diff", "a", "a").stdout

"""A results folder is one run's, whatever happens to the run; and names only show in a terminal."""

import hashlib
import itertools
import json
import os
import re
import shutil
import signal
import subprocess
import tempfile

import numpy as np
import pytest
from sweeping import ENDLESS, until, write_sweep

# The system calls that change a folder, on any processor.
CHANGES = "/^(rename|symlink|link|unlink|rmdir|mkdir)(at2?)?$"


def relus(lacuna, *outputs, x=None):
    ops = [{"op": "relu", "input": "x", "output": name} for name in outputs]
    return lacuna.workload({"x": x or {"shape": [64]}}, ops, list(outputs))


def names(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*"))


def contents(folder):
    """What a reader finds. Of the files that hold the host's times, only whose they are."""
    found = {}
    for name in names(folder):
        file = folder / name
        if name == "stats.json" and file.is_file():
            found[name] = json.loads(file.read_text())["seed"]
        elif name == "report.html" and file.is_file():
            found[name] = re.search(r"<title>.*</title>", file.read_text())[0]
        elif file.is_file() and not name.startswith(".lacuna-"):
            found[name] = hashlib.sha256(file.read_bytes()).hexdigest()
    return found


def traced(lacuna, calls, injection, *arguments):
    command = ["strace", "-o", "calls", "-e", f"trace={calls}"]
    command += ["-e", f"inject={calls}:{injection}"] if injection else []
    return subprocess.run(
        [*command, lacuna.program, *arguments],
        cwd=lacuna.folder,
        env=os.environ | {"ASAN_OPTIONS": "detect_leaks=0"},  # It cannot work under a tracer.
        capture_output=True,
    ).returncode


def test_a_kill_before_any_step_leaves_one_whole_run(lacuna, out):
    earlier = lacuna.run(relus(lacuna, "both", "old")).out
    (earlier / "outputs/mine.npy").write_text("kept")
    command = ["run", relus(lacuna, "both", "new", "more"), "--seed", "1", "--out", out]
    shutil.copytree(earlier, out)
    assert traced(lacuna, CHANGES, None, *command) == 0
    whole = [contents(earlier), contents(out)]
    assert [name for name in whole[0] if whole[0][name] == whole[1].get(name)] == [
        "outputs/mine.npy"
    ]
    calls = re.findall(r"(?m)^\w+(?=\()", (lacuna.folder / "calls").read_text())
    last = relus(lacuna, "last")
    seen = []
    for index, call in enumerate(calls):
        shutil.rmtree(out)
        shutil.copytree(earlier, out)
        kill = f"signal=KILL:when={calls[: index + 1].count(call)}"
        assert traced(lacuna, call, kill, *command) == -signal.SIGKILL
        seen.append(whole.index(contents(out)))
        lacuna("run", last, "--out", out)
        assert names(out) == [
            *["layers.csv", "outputs", "outputs/last.npy", "outputs/mine.npy"],
            *["report.html", "stats.json"],
        ]
        assert not any(path.is_symlink() for path in out.rglob("*"))
    assert [run for run, _ in itertools.groupby(seen)] == [0, 1]


@pytest.mark.parametrize("calls", ["/^link(at)?$", "/^symlink(at)?$"])
def test_a_file_system_without_links_works(lacuna, calls):
    out = lacuna.run(relus(lacuna, "old")).out
    workload = relus(lacuna, "new")
    assert traced(lacuna, calls, "error=EPERM", "run", workload, "--out", out) == 0
    assert contents(out) == contents(lacuna.run(workload).out)


def test_outputs_may_lie_on_another_disk(lacuna, out):
    with tempfile.TemporaryDirectory(dir="/dev/shm") as elsewhere:
        out.mkdir()
        (out / "outputs").symlink_to(elsewhere)
        for name in ("old", "new"):
            lacuna("run", relus(lacuna, name, "both"), "--out", out)
        assert sorted(os.listdir(elsewhere)) == ["both.npy", "new.npy"]
        assert np.load(out / "outputs/new.npy").shape == (64,)


def test_all_of_the_earlier_run_goes_and_nothing_else(lacuna, out):
    lacuna("run", "--out", out, "--timeline", out / "named.json")
    assert (out / "waveform.vcd").exists()
    (out / "notes.txt").touch()
    lacuna("run", relus(lacuna, "y"), "--out", out, "--dry-run")
    lacuna("run", relus(lacuna, "y"), "--out", out, "--max-cycles", 1, code=3)
    assert names(out) == ["layers.csv", "named.json", "notes.txt", "report.html", "stats.json"]


def test_a_waveform_stays_if_it_is_this_runs_or_the_users(lacuna, out):
    workload = relus(lacuna, "y")
    for _ in range(2):
        lacuna("run", workload, "--out", out, "--trace-cycles", "0:9")
    assert {"waveform.vcd", "waveform.gtkw", "waveform.labels"} < set(names(out))
    (out / "waveform.gtkw").write_text("[*] saved by hand\n")
    lacuna("run", workload, "--out", out)
    assert {"waveform.vcd", "waveform.gtkw"} < set(names(out))


def test_an_earlier_output_that_is_now_an_input_stays(lacuna):
    out = lacuna.run(relus(lacuna, "first", "unused")).out
    lacuna("run", relus(lacuna, "second", x=out / "outputs/first.npy"), "--out", out)
    assert names(out / "outputs") == ["first.npy", "second.npy"]


def test_an_earlier_output_that_now_holds_the_scales_of_codes_stays(lacuna):
    ones = {"x": {"shape": [4], "range": [1, 1]}}
    out = lacuna.run(lacuna.workload(ones, [{"op": "relu", "input": "x", "output": "s"}])).out
    scales = {"scale": {"file": str(out / "outputs/s.npy")}}
    tensors = {
        "x": {"shape": [2, 8]},
        "w": {"shape": [4, 8], "dtype": "int8", "dequantize": scales},
    }
    ops = [{"op": "linear", "input": "x", "weight": "w", "output": "y"}]
    lacuna("run", lacuna.workload(tensors, ops), "--out", out)
    assert names(out / "outputs") == ["s.npy", "y.npy"]


@pytest.mark.parametrize(
    "stats",
    ['{"outputs": {"a": "../mine.npy", "b": "outputs/../../mine.npy", "c": 1}}', "{", "[]", ""],
)
def test_a_damaged_list_of_outputs_removes_nothing(lacuna, out, stats):
    (out / "outputs").mkdir(parents=True)
    (out / "stats.json").write_text(stats)
    (lacuna.folder / "mine.npy").touch()
    lacuna("run", relus(lacuna, "y"), "--out", out)
    assert (lacuna.folder / "mine.npy").exists()


def test_one_writer_at_a_time_and_a_killed_one_holds_no_lock(lacuna, out):
    (lacuna.folder / "long.csv").write_text(ENDLESS)
    (lacuna.folder / "one.trace").write_text("0x0 READ 0\n")
    started = lacuna.folder / "timeline.json"
    command = ["run", "long.csv", "--set", "mac.outputs=1", "--out", out, "--timeline", started]
    others = [
        ["run", relus(lacuna, "y")],
        ["traffic", "one.trace"],
        ["sweep", write_sweep(lacuna.folder, {})],
    ]
    with subprocess.Popen([lacuna.program, *command], cwd=lacuna.folder) as first:
        try:
            until(started.exists)
            for other in others:
                assert "another run is writing" in lacuna(*other, "--out", out, code=2).stderr
        finally:
            first.kill()
    lacuna(*others[0], "--out", out)
    assert not list(out.glob(".*"))


def test_no_control_character_reaches_the_terminal(lacuna):
    name = "a\x1b[2J\x07\x08\x7f\x9b2J\r\nforged"
    tensors = {name: {"shape": [4]}}
    ops = [{"name": name, "op": "relu", "input": name, "output": "y"}]
    file = lacuna.workload(tensors, ops).rename(lacuna.folder / f"{name}.yaml")
    sweep = write_sweep(lacuna.folder, {}, [file.name], f"s{name}.yaml")
    results = [
        lacuna("run", file, "--out", name, "--vcd", f"{name}.vcd"),
        lacuna("run", file, "--out", "dry", "--dry-run"),
        lacuna("run", "--out", "demo"),
        lacuna("diff", name, "demo", code=1),
        lacuna("sweep", sweep, "--out", f"s{name}"),
    ]
    assert not any(re.search("(?m)^forged", each.stdout + each.stderr) for each in results)
    results += [
        lacuna(*command, code=2)
        for command in (
            ["run", name + "missing"],
            ["run", lacuna.workload({}, ops)],
            ["run", "--set", f"{name}=1"],
            ["run", f"--{name}"],
            [name],
        )
    ]
    for result in results:
        assert not re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f]", result.stdout + result.stderr)
    assert "a?[2J????2J??forged: ok" in results[0].stdout

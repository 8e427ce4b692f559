"""`lacuna sweep` on one machine."""

import itertools
import json
import os
import shutil
import signal
import subprocess

import numpy as np
import pytest
from sweeping import (
    WIDE_AXES,
    finished,
    rows,
    runs_into,
    start,
    stuck_sweep,
    until,
    write_sweep,
)


@pytest.fixture
def sweep(lacuna, out):
    def run(axes, *flags, code=0, **more):
        file = write_sweep(lacuna.folder, axes, **more)
        return lacuna("sweep", file, "--out", out, *flags, code=code)

    return run


@pytest.fixture
def endless(lacuna, out):
    with stuck_sweep(lacuna, out, ["b.csv"]) as process:
        yield process


def test_one_job_and_two_jobs_killed_half_way_give_the_same_64_points(lacuna, out):
    file = write_sweep(lacuna.folder, WIDE_AXES, ["a.csv", "b.csv"])
    whole = lacuna.folder / "whole"
    lacuna("sweep", file, "--out", whole, "--jobs", 1)
    expected = itertools.product(["a.csv", "b.csv"], *WIDE_AXES.values())
    assert [[row[key] for key in ["workload", *WIDE_AXES]] for row in rows(whole)] == [
        list(map(str, point)) for point in expected
    ]

    process = start(lacuna, file, "--out", out, "--jobs", 2)
    until(lambda: len(list(out.glob("points/*"))) >= 32)
    process.kill()
    process.wait()
    before = finished(out)
    assert 32 <= len(before) < 64
    assert {path.name for path in out.glob("[!.]*")} == {"points"}
    for point in out.glob("points/*"):
        assert sorted(os.listdir(point)) == [
            "layers.csv",
            "point.json",
            "report.html",
            "stats.json",
        ]
        assert (point / "layers.csv").read_text() == (
            whole / "points" / point.name / "layers.csv"
        ).read_text()
        assert (point / "report.html").read_text().endswith("</html>\n")

    again = lacuna("sweep", file, "--out", out, "--jobs", 2)
    assert f"({64 - len(before)} run, {len(before)} kept)" in again.stdout
    assert {name: finished(out)[name] for name in before} == before
    assert sorted(os.listdir(out)) == sorted(os.listdir(whole))
    assert ".lacuna-work" not in os.listdir(out)
    assert rows(out) == rows(whole)
    assert rows(out, "layers.csv") == rows(whole, "layers.csv")


def test_a_point_is_the_run_with_those_options(lacuna, sweep, out):
    axes = {"sparsity": "80%", "dtype": "BF16", "seed": 5, "mac": {"outputs+inputs": [8, 12]}}
    sweep(axes, config="edge", baseline={"mac.outputs+mac.inputs": 8})
    run = lacuna.run(
        "a.csv",
        *["--config", "edge", "--sparsity", "80%", "--dtype", "bf16", "--seed", 5],
        settings={"mac.outputs": 12, "mac.inputs": 12},
    )
    small, row = rows(out)
    assert (
        json.loads((out / row["point"] / "stats.json").read_text())["units"] == run.stats["units"]
    )
    assert (row["mac.outputs+mac.inputs"], row["dtype"], row["config"]) == ("12", "bf16", "edge")
    assert int(row["cycles"]) == run.stats["cycles"]
    assert float(row["energy_pj"]) == run.stats["energy_pj"]["total"]
    dram = run.stats["memory"]["dram"]
    assert int(row["memory.dram.row_hits"]) == dram["row_hits"]
    assert int(row["dram_bytes"]) == dram["read_bytes"] + dram["write_bytes"]
    assert row["speedup"] == f"{int(small['cycles']) / run.stats['cycles']:.4f}"
    layers = rows(out, "layers.csv")[2:]
    assert [(layer["name"], int(layer["end_cycle"])) for layer in layers] == [
        (layer["name"], layer["end_cycle"]) for layer in run.stats["layers"]
    ]


def test_the_report_has_a_plot_for_each_axis_and_the_front(sweep, out):
    plots = [{"title": "Mine", "x": "clock.mhz", "y": ["cycles / seconds", "cylces"]}]
    result = sweep({"clock.mhz": [500, 1000], "scratchpad.kib": [4, 64], "seed": 1}, plots=plots)
    assert "no column 'cylces'; did you mean 'cycles'?" in result.stderr
    page = (out / "report.html").read_text()
    for heading in ["Mine", "Cycles by clock.mhz", "Cycles by scratchpad.kib", "Cycles against"]:
        assert f"<h2>{heading}" in page
    assert page.count("<svg") == 5
    assert "clock.mhz=500, scratchpad.kib=4: 500M" in page

    def unbeaten(column):
        costs = {row["point"]: (int(row["cycles"]), float(row[column])) for row in rows(out)}
        return {
            point
            for point, cost in costs.items()
            if not any(each != cost and np.less_equal(each, cost).all() for each in costs.values())
        }

    front = page[page.index("<h2>The front") : page.index("<h2>All points")]
    shown = {row["point"] for row in rows(out) if row["point"] in front}
    assert shown == unbeaten("energy_pj") | unbeaten("area_mm2")


def test_failed_points_stay_with_their_reasons(sweep, out):
    axes = {"mac.inputs": [32, 1, 24], "decompress.n": [1, 16]}
    result = sweep(axes, max_cycles=400, code=1)
    table = rows(out)
    assert [row["status"] for row in table][1:4] == ["ok", "cycle_limit", "refused"]
    assert "expected a divisor of mac.inputs (24)" in table[5]["reason"]
    assert "400" in table[2]["reason"]
    assert table[2]["cycles"] == table[3]["cycles"] == ""
    assert "mac.inputs=24, decompress.n=16: refused" in result.stderr
    assert "expected a divisor" in (out / "report.html").read_text()
    assert "(2 run, 4 kept)" in sweep(axes, max_cycles=400, code=1).stdout
    assert rows(out) == table


def test_a_configuration_may_need_the_axes_to_work(lacuna, sweep):
    (lacuna.folder / "odd.yaml").write_text("decompress: {n: 5}")
    sweep({"mac.inputs": [10]}, config="odd.yaml")
    sweep({"mac.inputs": [12]}, config="odd.yaml", code=1)


@pytest.mark.parametrize(
    ("axes", "more", "words"),
    [
        ({"scratchpad.kb": [1]}, {}, "unknown axis 'scratchpad.kb'; did you mean 'scratchpad.kib'"),
        ({"sparsty": [0.5]}, {}, "did you mean 'sparsity'"),
        ({"scratchpad.banks": [4, 0]}, {}, "axes.scratchpad.banks[1]"),
        ({"dma.cache_line_bytes": [64, 48]}, {}, "a power of two"),
        ({"fit.base": ["e", "pi"]}, {}, "found 'pi'"),
        ({"sparsity": [0.5, 1.5]}, {}, "axes.sparsity[1]"),
        ({"dtype": ["int8", "fp32"]}, {}, "expected int8, uint8"),
        ({"seed": [0, -1]}, {}, "axes.seed[1]"),
        ({"seed": []}, {}, "found no values"),
        ({"seed": None}, {}, "found no values"),
        ({"scratchpad.kib": [64, 64.0]}, {}, "'64' is repeated"),
        ({"mac.fill": "half", "mac": {"fill": "full"}}, {}, "'mac.fill' is repeated"),
        ({"seed": list(range(200)), "dma.words": list(range(1, 102))}, {}, "20000 points"),
        ({}, {"workloads": ["a.csv", "gone.csv"]}, "gone.csv"),
        ({}, {"workloads": []}, "found no values"),
        ({}, {"config": "a.csv"}, "a.csv"),
        ({}, {"version": 2}, "the version that this program reads"),
        ({}, {"axis": {}}, "did you mean 'axes'"),
        ({"param.bach": [1]}, {"workloads": ["recommendation"]}, "did you mean 'batch'"),
        ({"param.batch": [1]}, {}, "a topology has no parameters"),
        ({"seed": [1]}, {"baseline": {"seed": 2}}, "one of the values of the axis 'seed'"),
        ({"seed": [1]}, {"plots": [{"x": "sed", "y": "cycles"}]}, "not an axis of this sweep"),
        ({"seed": [1]}, {"plots": [{"x": "seed", "y": "cycles", "lines": "seed"}]}, "twice"),
    ],
)
def test_bad_input_exits_2_before_anything_runs(sweep, out, axes, more, words):
    message = sweep(axes, code=2, **more).stderr
    assert words in message
    assert "sweep.yaml:" in message
    assert not out.exists()


@pytest.mark.parametrize("flags", [["--jobs", 0], ["--jobs", -1], ["--partition", "p"]])
def test_bad_options_exit_2(sweep, flags):
    assert flags[0] in sweep({}, *flags, code=2).stderr


def test_the_folder_of_a_run_is_not_written_over(lacuna, sweep, out):
    lacuna("run", "--dry-run", "--out", out)
    assert "found the results of a run" in sweep({}, code=2).stderr


def test_only_points_whose_inputs_changed_are_redone(lacuna, out):
    folder = lacuna.folder
    own = lacuna.workload(
        {"x": np.ones((2, 3), np.float32)}, [dict(op="relu", input="x", output="y")]
    )
    (folder / "machine.yaml").write_text("dma: {words: 1}")
    program = shutil.copy(lacuna.program, folder / "lacuna")

    def redone(axes):
        before = finished(out)
        file = write_sweep(folder, axes, [own.name, "a.csv"], config="machine.yaml")
        subprocess.run([program, "sweep", file, "--out", out], check=True, capture_output=True)
        after = finished(out)
        names = [(row["workload"], row["point"].split("/")[1]) for row in rows(out)]
        return [workload for workload, name in names if before.get(name) != after[name]]

    both = [own.name, "a.csv"]
    axes = {"seed": [1], "mac.fill": ["half"]}
    assert redone(axes) == both
    assert redone({"mac.fill": ["HALF"], "seed": [0, 1]}) == both
    assert len(rows(out)) == 4
    (folder / "a.csv").touch()
    assert redone(axes) == []

    tensor = folder / "t0_0.npy"
    times = tensor.stat()
    np.save(tensor, np.zeros((2, 3), np.float32))
    os.utime(tensor, ns=(times.st_atime_ns, times.st_mtime_ns))
    assert redone(axes) == [own.name]
    (folder / "a.csv").write_text("Layer,M,N,K\nfc,1,2,3\n")
    assert redone(axes) == ["a.csv"]
    (out / rows(out)[1]["point"] / "layers.csv").unlink()
    assert redone(axes) == ["a.csv"]
    (folder / "machine.yaml").write_text("dma: {words: 2}")
    assert redone(axes) == both
    with open(program, "ab") as binary:
        binary.write(b"rebuilt")
    assert redone(axes) == both


def test_a_damaged_point_is_redone(sweep, out):
    sweep({"seed": [1, 2]})
    table = rows(out)
    (out / table[0]["point"] / "stats.json").write_text("")
    assert "(1 run, 1 kept)" in sweep({"seed": [1, 2]}).stdout
    assert rows(out) == table


def test_the_bar_tells_the_time_that_is_left_once(lacuna, out):
    ours, theirs = os.openpty()
    with open(ours, "rb", 0) as terminal, open(theirs), stuck_sweep(lacuna, out, [], stderr=theirs):
        drawn = b""
        while b"seconds left" not in drawn:
            drawn += terminal.read(4096)
    assert b" 50%  1/2, about " in drawn


def test_no_child_outlives_a_killed_sweep(endless, out):
    endless.kill()
    until(lambda: not runs_into(out))
    assert len(finished(out)) == 1


@pytest.mark.parametrize("send", [os.kill, os.killpg])
def test_an_interrupt_exits_130_with_the_points_so_far(endless, out, send):
    send(endless.pid, signal.SIGINT)
    assert endless.wait() == 130
    assert not runs_into(out)
    assert [row["status"] for row in rows(out)] == ["ok", "interrupted", "interrupted"]


def test_a_child_that_is_killed_is_a_failed_point(endless, out):
    os.kill(runs_into(out)[0], signal.SIGKILL)
    assert endless.wait() == 1
    assert [row["status"] for row in rows(out)] == ["ok", "crashed", "ok"]
    assert "signal 9" in rows(out)[1]["reason"]


def test_a_file_that_changes_under_a_sweep_gives_no_result(lacuna, endless, out):
    (lacuna.folder / "b.csv").write_text("Layer,M,N,K\nfc,1,2,3\n")
    os.kill(runs_into(out)[0], signal.SIGKILL)
    assert endless.wait() == 1
    assert rows(out)[2]["reason"].endswith("b.csv changed after the sweep began")
    assert len(finished(out)) == 1


def test_a_second_sweep_on_a_folder_is_refused(endless, sweep, out):
    assert "another sweep is writing to it" in sweep({}, name="other.yaml", code=2).stderr
    assert runs_into(out)


def test_names_stay_text(lacuna, sweep, out):
    name = '=SUM(1, "2") \'<b>.csv'
    (lacuna.folder / name).write_text("Layer,M,N,K\n=1+1,2,2,2\n")
    lines = lacuna.workload(
        {"x": {"shape": [2]}}, [dict(name='a\n"b', op="relu", input="x", output="y")]
    )
    sweep({"fit.t": [-1]}, workloads=[name, lines.name])
    assert (rows(out)[0]["workload"], rows(out)[0]["fit.t"]) == ("'" + name, "-1")
    assert [layer["name"] for layer in rows(out, "layers.csv")] == ["'=1+1", 'a\n"b']
    assert "'<b>" not in (out / "report.html").read_text()


def test_another_cluster_is_not_chosen_for_sbatch_alone(lacuna, out):
    flags = ["--out", out, "--slurm", "--sbatch=--clusters=far"]
    assert "SLURM_CLUSTERS" in lacuna("sweep", "sparsity", *flags, code=2).stderr


def test_every_slurm_command_goes_to_the_clusters_of_sbatch(lacuna, out, monkeypatch):
    """Stand-ins, since several real clusters need an accounting database."""
    scripts = {
        "scontrol": 'echo "$1" >>asked; echo MaxArraySize = 9',
        "sbatch": 'echo "7;far"',
        "squeue": 'echo "$SLURM_CLUSTERS" >>asked; printf "CLUSTER: far\\n7 0 TIMEOUT None\\n"',
    }
    for name, script in scripts.items():
        (lacuna.folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (lacuna.folder / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(lacuna.folder))
    monkeypatch.delenv("SLURM_CLUSTERS", raising=False)
    monkeypatch.setenv("SBATCH_CLUSTERS", "near,far")
    lacuna("sweep", write_sweep(lacuna.folder, {}), "--out", out, "--slurm", code=1)
    asked = (lacuna.folder / "asked").read_text().split()
    assert asked == ["--clusters=near", "--clusters=far", "near,far"]
    assert rows(out)[0]["reason"] == "Slurm ended it as TIMEOUT"

"""`lacuna sweep --slurm` against a real Slurm."""

import re
import signal

import pytest
from slurm_cluster import MAX_ARRAY_SIZE, cluster, slurm  # noqa: F401
from sweeping import (
    ENDLESS,
    TINY_ARRAY,
    WIDE_AXES,
    finished,
    rows,
    runs_into,
    start,
    stuck_sweep,
    until,
    write_sweep,
)

pytestmark = pytest.mark.usefixtures("cluster")


@pytest.fixture
def endless(lacuna, out):
    with stuck_sweep(lacuna, out, [], "--slurm") as process:
        yield process


def test_64_points_in_two_arrays_equal_those_run_here(lacuna):
    file = write_sweep(lacuna.folder, WIDE_AXES, ["a.csv", "b.csv"])
    here, there = lacuna.folder / "here", lacuna.folder / "there"
    lacuna("sweep", file, "--out", here)
    flags = ["--slurm", "--partition", "short", "--account", "chips", "--time", "7:00"]
    result = lacuna("sweep", file, "--out", there, *flags, "--sbatch=--comment=a b")
    assert len(rows(there)) == 64
    assert rows(there) == rows(here)
    assert rows(there, "layers.csv") == rows(here, "layers.csv")

    jobs = re.findall(r"Slurm job (\d+)", result.stderr)
    sizes = [MAX_ARRAY_SIZE, 64 - MAX_ARRAY_SIZE]
    for job, size in zip(jobs, sizes, strict=True):
        elements = slurm(
            "squeue", "-hr", "--states=all", f"--jobs={job}", "--format=%P %a %l %T %k"
        )
        assert elements.splitlines() == ["short chips 7:00 COMPLETED a b"] * size
    assert "Slurm job" not in lacuna("sweep", file, "--out", there, *flags).stderr


def test_the_points_of_a_timing_only_sweep_are_timing_only(lacuna, out):
    file = write_sweep(lacuna.folder, {"seed": [1]})
    lacuna("sweep", file, "--out", out, "--slurm", "--timing-only")
    assert [row["timing_only"] for row in rows(out)] == ["true"]


def test_odd_names_and_a_failed_point_come_through(lacuna):
    name = "=a 'b' \"c\" $(touch ran) `touch ran` %j\\"
    (lacuna.folder / f"{name}.csv").write_text("Layer,M,N,K\nfc,2,2,2\n")
    file = write_sweep(lacuna.folder, {"decompress.n": [8, 5]}, [f"{name}.csv"])
    result = lacuna("sweep", file, "--out", name, "--slurm", "--array-size", 1, code=1)
    assert result.stderr.count("an array of 1") == 2
    lacuna("sweep", file, "--out", "here", code=1)
    assert [row["status"] for row in rows(lacuna.folder / name)] == ["ok", "refused"]
    assert rows(lacuna.folder / name) == rows(lacuna.folder / "here")
    assert not list(lacuna.folder.rglob("ran"))


# Each would hide the job from squeue, spare it from scancel, or keep it from starting.
IN_THE_WAY = {
    **{f"SQUEUE_{name}": "short" for name in ("PARTITION", "ACCOUNT", "NAMES", "LICENSES")},
    **{f"SCANCEL_{name}": "short" for name in ("PARTITION", "ACCOUNT", "NAME", "QOS", "WCKEY")},
    **dict.fromkeys(["SQUEUE_USERS", "SCANCEL_USER"], "nobody"),
    **dict.fromkeys(["SQUEUE_STATES", "SCANCEL_STATE"], "SUSPENDED"),
    **dict.fromkeys(["SQUEUE_FORMAT", "SQUEUE_FORMAT2", "SQUEUE_SORT", "SQUEUE_QOS"], "x"),
    **dict.fromkeys(["SCANCEL_INTERACTIVE", "SBATCH_WAIT", "SBATCH_DEBUG"], "1"),
    **{f"SBATCH_{name}": "/no/such/file" for name in ("INPUT", "OUTPUT", "ERROR")},
    "SBATCH_ARRAY_INX": "7-9",
    "SBATCH_JOB_NAME": "other",
    "SBATCH_EXPORT": "NONE",
    "SLURM_ARRAY_TASK_ID": "5",
}


def test_only_the_variables_that_choose_resources_count(lacuna, out, monkeypatch):
    (lacuna.folder / "long.csv").write_text(ENDLESS)
    file = write_sweep(lacuna.folder, TINY_ARRAY, ["a.csv", "long.csv"])
    with monkeypatch.context() as environment:
        for name, value in (IN_THE_WAY | {"SBATCH_ACCOUNT": "chips"}).items():
            environment.setenv(name, value)
        process = start(lacuna, file, "--out", out, "--slurm")
    try:
        until(lambda: process.poll() is not None or (finished(out) and runs_into(out)))
        answer = next(out.glob(".lacuna-work/*/slurm.out"), None)
        assert answer, "the sweep took its running job for lost"
        until(lambda: "RUNNING" in answer.read_text())
        assert slurm("squeue", "-h", "--states=running", "--format=%a").split()[-1] == "chips"
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130
    finally:
        process.kill()
    assert not slurm("squeue", "-h", "--states=pending,running")
    assert [row["status"] for row in rows(out)] == ["ok", "interrupted"]


def test_what_sbatch_refuses_exits_2_in_its_words(lacuna, out):
    file = write_sweep(lacuna.folder, {})
    result = lacuna("sweep", file, "--out", out, "--slurm", "--partition", "none", code=2)
    assert "invalid partition" in result.stderr.lower()


def test_without_slurm_it_exits_2(lacuna, out, monkeypatch):
    monkeypatch.setenv("PATH", str(lacuna.folder))
    result = lacuna("sweep", write_sweep(lacuna.folder, {}), "--out", out, "--slurm", code=2)
    assert "--slurm: cannot run scontrol" in result.stderr


def test_an_element_that_slurm_ends_is_a_failed_point(endless, out):
    slurm("scancel", "--user=root")
    assert endless.wait() == 1
    assert rows(out)[0]["status"] == "ok"
    assert rows(out)[1]["status"] == "crashed"
    assert "Slurm ended it as CANCELLED" in rows(out)[1]["reason"]


def test_an_interrupt_cancels_the_array(endless, out):
    endless.send_signal(signal.SIGINT)
    assert endless.wait() == 130
    assert not slurm("squeue", "-h", "--states=pending,running")
    assert [row["status"] for row in rows(out)] == ["ok", "interrupted"]


def test_a_new_start_cancels_what_a_killed_one_left_and_keeps_its_points(lacuna, endless, out):
    endless.kill()
    endless.wait()
    before = finished(out)
    file = write_sweep(lacuna.folder, TINY_ARRAY, ["a.csv", "b.csv"])
    assert "(1 run, 1 kept)" in lacuna("sweep", file, "--out", out, "--slurm").stdout
    assert not slurm("squeue", "-h", "--states=pending,running")
    until(lambda: not runs_into(out))
    assert len(finished(out)) == 2
    assert before.items() <= finished(out).items()

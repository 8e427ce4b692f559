"""What the first release offered is still there, and what it stored still opens."""

import json
import os
import shutil
import subprocess
import tarfile

import numpy as np
import pytest
from sweeping import rows

from testbenches.released import interface, store


def test_every_promised_command_flag_parameter_key_column_and_name_is_there(lacuna):
    promised = set(interface.PROMISED.read_text().splitlines())
    assert len(promised) > 1000
    assert interface.broken_promises(promised, interface.interface(lacuna.program.resolve())) == []


def test_a_range_may_grow_and_not_shrink():
    promised = {"range a 1 8", "range b 1 8", "range c 1 8", "flag run --seed"}
    broken = interface.broken_promises(promised, {"range a 0 9", "range b 2 9"})
    assert broken == ["flag run --seed", "range b 1 8", "range c 1 8"]


@pytest.fixture
def old(lacuna):
    """The folder in which c5fb1b3 worked, with this program installed in its place."""
    with tarfile.open(lacuna.root / "testbenches/released/c5fb1b3.tar.gz") as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(lacuna.folder)
    places = {store.FOLDER: str(lacuna.folder), store.INSTALLATION: str(lacuna.program.parent)}
    store.replace_paths(lacuna.folder, places)
    return lacuna.folder


def files_in(folder):
    return {
        str(file.relative_to(folder)): file.read_bytes()
        for file in folder.rglob("*")
        if file.is_file() and not file.relative_to(folder).parts[0].startswith(".")
    }


@pytest.mark.parametrize("name", ["run", "stopped", "dry", "traffic", "finished", "failed"])
def test_a_result_equals_itself(lacuna, old, name):
    assert lacuna("diff", name, name).stdout.endswith("\nResults are the same.\n")


def test_a_run_is_compared_with_a_new_one(lacuna, old):
    new = lacuna.run("net.yaml", settings={"mac.gating": True, "mac.outputs": 16})
    text = lacuna("diff", "run", new.out, code=1).stdout
    lines = [line.split() for line in text.splitlines()]
    before = json.loads((old / "run/stats.json").read_text())["cycles"]
    assert ["cycles", f"{before:,}", f"{new.stats['cycles']:,}"] in [line[:3] for line in lines]
    assert ["mac.outputs", "32", "16"] in lines
    assert ["mac.gating", "-", "true"] in lines
    assert "Different versions of lacuna wrote A and B" in text
    assert "mac.borrowing" not in text and "area_mm2" not in text
    everything = lacuna("diff", "run", new.out, "--all", code=1).stdout
    assert "mac.borrowing" in everything and "area_mm2" in everything
    lacuna("diff", "run", new.out, "--tolerance", 1000)


def test_a_workload_gives_the_same_outputs_on_the_stored_machine(lacuna, old):
    new = lacuna.run("net.yaml", "--config", "machine.yaml")
    np.testing.assert_array_equal(new.output("h"), np.load(old / "run/outputs/h.npy"))
    np.testing.assert_allclose(new.output("y"), np.load(old / "run/outputs/y.npy"), rtol=1e-5)


def test_a_new_run_replaces_an_old_one_whole(lacuna, old):
    lacuna("run", "net.csv", "--out", "run")
    assert set(files_in(old / "run")) == {
        "stats.json",
        "layers.csv",
        "report.html",
        "outputs/fc.npy",
    }


@pytest.mark.parametrize(
    ("name", "file", "points", "statuses"),
    [
        ("finished", "finished.yaml", 4, ["ok"] * 4),
        ("failed", "failed.yaml", 2, ["ok", "refused", "cycle_limit", "refused"]),
        ("interrupted", "halted.yaml", 1, ["ok"] * 2),
        ("killed", "halted.yaml", 1, ["ok"] * 2),
    ],
)
def test_a_sweep_resumes_with_one_model_and_loses_nothing(
    lacuna, old, name, file, points, statuses
):
    before = files_in(old / name)
    code = int("refused" in statuses)
    resumed = lacuna("sweep", file, "--out", name, code=code)
    assert f"another version or build of lacuna made {points} of the points" in resumed.stderr
    assert f"{name}/earlier/1" in resumed.stderr
    assert files_in(old / name / "earlier/1") == before
    assert [row["status"] for row in rows(old / name)] == statuses
    assert all(row["area_mm2"] for row in rows(old / name) if row["status"] == "ok")
    assert not (old / name / ".lacuna-work").exists()

    again = lacuna("sweep", file, "--out", name, code=code)
    assert f"{len(statuses) - statuses.count('refused')} kept" in again.stdout
    assert "another version" not in again.stderr


def test_the_points_of_a_sweep_are_matched_with_new_ones(lacuna, old):
    lacuna("sweep", "finished.yaml", "--out", "finished")
    earlier = old / "finished/earlier/1"
    assert [row["point"] for row in rows(earlier)] == [
        row["point"] for row in rows(old / "finished")
    ]
    assert "4 of 4 points differ" in lacuna("diff", earlier, "finished", "--tolerance", 1000).stdout


def test_a_third_program_does_not_displace_the_first_ones_points(lacuna, old):
    before = files_in(old / "failed")
    rebuilt = shutil.copy(lacuna.program, old / "rebuilt")
    with open(rebuilt, "ab") as binary:
        binary.write(b"rebuilt")
    subprocess.run([rebuilt, "sweep", "failed.yaml", "--out", "failed"], cwd=old)
    assert "earlier/2" in lacuna("sweep", "failed.yaml", "--out", "failed", code=1).stderr
    assert files_in(old / "failed/earlier/1") == before
    lacuna("diff", "failed/earlier/2", "failed")


def test_a_sweep_that_was_killed_is_named_as_such(lacuna, old):
    assert "has not ended" in lacuna("diff", "killed", "finished", code=2).stderr


def test_a_job_that_is_still_queued_adds_no_point_and_is_cancelled(lacuna, old, monkeypatch):
    (launch,) = old.glob("queued/.lacuna-work/*")
    monkeypatch.setenv("SLURM_ARRAY_TASK_ID", "1")
    subprocess.run(["sh", launch / "job.sh", lacuna.program, launch, "0"])
    task = json.loads((launch / "task-1.json").read_text())
    outcome = json.loads((launch / f"{task['id']}.json").read_text())
    assert "changed after the sweep began" in outcome["reason"]
    assert not (old / "queued/points" / task["id"]).exists()

    (old / "scancel").write_text('#!/bin/sh\necho "$@" >cancelled\n')
    (old / "scancel").chmod(0o755)
    monkeypatch.setenv("PATH", f"{old}:{os.environ['PATH']}")
    lacuna("sweep", "halted.yaml", "--out", "queued")
    assert (old / "cancelled").read_text() == f"--name={launch.name}\n"
    assert [row["status"] for row in rows(old / "queued")] == ["ok", "ok"]

"""The Python package's child processes: threads, Ctrl-C, progress, and the command."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import lacuna
import pytest
from sweeping import ENDLESS, TINY_ARRAY, runs_into, until

from testbenches.command import PROGRAM

CALLS = {
    "run": f"lacuna.run('long.csv', set={TINY_ARRAY}, out=OUT + '/run', progress=True)",
    "sweep": f"lacuna.sweep('long.csv', set={TINY_ARRAY}, out=OUT)",
}
CALLS["thread"] = f"ThreadPoolExecutor().submit(lambda: {CALLS['run']}).result()"


def interpreter(folder, call):
    (folder / "long.csv").write_text(ENDLESS)
    script = f"""if True:
        import signal
        from concurrent.futures import ThreadPoolExecutor
        import lacuna
        signal.signal(signal.SIGINT, signal.default_int_handler)
        OUT = {str(folder / "out")!r}
        try:
            {CALLS[call]}
        except KeyboardInterrupt:
            print("then", lacuna.run(dry_run=True).stats["status"])"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    python = subprocess.Popen(
        [sys.executable, "-c", script], cwd=folder, start_new_session=True, **pipes
    )
    until(lambda: runs_into(folder / "out") or python.poll() is not None)
    assert python.poll() is None, python.stderr.read()
    return python


def test_runs_from_threads_give_their_own_results_and_leak_nothing():
    def doubled(number):
        net = lacuna.Workload()
        net.output("y", net.input("x", [number], dtype="int32") * 2)
        return lacuna.run(net).outputs["y"].item()

    doubled(0)
    files = set(os.listdir("/proc/self/fd"))
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(doubled, range(24))) == list(range(0, 48, 2))
    until(lambda: set(os.listdir("/proc/self/fd")) <= files)


@pytest.mark.parametrize(
    ("call", "send"),
    [("run", os.kill), ("run", os.killpg), ("sweep", os.kill), ("thread", os.killpg)],
)
def test_ctrl_c_stops_the_child_and_leaves_the_interpreter(tmp_path, out, call, send):
    python = interpreter(tmp_path, call)
    send(python.pid, signal.SIGINT)
    said, errors = python.communicate(timeout=60)
    assert (python.returncode, said) == (0, b"then dry_run\n"), errors
    until(lambda: not runs_into(out))


def test_long_work_shows_a_bar_and_ends_with_the_interpreter(tmp_path, out):
    python = interpreter(tmp_path, "run")
    shown = b""
    while b" cycles" not in shown.partition(b"%|")[2]:
        shown += (more := python.stderr.read1())
        assert more, shown
    python.kill()
    python.communicate()
    until(lambda: not runs_into(out))


def test_a_program_that_crashes_is_an_error(tmp_path, monkeypatch):
    (tmp_path / "broken").write_text("#!/bin/sh\nkill -KILL $$\n")
    (tmp_path / "broken").chmod(0o755)
    monkeypatch.setenv("LACUNA", str(tmp_path / "broken"))
    with pytest.raises(lacuna.SimulationError, match="Killed"):
        lacuna.run()


@pytest.mark.parametrize("words", [["--version"], ["run", "gone"]])
def test_the_packages_command_is_the_program(words):
    ours, theirs = (
        subprocess.run([*start, *words], capture_output=True)
        for start in ([sys.executable, "-m", "lacuna_command"], [PROGRAM])
    )
    assert vars(ours) | {"args": 0} == vars(theirs) | {"args": 0}

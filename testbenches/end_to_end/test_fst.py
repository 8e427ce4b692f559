"""FST files, as pywellen and gtkwave's fst2vcd read them, against the VCD of the same run."""

import os
import re
import subprocess
from urllib.parse import unquote

import lacuna as package
import pytest
import pywellen
from test_waveform import Waves, every_unit, long_product, traced


def changes_in(file):
    variables = pywellen.Waveform(str(file)).all_vars()
    return {v.full_name.removeprefix("lacuna."): list(v.tv) for v in variables}


def as_text(fst, *flags):
    done = subprocess.run(["fst2vcd", *flags, fst], capture_output=True, text=True, check=True)
    assert not done.stderr
    return done.stdout


def assert_holds(fst, waves):
    assert changes_in(fst) == waves.changes
    text = as_text(fst)
    times = re.findall(r"(?m)^#(\d+)$", text)
    assert (int(times[0]), int(times[-1])) == (waves.start, waves.end)
    assert re.search(r"\$timescale\s+1ps", text)
    converted = fst.with_name("converted.vcd")
    converted.write_text(text)
    assert changes_in(converted) == waves.changes


@pytest.mark.parametrize(
    ("flags", "code"),
    [
        ([], 0),
        (["--trace-cycles", "300:300"], 0),
        (["--trace-layer", "product", "--trace-scope", "mac", "--trace-scope", "dram.cycle"], 0),
        (["--max-cycles", 250], 3),
    ],
)
def test_a_run_has_the_same_changes_in_both_formats(lacuna, flags, code):
    workload, fst = every_unit(lacuna), lacuna.folder / "other/waves.fst"
    result, waves = traced(lacuna, workload, *flags, code=code)
    lacuna.run(workload, "--fst", fst, *flags, code=code)
    assert {file.name for file in fst.parent.iterdir()} == {
        f"waves.{kind}" for kind in ("fst", "gtkw", "labels")
    }
    assert_holds(fst, waves)
    layout = result.vcd.with_suffix(".gtkw").read_text().replace(result.vcd.stem, "waves")
    assert fst.with_suffix(".gtkw").read_text() == layout.replace(".vcd", ".fst")


def test_a_file_of_several_blocks_is_small_and_the_same_every_time(lacuna):
    flags = ("--max-cycles", 8_000, "--no-check")
    workload = lacuna.root / "configs/workloads/resnet18.csv"
    result, waves = traced(lacuna, workload, *flags, code=3, monitor=False)
    files = [lacuna.folder / name for name in ("first.fst", "second.FST")]
    for option, file in zip(("--fst", "--vcd"), files, strict=True):
        lacuna.run(workload, option, file, *flags, code=3, monitor=False)
    written = files[0].read_bytes()
    assert int.from_bytes(written[65:73], "big") > 2  # The header's count of blocks.
    assert written == files[1].read_bytes()
    assert len(written) < result.vcd.stat().st_size / 5
    assert_holds(files[0], waves)


@pytest.mark.parametrize(
    "command",
    [["bench", "reduce_two_rows"], ["traffic", "--pattern", "random", "--requests", 200]],
)
def test_benches_and_traffic_write_it_too(lacuna, command):
    lacuna(*command, "--vcd", "waves.vcd")
    lacuna(*command, "--fst", "waves.fst")
    assert_holds(lacuna.folder / "waves.fst", Waves(lacuna.folder / "waves.vcd"))


def test_python_writes_it_too(lacuna):
    workload = every_unit(lacuna)
    package.run(workload, fst=lacuna.folder / "waves.fst")
    assert_holds(lacuna.folder / "waves.fst", traced(lacuna, workload)[1])


def test_comments_name_the_values_and_leave_the_colours_to_the_layout(lacuna):
    workload, fst = every_unit(lacuna, ["a $end", "ö", "c" * 600]), lacuna.folder / "waves.fst"
    lacuna.run(workload, "--fst", fst)
    text = as_text(fst, "--extensions")
    labels = {}
    for name, value, label in re.findall(r"\$comment\s+(\S+) (\d+)=(\S+)\s+\$end", text):
        labels.setdefault(name, {})[int(value)] = unquote(label)[:400]
    expected = traced(lacuna, workload)[1].labels
    assert labels == {k: {n: name[:400] for n, name in enumerate(v)} for k, v in expected.items()}
    assert "$attrbegin" not in text and "c" * 500 not in text


def test_a_window_that_is_never_reached_leaves_a_file_that_opens(lacuna):
    fst = lacuna.folder / "waves.fst"
    result = lacuna.run(every_unit(lacuna), "--fst", fst, "--trace-cycles", "1000000:")
    assert "has no values" in result.stderr
    assert not re.search(r"(?m)^b?[01]", as_text(fst).split("$enddefinitions")[1])


def test_the_demo_leaves_the_layout_of_an_fst_in_its_folder(lacuna):
    lacuna("run", "--out", "out")
    lacuna("run", "--out", "out", "--fst", "out/waveform.fst")
    assert "waveform.fst" in (lacuna.folder / "out/waveform.gtkw").read_text()
    assert (lacuna.folder / "out/waveform.labels/layer.txt").exists()


def test_a_link_is_followed_and_a_pipe_is_left_alone(lacuna):
    workload, link, pipe = every_unit(lacuna), lacuna.folder / "link.fst", lacuna.folder / "pipe"
    link.symlink_to("target.fst")
    lacuna.run(workload, "--fst", link)
    assert link.is_symlink() and changes_in(lacuna.folder / "target.fst")["mac.busy"]
    os.mkfifo(pipe)
    assert "FST needs a regular file" in lacuna.run(workload, "--fst", pipe, code=2).stderr
    assert pipe.is_fifo()


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--fst", "a.fst", "--vcd", "a.vcd"], "excludes"),
        (["--fst", "a.VCD"], "'a.VCD' would be taken for a VCD file"),
        (["--fst", "workload0.yaml/a.fst"], "cannot write workload0.yaml/a.fst"),
    ],
)
def test_bad_options_are_refused(lacuna, flags, message):
    assert message in lacuna.run(every_unit(lacuna), *flags, code=2).stderr
    assert not list(lacuna.folder.glob("a.*"))


def test_a_disk_that_fills_up_stops_the_run(lacuna):
    done = lacuna("run", long_product(lacuna), "--fst=waves.fst", code=2, most_file_bytes=500_000)
    assert "cannot write waves.fst: File too large" in done.stderr

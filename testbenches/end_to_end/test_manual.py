"""The commands, output and links that the README and the docs show.

A page's commands run in order, in one folder. One that should fail ends in `# exits with N`. A
`text` block quotes lines that the commands before it print, with `...` for a gap. A block that
begins with a file's name, as in `# sweep.yaml`, is written to that file first.
"""

import gzip
import json
import os
import re
import runpy
import shlex
import subprocess
import sys
from pathlib import Path

import numpy as np
import onnx
import pytest
from slurm_cluster import cluster  # noqa: F401
from test_waveform import Waves
from tiny_models import LLAMA, TinyModel

ROOT = Path(__file__).resolve().parents[2]
INDEX = ROOT / "docs/README.md"
PAGES = {
    page.name: page
    for page in [ROOT / "README.md", *sorted({*ROOT.glob("docs/**/*.md")} - {INDEX})]
}
RUNS = re.compile(r"(build/)?lacuna|python3|zcat")

# These build, install, test or open a window. scripts/try-install runs the ones that install.
NOT_RUN = re.compile(
    r"scripts/|\.ci/run|sudo |\(cd build |pip |ctest |build/venv/|gtkwave |export PATH|mkdir "
)


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", PAGES[page].read_text(), re.DOTALL)


def lines(block):
    return block.replace("\\\n", "").splitlines()


def commands(page):
    return [line for block in blocks(page, "sh") for line in lines(block)]


def write_users_files(lacuna, page):
    """What a page takes its reader to have."""
    folder = lacuna.folder
    for block in blocks(page, "(?:yaml|csv)"):
        if named := re.match(r"# ([\w-]+\.\w+)\n", block):
            (folder / named[1]).write_text(block)
    if page == "traffic.md":
        trace = "".join(f"{1024 * line:#x} READ {line}\n" for line in range(100))
        (folder / "strides.trace").write_text(trace)
        (folder / "long.trace.gz").write_bytes(gzip.compress(trace.encode()))
    elif page == "onnx.md":
        text = """<ir_version: 9, opset_import: ["": 17]>
            model (float[1, 4] image) => (float[1, 1] y) <float[4, 1] w = {1, 2, 3, 4}> {
                y = MatMul(image, w)
            }"""
        onnx.save(onnx.parser.parse_model(text), folder / "model.onnx")
        np.save(folder / "image.npy", np.ones((1, 4), np.float32))
        subprocess.run([sys.executable, "-c", *blocks(page, "python")], cwd=folder, check=True)
    elif page == "language-models.md":
        one_head = {"num_attention_heads": 1, "num_key_value_heads": 1, "num_hidden_layers": 1}
        for name in ("SmolLM2-135M", "llama-3-8b"):
            TinyModel(LLAMA | one_head).save(folder / name)
        np.save(folder / "prompt.npy", [1, 2, 3])


def run_command(lacuna, command):
    done = subprocess.run(
        ["bash", "-o", "pipefail", "-c", command],
        cwd=lacuna.folder,
        env=os.environ | {"PATH": f"{lacuna.folder / 'build'}:{os.environ['PATH']}"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    code = re.search(r"# exits with (\d+)$", command)
    assert done.returncode == (int(code[1]) if code else 0), f"{command}\n{done.stdout}"
    return done.stdout


def follow(lacuna, page, request):
    """Does what the page says, and returns all that was printed."""
    programs = lacuna.folder / "build"
    programs.mkdir()
    (programs / "lacuna").symlink_to(lacuna.program)
    for name in ("lacuna-import-onnx", "python3"):
        (programs / name).write_text(f'#!/bin/sh\nexec "{Path(sys.executable).parent / name}" "$@"')
        (programs / name).chmod(0o755)
    write_users_files(lacuna, page)
    printed = []
    for language, block in blocks(page, "(sh|text)"):
        if language == "sh":
            if "--slurm" in block:
                request.getfixturevalue("cluster")
            printed.append("".join(run_command(lacuna, c) for c in lines(block) if RUNS.match(c)))
        else:
            rest = (line.split() for line in printed[-1].splitlines())
            for line in block.splitlines():
                assert line == "..." or line.split() in rest, f"{line}\nis not in\n{printed[-1]}"
    return "".join(printed)


WITH_COMMANDS = {page for page in PAGES if any(map(RUNS.match, commands(page)))}


@pytest.mark.parametrize("page", sorted(WITH_COMMANDS - {"tutorial.md", "studies.md"}))
def test_the_commands_run_and_print_what_is_quoted(lacuna, page, request):
    follow(lacuna, page, request)


def test_the_studies_run_and_give_the_readmes_picture(lacuna, request):
    follow(lacuna, "studies.md", request)
    drawn = lacuna.folder / "drawn.svg"
    script = runpy.run_path(str(ROOT / "scripts/draw_studies.py"))
    script["draw_verdict"](lacuna.folder / "area", drawn)
    found, shown = (  # Matplotlib repeats each label in a comment.
        re.findall(r"<!-- (\d\.\d\d) -->", picture.read_text())
        for picture in (drawn, ROOT / "docs/images/worth-its-area.svg")
    )
    assert found and found == shown, "run scripts/studies area, and check the README's figures"


def test_the_tutorial_tells_what_happens(lacuna, request):
    printed = follow(lacuna, "tutorial.md", request)
    prose = " ".join(re.sub(r"(?s)```.*?```", "", PAGES["tutorial.md"].read_text()).split())
    dense, before, after = (
        json.loads((lacuna.folder / run / "stats.json").read_text())
        for run in ("dense", "before", "after")
    )
    assert all(share in printed for share in re.findall(r"\d+\.\d+%", prose))
    for words in (
        f"only {dense['cycles'] / before['cycles']:.1f} times as fast",
        f"takes {1 - after['cycles'] / before['cycles']:.0%} fewer cycles",
        f"grown by {after['area_mm2']['total'] / before['area_mm2']['total'] - 1:.0%}",
        f"got {before['cycles'] / after['cycles']:.2f} times the speed",
    ):
        assert words in prose
    assert max(before["layers"], key=lambda layer: layer["cycles"])["name"] == "gelu"

    waves = Waves(lacuna.folder / "stall.vcd")
    assert {*waves.names("mac.mac_layer")} == {"up"}
    assert {*waves.names("vector.vector_layer")} == {"gelu"}
    assert np.mean(np.array(waves.names("mac.state")) == "dependency") > 0.5
    assert np.mean(np.array(waves.names("vector.state")) == "busy") > 0.95


def test_the_other_commands_name_files_that_exist():
    others = [line for page in PAGES for line in commands(page) if not RUNS.match(line)]
    assert others
    for command in others:
        assert NOT_RUN.match(command), f"is it safe to run? {command}"
        for word in shlex.split(command, comments=True):
            if word.startswith(("scripts/", "testbenches/", ".ci/")):
                assert (ROOT / word).exists(), command


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text())
    return [re.sub(r"[^\w -]", "", heading).replace(" ", "-").lower() for heading in headings]


def test_every_link_leads_somewhere_and_the_index_to_every_page():
    for page in [INDEX, *PAGES.values()]:
        prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(), flags=re.DOTALL)
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / file if file else page
            assert target.exists(), f"{page.name}: {file}"
            assert not anchor or anchor in anchors(target), f"{page.name}: {file}#{anchor}"
    linked = re.findall(r"\(([\w/-]+\.md)\)", INDEX.read_text())
    assert {INDEX, *(INDEX.parent / name for name in linked)} == {*INDEX.parent.rglob("*.md")}

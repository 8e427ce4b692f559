"""The commands and links that the README and the docs show."""

import gzip
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import numpy as np
import onnx
import pytest
from slurm_cluster import cluster  # noqa: F401
from tiny_models import LLAMA, TinyModel

ROOT = Path(__file__).resolve().parents[2]
INDEX = ROOT / "docs/README.md"
PAGES = {
    page.name: page
    for page in [ROOT / "README.md", *sorted({*ROOT.glob("docs/**/*.md")} - {INDEX})]
}
RUNS = re.compile(r"(build/)?lacuna|python3|zcat")

# These build, install, test or open a window. scripts/try-install runs the ones that install.
NOT_RUN = re.compile(r"scripts/|\.ci/run|sudo |\(cd build |pip |ctest |build/venv/|gtkwave ")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", PAGES[page].read_text(), re.DOTALL)


def commands(page):
    return [line for block in blocks(page, "sh") for line in block.splitlines()]


def write_users_files(lacuna, page):
    """What a page takes its reader to have."""
    folder = lacuna.folder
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
    elif page == "sweeps.md":
        (folder / "sweep.yaml").write_text("".join(blocks(page, "yaml")))
        for name in ("before", "after"):
            lacuna("run", "--out", name)


@pytest.mark.parametrize("page", [page for page in PAGES if any(map(RUNS.match, commands(page)))])
def test_the_commands_run(lacuna, page, request):
    programs = lacuna.folder / "build"
    programs.mkdir()
    (programs / "lacuna").symlink_to(lacuna.program)
    (programs / "lacuna-import-onnx").symlink_to(Path(sys.executable).parent / "lacuna-import-onnx")
    write_users_files(lacuna, page)
    for command in filter(RUNS.match, commands(page)):
        if "--slurm" in command:
            request.getfixturevalue("cluster")
        done = subprocess.run(
            ["bash", "-o", "pipefail", "-c", command],
            cwd=lacuna.folder,
            env=os.environ | {"PATH": f"{programs}:{os.environ['PATH']}"},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, f"{command}\n{done.stderr}"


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

"""examples/design_space.ipynb runs in a Jupyter kernel, with fewer tokens, points and trials."""

import nbformat
import pytest
from huggingface_hub import hf_hub_download
from nbclient import NotebookClient

from testbenches.command import ROOT

SHORTER = 'TEXT, SIDES, CHANNELS, TRIALS = "Fog.", [16, 32], [4], 2'
CHECKS = """
assert dense.stats["expected"]["last_hidden_state"]["passed"]
assert pruned.cycles < dense.cycles
assert table["cycles"][0] > table["cycles"][1] and table["area_mm2"][0] < table["area_mm2"][1]
assert front
"""


def test_the_notebook_runs(tmp_path):
    try:
        hf_hub_download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx")
    except OSError as error:
        pytest.skip(f"the pretrained network cannot be downloaded: {error}")
    notebook = nbformat.read(ROOT / "examples/design_space.ipynb", as_version=4)
    (parameters,) = (cell for cell in notebook.cells if cell.metadata.get("tags"))
    parameters.source = SHORTER
    notebook.cells.append(nbformat.v4.new_code_cell(CHECKS))
    NotebookClient(notebook, timeout=600).execute(cwd=tmp_path)
    shown = [each.get("data", {}) for cell in notebook.cells for each in cell.get("outputs", [])]
    assert sum("image/png" in each for each in shown) == 2
    assert any("equal to the reference" in each.get("text/html", "") for each in shown)

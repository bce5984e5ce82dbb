"""The example notebook runs in a real kernel, and finds what the three studies found."""

import json

import nbformat
import pytest
from nbclient import NotebookClient

from tests.support.processes import ROOT

FILE = ROOT / "examples" / "three_studies.ipynb"
FIGURES = """
import json
figures = {
    "means": lengths["exact mean"].tolist(),
    "simulated": lengths["simulated mean"].tolist(),
    "forty": lengths["exact chance of 40 or more"].tolist(),
    "left": len(advice.candidates),
    "totals": strategies["total"].tolist(),
    "decided": len(decided),
    "p_best": analysis.advice.p_best,
}
print(json.dumps(figures), end="")
"""


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def test_it_is_kept_without_outputs():
    notebook = nbformat.read(FILE, as_version=4)
    nbformat.validate(notebook)
    assert not any(cell.outputs or cell.execution_count for cell in code_cells(notebook))


@pytest.mark.slow
def test_it_shows_the_three_studies(store):
    notebook = nbformat.read(FILE, as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell(FIGURES))
    NotebookClient(notebook, resources={"metadata": {"path": ROOT}}).execute()

    _imports, *cells, last = code_cells(notebook)
    for cell in cells:
        (output,) = cell.outputs  # A warning, or a display that fails, would be a second.
        assert ("<img" if "dashboard.page" in cell.source else "<table") in output.data["text/html"]
    found = json.loads("".join(output.text for output in last.outputs))
    assert found["means"] == pytest.approx([14.391302343, 12.114963438, 10.855310321])
    assert found["simulated"] == pytest.approx(found["means"], abs=0.5)
    assert found["forty"] == pytest.approx([4.76921534e-3, 3.29359654e-4, 2.27454149e-5])
    assert (found["left"], found["totals"]) == (32, [15_565, 15_452, 13_593, 13_496])
    assert found["decided"] == 12
    assert [found["p_best"][each] for each in ("MM", "LL")] == pytest.approx([0.525, 0.363], 0.01)

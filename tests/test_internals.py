"""The private names that we use in other libraries. If an upgrade moves one, it fails here.

- Streamlit: `net_util`'s lookups; `web.cli`, and its opening of a browser; the manager of uploads;
  `CustomComponent`, its registry and the address of its files; `index.html`; the hidden setting
  `global.minCachedMessageSize`; and the names and the stored theme of its front end.
- numba: the options `_nrt` and `no_cpython_wrapper`; `FunctionCache`, a function's `_cache`,
  `_load_overload` and `_guard_against_spurious_io_errors`; and `cgutils`. Intel Macs are held to
  0.62, which `.ci/run` does not test.
- llvmlite: its IR builder, for the vectors of `shop/_lanes.py`.
"""

import inspect
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import numpy as np
import pytest
import streamlit
from packaging.requirements import Requirement
from packaging.version import Version
from streamlit import config, net_util
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager
from streamlit.runtime.scriptrunner import ScriptRunContext

from dashboard.cli import serve
from dashboard.server import offline
from tests.support.processes import ROOT

STREAMLIT = Path(streamlit.__file__).parent
FRONT_END_NAME = r"\bst[A-Z][A-Za-z]+|\bst-key-|\bdata-test[a-z-]+|\bdata-collapsed"


def text_of(folder, *patterns):
    files = [file for pattern in patterns for file in folder.rglob(pattern)]
    return "\n".join(file.read_text("utf-8") for file in files)


def is_allowed(name, release, **machine):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return all(
        Version(release) in each.specifier
        for each in map(Requirement, project["dependencies"])
        if each.name == name and (not each.marker or each.marker.evaluate(machine))
    )


def test_only_an_intel_mac_is_held_to_the_last_numba_with_wheels_for_it():
    intel_mac = {"sys_platform": "darwin", "platform_machine": "x86_64"}
    assert is_allowed("numba", "0.62.1", **intel_mac)
    assert not is_allowed("numba", "0.63.0", **intel_mac)
    for other in ({"sys_platform": "linux"}, {"platform_machine": "arm64"}):
        assert is_allowed("numba", "0.63.0", **intel_mac | other)


def test_streamlit_looks_up_addresses_only_where_we_patch():
    public = re.findall(r"^def ([a-z]\w*)", inspect.getsource(net_util), re.MULTILINE)
    assert set(public) == set(offline.LOOKUPS)
    imported_by_name = r"from streamlit\.net_util import"  # Which a patch would not reach.
    assert not re.search(imported_by_name, text_of(STREAMLIT, "*.py"))


def test_patching_a_name_that_has_moved_fails(monkeypatch):
    monkeypatch.delattr(net_util, offline.LOOKUPS[0])
    with pytest.raises(AttributeError):
        offline.stay_offline()


def test_streamlit_can_release_an_upload():
    assert {"uploaded_file_mgr", "session_id"} <= ScriptRunContext.__annotations__.keys()
    parameters = inspect.signature(MemoryUploadedFileManager.remove_file).parameters
    assert list(parameters) == ["self", "session_id", "file_id"]
    server = text_of(STREAMLIT / "web" / "server", "*.py")
    assert "MemoryUploadedFileManager(" in server


def test_streamlit_keeps_a_chosen_theme_where_we_look():
    front_end = text_of(STREAMLIT / "static", "*.js")
    version = r"=2,\w+=`stActiveTheme-\$\{window.location.pathname\}`"
    assert re.search(version, front_end)


def test_streamlit_knows_every_setting():
    for flag in serve._flags(serve.settings()):
        config.get_option(flag.removeprefix("--").partition("=")[0])  # It raises for any other.


def test_streamlits_front_end_has_every_name_in_our_scripts_and_styles():
    ours = set(re.findall(FRONT_END_NAME, text_of(ROOT / "dashboard", "*.js", "*.css")))
    theirs = set(re.findall(FRONT_END_NAME, text_of(STREAMLIT / "static", "*.js")))
    assert "data-test-connection-state" in ours
    assert ours | {"stPageLink", "stTopNavLink", "stSidebarNavLink"} <= theirs


def test_numba_heeds_our_private_options():
    from numba.core.errors import NumbaError

    from analytics.shop._compiling import entry, kernel

    for decorator in (entry, kernel):
        with pytest.raises(NumbaError, match="NRT"):  # With no runtime, nothing can be allocated.
            decorator(lambda size: np.zeros(size)).compile("(int64,)")


def test_our_vectors_agree_with_numpy():
    from numba import njit

    from analytics.shop import _lanes as lanes

    @njit
    def work(table, out):
        one, two = lanes.load(table, 0, 0), lanes.load(table, 1, 0)
        masks = lanes.with_bit(lanes.with_bit(lanes.empty_masks(), lanes.add(one, two)), two)
        lanes.store(out, 0, 0, lanes.bit_counts(masks))
        lanes.store(out, 1, 0, lanes.count_above(lanes.count_equal(lanes.zeros(), one, 3), two, 7))
        lanes.store(out, 2, 0, lanes.triangular(one))
        return lanes.largest(two)

    table = np.random.default_rng(0).integers(0, 16, (2, lanes.LANES), np.uint8)
    out = np.zeros((3, lanes.LANES), np.uint8)
    one, two = table.astype(int)
    assert work(table, out) == two.max()
    assert np.array_equal(out, [1 + (one > 0), 1 * (one == 3) + (two > 7), one * (one + 1) // 2])


@pytest.mark.slow
def test_a_kept_kernel_loads_without_numbas_compiler():
    code = (
        "import sys; from analytics.shop.search.engine import warm_up; warm_up();"
        "print('numba.np.arraymath' in sys.modules)"
    )
    for _ in range(2):  # The first may have to compile.
        run = subprocess.run(
            [sys.executable, "-c", code], cwd=ROOT, capture_output=True, check=True
        )
    assert run.stdout.split() == [b"False"]

"""Starting up: the help, a cold build, and a first start to a usable home page."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.measure import report, seconds, watched
from tests.support.processes import COMMAND, serving
from tests.support.visitor import visitor


def run(options):
    quiet = {"stdout": subprocess.DEVNULL, "check": True}
    python = seconds(lambda: subprocess.run([sys.executable, "-c", ""], **quiet), 15)
    ours = seconds(lambda: subprocess.run([*COMMAND, "--help"], **quiet), 15)
    report(
        "--help, against Python's own start",
        f"{ours * 1e3:.0f} and {python * 1e3:.0f} ms",
        ours / python,
    )
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        store, cold = folder / "built.duckdb", {"NUMBA_CACHE_DIR": str(folder / "compiled")}
        took, peak = watched([*COMMAND, "build", "--store", store], env=os.environ | cold)
        size = store.stat().st_size / 1e6
        report(
            "Cold build, compiling included",
            f"{took:.1f} s, {peak:.0f} MB at peak, a store of {size:.1f} MB",
        )
        if options.before:
            elsewhere = os.environ | {"NUMBA_CACHE_DIR": str(folder / "before")}
            command = [*COMMAND, "build", "--store", folder / "before.duckdb"]
            before, _ = watched(command, env=elsewhere, cwd=options.before)
            figures = f"{took:.1f} and {before:.1f} s"
            report("Cold build, here and before", figures, took / before, at_most=0.45)
        again = to_home_page(store, cold)
        first = to_home_page(folder / "none.duckdb", {"NUMBA_CACHE_DIR": str(folder / "empty")})
        report(
            "To the home page, first start and later",
            f"{first:.1f} and {again:.1f} s",
            first / again,
        )


def to_home_page(store, variables):
    began = time.perf_counter()
    with serving(store, env=variables) as server, visitor(server.url) as look:
        assert not look("")[1]
        return time.perf_counter() - began

"""Work that no page waits for: the slow tables, and compiling the kernels."""

import os
import subprocess
import sys
import threading
import time
from functools import cache
from pathlib import Path

from analytics import catalogue
from db import Store

HEAD_START = 3  # Seconds for the first page to load undisturbed.

_building = threading.Event()


def is_building() -> bool:
    return _building.is_set()


@cache
def finish_build(store: Store) -> None:
    """Make the slow tables if they are missing, once in this process's life."""
    if catalogue.stale(store):
        _building.set()
    threading.Thread(target=_work, args=[store, is_building()], daemon=True).start()


def _work(store: Store, build: bool) -> None:
    time.sleep(HEAD_START)
    # In another process, since compiling would hold up every page of this one.
    commands = [["-m", "dashboard.cli", "build", "--store", str(store.path)]] if build else []
    for command in [
        *commands,
        ["-c", "from dashboard.server.background import _compile; _compile()"],
    ]:
        subprocess.run(
            [sys.executable, *command],
            cwd=Path(__file__).resolve().parents[2],
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            check=False,
        )
        _building.clear()
    _compile()  # Now only a load, which the first visitor to need a kernel is spared.


def _compile() -> None:
    """Fill numba's cache on disk, from which the dashboard then loads quickly."""
    from analytics import snakes
    from analytics.shop.search.searcher import warm_up

    snakes.simulate(snakes.Game(), 1)
    warm_up()

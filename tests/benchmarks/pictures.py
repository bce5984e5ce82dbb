"""What a picture costs: its time for a visitor, and the server's own share of the work."""

import os
import tempfile
import time
from functools import partial
from pathlib import Path

from dashboard.pictures import export
from dashboard.previews import card
from dashboard.server import pool, storage
from dashboard.site.routes import question_at
from tests.benchmarks.measure import report
from tests.support.states import opened

ROUTES = ("snakes", "snakes-board", "openings", "shop-matrices")


def measure(what, make):
    with pool.visitor():
        make()  # The maths is then cached, as it is once the page has been shown.
        began, own_before = time.perf_counter(), time.thread_time()
        file = make()
    took, own = time.perf_counter() - began, time.thread_time() - own_before
    report(what, f"{took:.1f} s, with {own:.2f} CPU s in the server; file {len(file) / 1e3:.0f} kB")


def run(_options):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TABLETOP_ODDS_STORE"] = str(Path(folder, "odds.duckdb"))
        storage.build(lambda *progress: None)
        for route in ROUTES:
            state = opened(route).state
            figure = partial(question_at(route).figure, state)
            measure(f"/{route}, PNG", partial(export.file, figure, "png"))
            measure(f"/{route}, card", partial(card.png, route, state))

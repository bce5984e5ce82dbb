"""What a picture costs the server, and its renderer."""

import os
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil

from dashboard.pictures import sheet
from dashboard.previews import card
from dashboard.server import storage
from dashboard.site.routes import question_at
from tests.benchmarks.measure import report
from tests.support.states import opened

ROUTES = ("snakes", "snakes-board", "openings", "shop-matrices")


def renderers_megabytes():
    with suppress(psutil.Error):
        return sum(
            child.memory_info().rss / 1e6
            for child in psutil.Process().children()
            if any(word.endswith("worker.py") for word in child.cmdline())
        )
    return 0


def measure(what, make):
    def timed():
        began = time.thread_time()
        return make(), time.thread_time() - began

    make()  # The maths is then remembered, as it is once the page has been shown.
    before, peak = os.times(), 0
    with ThreadPoolExecutor(1) as pool:
        task = pool.submit(timed)
        while not task.done():
            peak = max(peak, renderers_megabytes())
            time.sleep(0.01)
    after, (file, own) = os.times(), task.result()
    apart = sum(after[2:4]) - sum(before[2:4])
    cost = f"server {own:.2f} CPU s, renderer {apart:.1f} CPU s and {peak:.0f} MB"
    report(what, f"{cost}; file {len(file) / 1e3:.0f} kB")


def run(_options):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TABLETOP_ODDS_STORE"] = str(Path(folder, "odds.duckdb"))
        storage.build(lambda *progress: None)
        for route in ROUTES:
            state = opened(route).state
            figure = partial(question_at(route).figure, state)
            measure(f"/{route}, PNG", partial(sheet.file, figure, "png"))
            measure(f"/{route}, card", partial(card.png, route, state))

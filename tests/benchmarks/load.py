"""A host under load, in one run: a link's first answer, heavy neighbours, a crowd, and bursts."""

import tempfile
from pathlib import Path

from analytics import catalogue
from db import Store
from tests.benchmarks import bursts, crowd, first_answer, neighbours
from tests.support.processes import serving, streamlit_run


def run(_options):
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder, "load.duckdb"))
        catalogue.build(store)
        bare_app = streamlit_run(Path(__file__).with_name("bare_app.py"))
        with serving(store.path, bare_app) as bare, serving(store.path) as ours:
            crowd.timed(bare.url, "")
            for number in range(-5, 0):  # Imports and compiled code, on every page.
                crowd.timed(ours.url, *crowd.question(number))
            first_answer.measure(ours, bare)
            neighbours.measure(ours)
            with serving(store.path) as twin:
                neighbours.time_a_heavy_visit(twin.url, neighbours.heavy_link())  # To warm it.
                neighbours.measure_a_heavy_visitor(ours, twin)
            crowd.measure(ours, bare)
            bursts.measure(ours)
        bursts.measure_under_the_usual_limit(store.path)

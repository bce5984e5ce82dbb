"""`python -m tests.walks`: long random walks over the pages, at both widths.

A step takes three or four seconds. With SERVED_CHECKOUT set to another checkout, the walks and most
browser tests serve that one, which shows whether a test fails without its mend.
"""

import argparse
import itertools
import sys
import tempfile
import traceback
from pathlib import Path

from playwright.sync_api import sync_playwright

from analytics import catalogue
from dashboard.site.routes import ROUTES
from db import Store
from tests.support.browser import DESKTOP, PHONE, launch
from tests.support.processes import Restartable
from tests.support.tabs import Tabs
from tests.walks.walk import STEPS, walk

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("routes", nargs="*", default=list(ROUTES), metavar="ROUTE")
parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
parser.add_argument("--steps", type=int, default=30)
parser.add_argument("--widths", type=int, nargs="+", default=[PHONE, DESKTOP])
parser.add_argument("--only", nargs="+", choices=STEPS, default=list(STEPS), help="kinds of step")
parser.add_argument("--store", type=Path, help="a store to serve; by default one is built")
options = parser.parse_args()

failures = 0
with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    store, tabs = Store(options.store or Path(folder, "walks.duckdb")), Tabs(launch(playwright))
    catalogue.build(store)
    with Restartable(store.path) as server:
        for seed, route, width in itertools.product(options.seeds, options.routes, options.widths):
            try:
                steps = walk(tabs, server, route, width, seed, options.steps, options.only)
                verdict = f"passed {len(steps)} steps"
            except Exception as error:
                failures += 1
                verdict = "FAILED\n" + "".join(traceback.format_exception_only(error))
            print(f"/{route}, {width} px, seed {seed}: {verdict}", flush=True)
sys.exit(1 if failures else 0)

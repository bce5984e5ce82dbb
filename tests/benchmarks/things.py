"""Redraws with 50 things kept, beside the same with none, and beside another checkout's.

The visits take turns, so that a change in the machine's speed touches all alike.
"""

import itertools
import random
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

from analytics import catalogue
from dashboard.state.browser_storage import key_of, text_of
from dashboard.state.things import Thing
from dashboard.state.undoable import Undoable
from db import Store
from tests.benchmarks.measure import report
from tests.benchmarks.pages import CONTROLS, QUERIES, medians, visit
from tests.support.browser import launch
from tests.support.processes import serving

ROUTES = (
    "snakes",
    "snakes-enter",
    "snakes-games",
    "snakes-board",
    "snakes-live",
    "shop",
    "shop-play",
)
VISITS = 8


def fifty_things():
    """Boards of 16 jumps, each with its history, and games. The latest are the pages' defaults."""
    pick, things = random.Random(0), []
    for number in range(40):
        ends = pick.sample(range(2, 100), 32)
        jumps = [f"{start}-{end}" for start, end in zip(ends[::2], ends[1::2], strict=True)]
        size = {"squares": "100", "width": "10", "base": "this"}
        entered = [size | {"jumps": ".".join(jumps[:count])} for count in range(1, 17)]
        things.append(Thing("board", f"Board {number}", Undoable.through(entered), number))
    for number in range(7):
        values = {"level": "classic", "clues": f"rrpy-{number % 3}-{number // 3}"}
        things.append(Thing("solver-game", f"Game {number}", Undoable(values), number))
    latest = {"board": {}, "solver-game": {}, "coached-game": {"puzzle": "5"}}
    return things + [Thing(kind, kind, Undoable(values)) for kind, values in latest.items()]


def stored_at(url):
    entries = [{"name": key_of(thing), "value": text_of(thing)} for thing in fifty_things()]
    return {"origins": [{"origin": url, "localStorage": entries}]}


def copy_one(page, _):
    page.get_by_role("button", name="Copy board", exact=True).click()


def run(options):
    with ExitStack() as stack:
        store = Store(Path(stack.enter_context(tempfile.TemporaryDirectory()), "things.duckdb"))
        catalogue.build(store)
        browser = launch(stack.enter_context(sync_playwright()))
        # Each has its own server, so that none finds results that another left.
        checkouts = {"50 things": {}, "none": {}}
        if options.before:
            checkouts["before"] = {"cwd": options.before}
        urls = {
            name: stack.enter_context(serving(store.path, **where)).url
            for name, where in checkouts.items()
        }
        time.sleep(15)  # The servers' background warm-up.
        kept = {"50 things": stored_at(urls["50 things"])}
        for route in ROUTES:
            visits = {name: [] for name in urls}
            for _, (name, url) in itertools.product(range(VISITS), urls.items()):
                link = f"{url}/{route}{QUERIES.get(route, '')}"
                visits[name].append(visit(browser, link, CONTROLS[route], kept.get(name)))
            _compare(route, {name: medians(each) for name, each in visits.items()})
        link = f"{urls['50 things']}/mine"
        listed = medians([visit(browser, link, copy_one, kept["50 things"]) for _ in range(VISITS)])
        report("/mine", ", ".join(f"{what} {took:.0f} ms" for what, took in listed.items()))


def _compare(route, times):
    ours = times.pop("50 things")
    for what, (name, other) in itertools.product(("load", "whole redraw"), times.items()):
        figures = f"{ours[what]:.0f} ms with 50 things, against {other[what]:.0f} ms ({name})"
        report(f"/{route} {what}", figures, ours[what] / other[what])

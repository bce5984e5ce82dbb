"""Entering a game in a club of 1,000, beside a bare Streamlit page; and the length of links.

The visits take turns, so that a change in the machine's speed touches both alike.
"""

import random
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from analytics import catalogue
from analytics.openings.club import pack
from dashboard.openings.state.players import ROUTE, Players
from dashboard.state import links
from dashboard.state.browser_storage import key_of, text_of
from dashboard.state.things import Thing
from dashboard.state.undoable import Undoable
from db import Store
from tests.benchmarks.measure import report
from tests.benchmarks.pages import drag, finished, medians, visit
from tests.support.browser import launch
from tests.support.clubs import random_club
from tests.support.processes import serving, streamlit_run

GAMES = 1_000
VISITS = 8


def enter_a_game(page, _):
    """The tap on the winner is the one that is timed."""
    for place in random.sample(range(12), 2):
        page.locator(".roster button").nth(place).click()
        finished(page)
    page.locator(".results button").first.click()


def pick_a_player(page, turn):
    """It changes no figure, so it shows what the page itself costs."""
    page.locator(".roster button").nth(turn).click()


def stored_at(url, seed):
    """Each visit has a club of its own, so that the server never has the answer already."""
    in_order = random_club(GAMES, seed=seed).for_others()
    thing = Thing("club", "Club", Undoable({"club": pack(in_order)}))
    entry = {"name": key_of(thing), "value": text_of(thing)}
    return {"origins": [{"origin": url, "localStorage": [entry]}]}


def run(_options):
    for games in (200, GAMES):
        link = f"{ROUTE}?{links.query(Players(club=pack(random_club(games))).for_others())}"
        report(f"The link to {games:,} games", f"{len(link):,} characters")
    bare_visits, power = [], drag("Power")
    ours_by_tap = {enter_a_game: [], pick_a_player: []}
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        store, browser = Store(Path(folder, "club.duckdb")), launch(playwright)
        catalogue.build(store)
        bare_app = streamlit_run(Path(__file__).with_name("bare_app.py"))
        with serving(store.path, bare_app) as bare, serving(store.path) as ours:
            time.sleep(8)  # For the worker that loads the kernels.
            for seed in range(VISITS):
                bare_visits.append(visit(browser, bare.url, power))
                kept = stored_at(ours.url, seed)
                for tap, visits in ours_by_tap.items():
                    visits.append(visit(browser, f"{ours.url}/{ROUTE}", tap, kept))
    yardstick = medians(bare_visits)
    report("Bare page", f"load {yardstick['load']:.0f} ms, redraw {yardstick['answer']:.0f} ms")
    for tap, visits in ours_by_tap.items():
        for what, took in medians(visits).items():
            report(f"{tap.__name__}, {what}", f"{took:.0f} ms", took / yardstick[what], at_most=2)

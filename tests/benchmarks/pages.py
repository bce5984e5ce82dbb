"""Every page in Chromium, beside a bare Streamlit page: load to drawn, and control to redrawn.

"Drawn" is the last change to any answer, table, picture or chart. A redraw is timed twice: to the
new answer sentence, and to that last change. The bare page's chart is the yardstick for both.
The bare page is visited between ours, so that a change in the machine's speed touches all alike.

A load is timed from the request, and a redraw from letting go of the control. Sliders land on new
values, while buttons mostly find a cached result. Most of a redraw is in the browser, where
Streamlit renders each element several times over, and Vega draws each chart.
"""

import itertools
import tempfile
import time
from pathlib import Path

import numpy as np
from playwright.sync_api import sync_playwright

from analytics import catalogue
from dashboard.site.routes import ROUTES
from db import Store
from tests.benchmarks.measure import report
from tests.support.browser import launch
from tests.support.processes import serving, streamlit_run

VISITS, USES = 4, 3
WATCH = """
const drawn = ".stHtml, .picture, .stVegaLiteChart";
Object.assign(window, { began: 0, changed: 0, answered: 0 });
addEventListener("pointerup", () => (window.began = performance.now()), true);
new MutationObserver((changes) => {
  const inside = ({ target }) => (target.closest ? target : target.parentElement)?.closest(drawn);
  const parts = changes.map(inside).filter(Boolean);
  if (parts.length) window.changed = performance.now();
  if (parts.some((part) => part.querySelector(".answer"))) window.answered = performance.now();
}).observe(document, {
  subtree: true, childList: true, characterData: true, attributeFilter: ["d"],
});
"""
FINISHED = """changed > began && performance.now() - changed > 450
    && document.querySelector('.stApp')?.dataset.testScriptState === 'notRunning'
    && document.querySelector('.stMain :is(.picture, .stVegaLiteChart)')
    && !document.querySelector('[data-testid=stSkeleton]')
    && !document.querySelector('.stVegaLiteChart:not(:has(svg, canvas))')"""


def drag(label):
    """Each drag has its own length, so that the server seldom has the answer already."""
    lengths = itertools.cycle(range(16, 52, 3))

    def use(page, _):
        thumb = (
            page.locator(".stSlider").filter(has_text=label).get_by_test_id("stSliderThumbValue")
        )
        thumb.scroll_into_view_if_needed()
        box = thumb.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] + 6
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x + next(lengths), y)
        page.mouse.up()

    return use


def in_fold(title, control):
    def use(page, turn):
        if turn == 0:
            page.get_by_text(title, exact=True).click()
            page.wait_for_timeout(1500)
        control(page, turn)

    return use


def press(role, *names):
    return lambda page, turn: page.get_by_role(role, name=names[turn], exact=True).first.click()


def choose_table(page, turn):
    page.get_by_role("combobox").click()
    page.get_by_role("option").nth(turn + 2).click()


def guess_again(page, turn):
    page.get_by_role("button", name=f"{('Hat', 'Eyes', 'Nose')[turn]}: blue").click()
    finished(page)
    page.get_by_role("button", name="Check").click()


def key_a_clue(page, turn):
    for digit in ("682", "614", "206")[turn]:
        page.get_by_role("button", name=f"Digit {digit}").click()
        finished(page)
    page.get_by_role("button", name="One is right but wrongly placed").click()


def another_jump(page, turn):
    page.get_by_role("button", name=f"Square {turn + 2}", exact=True).click()
    finished(page)
    page.get_by_role("button", name=f"Square {turn + 40}", exact=True).click()


CONTROLS = {
    "snakes": press("radio", "3", "4", "5"),
    "snakes-enter": another_jump,
    "snakes-games": press("radio", "3", "4", "Longest"),
    "snakes-board": drag("It ends on"),
    "snakes-live": press("button", "Rolled 2", "Rolled 3", "Rolled 4"),
    "shop": press("button", *(f"Clue: {n} right, 1 misplaced" for n in (1, 2, 3))),
    "shop-play": guess_again,
    "shop-lock": key_a_clue,
    "shop-strategies": press("radio", "Mastermind", "Purble Shop", "Bulls and Cows"),
    "shop-matrices": lambda page, turn: page.locator(".cells button").nth(turn + 1).click(),
    "openings": in_fold("Assumptions", drag("How often you expected the first player to win")),
    "openings-games": press("radio", "By itself", "With the rest", "Equal players"),
    "openings-players": lambda page, turn: page.locator("button.player").nth(turn % 5).click(),
    "data": choose_table,
}
QUERIES = dict.fromkeys(("openings-games", "openings-players"), "?data=league")  # Else no games.
QUERIES["snakes-enter"] = "?squares=100&width=10&start=0&jumps=none"
# Pages that are timed again with another board. A route's place is taken by its whole link.
CONTROLS["snakes?board=goose"] = CONTROLS["snakes"]
CONTROLS["snakes-live?board=goose"] = CONTROLS["snakes-live"]
PAGES = list(dict.fromkeys([*ROUTES, *CONTROLS]))


def finished(page):
    """Milliseconds to the last change, and to the answer's: the same, if there is no new answer."""
    page.wait_for_function(FINISHED, polling=100)
    return page.evaluate("[changed - began, (answered > began ? answered : changed) - began]")


def visit(browser, url, control, storage=None):
    """A new visitor, with nothing cached in their browser, loads a page and uses its control."""
    window = {"width": 1280, "height": 900}
    page = browser.new_context(viewport=window, storage_state=storage).new_page()
    page.add_init_script(WATCH)
    page.goto(url)
    load, redraws = finished(page)[0], []
    for turn in range(USES if control else 0):
        control(page, turn)
        redraws.append(finished(page))
    page.context.close()
    return load, redraws


def medians(visits):
    loads, redraws = zip(*visits, strict=True)
    times = {"load": np.median(loads)}
    if redraws[0]:
        whole, answer = np.median(np.concatenate(redraws), axis=0)
        times |= {"answer": answer, "whole redraw": whole}
    return times


def run(_options):
    visits, power = {route: [] for route in (None, *PAGES)}, drag("Power")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        store, browser = Store(Path(folder, "pages.duckdb")), launch(playwright)
        catalogue.build(store)
        bare_app = streamlit_run(Path(__file__).with_name("bare_app.py"))
        with serving(store.path, bare_app) as bare, serving(store.path) as ours:
            time.sleep(8)  # For the worker that loads the kernels.
            for _, (number, route) in itertools.product(range(VISITS), enumerate(PAGES)):
                if number % 4 == 0:
                    visits[None].append(visit(browser, bare.url, power))
                link = f"{ours.url}/{route}{QUERIES.get(route, '')}"
                visits[route].append(visit(browser, link, CONTROLS.get(route)))
    yardstick = medians(visits.pop(None))
    report("Bare page", f"load {yardstick['load']:.0f} ms, redraw {yardstick['answer']:.0f} ms")
    for route, each in visits.items():
        for what, took in medians(each).items():
            report(f"/{route} {what}", f"{took:.0f} ms", took / yardstick[what], at_most=2)

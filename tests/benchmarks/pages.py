"""Every page in Chromium, beside a bare Streamlit page: load to drawn, and control to redrawn.

"Drawn" is the last change to any answer, table, picture or chart. Each load is in a fresh browser
context, against a warm server. Each use of a control sets a value that the server has not seen,
where the control has that many.
"""

import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from analytics import catalogue
from dashboard.routes import ROUTES
from db import Store
from tests.benchmarks.measure import report
from tests.support.browser import launch
from tests.support.processes import serving, streamlit_run

REPEATS = 3
WATCH = """
const drawn = ".stHtml, .picture, .stVegaLiteChart";
Object.assign(window, { began: 0, changed: 0 });
addEventListener("pointerup", () => (window.began = performance.now()), true);
new MutationObserver((changes) => {
  const inside = ({ target }) => (target.closest ? target : target.parentElement)?.closest(drawn);
  if (changes.some(inside)) window.changed = performance.now();
}).observe(document, {
  subtree: true, childList: true, characterData: true, attributeFilter: ["d"],
});
"""
FINISHED = """changed > began && performance.now() - changed > 450
    && document.querySelector('.stApp')?.dataset.testScriptState === 'notRunning'
    && !document.querySelector('[data-testid=stSkeleton]')
    && !document.querySelector('.stVegaLiteChart:not(:has(svg, canvas))')"""


def drag(label, pixels=35):
    def use(page, _):
        thumb = (
            page.locator(".stSlider").filter(has_text=label).get_by_test_id("stSliderThumbValue")
        )
        thumb.scroll_into_view_if_needed()
        box = thumb.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] + 6
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x + pixels, y)
        page.mouse.up()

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


CONTROLS = {
    "snakes": drag("Our game took"),
    "snakes-games": press("radio", "3", "4", "Longest"),
    "snakes-board": drag("To square"),
    "snakes-live": press("button", "Rolled 2", "Rolled 3", "Rolled 4"),
    "shop": press("button", *(f"Clue: {n} right, 1 misplaced" for n in (1, 2, 3))),
    "shop-play": guess_again,
    "shop-strategies": press("radio", "Classic", "Intermediate", "Beginner"),
    "shop-matrices": lambda page, turn: page.locator(".cells button").nth(turn + 1).click(),
    "openings": drag("The win rate that you expected"),
    "openings-games": press("radio", "Equal players", "Pooled", "Each pair alone"),
    "data": choose_table,
}


def finished(page):
    page.wait_for_function(FINISHED, polling=100)
    return page.evaluate("changed - began")


def measure(browser, url, control, repeats):
    """The medians. They set aside the first load, on which the server imports the page."""
    loads = []
    for _ in range(repeats):
        page = browser.new_context(viewport={"width": 1280, "height": 900}).new_page()
        page.add_init_script(WATCH)
        page.goto(url)
        loads.append(finished(page))
        if len(loads) < repeats:
            page.context.close()
    redraws = []
    for turn in range(repeats if control else 0):
        control(page, turn)
        redraws.append(finished(page))
    page.context.close()
    return statistics.median(loads), statistics.median(redraws or [0])


def run(_options):
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        store, browser = Store(Path(folder, "pages.duckdb")), launch(playwright)
        catalogue.build(store)
        bare_app = streamlit_run(Path(__file__).with_name("bare_app.py"))
        with serving(store.path, bare_app) as bare, serving(store.path) as ours:
            time.sleep(8)  # The server's background warm-up.
            yardstick = measure(browser, bare.url, drag("Power"), 2 * REPEATS)
            report("Bare page", "load {:.0f} ms, redraw {:.0f} ms".format(*yardstick))
            for route in ROUTES:
                times = measure(browser, f"{ours.url}/{route}", CONTROLS.get(route), REPEATS)
                for what, took, theirs in zip(("load", "redraw"), times, yardstick, strict=True):
                    if took:
                        report(f"/{route} {what}", f"{took:.0f} ms", took / theirs, at_most=2)

"""From the request to a readable answer, in a new Chromium tab, beside the bare page's load.

A readable answer is the first paint of its sentence. The links are every route, and some new ones.
"""

import numpy as np
from playwright.sync_api import sync_playwright

from dashboard.site.routes import ROUTES
from tests.benchmarks import crowd, pages
from tests.benchmarks.measure import report
from tests.support.browser import launch

NEW_LINKS = range(2_000, 2_015)  # Ones that the server has never seen.
PAINTED = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
# The first paint is of the answer only if that came with the HTML.
NOTE_FIRST_SIGHT = """new MutationObserver(() => {
  window.sight ??= document.querySelector('#first-sight .stHtml')?.textContent;
}).observe(document, { subtree: true, childList: true });"""


def to_readable_answer(browser, url, said=()):
    """Milliseconds. Where the HTML had no answer, it is the page's whole load."""
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        page = context.new_page()
        page.add_init_script(pages.WATCH + NOTE_FIRST_SIGHT)
        page.goto(url)
        loaded, sight = pages.finished(page)[0], page.evaluate("window.sight")
        assert not sight or all(part in sight for part in said), (url, sight)
        return page.evaluate(PAINTED) if sight else loaded


def measure(ours, bare):
    links = [(route, ()) for route in ROUTES] + list(map(crowd.question, NEW_LINKS))
    answers, loads = [], []
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for number, (link, said) in enumerate(links):
            if number % 4 == 0:
                loads.append(pages.visit(browser, bare.url, None)[0])
            answers.append(to_readable_answer(browser, f"{ours.url}/{link}", said))
    load = np.median(loads)
    for name, took in (("Median", np.median(answers)), ("Slowest", max(answers))):
        report(
            f"{name} of {len(links)} links to a readable answer, and the bare page's load",
            f"{took:.0f} and {load:.0f} ms",
            took / load,
            at_most=0.3,
        )

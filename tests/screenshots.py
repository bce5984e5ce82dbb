"""`python -m tests.screenshots [FOLDER]`: remake the manual's screenshots.

With a FOLDER, put there instead every page, light and dark, at both widths.
"""

import sys
import tempfile
from itertools import product
from pathlib import Path

from playwright.sync_api import sync_playwright

from analytics import catalogue
from dashboard.site.routes import ROUTES
from db import Store
from tests.support.browser import DESKTOP, PHONE, launch, new_visitor, settle
from tests.support.processes import ROOT, serving

MANUAL = {"snakes": "snakes", "shop": "shop?clues=rrppy-1-1", "openings": "openings"}


def shoot(browser, url, file, width, theme, whole):
    page = new_visitor(browser).new_page()
    page.set_viewport_size({"width": width, "height": 860})
    page.emulate_media(color_scheme=theme)
    page.goto(url)
    settle(page)
    if whole:
        height = page.evaluate("document.querySelector('.stMainBlockContainer').scrollHeight")
        page.set_viewport_size({"width": width, "height": height})
    page.wait_for_timeout(500)
    page.screenshot(path=file)
    page.context.close()


def main(folder=None):
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        store, browser = Store(Path(scratch, "shots.duckdb")), launch(playwright)
        catalogue.build(store)
        with serving(store.path) as server:
            if folder is None:
                for name, link in MANUAL.items():
                    file = ROOT / "docs" / "screenshots" / f"{name}.png"
                    shoot(browser, f"{server.url}/{link}", file, DESKTOP, "light", whole=False)
                return
            for route, width, theme in product(ROUTES, (DESKTOP, PHONE), ("light", "dark")):
                file = Path(folder, f"{route or 'home'}-{width}-{theme}.png")
                shoot(browser, f"{server.url}/{route}", file, width, theme, whole=True)


if __name__ == "__main__":
    main(*sys.argv[1:])

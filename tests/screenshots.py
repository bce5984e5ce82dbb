"""`python -m tests.screenshots [FOLDER]`: remake the manual's screenshots.

With a FOLDER, put there instead every page and a club's ladder, light and dark, at both widths.
"""

import io
import sys
import tempfile
from itertools import product
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from analytics import catalogue
from dashboard.site.routes import ROUTES
from db import Store
from tests.support.browser import DESKTOP, PHONE, launch, new_visitor, settle, show_whole, tap
from tests.support.processes import ROOT, serving
from tests.support.sample_clubs import LADDER

SHOTS = ROOT / "docs" / "screenshots"
GAMES = {"snakes": "snakes", "shop": "shop?clues=rrppy-1-1", "openings": "openings"}
README_LINKS = ("snakes-board", GAMES["shop"], GAMES["openings"])
WINDOW_HEIGHT = 860
# The README's picture is low, so that its commands are on the first screen too.
MENU_HEIGHT, STRIP_HEIGHT, GAP = 56, 520, 16
STRIP_BACKGROUND = "#d9dde3"


def shoot(browser, url, width, theme="light", *, whole=False, taps=()):
    page = new_visitor(browser).new_page()
    page.set_viewport_size({"width": width, "height": WINDOW_HEIGHT})
    page.emulate_media(color_scheme=theme)
    page.goto(url)
    settle(page)
    for key in taps:
        tap(page, key)
    if whole:
        show_whole(page)
    page.wait_for_timeout(500)
    picture = Image.open(io.BytesIO(page.screenshot()))
    page.context.close()
    return picture


def side_by_side(phones):
    """The top of each page, from below its menu."""
    step = PHONE + GAP
    strip = Image.new("RGB", (GAP + step * len(phones), STRIP_HEIGHT + GAP), STRIP_BACKGROUND)
    for place, phone in enumerate(phones):
        top = phone.crop((0, MENU_HEIGHT, PHONE, MENU_HEIGHT + STRIP_HEIGHT))
        strip.paste(top, (GAP + step * place, GAP))
    return strip


def shoot_for_the_manual(browser, address):
    for game, link in GAMES.items():
        shoot(browser, f"{address}/{link}", DESKTOP).save(SHOTS / f"{game}.png")
    phones = [shoot(browser, f"{address}/{link}", PHONE) for link in README_LINKS]
    side_by_side(phones).save(SHOTS / "games.png")


def shoot_every_page(browser, address, folder):
    views = {route or "home": (route, ()) for route in ROUTES}
    views |= {"friends-club": (LADDER, ()), "own-club": (LADDER, ("Keep a copy",))}
    for name, width, theme in product(views, (DESKTOP, PHONE), ("light", "dark")):
        link, taps = views[name]
        picture = shoot(browser, f"{address}/{link}", width, theme, whole=True, taps=taps)
        picture.save(Path(folder, f"{name}-{width}-{theme}.png"))


def main(folder=None):
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        store = Store(Path(scratch, "shots.duckdb"))
        catalogue.build(store)
        browser = launch(playwright)
        with serving(store.path) as server:
            if folder is None:
                shoot_for_the_manual(browser, server.url)
            else:
                shoot_every_page(browser, server.url, folder)


if __name__ == "__main__":
    main(*sys.argv[1:])

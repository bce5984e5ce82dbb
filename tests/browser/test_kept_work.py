"""A visitor's work outlives the session, and what throws it away can be undone."""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from dashboard.shop.game import SHOP
from dashboard.site.routes import ROUTES
from tests.support.browser import PHONE, answer, choose, cut_off, go_by_menu, settle, stored, tap
from tests.support.wording import phrase

REFUSALS = {
    "setItem": "() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }",
    "localStorage": """() => { for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, { get() { throw new Error("blocked"); } }); }""",
}
FILL = """() => { for (let filler = "", size = 2 ** 23; size >= 1; size /= 2) try {
    localStorage.filler = filler + "x".repeat(size);
    filler += "x".repeat(size);
} catch {} }"""
WORK = {
    "snakes-board": ("Square 3", "Square 50"),
    "shop": ("Clue: 1 right, 1 misplaced",),
    "shop-play": ("Eyes: blue", "Check"),
}


def work_in(address):
    """Which jump the sliders are on is not work. The check digits depend on it."""
    said = parse_qs(urlsplit(address).query)
    return {name: said[name] for name in said.keys() - {"jump", "check"}}


@pytest.mark.parametrize("route", WORK)
def test_work_outlives_another_page_a_reload_and_a_sleep(open_page, server, route):
    page = open_page(route)
    for name in WORK[route]:
        tap(page, name)
    address = page.url
    go_by_menu(page, "", "Home").reload()
    with cut_off(settle(page), forget=True):
        pass
    assert go_by_menu(page, ROUTES[route].group, ROUTES[route].title).url == address
    tomorrow = page.context.new_page()
    tomorrow.goto(f"{server.url}/{route}")
    assert work_in(settle(tomorrow).url) == work_in(address)


@pytest.mark.parametrize("link", ["shop?clues=rrppy-1-1", "shop-play?puzzle=5&guesses=rrppy"])
def test_a_look_at_another_level_is_undone_on_its_page(open_page, link):
    page = open_page(link)
    address = page.url
    choose(page, "Level", "Beginner")
    tap(page, "Undo")
    assert page.url == address


def test_undo_goes_back_through_a_live_game_even_after_a_reload(open_page):
    page, addresses = open_page("snakes-live?tokens=3-4"), []
    for name in ("Rolled 2", "Rolled 3", "New game"):
        addresses.append(page.url)
        tap(page, name)
    page.reload()
    for address in reversed(addresses):
        tap(settle(page), "Undo")
        assert page.url == address
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()


@pytest.mark.parametrize("refused", ["setItem", "localStorage"])
def test_where_storage_is_refused_the_page_says_so_and_works(open_page, refused):
    page = open_page("shop", PHONE)
    page.evaluate(REFUSALS[refused])
    tap(page, "Clue: 1 right, 1 misplaced")
    warning = page.get_by_text(phrase("“Purble Shop, advanced level”", "not be kept"))
    page.get_by_text("Terms and method").scroll_into_view_if_needed()
    expect(warning).to_be_in_viewport(ratio=1)
    with cut_off(go_by_menu(page, "", "Home"), forget=True):
        pass
    expect(answer(go_by_menu(page, SHOP.name, "Next guess"))).to_contain_text("476 outfits")
    page.reload()
    expect(answer(settle(page))).to_contain_text("476 outfits")


def test_full_storage_is_told_until_there_is_room(open_page):
    page = open_page("snakes-live")
    tap(page, "Rolled 2")
    page.evaluate(FILL)
    tap(page, "Rolled 3")
    warning = page.get_by_text(phrase("“My 60-square board”", "not be kept"))
    expect(warning).to_be_visible()
    assert [thing.values["tokens"] for thing in stored(page)] == ["3-1"]
    page.evaluate("localStorage.removeItem('filler')")
    tap(page, "Rolled 1")
    expect(warning).to_have_count(0)
    assert [thing.values["tokens"] for thing in stored(page)] == ["4-4"]

import pytest
from playwright.sync_api import expect

from dashboard.site.routes import ROUTES
from tests.support.browser import answer, settle, slide, tap


def choose(page, label, option):
    page.get_by_role("combobox", name=label).click()
    tap(page, option, "option")


CHANGES = {
    "": lambda page: None,
    "snakes": lambda page: (tap(page, "Classic", "radio"), slide(page, "Our game took")),
    "snakes-games": lambda page: (tap(page, "5", "radio"), slide(page, "Round")),
    "snakes-board": lambda page: (tap(page, "Square 3"), tap(page, "Square 50")),
    "snakes-live": lambda page: (tap(page, "Rolled 1"), tap(page, "Rolled 5")),
    "shop": lambda page: (tap(page, "Clue: 1 right, 2 misplaced"), tap(page, "Hat: green")),
    "shop-play": lambda page: (tap(page, "Eyes: blue"), tap(page, "Check")),
    "shop-strategies": lambda page: (
        tap(page, "Classic", "radio"),
        choose(page, "Look at", "Parts"),
    ),
    "shop-matrices": lambda page: page.locator(".cells button").nth(7).dispatch_event("click"),
    "openings": lambda page: (tap(page, "Sceptical", "radio"), tap(page, "I reply", "radio")),
    "openings-games": lambda page: tap(page, "Equal players", "radio"),
    "data": lambda page: choose(page, "Look at a table", "The built-in boards"),
}


def shown(page):
    return settle(page).locator(".stHtml, .picture:not(:has(.copy))").all_text_contents()


@pytest.mark.parametrize("route", ROUTES)
def test_a_copied_link_shows_the_same_in_a_fresh_browser(open_page, route):
    page = open_page(route)
    before = shown(page)
    CHANGES[route](page)
    after = shown(page)
    assert (after != before) == bool(route)
    tap(page, "Copy link")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == page.url
    friend = open_page(link)
    expect(friend.locator(".stAlert")).to_have_count(0)
    assert shown(friend) == after


def test_the_back_button_goes_back_a_step(open_page):
    page = open_page("snakes?players=3")
    tap(page, "5", "radio")
    expect(answer(page)).to_contain_text("five-player")
    page.go_back()
    expect(answer(page)).to_contain_text("three-player")


@pytest.mark.parametrize(("second", "players"), [("House rules and pace", 5), ("2", 2)])
def test_a_second_tap_on_a_slow_line(open_page, second, players):
    """It leaves before the first tap has changed the address, and so carries the old one."""
    page = open_page("snakes")
    page.evaluate("""() => {
      const send = WebSocket.prototype.send;
      WebSocket.prototype.send = function (message) {
        setTimeout(send.bind(this, message.slice()), 800);
      };
    }""")
    for label in ("5", second):
        page.get_by_text(label, exact=True).first.click()
        page.wait_for_timeout(250)
    page.wait_for_timeout(800)
    expect(settle(page).get_by_role("radio", name=str(players), exact=True)).to_be_checked()
    assert page.url.endswith("players=5") == (players == 5)

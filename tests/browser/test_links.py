import pytest
from playwright.sync_api import expect

from tests.support.browser import answer, go_by_menu, settle, tap
from tests.walks.looking import seen


@pytest.mark.parametrize("changed", [False, True])
def test_a_copied_link_shows_a_friend_the_same(open_page, changed):
    page, friend = open_page("snakes"), open_page("snakes?board=classic")
    if changed:
        tap(page, "5", "radio")
    tap(page, "Copy link")
    link = page.evaluate("navigator.clipboard.readText()")
    assert "thing=" not in link and link.endswith("players=5") == changed
    friend.goto(link)
    assert seen(settle(friend)) == seen(page)
    tap(friend, "Undo")
    expect(answer(friend)).to_contain_text("Chutes and Ladders board")


@pytest.mark.parametrize("link", ["snakes", "snakes?rounds=9"])
def test_back_moves_between_pages_and_a_tap_adds_no_entry(open_page, link):
    page = open_page(link)
    tap(page, "3", "radio")
    tap(page, "5", "radio")
    go_by_menu(page, "Snakes and ladders", "Edit board")
    tap(page, "4", "radio")
    assert page.evaluate("history.length") == 3  # With the blank page that the tab began on.
    page.go_back()
    expect(page.locator("h1")).to_contain_text("How long")
    expect(answer(settle(page))).to_contain_text("four-player game")


def test_the_next_pages_query_may_come_before_its_path_and_after_a_taps(open_page):
    """Streamlit's order of events on a slow line, where it skips a query that is there already."""
    page = open_page("snakes?players=3")
    first = page.url
    page.evaluate(
        """() => {
          const link = document.querySelector(".st-key-enter a");
          link.parentElement.addEventListener("click", (event) => {
            event.preventDefault();
            event.stopPropagation();
          }, true);
          link.click();
          for (const query of ["?seed=5", location.search]) {
            if (query !== location.search) history.pushState({}, "", query);
          }
          history.pushState({}, "", "/snakes-enter");
        }"""
    )
    assert page.url == first.replace("snakes", "snakes-enter")
    page.go_back()
    assert page.url == first


@pytest.mark.parametrize(("second", "players"), [("House rules and pace", 5), ("2", 2)])
def test_a_second_tap_on_a_slow_line(open_page, second, players):
    """It leaves before the first tap has changed the address, and so carries the old one."""
    page = open_page("snakes")
    page.evaluate("line.lag = 800")
    for label in ("5", second):
        page.locator("button, summary").get_by_text(label, exact=True).first.click()
        page.wait_for_timeout(250)
    expect(settle(page).get_by_role("radio", name=str(players), exact=True)).to_be_checked()
    assert page.url.endswith("players=5") == (players == 5)

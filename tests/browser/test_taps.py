"""What is on the screen is what is recorded, whatever the line does."""

import pytest
from playwright.sync_api import expect

from analytics.snakes import Game, Rules
from tests.support.browser import PHONE, answer, cut_off, settle, tap
from tests.support.games import played_out
from tests.support.wording import phrase


def key(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_restarted_server_replays_nothing(open_page, server):
    page, idle = open_page("snakes-live", PHONE), open_page("snakes-live")
    for roll in (2, 3):
        tap(page, f"Rolled {roll}")
    server.restart()
    tap(settle(page), "Rolled 4")
    assert page.url.endswith("tokens=7-4&turn=2")
    tap(settle(idle), "Rolled 4")  # A page that was never touched comes back to life too.
    assert idle.url.endswith("tokens=5-1&turn=2")


@pytest.mark.parametrize(
    ("link", "before", "after", "recorded"),
    [
        (
            "shop",
            ["Hat: green", "Clue: 0 right, 2 misplaced"],
            ["Eyes: red"],
            "clues=grppy-0-2&guess=rrryb",
        ),
        (
            "snakes-board?jumps=2-15",
            ["Square 2", "Square 3"],
            ["Square 5", "Square 8"],
            "jumps=2-3.5-8&jump=5",
        ),
    ],
)
def test_a_phone_that_slept_goes_on_where_it_was(open_page, link, before, after, recorded):
    page = open_page(link, PHONE)
    for name in before:
        tap(page, name)
    with cut_off(page, forget=True):
        pass
    for name in after:
        tap(page, name)
    assert page.url.endswith(recorded)


def test_keys_are_off_while_the_line_is_down(open_page):
    page = open_page("shop", PHONE)
    with cut_off(page):
        key(page, "Hat: green").dispatch_event("click")
        pressed = key(page, "Hat: green").get_attribute("aria-pressed")
        is_off = key(page, "Hat: green").is_disabled()
    tap(page, "Clue: 1 right, 1 misplaced")
    assert (pressed, is_off) == ("false", True) and page.url.endswith("clues=rrppy-1-1")


@pytest.mark.parametrize("fault", ["line.isDeaf = true", "line.isMute = true"])
def test_a_tap_that_the_line_lost_is_taken_back_and_told(open_page, fault):
    page = open_page("shop", PHONE)
    page.evaluate(fault)
    key(page, "Hat: green").click()
    page.wait_for_timeout(300)
    with cut_off(page):
        pass
    expect(key(page, "Hat: red")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".stAlert")).to_contain_text("connection dropped")


def test_a_tap_that_goes_astray_on_a_live_line_is_sent_again(open_page):
    page = open_page("snakes-live", PHONE)
    page.evaluate("line.isDeaf = true")
    key(page, "Rolled 2").click()
    page.wait_for_timeout(200)
    page.evaluate("line.isDeaf = false")
    assert settle(page).url.endswith("tokens=3-1&turn=2")


@pytest.mark.parametrize("lag", [0, 700])
def test_two_taps_on_a_clue_450_ms_apart_are_one(open_page, lag):
    page = open_page("shop", PHONE)
    page.evaluate(f"line.lag = {lag}")
    key(page, "Clue: 1 right, 1 misplaced").evaluate(
        """first => { first.click(); return new Promise((done) => setTimeout(() => {
          document.querySelector(`[aria-label="${first.ariaLabel}"]`).click();
          done();
        }, 450)); }"""
    )
    assert settle(page).url.endswith("clues=rrppy-1-1")


def test_a_burst_on_a_slow_line_counts_in_order(open_page):
    page = open_page("snakes-live", PHONE)
    page.evaluate("line.lag = 500")
    for name in ("Rolled 2", "Rolled 3", "Rolled 4", "Rolled 2"):
        key(page, name).click()
        page.wait_for_timeout(200)
    assert settle(page).url.endswith("tokens=7-21")
    expect(page.get_by_label("Player 2 is on")).to_have_value("21")


@pytest.mark.parametrize("lag", [0, 500])
def test_two_players_equal_rolls_in_quick_succession_both_count(open_page, lag):
    page = open_page("snakes-live", PHONE)
    page.evaluate(f"line.lag = {lag}")
    key(page, "Rolled 2").dblclick(delay=60)
    assert settle(page).url.endswith("tokens=3-3")
    expect(page.get_by_text(phrase("Player 2 rolled 2", "to 3"))).to_be_visible()


@pytest.mark.parametrize(
    "query", ["", "players=8", "dice=2&players=4", "players=4&knock-off=1&roll-again=1"]
)
def test_the_chances_the_turn_and_the_dice_fit_a_phone(open_page, query):
    page = open_page(f"snakes-live?{query}", PHONE)
    page.set_viewport_size({"width": PHONE, "height": 750})
    tap(page, "Rolled 5")
    assert page.locator(".stMain").evaluate("main => main.scrollTop") == 0
    for part in (".answer", ".race", ".last-roll", ".turn h2", ".rolls"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_a_live_game_with_house_rules_agrees_with_the_playthrough(open_page):
    page = open_page("snakes-live?roll-again=1&three-sixes=cancel&knock-off=1", PHONE)
    game = Game(rules=Rules(roll_again=True, three_sixes="cancel", knock_off=True))
    for _, roll, squares in played_out(game, [6, 3, 3, 6, 6, 6, 6, 1, 6, 1]):
        tap(page, f"Rolled {roll}")
        assert [int(box.input_value()) for box in page.get_by_role("spinbutton").all()] == squares
    expect(answer(page)).to_contain_text("Exact")


def test_the_roll_keys_stay_where_they_are_on_a_phone(open_page):
    page = open_page("snakes-live?knock-off=1&roll-again=1", PHONE)
    tops = set()
    for roll in (3, 2, 1, 4, 6):
        tap(page, f"Rolled {roll}")
        scrolled = page.locator(".stMain").evaluate("main => main.scrollTop")
        tops.add(round(key(page, "Rolled 6").bounding_box()["y"] + scrolled))
    assert max(tops) - min(tops) <= 2

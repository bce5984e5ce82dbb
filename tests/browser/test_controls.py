"""A control shows the state, whatever happens to its range or its labels."""

import random

from playwright.sync_api import expect

from tests.support.browser import answer, settle, slide, tap
from tests.walks import using
from tests.walks.looking import faults, seen


def sliders(page):
    return {
        name.removeprefix(".stSlider "): int(value.replace(",", ""))
        for name, value in seen(page).items()
        if name.startswith(".stSlider")
    }


def test_moving_one_slider_leaves_the_others_true(open_page):
    page = open_page("snakes-board")
    slide(page, "It starts on")
    assert sliders(page) == {
        "It starts on": 3,
        "It ends on": 15,
        "Squares on the board": 60,
        "Squares in a row": 6,
    }
    slide(page, "Squares on the board")
    assert list(sliders(page).values()) == [3, 15, 61, 6]


def test_a_slider_keeps_its_value_when_its_range_changes(open_page):
    page = open_page("snakes-board")
    slide(page, "Squares on the board")
    assert sliders(page)["It ends on"] == 15
    slide(page, "It ends on", "End")
    assert sliders(page)["It ends on"] == 61


def test_a_refused_move_goes_back_and_keeps_the_keyboard(open_page):
    page = open_page("snakes-board?jumps=5-15.6-21")
    slide(page, "It starts on")
    expect(page.locator(".stAlert")).to_contain_text("Square 6 starts two jumps")
    assert sliders(page)["It starts on"] == 5
    page.keyboard.press("ArrowLeft")
    page.wait_for_url("**jumps=4-15*")


def test_a_menu_whose_labels_changed_still_works(open_page):
    page = open_page("snakes-games")
    tap(page, "Longest", "radio")
    slide(page, "Round")
    assert not faults(page) and page.url.endswith("show=longest&round=2")


def test_designing_keeps_the_stylesheet(open_page):
    page = open_page("snakes-board?tool=design&squares=30&jumps=none")
    page.get_by_label("Snakes", exact=True).fill("3")
    tap(page, "Design it")
    expect(answer(page)).to_contain_text("3 snakes and 7 ladders")
    assert not faults(settle(page))


def test_a_number_out_of_range_does_not_stay_while_play_goes_on(open_page):
    page = open_page("snakes-live?tokens=11-3&turn=2")
    page.get_by_label("Player 1 is on").fill("99")
    tap(page, "Rolled 2")
    expect(page.get_by_label("Player 1 is on")).to_have_value("11")


def test_going_back_to_an_older_picture_on_a_slow_line_keeps_the_connection(open_page):
    """With Streamlit's cache on, the server would name a picture that the browser has let go."""
    page = open_page("snakes-games")
    first = answer(page).text_content()
    tap(page, "3", "radio")
    page.evaluate("line.lag = 2500")
    for players in ("4", "2"):
        page.get_by_role("radio", name=players, exact=True).last.click()
        page.wait_for_timeout(1000)
    page.wait_for_function("!line.held")
    page.wait_for_timeout(1000)
    expect(page.locator(".stApp")).to_have_attribute("data-test-connection-state", "CONNECTED")
    expect(answer(settle(page))).to_have_text(first)


def test_the_filters_open_when_in_use_and_only_the_visitor_closes_them(open_page):
    page = open_page("openings-games?data=league&min-turns=9")
    turns = page.get_by_role("slider", name="At least")
    slide(page, "At least", "ArrowLeft")
    assert "min-turns" not in page.url and turns.count() == 1
    page.get_by_text("Filter the games").click()
    settle(page)
    assert turns.count() == 0
    tap(page, "Undo")
    assert list(sliders(page).values()) == [9]
    page.get_by_text("Filter the games").click()
    tap(settle(page), "With the rest", "radio")
    assert turns.count() == 0
    page.get_by_text("Heatmaps and more").click()
    page.wait_for_url("**/openings?*")
    settle(page)
    expect(turns).to_have_count(1)


def test_a_date_shows_on_the_next_page_and_after_back(open_page):
    page = open_page("openings-games?data=league")
    page.get_by_text("Filter the games").click()
    box = settle(page).locator(".stDateInput").last
    using.type_a_date(box, random.Random(1))
    typed = seen(settle(page))[".stDateInput Until"]
    assert "until=2024-06-01" in page.url and "2024" in typed
    page.get_by_text("Heatmaps and more").click()
    page.wait_for_url("**/openings?*")
    there = seen(settle(page))[".stDateInput Until"]
    page.go_back()
    expect(page.locator("h1")).to_contain_text("my own games")
    assert (there, seen(settle(page))[".stDateInput Until"]) == (typed, typed)

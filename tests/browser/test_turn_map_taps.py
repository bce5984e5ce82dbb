"""Choosing a cell of the heatmap of one turn, by finger and by keyboard."""

from playwright.sync_api import expect

from tests.browser.test_heatmaps import IS_UNCOVERED, on_a_phone
from tests.support.browser import PHONE, settle, stored

CLASSIC = "snakes-board?board=classic&map=moves"
SIDE = 101  # Cells, with the start.


def test_what_a_tapped_cell_says_is_in_view_and_the_map_stays_put(open_page):
    page = on_a_phone(open_page, CLASSIC, PHONE)
    grid = page.locator("[data-grid]")
    place = grid.bounding_box()
    for row, column, said in [
        (25, 86, "From 25, a 3 lands on 28 and climbs the ladder to 84: 1 in 6."),
        (20, 60, "From 20, no roll leads to 60 in one turn."),
    ]:
        across, down = ((n + 0.5) * place["width"] / SIDE for n in (column, row))
        page.mouse.click(place["x"] + across, place["y"] + down)
        assert settle(page).get_by_text(said).evaluate(IS_UNCOVERED)
        assert grid.bounding_box() == place
    assert not stored(page).each


def test_the_keyboard_reaches_a_cell(open_page):
    page = open_page(CLASSIC)
    page.get_by_role("spinbutton", name="Turn starts on").fill("45")
    page.keyboard.press("Enter")
    key = settle(page).get_by_role("button", name="From 45 to 26: 1 in 6")
    key.press("Enter")
    expect(page.get_by_text("slides down the snake to 26")).to_be_in_viewport()
    expect(key).to_be_focused()
    expect(key).to_have_attribute("aria-pressed", "true")

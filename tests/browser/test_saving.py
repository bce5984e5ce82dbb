import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, settle, tap


def saved(page, name):
    with page.expect_download() as download:
        page.get_by_role("button", name=name).click()
    return download.value


@pytest.mark.parametrize("width", [DESKTOP, PHONE])
def test_the_saved_picture_is_of_the_state_on_the_screen(open_page, width):
    page = open_page("snakes-live?tokens=45-37", width)
    for roll, where in ((1, "Player 1 on 46"), (2, "Player 2 on 39")):
        tap(page, f"Rolled {roll}")
        page.get_by_role("button", name="Download", exact=True).click()
        settle(page)
        svg = saved(page, "The tokens as SVG")
        assert svg.suggested_filename == "the-tokens.svg"
        assert where in svg.path().read_text(encoding="utf-8")
        page.keyboard.press("Escape")
        settle(page)


def test_a_chart_saves_as_a_png_on_white_from_the_dark_theme(open_page):
    page = open_page("shop-strategies?strategy=entropy&versus=likely")
    page.emulate_media(color_scheme="dark")
    page.get_by_role("button", name="Download", exact=True).click()
    picture = Image.open(saved(page, "Guesses needed as PNG").path()).convert("RGB")
    page.emulate_media(color_scheme="light")
    assert picture.width == 1600 and picture.getpixel((0, 0)) == (255, 255, 255)


def test_the_largest_matrix_downloads_as_its_numbers(open_page):
    page = open_page("shop-matrices")
    page.get_by_role("button", name="Download", exact=True).click()
    file = saved(page, "Full-size matrix as CSV")
    _, first, *rest = file.path().read_text(encoding="utf-8-sig").splitlines()
    assert file.suggested_filename == "full-size-matrix.csv"
    assert first.startswith('"red, red, red, red, red",5,4,') and len(rest) == 3124


@pytest.mark.parametrize("y", [360, 560])
def test_the_longest_menu_is_on_the_screen_of_a_phone(open_page, y):
    page = open_page("openings?view=rates", PHONE)
    page.set_viewport_size({"width": PHONE, "height": 750})
    menu = settle(page).locator(".st-key-save-observed-rates button").first
    menu.evaluate("(e, y) => e.closest('.stMain').scrollBy(0, e.getBoundingClientRect().y - y)", y)
    menu.dispatch_event("click")
    last = settle(page).get_by_role("button", name="Estimated rates as CSV")
    expect(last).to_be_in_viewport(ratio=1)

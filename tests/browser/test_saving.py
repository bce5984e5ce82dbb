import pytest
from PIL import Image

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

"""What stays in view on a phone as the heatmaps and the pieces are tapped."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, answer, settle, tap

NARROWEST, WIDEST, HEIGHT = 320, 430, 750
CELLS = 36
# One pair in five was never played, so that the sentences differ in length.
PATCHY = "_".join("0-0" if n % 5 == 0 else f"{40 * n}-{17 * n}" for n in range(CELLS))
SCROLL_TO = "(cell, y) => cell.closest('.stMain').scrollBy(0, cell.getBoundingClientRect().y - y)"
IS_UNCOVERED = """(part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const spots = [left + 9, right - 9].flatMap((x) => [top + 3, bottom - 3].map((y) => [x, y]));
    return spots.every((spot) => part.contains(document.elementFromPoint(...spot)));
}"""


def on_a_phone(open_page, link, width):
    page = open_page(link, width)
    page.set_viewport_size({"width": width, "height": HEIGHT})
    return settle(page)


def curves(page):
    return page.get_by_role("img", name="before and after the games")


@pytest.mark.parametrize(
    ("link", "width"),
    [
        ("openings", PHONE),
        ("openings?view=rates&data=league&seat=second&against=B1-Y2-G3", PHONE),
        (f"openings?cells={PATCHY}", NARROWEST),
    ],
    ids=["heatmaps", "rates", "unplayed"],
)
def test_a_tapped_cell_stays_put_with_its_posterior_in_view(open_page, link, width):
    page = on_a_phone(open_page, link, width)
    cells = page.locator(".heatmap [data-pick]")
    # The top and the bottom row of each map, at both ends of the room left on the screen.
    for number, y in [(5, 705), (6, 320), (CELLS + 17, 705), (CELLS + 30, 320)]:
        cell = cells.nth(number)
        pair = cell.get_attribute("aria-label").partition(":")[0]
        cell.evaluate(SCROLL_TO, y)
        place = cell.bounding_box()
        page.mouse.click(place["x"] + 20, place["y"] + 20)
        heading = settle(page).get_by_role("heading", name=pair)
        expect(curves(page)).to_have_accessible_name(
            f"The win rate in {pair}, before and after the games"
        )
        assert cell.bounding_box() == pytest.approx(place, abs=1)
        for part in (heading, heading.locator("+ p"), curves(page), cell):
            assert part.evaluate(IS_UNCOVERED)


@pytest.mark.parametrize(("link", "width"), [("openings", DESKTOP), ("openings?view=table", PHONE)])
def test_the_posterior_otherwise_scrolls_away(open_page, link, width):
    page = open_page(link, width)
    page.set_viewport_size({"width": width, "height": 600})
    settle(page).get_by_text("Terms and method").scroll_into_view_if_needed()
    expect(curves(page)).not_to_be_in_viewport()


@pytest.mark.parametrize("width", [NARROWEST, PHONE, WIDEST])
def test_the_pieces_stay_put_under_an_answer_that_names_its_prior(open_page, width):
    page = on_a_phone(open_page, "openings?data=league&seat=second&mean=35&strength=50", width)
    last_key = page.get_by_role("button", name="Y3: large yellow")
    place = last_key.bounding_box()
    for piece in ("B1: small blue", "Y2: medium yellow", "G3: large green"):
        tap(page, piece)
        assert last_key.bounding_box() == place
        expect(last_key).to_be_in_viewport(ratio=1)
        expect(answer(page).locator(".sentence")).to_contain_text("prior")

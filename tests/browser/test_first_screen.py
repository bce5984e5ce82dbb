"""What a visitor who is sent a link sees on a phone, with no scrolling."""

import pytest
from playwright.sync_api import expect

from dashboard.site.routes import ROUTES
from tests.support.browser import PHONE, answer, settle, tap

HEIGHT = 750
LEAST_SEEN = 60  # Pixels of the picture.
SNAKES, SHOP, HOMEWORLDS = "Snakes and ladders", "Purble Shop", "Homeworlds"
# Each link's game, and its main picture.
LINKS = {
    "snakes": (SNAKES, ".stVegaLiteChart"),
    "snakes?board=goose&within=15&rounds=40": (SNAKES, ".stVegaLiteChart"),
    "snakes-live": (SNAKES, ".st-key-picture-drawing svg"),
    "snakes-board": (SNAKES, "[data-drags] svg"),
    "snakes-enter": (SNAKES, ".sizes"),
    "snakes-enter?squares=30&jumps=3-17": (SNAKES, "[data-drags] svg"),
    "snakes-games": (SNAKES, ".gallery svg"),
    "shop": (SHOP, ".prompt .code"),
    "shop?level=classic&clues=rrpp-1-1": ("Mastermind", ".prompt .code"),
    "shop-play": (SHOP, ".st-key-picture-colours"),
    "shop-lock": ("The lock riddle", ".padlock"),
    "shop-strategies": (SHOP, ".stVegaLiteChart"),
    "shop-matrices": (SHOP, ".matrix .cells"),
    "openings": (HOMEWORLDS, ".st-key-picture-openings"),
    "openings-games": (HOMEWORLDS, ".public-record"),
    "openings-games?data=league": (HOMEWORLDS, ".pick-up, .st-key-picture-openings"),
    "openings-players": (HOMEWORLDS, ".podium"),
    "openings-players?data=league": (HOMEWORLDS, ".st-key-picture-ranking"),
}


def test_every_games_page_is_among_them():
    of_games = {path for path, route in ROUTES.items() if route.game}
    assert {link.partition("?")[0] for link in LINKS} == of_games


@pytest.mark.parametrize("link", LINKS)
def test_the_game_the_answer_and_the_picture_are_in_view(open_page, link):
    game, picture = LINKS[link]
    page = open_page(link, PHONE)
    page.set_viewport_size({"width": PHONE, "height": HEIGHT})
    name = settle(page).locator("header .game")
    expect(name).to_have_text(game)
    assert page.title().startswith(game)
    tabs = page.locator(".tabs > *").all()
    assert len(tabs) >= 3
    menu = page.get_by_test_id("stExpandSidebarButton")
    assert menu.evaluate("menu => getComputedStyle(menu, '::after').content") == '"Menu"'
    for part in (name, answer(page), menu, *tabs):
        expect(part).to_be_in_viewport(ratio=1)
    assert page.locator(picture).first.bounding_box()["y"] <= HEIGHT - LEAST_SEEN


def test_a_tab_leads_to_the_same_board_on_another_page(open_page):
    page = open_page("snakes?board=classic&players=3", PHONE)
    page.locator(".tabs").get_by_role("link", name="Replays").click()
    expect(answer(page)).to_contain_text("three-player games on the Chutes and Ladders board")


def test_the_tabs_stay_with_mastermind_and_come_back_to_its_game(open_page):
    page = open_page("shop", PHONE)
    tap(page, "Mastermind", "radio")
    tap(page, "Clue: 1 right, 1 misplaced")
    said = answer(page).text_content()
    for tab in ("Strategies", "Play", "All clues", "Next guess"):
        page.locator(".tabs").get_by_role("link", name=tab).click()
        expect(page.locator(".tabs b")).to_have_text(tab)
        expect(settle(page).locator("header .game")).to_have_text("Mastermind")
    expect(answer(page)).to_have_text(said)
    page.go_back()
    expect(page.locator(".tabs b")).to_have_text("All clues")

from playwright.sync_api import expect

from tests.support.browser import answer, settle, tap

FEATURES = ("Hat", "Eyes", "Nose", "Mouth", "Clothes")
WORKED_GAME = [
    ("red red red red red", "1 right, 0 misplaced", "1,280 codes"),
    ("red purple purple blue blue", "2 right, 0 misplaced", "32 codes"),
    ("yellow yellow purple green yellow", "2 right, 1 misplaced", "4 codes"),
    ("red purple green green yellow", "2 right, 1 misplaced", "1 code"),
]


def pick(page, guess):
    for feature, colour in zip(FEATURES, guess.split(), strict=True):
        key = page.get_by_role("button", name=f"{feature}: {colour}")
        if key.get_attribute("aria-pressed") == "false":
            key.click()
            expect(key).to_have_attribute("aria-pressed", "true")


def enter(page, guess, clue):
    pick(page, guess)
    tap(page, f"Clue: {clue}")


def test_the_worked_game_to_its_end(open_page):
    page = open_page("shop")
    for guess, clue, left in WORKED_GAME:
        enter(page, guess, clue)
        expect(answer(page)).to_contain_text(f"{left} left")
    expect(answer(page)).to_contain_text("red, yellow, yellow, green, blue")
    tap(page, "Clue: all right")
    expect(answer(page)).to_contain_text("Congratulations")


def test_a_game_survives_a_reload_and_another_page(open_page):
    page = open_page("shop")
    enter(page, *WORKED_GAME[0][:2])
    page.reload()
    expect(answer(settle(page))).to_contain_text("1,280 codes left")
    tap(page, "Home", "link")
    page.get_by_role("link", name="Open the solver").click()
    expect(answer(page)).to_contain_text("1,280 codes left")
    assert "clues=rrrrr-1-0" in page.url

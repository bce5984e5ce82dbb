import re

from playwright.sync_api import expect

from tests.support.browser import PHONE, answer, settle, tap
from tests.support.wording import phrase

FEATURES = ("Hat", "Eyes", "Nose", "Mouth", "Clothes")
WORKED_GAME = [
    ("red red red red red", "1 right, 0 misplaced", "1,280 outfits"),
    ("red purple purple blue blue", "2 right, 0 misplaced", "32 outfits"),
    ("yellow yellow purple green yellow", "2 right, 1 misplaced", "4 outfits"),
    ("red purple green green yellow", "2 right, 1 misplaced", "1 outfit"),
]


def pick(page, guess):
    for feature, colour in zip(FEATURES, guess.split(), strict=True):
        key = page.get_by_role("button", name=f"{feature}: {colour}")
        if key.get_attribute("aria-pressed") == "false":
            key.click()
    settle(page)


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


def test_the_worked_game_with_one_wrong_clue(open_page):
    page = open_page("shop", PHONE)
    for number, (guess, clue, _) in enumerate(WORKED_GAME, start=1):
        enter(page, guess, "1 right, 2 misplaced" if number == 3 else clue)
    enter(page, "red yellow yellow green blue", "all right")
    expect(answer(page)).to_contain_text("must be wrong")
    tap(page, "Clue 3 was 2 right, 1 misplaced")
    expect(answer(page)).to_contain_text("Congratulations")


def test_an_earlier_row_is_edited(open_page):
    page = open_page("shop?clues=rrrrr-2-0.rppbb-2-0")
    tap(page, "Edit guess 1")
    tap(page, "Clue: 1 right, 0 misplaced")
    expect(answer(page)).to_contain_text("32 outfits left")


def test_play_review_and_challenge_on_a_phone(open_page):
    page = open_page("shop-play?puzzle=5", PHONE)
    tap(page, "Check")
    page.get_by_text("Hints").click()
    for _ in range(6):
        if "You won" not in answer(settle(page)).inner_text():
            tap(page, "Wear the hint")
            tap(page, "Check")
    expect(page.get_by_text("Your choices cost")).to_contain_text("cost 0.60 guesses")
    secret = answer(page).inner_text().partition("The secret was")[2]
    tap(page, "Challenge a friend")
    friend = open_page(page.evaluate("navigator.clipboard.readText()"), PHONE)
    expect(answer(friend)).to_contain_text("Find the hidden outfit")
    tap(friend, "Give up")
    expect(answer(friend)).to_contain_text(secret)


def test_the_tree_and_the_cheat_sheet(open_page):
    page = open_page("shop-strategies")
    tap(page, "1 right, 1 misplaced")
    expect(page.get_by_text("Guess 2:")).to_be_visible()
    button = page.get_by_role("button", name="Cheat sheet")
    promised = int(re.search(r"(\d+) pages", button.inner_text())[1])
    with page.expect_download() as saved:
        button.click()
    page.set_content(saved.value.path().read_text(encoding="utf-8"))
    assert page.pdf().count(b"/Type /Page\n") == promised


def test_zoom_to_a_single_cell(open_page):
    page = open_page("shop-matrices?level=beginner")
    for size in (9, 3):
        settle(page).locator(".cells button").nth(1).click()
        expect(answer(page)).to_contain_text(f"{size} guesses")
    chosen = phrase("Guesses", "begin red, red;", "secrets", "begin purple, purple.")
    expect(settle(page).locator(".tip")).to_have_text(chosen)
    page.locator(".cells button").first.hover()
    expect(page.locator(".tip")).to_have_text(
        phrase("red, red, red", "purple, purple, red", "1 right, 0 misplaced")
    )
    page.locator("h1").hover()
    expect(page.locator(".tip")).to_have_text(chosen)


def test_quick_taps_all_count_and_a_double_tap_counts_once(open_page):
    page = open_page("shop", PHONE)
    for feature in FEATURES:
        page.get_by_role("button", name=f"{feature}: green").dispatch_event("click")
    page.wait_for_url("**guess=ggggg")
    settle(page).get_by_role("button", name="Clue: 1 right, 0").dblclick(delay=60)
    assert settle(page).url.endswith("clues=ggggg-1-0")


def test_a_typed_guess_counts_without_enter(open_page):
    page = open_page("shop")
    page.get_by_label("Or type a guess").fill("ggbby")
    tap(page, "Clue: 1 right, 1 misplaced")
    page.wait_for_url("**clues=ggbby-1-1")

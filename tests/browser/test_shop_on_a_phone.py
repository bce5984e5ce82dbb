"""Each game beside a real one, on a screen of 390 by 750."""

import pytest
from playwright.sync_api import expect

from analytics.shop import LEVELS, score
from analytics.shop.rules import PLAYED_LEVELS
from dashboard.shop.answers import clue_words
from dashboard.shop.state.kit import Kit
from tests.browser.test_routes import TOO_WIDE
from tests.support.browser import PHONE, answer, settle, tap

HEIGHT = 750
NARROWEST = 320
BOX = ("red", "black", "yellow", "blue", "green", "white")
# The answer, every key of the guess, and every clue key, that is not whole and uncovered.
OUT_OF_VIEW = """() => {
  const parts = document.querySelectorAll('.answer, .keypad button, [aria-label^="Clue: "]');
  const isInView = (part) => {
    const box = part.getBoundingClientRect();
    const isWithin = box.top >= 0 && box.left >= 0
      && box.bottom <= innerHeight && box.right <= innerWidth;
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return isWithin && Math.min(box.width, box.height) >= 24 && part.contains(onTop);
  };
  return [...parts].filter((part) => !isInView(part)).map((part) => part.ariaLabel ?? "answer");
}"""


@pytest.fixture
def on_a_phone(open_page):
    def opened(link):
        page = open_page(link, PHONE)
        page.set_viewport_size({"width": PHONE, "height": HEIGHT})
        return settle(page)

    return opened


def check_fit(page):
    expect(page.get_by_role("button", name="Clue: all right")).to_be_visible()
    assert page.locator(".stMain").evaluate("main => main.scrollTop") == 0
    assert (page.evaluate(OUT_OF_VIEW), page.evaluate(TOO_WIDE)) == ([], [])


def follow_the_advice(page, kit, secret):
    """One tap a turn, with all in view each time. Gives the number of guesses."""
    for turn in range(1, 10):
        check_fit(page)
        advised = answer(page).locator(".sentence strong").inner_text()
        reply = score(kit.game, kit.notation.read(advised), secret)
        tap(page, f"Clue: {clue_words.plain(kit, reply)}")
        if reply == kit.game.win:
            expect(answer(page)).to_contain_text(f"You found {kit.in_words(secret)}")
            return turn
    pytest.fail("The advice never won.")


@pytest.mark.parametrize("level", PLAYED_LEVELS)
def test_every_level_is_won_with_no_scrolling(on_a_phone, level):
    kit = Kit(LEVELS[level], level)
    assert follow_the_advice(on_a_phone(f"shop?level={level}"), kit, kit.game.codes * 5 // 7) > 1


@pytest.mark.parametrize(
    "query",
    [
        "clues=" + "rrrrr-1-0." * 10 + "rppbb-2-0",
        "level=intermediate&feedback=positions",
        "level=super&box=orange-purple-yellow-black-brown-green-white-grey&clues=ooppy-1-1",
    ],
    ids=["longest advice", "most keys", "longest names"],
)
def test_the_fullest_turns_fit(on_a_phone, query):
    check_fit(on_a_phone(f"shop?{query}"))


def test_mastermind_is_won_in_a_boxs_own_colours(on_a_phone):
    page, kit = on_a_phone(""), Kit(LEVELS["classic"], "classic", BOX)
    tap(page, "Mastermind", "link")
    page.get_by_text("The colours in your box").click()
    for colour in ("purple", "orange", "black", "white"):
        tap(settle(page), f"In the box: {colour}")
    friend = on_a_phone(page.url)
    follow_the_advice(friend, kit, kit.notation.read("black blue white black"))
    page.locator(".stExpander").get_by_role("link", name="Play").click()
    expect(answer(page)).to_contain_text("Find the hidden Mastermind code")
    tap(settle(page), "Place 1: black")
    tap(page, "Check")
    assert "guesses=krrr" in page.url


def test_bulls_and_cows_is_won_from_a_guess_of_ones_own(on_a_phone):
    page, kit = on_a_phone("shop"), Kit(LEVELS["bulls-and-cows"], "bulls-and-cows")
    tap(page, "Bulls and Cows", "radio")
    for place, digit in enumerate("7130", start=1):
        tap(page, f"Place {place}: {digit}")
    tap(page, "Clue: 3 right, 0 misplaced")
    assert page.url.endswith("clues=7130-3-0")
    follow_the_advice(page, kit, kit.notation.read("7138"))


@pytest.mark.parametrize("level", ["classic", "super"])
def test_a_refusal_leaves_the_typed_text_in_view(on_a_phone, level):
    page = on_a_phone(f"shop?level={level}")
    field = page.get_by_role("textbox", name="Or type a guess")
    field.fill("black white red pink")
    field.press("Enter")
    refusal = settle(page).locator(".st-key-message")
    expect(refusal).to_contain_text("The colours in your box")
    typed, said = field.bounding_box(), refusal.bounding_box()
    assert 0 < typed["y"] + typed["height"] <= said["y"] <= HEIGHT - said["height"]


def test_a_refused_guess_is_explained_below_the_row_of_controls(on_a_phone):
    page = on_a_phone("shop-play?level=beginner&puzzle=387573")
    tap(page, "Check")
    hints = page.get_by_text("Hints", exact=True)
    before = hints.bounding_box()
    tap(page, "Check")
    refusal = page.locator(".st-key-message")
    expect(refusal).to_contain_text("You have tried that outfit")
    said = refusal.bounding_box()
    assert hints.bounding_box() == before
    assert before["y"] + before["height"] <= said["y"] <= HEIGHT - said["height"]


def test_the_link_of_a_finished_game_says_that_it_shows_the_secret(on_a_phone):
    page = on_a_phone("shop-play?level=beginner&puzzle=387573")
    expect(page.get_by_text("game as it stands")).to_be_visible()
    tap(page, "Give up")
    expect(page.get_by_text("game and its secret")).to_be_visible()


@pytest.mark.parametrize(
    "link",
    [
        "shop?clues=rrrrr-1-0.rrppy-1-1",
        "shop?level=super&clues=rrppy-1-1",
        "shop?level=custom&features=15&colours=2&clues=rrrrrrrrrrrrrrp-7-0",
        "shop?level=custom&features=6&colours=5&clues=rrrrrp-0-1",
        "shop-play?puzzle=1&guesses=rrrrr.rybbg&gave-up=1",
        "shop-play?level=super&puzzle=1&guesses=rrppy.rybbg&gave-up=1",
        "shop-strategies?level=intermediate",
        "shop-strategies?level=super",
    ],
)
def test_nothing_is_cut_off_on_the_narrowest_phone(open_page, link):
    page = open_page(link, NARROWEST)
    for fold in page.locator(".stExpander summary").all():
        fold.click()
        settle(page)
    assert page.evaluate(TOO_WIDE) == []

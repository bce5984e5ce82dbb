"""The lock riddle on a phone."""

from playwright.sync_api import expect

from tests.browser.test_routes import TOO_WIDE
from tests.support.browser import PHONE, answer, settle, tap


def test_quick_and_repeated_digits_all_count_and_the_riddle_is_kept(open_page):
    page = open_page("shop-lock", PHONE)
    for digit in "770":
        page.get_by_role("button", name=f"Digit {digit}").click()
    expect(page.get_by_role("img", name="Entered: 770")).to_be_visible()
    tap(page, "Nothing is right")
    expect(answer(page)).to_contain_text("512 codes")
    settle(page).goto(page.url.partition("?")[0])
    expect(answer(settle(page))).to_contain_text("512 codes")
    assert page.evaluate(TOO_WIDE) == []


def test_the_result_of_a_paste_and_the_keypad_of_an_edit_are_in_view(open_page):
    page = open_page("shop-lock", PHONE)
    page.set_viewport_size({"width": PHONE, "height": 750})
    page.get_by_label("Paste a whole riddle").fill("682=1,0\n614=0,1\n206=0,2\n738=0,0\n780=0,1")
    page.get_by_role("button", name="Crack it").click()
    expect(page.get_by_text("Read 5 clues. The code is 042.")).to_be_in_viewport()
    tap(settle(page), "Edit clue 5")
    expect(page.get_by_role("img", name="Entered: 780")).to_be_in_viewport()

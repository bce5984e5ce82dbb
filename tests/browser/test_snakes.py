from playwright.sync_api import expect

from analytics.snakes import read_board
from tests.support.browser import PHONE, answer, settle, tap, upload


def download(page, label):
    with page.expect_download() as saved:
        page.get_by_role("button", name=label).first.click()
    return saved.value.path()


def test_edit_a_board_by_tapping_and_download_it(open_page):
    page = open_page("snakes-board", PHONE)
    for square in (3, 56):
        tap(page, f"Square {square}")
    expect(answer(page)).to_contain_text("fewer than before")
    for square in (19, 10):  # Move the tail of the snake from 19.
        tap(page, f"Square {square}")
    tap(page, "Square 59")
    page.get_by_role("button", name="Remove").first.click()
    expect(answer(page)).to_contain_text("7 snakes and 7 ladders")
    page.set_viewport_size({"width": PHONE, "height": 600})
    tap(page, "Square 60")
    expect(page.locator(".stAlert")).to_be_in_viewport(ratio=1)
    expect(page.locator(".stAlert")).to_contain_text("Square 60 is the finish")
    jumps = dict(read_board(download(page, "Save")).jumps)
    assert (jumps[3], jumps[19], 59 in jumps) == (56, 10, False)
    page.set_content(download(page, "Print").read_text(encoding="utf-8"))
    assert page.pdf(format="Letter").count(b"/Type /Page\n") == 1


def test_a_board_with_an_unknown_rule_loads_only_without_its_rules(open_page):
    page = open_page("snakes-board?tool=load")
    upload(page, '{"squares": 50, "dice": 2, "bonus": 3, "jumps": [[6, 20]]}', "board.json")
    tap(settle(page), "Use this board")
    expect(page.locator(".stAlert")).to_contain_text("Not loaded")
    page.get_by_text("Only the board, without its rules", exact=True).click()
    tap(page, "Use this board")
    expect(answer(page)).to_contain_text("50 squares")
    assert "dice=2" not in page.url
    expect(page.get_by_role("checkbox", name="Only the board")).not_to_be_checked()


def test_the_board_works_by_keyboard(open_page):
    page = open_page("snakes-board")
    page.get_by_role("button", name="Square 1", exact=True).focus()
    for key in ("ArrowRight", "ArrowRight", "Enter", "ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
        settle(page)
    assert ".3-5." in page.url


def test_following_a_game_roll_by_roll(open_page):
    page = open_page("snakes-live", PHONE)
    tap(page, "Rolled 5")
    expect(page.get_by_role("heading", name="player 2")).to_be_visible()
    assert "tokens=21-1" in page.url
    page.get_by_label("Player 2 is on").fill("44")
    tap(page, "Rolled 2")
    page.wait_for_url("**tokens=21-46")
    tap(page, "Undo")
    assert "tokens=21-44" in page.url


def test_the_whole_draft_of_a_board_outlasts_another_way(open_page):
    page = open_page("snakes-board?tool=load")
    box = page.get_by_label("type or paste the jumps")
    box.fill("4>14, 17>x")
    page.get_by_label("Last square").fill("40")
    page.get_by_label("Starting square").fill("1")
    tap(page, "Use this board")
    expect(page.locator(".stAlert")).to_have_count(1)
    box.fill("4>14, 17>7")
    tap(page, "Design", "radio")
    expect(box).to_be_hidden()
    for _ in ("shut", "open"):
        page.get_by_text("Begin another board").click()
        settle(page)
    tap(page, "Load", "radio")
    expect(box).to_have_value("4>14, 17>7")
    expect(page.get_by_label("Starting square")).to_have_value("1")
    tap(page, "Use this board")
    expect(page.locator(".stAlert")).to_contain_text("40 squares")
    expect(page.locator(".stAlert")).to_contain_text("on square 1")


def test_a_typed_board_outlasts_another_page_until_it_is_used(open_page):
    page = open_page("snakes-board?tool=load", PHONE)
    box = page.get_by_label("type or paste the jumps")
    page.get_by_label("Last square").fill("40")
    page.get_by_label("Starting square").fill("1")
    page.get_by_text("Only the board").click()
    box.fill("squares: 40\n4>14, 17>7")
    tab = page.locator(".tabs").get_by_text("How long?")
    tab.dispatch_event("pointerdown")  # As a finger does, which moves no focus.
    expect(box).not_to_be_focused()
    settle(page)
    tab.click()
    expect(box).to_have_count(0)
    settle(page).go_back()
    expect(box).to_have_value("squares: 40\n4>14, 17>7")
    expect(page.get_by_label("Last square")).to_have_value("40")
    expect(page.get_by_label("Starting square")).to_have_value("1")
    expect(page.get_by_label("Only the board")).to_be_checked()
    tap(settle(page), "Use this board")
    assert "jumps=4-14.17-7" in page.url
    expect(page.locator(".stAlert")).to_contain_text("on square 1")
    expect(box).to_have_value("")
    expect(page.get_by_label("Starting square")).to_have_value("")


def test_a_chosen_board_file_outlasts_another_way(open_page):
    page = open_page("snakes-board?tool=load")
    upload(page, "squares: 40\n4>14\n", "ours.txt")
    settle(page)
    tap(page, "Design", "radio")
    tap(page, "Load", "radio")
    expect(page.locator(".st-key-loader")).to_contain_text("ours.txt")
    tap(page, "Use this board")
    expect(page.locator(".stAlert")).to_contain_text("40 squares")

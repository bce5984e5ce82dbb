"""A parent with a phone, and the board from the box."""

import pytest
from playwright.sync_api import expect

from analytics.snakes import Board, Game, Rules, analyse
from tests.support.browser import PHONE, answer, settle, tap, upload

LADDERS = {4: 14, 9: 31, 20: 38, 28: 84, 40: 59, 51: 67, 63: 81, 71: 91}
SNAKES = {17: 7, 54: 34, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 99: 78}
COUNT_ACTIONS = "window.actions = 0; addEventListener('pointerdown', () => (actions += 1), true)"
MIDDLE = """number => {
  const box = document.querySelector(`[aria-label="Square ${number}"]`).getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}"""


@pytest.fixture
def phone(open_page):
    page = open_page("snakes", PHONE)
    page.set_viewport_size({"width": PHONE, "height": 750})
    page.evaluate(COUNT_ACTIONS)
    return page


def square(page, number):
    return page.evaluate(MIDDLE, number)


def by_two_taps(page, start, end):
    """Where the squares are on the screen, with no scrolling."""
    for number in (start, end):
        page.mouse.click(**square(page, number))


def by_the_mouse(page, start, end):
    page.mouse.move(**square(page, start))
    page.mouse.down()
    page.mouse.move(**square(page, end), steps=2)
    page.mouse.up()


def swipe(page, start, end):
    here, there = square(page, start), square(page, end)
    half_way = {axis: (here[axis] + there[axis]) / 2 for axis in "xy"}
    screen = page.context.new_cdp_session(page)
    touches = {"touchStart": [here], "touchMove": [half_way, there]}
    for kind, places in touches.items():
        for place in places:
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [place]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    screen.detach()


def follow(page, name):
    page.locator(".stMain").get_by_role("link", name=name).click()
    settle(page)


def blank(page, squares):
    follow(page, "Enter my board")
    tap(page, f"{squares} squares")


def mean(board, **rules):
    return f"{analyse(Game(board, Rules(**rules))).length.mean:.1f} rounds"


@pytest.mark.parametrize(("enter", "most_actions"), [(by_two_taps, 35), (by_the_mouse, 19)])
def test_sixteen_jumps_from_blank_and_then_a_quicker_rule(phone, enter, most_actions):
    board = Board(100, LADDERS | SNAKES)
    blank(phone, 100)
    expect(answer(phone)).to_contain_text("0 snakes and 0 ladders")
    for start, end in board.jumps:
        enter(phone, start, end)
    expect(answer(phone)).to_contain_text("8 snakes and 8 ladders")
    follow(phone, "Done")
    expect(answer(phone)).to_contain_text(f"this board takes {mean(board)}")
    assert phone.evaluate("actions") <= most_actions
    tap(phone, "Use: A six rolls again")
    expect(answer(phone)).to_contain_text(mean(board, roll_again=True))
    expect(phone.locator(".rule-changes .stress")).to_be_in_viewport()
    tap(phone, "Undo")
    expect(answer(phone)).to_contain_text(mean(board))


def test_special_squares_are_entered_by_taps_and_kept_and_shared(phone, open_page):
    choices = {9: "Miss a turn", 22: "Miss 2 turns", 26: "Roll again", 7: "Move again"}
    choices |= {15: "Wait for help", 28: "Back to start"}
    special = {9: "miss", 22: "miss2", 26: "again", 7: "repeat", 15: "hold"}
    board = Board(30, {28: 0, 20: 17}, special=special)
    blank(phone, 30)
    first_square = phone.get_by_role("button", name="Square 1", exact=True)
    place = first_square.bounding_box()
    for number, choice in choices.items():
        phone.mouse.click(**square(phone, number))
        expect(settle(phone).get_by_role("button", name=choice)).to_be_in_viewport(ratio=1)
        bar = phone.locator(".st-key-board-bar").bounding_box()
        assert first_square.bounding_box() == place and place["y"] + place["height"] < bar["y"]
        tap(phone, choice)
    by_two_taps(phone, 20, 17)
    expect(answer(phone)).to_contain_text(mean(board))
    settle(phone).reload()
    expect(answer(settle(phone))).to_contain_text(mean(board))
    friend = open_page(phone.url.rpartition("/")[2], PHONE)
    expect(answer(friend)).to_contain_text(mean(board))
    expect(friend.get_by_role("img", name="Square 15 says “wait for help”")).to_be_visible()


@pytest.mark.parametrize("height", [750, 560])
def test_the_hint_undo_and_a_refusal_stay_in_view(phone, height):
    blank(phone, 100)
    phone.set_viewport_size({"width": PHONE, "height": height})
    undo = phone.get_by_role("button", name="Undo")
    tap(phone, "Square 95")
    expect(phone.get_by_text("now tap where it goes")).to_be_in_viewport(ratio=1)
    for number in (95, 100):
        tap(phone, f"Square {number}")
    expect(phone.locator(".stAlert")).to_contain_text("is the finish")
    expect(phone.locator(".stAlert")).to_be_in_viewport(ratio=1)
    expect(phone.get_by_text("then its other end")).to_be_in_viewport(ratio=1)
    expect(undo).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("start", "end"), [(15, 85), (48, 42)])
def test_a_swipe_over_the_board_only_scrolls(phone, start, end):
    blank(phone, 100)
    swipe(phone, start, end)
    expect(answer(settle(phone))).to_contain_text("0 snakes and 0 ladders")
    is_upwards = end > start + 10
    assert (phone.locator(".stMain").evaluate("main => main.scrollTop") > 0) == is_upwards


def test_a_saved_board_is_loaded_where_that_is_offered(phone):
    follow(phone, "Enter my board")
    tap(phone, "Load", "radio")
    expect(settle(phone).get_by_test_id("stFileUploaderDropzone")).to_be_in_viewport()
    upload(phone, "squares: 40\n4>14\n", "ours.txt")
    tap(settle(phone), "Use this board")
    expect(answer(phone)).to_contain_text("0 snakes and 1 ladder")


def test_a_board_is_designed_as_a_way_to_begin_and_then_edited(phone):
    follow(phone, "Enter my board")
    tap(phone, "Design", "radio")
    tap(phone, "Design it")
    expect(answer(phone)).to_contain_text("7 snakes and 7 ladders")
    expect(phone.locator(".stAlert")).to_be_in_viewport()
    tap(phone, "Remove this one")
    expect(answer(phone)).not_to_contain_text("7 snakes and 7 ladders")


def test_a_saved_board_brings_back_its_rules_and_leaves_the_form_empty(open_page):
    page = open_page("snakes-enter?squares=30&jumps=3-17&players=3&roll-again=1")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save").first.click()
    page.goto(page.url.split("snakes-enter")[0] + "snakes-board?tool=load")
    settle(page).locator("input[type=file]").set_input_files(saved.value.path())
    page.get_by_label("Last square").fill("100")
    tap(settle(page), "Use this board")
    expect(page.locator(".stAlert")).to_contain_text("last square is 30, but")
    page.get_by_label("Last square").fill("30")
    tap(page, "Use this board")
    expect(answer(page)).to_contain_text("three-player game on this board")
    assert "roll-again=1" in page.url
    expect(page.get_by_label("Last square")).to_have_value("")
    page.get_by_label("type or paste the jumps").fill("squares: 50\n4>14")
    tap(page, "Use this board")
    expect(answer(page)).to_contain_text("50 squares")
    expect(page.get_by_label("type or paste the jumps")).to_have_value("")


def test_a_replay_plays_to_its_end_and_again_and_pauses(open_page):
    page = open_page("snakes-games")
    entries = page.evaluate("history.length")
    play, pause = (page.get_by_role("button", name=name, exact=True) for name in ("Play", "Pause"))
    play.click()
    expect(page.locator(".replay .stress").last).to_contain_text("and wins")
    expect(play).to_be_visible()
    assert page.evaluate("history.length") == entries
    play.click()
    expect(page.locator(".replay")).not_to_contain_text("and wins")
    pause.click()
    paused_at = settle(page).url
    page.wait_for_timeout(2_000)
    assert page.url == paused_at

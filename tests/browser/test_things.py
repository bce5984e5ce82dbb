"""A parent enters their own board, and then does all that might lose it.

These know only what is on the screen, so they also run against another checkout.
"""

import re

import pytest
from playwright.sync_api import expect

from tests.dashboard.state.test_format_1 import REAL
from tests.support.browser import (
    PHONE,
    answer,
    choose,
    cut_off,
    go_by_menu,
    settle,
    slide,
    tap,
    upload,
)

OURS = "30 squares, 1 snake and 1 ladder"
FRIENDS = "squares=40&jumps=4-30"
SNAKES = "Snakes and ladders"
# The tab hears nothing of the others, as when it is frozen.
DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation(), true)"


def follow(page, name):
    page.locator(".stMain").get_by_role("link", name=name).first.click()
    return settle(page)


def new_tab(page, server, link):
    tab = page.context.new_page()
    tab.goto(f"{server.url}/{link}")
    return settle(tab)


def pick_board(page, name):
    if page.get_by_role("combobox", name="Board").count():
        return choose(page, "Board", name)
    return tap(page, name, "radio")


def names(page):
    return sorted(page.locator(".things b").all_text_contents())


@pytest.fixture
def parent(open_page):
    page = follow(open_page("snakes"), "Enter my board")
    for name in ("30 squares", "Square 3", "Square 17", "Square 25", "Square 6"):
        tap(page, name)
    return page


@pytest.fixture
def is_still_there(parent, server):
    def check(board=OURS):
        next_week = new_tab(parent, server, "snakes-board")
        pick_board(next_week, "My board")
        expect(answer(next_week)).to_contain_text(board, timeout=5_000)

    return check


def test_a_friends_link_and_then_a_built_in_board(parent, server, is_still_there):
    pick_board(new_tab(parent, server, f"snakes?{FRIENDS}"), "Chutes and Ladders")
    is_still_there()


def test_a_slider_on_a_friends_link(parent, server, is_still_there):
    slide(new_tab(parent, server, f"snakes-board?{FRIENDS}"), "It ends on")
    is_still_there()


def test_a_tap_in_an_older_tab(parent, server, is_still_there):
    older = new_tab(parent, server, "snakes-live")
    for name in ("Square 9", "Square 20"):
        tap(parent, name)
    tap(older, "Rolled 2")
    is_still_there("1 snake and 2 ladders")


def test_a_tab_that_has_heard_nothing_makes_a_copy(parent, server, is_still_there):
    stale = parent.context.new_page()
    stale.add_init_script(DEAF)
    stale.goto(f"{server.url}/snakes-live")
    settle(stale)
    for name in ("Square 9", "Square 20"):
        tap(parent, name)
    tap(stale, "Rolled 2")
    expect(stale.locator(".stAlert")).to_contain_text("is now “My board (copy)”")
    assert names(new_tab(parent, server, "mine")) == ["My board", "My board (copy)"]
    is_still_there("1 snake and 2 ladders")


@pytest.mark.parametrize("taps", [("Square 2", "Square 50"), ("Design it",)])
def test_editing_a_built_in_board_or_designing_one(parent, server, is_still_there, taps):
    tab = new_tab(parent, server, "snakes-board?tool=design")
    pick_board(tab, "Chutes and Ladders")
    for name in taps:
        tap(tab, name)
    is_still_there()


def test_back_leaves_the_page_and_takes_no_jump_away(parent, is_still_there):
    parent.go_back()
    expect(parent.locator("h1")).to_contain_text("How long", timeout=5_000)
    said = answer(go_by_menu(settle(parent), SNAKES, "Edit board"))
    expect(said).not_to_contain_text("than before")
    is_still_there()


def test_another_board_has_its_own_finish_and_no_old_game(parent):
    parent.get_by_text("House rules and pace").click()
    tap(settle(parent), "Exact roll", "radio")
    go_by_menu(parent, SNAKES, "Who’s winning?").get_by_label("Player 2 is on").fill("30")
    parent.keyboard.press("Enter")
    expect(answer(parent)).to_contain_text("Player 2 has won")
    pick_board(go_by_menu(settle(parent), SNAKES, "How long?"), "60-square board")
    expect(answer(parent)).to_contain_text("14.4 rounds", timeout=5_000)
    expect(go_by_menu(parent, SNAKES, "Who’s winning?").get_by_label("2 is on")).to_have_value("1")
    pick_board(parent, "My board")
    expect(answer(parent)).to_contain_text("Player 2 has won")


def test_beginning_again_is_over_once_the_page_is_left(parent):
    tap(parent, "New board")
    follow(go_by_menu(parent, "", "Home"), "Enter my board")
    expect(answer(parent)).to_contain_text("1 snake and 1 ladder", timeout=5_000)


@pytest.mark.parametrize("way", ["home", "level"])
def test_a_game_and_its_box_outlast_a_look_at_another_game(open_page, way):
    page = open_page("shop")
    tap(page, "Mastermind", "radio")
    page.get_by_text("The colours in your box").click()
    for colour in ("black", "purple"):
        settle(page).locator(f".box [data-pick={colour}]").click()
    tap(settle(page), "Clue: 1 right, 1 misplaced")
    said = answer(page).text_content()
    for game in ("Bulls and Cows", "Mastermind"):
        if way == "home":
            follow(go_by_menu(page, "", "Home"), re.compile(f"^{game}$"))
        else:
            tap(page, game, "radio")
    expect(answer(page)).to_have_text(said, timeout=5_000)
    assert "black" in page.url


def test_new_board_leads_to_entry_and_a_board_takes_a_name(parent, is_still_there):
    choose(follow(parent, "Done"), "Board", "New board")
    tap(settle(parent), "50 squares")
    parent.get_by_label("Name of this board").fill("Gran’s *big* <b>one")
    parent.keyboard.press("Enter")
    expect(parent.get_by_role("combobox", name="Board")).to_have_value("Gran’s *big* <b>one")
    is_still_there()


def test_the_list_follows_other_tabs_and_its_buttons_work(parent, server):
    mine = new_tab(parent, server, "mine")
    tap(new_tab(parent, server, f"snakes?{FRIENDS}"), "Keep a copy")
    expect(mine.locator(".things")).to_contain_text("Board from a link")
    tap(settle(mine), "Rename My board")
    mine.get_by_label("New name").fill("Ours")
    tap(mine, "Save name")
    expect(parent.get_by_role("combobox", name="Board")).to_have_value("Ours")
    for name in ("Copy Ours", "Delete Ours"):
        tap(mine, name)
    assert names(mine) == ["Board from a link", "Ours (copy)"]
    with cut_off(mine, forget=True):
        pass
    tap(mine, "Undo")
    assert names(mine) == ["Board from a link", "Ours", "Ours (copy)"]
    expect(answer(follow(mine, "Ours 7.9 rounds"))).to_contain_text("7.9 rounds")
    mine.go_back()
    expect(mine.locator("h1")).to_contain_text("What have I kept?")


def test_a_new_name_is_typed_and_refused_in_sight_on_a_phone(open_page):
    page = open_page(f"snakes?{FRIENDS}", PHONE)
    page.set_viewport_size({"width": PHONE, "height": 750})
    tap(page, "Keep a copy")
    go_by_menu(page, "", "My things")
    for name in ("Copy Board from a link", "Copy Board from a link (copy)"):
        tap(page, name)
    tap(page, "Rename Board from a link (copy) (copy)")
    expect(page.get_by_label("New name")).to_be_focused()
    page.get_by_label("New name").fill("Board from a link")
    page.keyboard.press("Enter")
    expect(page.locator(".st-key-board-bar .stAlert")).to_contain_text("is taken")
    form, bar = (settle(page).locator(e).bounding_box() for e in (".stForm", ".st-key-board-bar"))
    assert form["y"] + form["height"] <= bar["y"]


def test_a_second_rename_stays_beside_its_row(parent):
    go_by_menu(parent, "", "My things").set_viewport_size({"width": PHONE, "height": 750})
    for name in ("Copy My board",) * 5 + ("Rename My board (copy) 2", "Cancel", "Rename My board"):
        tap(parent, name)
    expect(parent.get_by_label("New name")).to_be_focused()
    expect(parent.locator(".things li").first).to_be_in_viewport(ratio=1, timeout=5_000)
    expect(parent.locator(".stForm")).to_be_in_viewport(ratio=1)


def test_a_report_on_a_slow_line_is_not_sent_for_ever(parent, server):
    parent.evaluate("line.lag = 2500")
    tap(new_tab(parent, server, "snakes-live"), "Rolled 2")
    parent.wait_for_function("line.held")
    parent.wait_for_function("!line.held && performance.now() - line.sent > 2500")
    assert len(names(go_by_menu(parent, "", "My things"))) == 1


def test_all_is_saved_and_restored_in_another_browser(parent, open_page):
    with go_by_menu(parent, "", "My things").expect_download() as saved:
        parent.get_by_role("button", name="Save all").click()
    text = saved.value.path().read_text(encoding="utf-8")
    other = open_page("shop", PHONE)
    tap(other, "Clue: 1 right, 1 misplaced")
    upload(go_by_menu(other, "", "My things"), text[:-40], "things.json")
    expect(other.locator(".stAlert")).to_contain_text("cut short")
    upload(settle(other), text, "things.json")
    expect(other.locator(".stAlert")).to_contain_text("Added 1 thing")
    settle(other).reload()
    home = go_by_menu(settle(other), "", "Home")
    expect(home.locator(".things")).to_contain_text("476 outfits left")
    expect(home.locator(".things")).to_be_in_viewport()
    expect(answer(follow(home, "My board"))).to_contain_text("7.9 rounds")


def test_format_1_becomes_things_once(open_page):
    page = open_page("mine")
    page.evaluate("kept => Object.assign(localStorage, kept)", REAL)
    for _ in range(2):
        page.reload()
        assert len(names(settle(page))) == 5
    assert not any(key in REAL for key in page.evaluate("Object.keys(localStorage)"))
    expect(follow(page, "My board").get_by_label("Player 1 is on")).to_have_value("17")

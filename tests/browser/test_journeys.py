"""What newcomers come to do, from the home page, on a phone."""

from playwright.sync_api import expect

from analytics.shop import LEVELS, Notation, score
from dashboard.shop.answers import clue_words
from dashboard.shop.state.kit import Kit
from tests.browser.test_snakes import download
from tests.support.browser import PHONE, answer, settle, tap
from tests.support.wording import phrase


def test_a_parent_copies_the_box_then_makes_a_ten_minute_board(open_page):
    page = open_page("snakes-board?tool=load", PHONE)
    page.get_by_label("type or paste the jumps").fill("1-38 4-14 9-31 28-84 17-7 54-34 87-24 98-79")
    page.get_by_label("Last square").fill("100")
    tap(page, "Use this board")
    tap(page, "3", "radio")
    page.get_by_text("House rules and pace").click()
    tap(settle(page), "Bounce back", "radio")
    page.get_by_text("A six rolls again").click()
    page.wait_for_url("**roll-again=1*")
    expect(answer(page)).to_contain_text("three-player game on this board")
    expect(answer(page)).to_contain_text("4 snakes and 4 ladders")
    tap(settle(page), "Design", "radio")
    tap(page, "Design it")
    expect(answer(page)).to_contain_text("7 snakes and 7 ladders")
    expect(answer(page)).to_contain_text("about 10 minutes")
    sheet = download(page, "Print").read_text(encoding="utf-8")
    assert "A 6 rolls again" in sheet and "bounces back" in sheet


def test_a_mistyped_clue_costs_one_tap_to_mend(open_page):
    page, game, taps = open_page("shop", PHONE), LEVELS["advanced"], []
    kit, notation, truths = Kit(game), Notation(game), []
    while "Congratulations" not in (said := answer(page).locator(".sentence").inner_text()):
        if said.startswith("Guess"):
            reply = score(game, notation.read(said[6:-1]), notation.read("ryygb"))
            truths.append(clue_words.plain(kit, reply))
            typed = (
                clue_words.plain(kit, (reply[0], reply[1] - 1)) if len(truths) == 2 else truths[-1]
            )
            taps.append(f"Clue: {typed}")
        else:
            taps.append(f"Clue 2 was {truths[1]}")
        tap(page, taps[-1])
        expect(answer(page).locator(".sentence")).not_to_have_text(said)
    assert len(taps) == len(truths) + 1 <= 8


def test_the_reply_to_ll_for_a_sceptic_and_a_friend(open_page):
    page = open_page("openings", PHONE)
    page.get_by_text("Assumptions").click()
    for choice in ("I reply", "LL", "Sceptical"):
        tap(settle(page), choice, "radio")
    tap(page, "Copy link")
    friend = open_page(page.evaluate("navigator.clipboard.readText()"), PHONE)
    expect(answer(friend)).to_contain_text("Against LL, reply SL")
    expect(answer(friend)).to_contain_text(phrase("prior", "50 games", "50%"))

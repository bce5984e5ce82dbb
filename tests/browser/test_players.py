import re

from playwright.sync_api import expect

from analytics.openings.league import simulate_league
from analytics.openings.reading import write_games
from tests.support.browser import PHONE, answer, choose, go_by_menu, settle, tap, upload
from tests.support.wording import phrase

TOO_WIDE = """[...document.querySelectorAll('html, .stMain, .odds-table, .picture')]
    .filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.textContent)"""


def test_scout_a_player_on_a_phone(open_page):
    page = open_page("openings-players", PHONE)
    tap(page, "Try a simulated league")
    expect(answer(page)).to_contain_text("too close")
    key = page.get_by_role("button", name="Scout player").last
    name = key.text_content()
    key.click()
    expect(answer(settle(page))).to_contain_text(f"{name} ranks 15th of 120")
    expect(page.get_by_text(phrase("Estimated", "they beat", "average player"))).to_be_in_viewport()
    assert page.evaluate(TOO_WIDE) == []
    said = answer(page).text_content()
    page.reload()
    expect(answer(settle(page))).to_have_text(said)
    usual = re.search(r"[BGRY]\d [BGRY]\d G3", said)[0]
    page.get_by_role("link", name=f"All replies to {usual}").click()
    expect(page).to_have_title("Homeworlds: Which homeworld should I pick? · Tabletop Odds")
    expect(answer(settle(page))).to_contain_text(usual)
    expect(page.locator(".stAlert")).to_have_count(0)


def test_an_uploads_players_outlast_a_reload_and_reach_a_friend(open_page):
    page = open_page("openings-games", PHONE)
    games = write_games(simulate_league(60, 5).dataset).replace("player3", "W" * 100)
    upload(page, games)
    expect(answer(page)).to_contain_text("this club")
    go_by_menu(settle(page), "Homeworlds", "Players and clubs")
    tap(page, "Scout player1")
    choose(page, "Head to head with", "player5")
    expect(page.get_by_text("player1 beats player5")).to_be_in_viewport()
    expect(page.get_by_text("What to prepare.")).to_have_count(2)
    assert page.evaluate(TOO_WIDE) == []
    page.locator(".st-key-save-the-ranking").get_by_role("button").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="The ranking as CSV").click()
    page.keyboard.press("Escape")
    assert len(download.value.path().read_text().splitlines()) == 6
    said = answer(page).text_content()
    tap(page, "Share with names")
    friend = open_page(page.evaluate("navigator.clipboard.readText()"), PHONE)
    expect(answer(friend)).to_have_text(said)
    page.reload()
    expect(answer(settle(page))).to_have_text(said)

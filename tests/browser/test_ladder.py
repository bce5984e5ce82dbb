import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from analytics.openings.reading import write_games
from dashboard.openings.state.game_words import day
from tests.browser.test_players import TOO_WIDE
from tests.support import ladder
from tests.support.browser import PHONE, answer, choose, new_visitor, settle, stored, tap, upload
from tests.support.clubs import random_club


def on_a_phone(browser, url, **options):
    page = new_visitor(browser, PHONE, **options).new_page()
    page.set_viewport_size({"width": PHONE, "height": 750})
    page.goto(url)
    return settle(page)


def closed(page):
    """What the browser keeps."""
    kept = page.context.storage_state()
    page.context.close()
    return kept


def tap_in_the_list(page, verb, game):
    page.get_by_role("button", name=f"{verb}: {game}").last.click()
    settle(page)


def test_two_evenings_and_a_friend(browser, server):
    url = f"{server.url}/{ladder.ROUTE}"
    page = on_a_phone(browser, url)
    ladder.add_players(page, "Ana", "Ben", "Chloé", "Дима")
    tap(page, "Ben won")
    expect(page.locator(".games li")).to_be_in_viewport()
    tap(page, "Undo")
    ladder.enter(page, "Ana", "Ben", "Ana won")
    ladder.enter(page, "Chloé", "Дима", "Draw")
    ladder.pick(page, "Ana", "Chloé")
    ladder.unfold(page, "Homeworlds and date")
    ladder.tap_pieces(page, "B1 Y2 G3 R2 B3 G3")
    tap(page, "Chloé won")
    assert page.evaluate(TOO_WIDE) == []

    page = on_a_phone(browser, url, storage_state=closed(page))
    assert ladder.latest(page) == ["Chloé beat Ana", "Chloé drew with Дима", "Ana beat Ben"]
    ladder.add_players(page, "Benn", "дима")
    tap(page, "Benn won")
    ladder.unfold(page, "Rename or merge")
    choose(page, "Player to change", "Benn")
    choose(page, "Or they are the same as", "Ben")
    tap(page, "Merge")
    ladder.unfold(page, "All the games")
    tap_in_the_list(page, "Mend", "Ana beat Ben")
    expect(page.get_by_text("Mend this game")).to_be_in_viewport()
    tap(page, "Ben won")
    tap_in_the_list(page, "Delete", "Chloé drew")
    assert ladder.latest(page) == ["Ben beat Дима", "Chloé beat Ana", "Ben beat Ana"]
    standings = ladder.standings(page)
    expect(page.locator(".podium li").first).to_contain_text("Ben")
    assert "Ben" in standings[0] and len(stored(page)) == 1
    tap(page, "Share with names")
    link = page.evaluate("navigator.clipboard.readText()")
    closed(page)

    friend = on_a_phone(browser, link)
    assert ladder.standings(friend) == standings and not stored(friend)
    tap(friend, "Keep a copy")
    assert len(ladder.latest(friend)) == 3 and len(stored(friend)) == 1
    closed(friend)


def test_today_is_the_visitors_own(browser, server):
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):  # They are never on the same day.
        page = on_a_phone(browser, f"{server.url}/{ladder.ROUTE}", timezone_id=zone)
        ladder.add_players(page, "Ana", "Ben")
        before = datetime.datetime.now(ZoneInfo(zone))
        tap(page, "Draw")
        days = {day(moment.date()) for moment in (before, datetime.datetime.now(ZoneInfo(zone)))}
        assert page.locator(".games .note").inner_text() in days
        closed(page)


def test_a_club_of_5000_is_kept_and_shared_as_a_file(open_page):
    page = open_page(ladder.ROUTE, PHONE)
    ladder.unfold(page, "Add a file, or paste logs")
    upload(page, write_games(random_club(5_000).dataset))
    expect(answer(page)).to_contain_text("5,000 games")
    settle(page).reload()
    expect(answer(settle(page))).to_contain_text("5,000 games")
    with page.expect_download() as download:
        page.get_by_role("button", name="Share as a file").click()
    assert len(download.value.path().read_text().splitlines()) == 5_001
    expect(page.get_by_role("alert")).to_contain_text("too large for a link")

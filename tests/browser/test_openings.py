import codecs
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from analytics.openings.league import simulate_league
from analytics.openings.reading import read_games, write_games
from tests.support.browser import (
    PHONE,
    answer,
    settle,
    slide,
    stored,
    tap,
    type_in_top_row,
    upload,
)
from tests.support.logs import MOVES, log
from tests.support.tables import TWO_GAMES
from tests.support.wording import phrase

NARROWEST = 320
SHORT_GAME = log()
LONG_GAME = log(start="3/28/2024 6:05:09 PM", moves=[*MOVES[:3], *MOVES[13:17] * 8])


def test_upload_games_and_switch_the_model(open_page):
    page = open_page("openings-games", PHONE)
    upload(page, write_games(simulate_league(seed=4).dataset))
    expect(answer(page)).to_contain_text("this club")
    expect(answer(page)).to_contain_text("Open with ML")
    tap(page, "By itself", "radio")
    expect(answer(page)).to_contain_text("Open with LL")
    tap(page, "Equal players", "radio")
    expect(answer(page)).to_contain_text("Open with ML")
    page.get_by_role("link", name="Heatmaps and more").click()
    expect(page.get_by_text("Look closer")).to_be_visible()
    expect(answer(page)).to_contain_text("this club")
    expect(answer(page)).to_contain_text("Open with ML")


def test_a_bad_row_is_named_and_stays_text(open_page):
    page = open_page("openings-games")
    upload(page, "first,second,games,wins\nSM,[x](//localhost) www.localhost.test,2,1\n")
    expect(page.locator(".stAlert")).to_contain_text("Line 2: “[x](//localhost) www")
    expect(page.locator(".stAlert a")).to_have_count(0)


def test_an_edited_table_outlasts_its_fold_and_travels_in_the_link(open_page):
    page = open_page("openings-games?data=bga")
    page.get_by_text("Edit the totals by hand").click()
    type_in_top_row(settle(page).locator(".stDataFrame"), 0.6, "1,300")
    for _ in range(2):
        page.get_by_text("Edit the totals by hand").click()
        settle(page)
    expect(page.locator(".stDataFrame")).to_contain_text("1,300")
    tap(page, "Use these totals")
    expect(answer(page)).to_contain_text("5,928 games")
    expect(answer(open_page(page.url))).to_have_text(answer(page).text_content())


def test_the_table_shows_games_that_came_while_its_fold_was_shut(open_page):
    page = open_page("openings-games")
    fold = page.get_by_text("Edit the totals by hand")
    for _ in range(2):
        fold.click()
        settle(page)
    upload(page, "first,second,games,wins\nSM,SM,777,4\n")
    expect(answer(page)).to_contain_text("777 games")
    fold.click()
    expect(settle(page).locator(".stDataFrame")).to_contain_text("777")


def test_a_pasted_correction_is_shown_and_added_only_when_asked(open_page):
    page = open_page("openings-games?data=none", PHONE)
    table = "date,p1,p2,first,second,result\n07/04/2026,player1,player2,SM,LL,{}\n"
    upload(page, table.format(1))
    tap(page, "7 April 2026")
    page.get_by_text("Paste a game’s log").click()
    settle(page).locator("textarea").fill(table.format(0))
    tap(page, "Add to my games")
    expect(page.locator(".st-key-question")).to_contain_text(re.compile("2026-04-07.*0–1.*1–0"))
    expect(page.get_by_role("button", name="Add as other games")).to_be_in_viewport()
    tap(page, "Add as other games")
    expect(page.get_by_text("Added 1 game")).to_be_visible()
    expect(page.locator("textarea")).to_be_empty()
    with page.expect_download() as download:
        tap(page, "Download these games")
    assert download.value.path().read_bytes().startswith(codecs.BOM_UTF8)


def test_a_second_file_is_added_and_totals_start_a_club_of_their_own(open_page):
    page = open_page("openings-games")
    upload(page, TWO_GAMES)
    expect(answer(page)).to_contain_text("2 games: this club")
    upload(settle(page), "date,first,second,result\n2026-01-09,SM,LL,1\n", "more.csv")
    expect(answer(page)).to_contain_text("3 games: this club")
    upload(settle(page), "first,second,games,wins\nSM,LL,9,4\n", "later.csv")
    tap(page, "Start a new club")
    expect(answer(page)).to_contain_text("9 games: this club")
    assert sorted(thing.name for thing in stored(page)) == ["club", "later"]
    expect(page.get_by_test_id("stAlertContentWarning")).to_have_count(0)


def test_a_file_that_is_replaced_on_its_way_gives_way_with_no_error(open_page):
    page = open_page("openings-games")
    page.evaluate("line.lag = 1500")
    upload(page, TWO_GAMES)
    page.wait_for_timeout(300)
    upload(page, "first,second,games,wins\nSM,LL,9,4\n", "later.csv")
    expect(page.locator(".stAlert")).to_contain_text(phrase("Kept 9 games"))
    expect(answer(page)).to_contain_text("9 games: this club")
    assert [thing.name for thing in stored(settle(page))] == ["later"]


def test_a_club_that_was_filtered_to_nothing_outlasts_a_reload(open_page):
    page = open_page("openings-games")
    upload(page, TWO_GAMES)
    expect(answer(page)).to_contain_text("this club")
    settle(page).get_by_text("Filter the games").click()
    slide(settle(page), "At least this many turns", "End")
    page.reload()
    expect(answer(settle(page))).to_contain_text("no games to use")
    expect(page.locator(".stAlert")).to_have_count(0)
    tap(page, "Undo")
    expect(answer(page)).to_contain_text("2 games: this club")


def test_a_heatmap_cell_works_again_after_another_pair(open_page):
    page = open_page("openings")
    heading = page.get_by_role("heading", name="SM against SM")
    for _ in range(2):
        page.get_by_role("button", name="SM against SM:").first.click()
        expect(heading).to_be_visible()
        tap(settle(page), "Replies to LL")
        expect(page.get_by_role("heading", name="LL against SL")).to_be_visible()


def test_replying_to_a_whole_homeworld_on_a_phone(open_page):
    page = open_page("openings?data=league&model=skill", PHONE)
    tap(page, "I reply", "radio")
    ship = page.get_by_role("button", name="G3: large green")
    place = ship.bounding_box()
    page.get_by_role("button", name="B1: small blue").dblclick()
    assert "against=B1-B1" in settle(page).url
    for piece in ("B3: large blue", "Change their second star", "Y2: medium yellow"):
        tap(page, piece)
    tap(page, "Change their ship")
    assert ship.bounding_box() == place
    tap(page, "G3: large green")
    said = re.search(
        r"against B1 Y2 G3, reply ML and pick up (.. .. ..)", answer(page).inner_text()
    )
    drawn = page.get_by_role("img", name=f"The homeworld {said[1]}")
    expect(drawn).to_be_in_viewport(ratio=1)
    expect(page.locator("tr.stress button")).to_have_accessible_name(f"{said[1]}: SM against ML")
    expect(page.get_by_text("These very homeworlds")).to_be_visible()
    assert page.evaluate(
        "[...document.querySelectorAll('.odds-table')].every(t => t.scrollWidth <= t.clientWidth)"
    )
    expect(answer(open_page(page.url, PHONE))).to_have_text(answer(page).text_content())
    tap(page, "Undo")
    expect(page.get_by_text("Tap their ship")).to_be_visible()


def test_logs_are_pasted_one_by_one_downloaded_whole_and_kept_after_a_reload(open_page):
    page = open_page("openings-games", PHONE)
    expect(answer(page)).to_contain_text("Upload or paste")
    page.get_by_text("Paste a game’s log").click()
    box = page.get_by_role("textbox", name="One game’s log")
    box.fill("1. e4 e5 2. Nf3 Nc6")
    tap(page, "Use these games")
    expect(page.locator(".stAlert")).to_contain_text("BoardGameArena")
    expect(box).to_have_value("1. e4 e5 2. Nf3 Nc6")
    box.fill(LONG_GAME)
    tap(page, "Use these games")
    expect(answer(page)).to_contain_text("too few games to choose")
    expect(box).to_have_value("")
    box.fill(f"{LONG_GAME}\n{SHORT_GAME}")
    tap(page, "Add to my games")
    expect(page.locator(".stAlert")).to_contain_text(phrase("Added 1 game"))
    expect(page.locator(".stAlert")).to_contain_text(phrase("1", "already"))
    expect(answer(page)).to_contain_text(phrase("1 skipped", "8 turns"))
    with page.expect_download() as download:
        page.get_by_text("Download these games", exact=True).click()
    assert read_games(Path(download.value.path())).games == 2
    page.locator(".stMain header").get_by_role("button").click()
    expect(page.get_by_text(phrase("players", "numbered"))).to_be_visible()
    said = answer(page).text_content()
    page.reload()
    expect(answer(settle(page))).to_have_text(said)


def test_a_quick_tap_on_another_piece_counts_though_it_is_in_the_same_spot(open_page):
    """As when the answer above grows by a row of keys, and the browser scrolls to make up."""
    page = open_page("openings?data=league&seat=second", PHONE)
    page.evaluate("""() => ["B2", "Y3", "G3"].forEach((piece) => {
        const touch = { bubbles: true, detail: 1, clientX: 9, clientY: 9 };
        const key = document.querySelector(`[data-pick=${piece}]`);
        key.dispatchEvent(new MouseEvent("click", touch));
    })""")
    expect(answer(page)).to_contain_text("B2 Y3 G3")


@pytest.mark.parametrize("route", ["openings", "openings-games"])
@pytest.mark.parametrize("width", [NARROWEST, PHONE])
def test_the_answer_undo_and_the_pieces_share_a_phones_screen_and_stay_put(open_page, route, width):
    page = open_page(f"{route}?data=league&seat=second", width)
    page.set_viewport_size({"width": width, "height": 750})
    last_key = settle(page).get_by_role("button", name="Y3: large yellow")
    place = last_key.bounding_box()
    for piece in ("B1: small blue", "Y2: medium yellow", "G3: large green"):
        tap(page, piece)
        assert last_key.bounding_box() == place
        for part in (answer(page), page.get_by_role("button", name="Undo"), last_key):
            expect(part).to_be_in_viewport(ratio=1)
    expect(answer(page)).to_contain_text("against B1 Y2 G3")


@pytest.mark.parametrize(
    "link", ["openings?view=table", "openings-games?data=league&seat=second&against=B1-Y2-G3"]
)
def test_no_table_is_cut_off_on_the_narrowest_phone(open_page, link):
    tables = open_page(link, NARROWEST).locator(".odds-table")
    hidden_widths = tables.evaluate_all("all => all.map(t => t.scrollWidth - t.clientWidth)")
    assert set(hidden_widths) == {0}


def test_totals_from_a_table_that_has_just_been_replaced_are_refused(open_page):
    page = open_page("openings-games", PHONE)
    page.get_by_text("Edit the totals by hand").click()
    settle(page).evaluate("line.lag = 1500")
    for label in ("Try a simulated league", "Use these totals"):
        page.get_by_role("button", name=label).click()
        page.wait_for_timeout(400)
    expect(page.locator(".stAlert")).to_contain_text("form changed")
    assert "data=league" in settle(page).url

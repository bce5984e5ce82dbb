import re

from playwright.sync_api import expect

from analytics.openings.league import simulate_league
from analytics.openings.reading import TEMPLATE, write_games
from tests.support.browser import PHONE, answer, settle, slide, tap, type_in_top_row, upload


def test_upload_games_and_switch_the_model(open_page):
    page = open_page("openings-games", PHONE)
    upload(page, write_games(simulate_league(seed=4).dataset))
    expect(answer(page)).to_contain_text("your file “club.csv”")
    expect(answer(page)).to_contain_text("Open with LL")
    tap(page, "Equal players", "radio")
    expect(answer(page)).to_contain_text("Open with ML")
    page.get_by_role("link", name="Heatmaps, priors").click()
    expect(page.get_by_text("Look closer")).to_be_visible()
    expect(answer(page)).to_contain_text("your file “club.csv”")
    expect(answer(page)).to_contain_text("Open with ML")


def test_a_bad_row_is_named_and_stays_text(open_page):
    page = open_page("openings-games")
    upload(page, "first,second,games,wins\nSM,[x](//localhost) www.localhost.test,2,1\n")
    expect(page.locator(".stAlert")).to_contain_text("Line 2: “[x](//localhost) www")
    expect(page.locator(".stAlert a")).to_have_count(0)


def test_an_edited_table_outlasts_its_fold_and_travels_in_the_link(open_page):
    page = open_page("openings-games?data=bga")
    page.get_by_text("Edit the totals by hand").click()
    type_in_top_row(settle(page).locator(".stDataFrame"), 0.6, "1300")
    for _ in range(2):
        page.get_by_text("Edit the totals by hand").click()
        settle(page)
    expect(page.locator(".stDataFrame")).to_contain_text("1300")
    tap(page, "Use these totals")
    expect(answer(page)).to_contain_text("5,928 games")
    expect(answer(open_page(page.url))).to_have_text(answer(page).text_content())


def test_the_table_shows_games_that_came_while_its_fold_was_shut(open_page):
    page = open_page("openings-games")
    fold = page.get_by_text("Edit the totals by hand")
    for _ in range(2):
        fold.click()
        settle(page)
    caution = page.get_by_text("These games are simulated")
    expect(caution).to_have_count(1)
    upload(page, "first,second,games,wins\nSM,SM,777,4\n")
    expect(answer(page)).to_contain_text("777 games")
    expect(caution).to_have_count(0)
    fold.click()
    expect(settle(page).locator(".stDataFrame")).to_contain_text("777")


def test_a_second_upload_takes_over(open_page):
    page = open_page("openings-games")
    upload(page, TEMPLATE)
    expect(answer(page)).to_contain_text("2 games: your file “club.csv”")
    upload(settle(page), "first,second,games,wins\nSM,LL,9,4\n", "later.csv")
    expect(answer(settle(page))).to_contain_text("9 games: your file “later.csv”")
    expect(settle(page).locator(".stAlert")).to_have_count(0)


def test_a_file_that_is_replaced_on_its_way_gives_way_with_no_error(open_page):
    page = open_page("openings-games")
    page.evaluate("line.lag = 1500")
    upload(page, TEMPLATE)
    page.wait_for_timeout(300)
    upload(page, "first,second,games,wins\nSM,LL,9,4\n", "later.csv")
    expect(answer(page).or_(page.locator(".stAlert")).first).to_contain_text(
        re.compile("your file|went wrong")
    )
    assert not page.locator(".stAlert").count()
    expect(answer(page)).to_contain_text("9 games: your file “later.csv”")


def test_a_reload_says_what_became_of_an_upload_that_was_filtered_to_nothing(open_page):
    page = open_page("openings-games")
    upload(page, TEMPLATE)
    expect(answer(page)).to_contain_text("your file")
    settle(page).get_by_text("Filter the games").click()
    slide(settle(page), "At least this many turns", "End")
    page.reload()
    expect(answer(settle(page))).to_contain_text("upload it again")
    expect(page.locator(".stAlert")).to_have_count(0)
    tap(page, "Undo")
    expect(answer(page)).to_contain_text("2 games: the table in this link")
    upload(page, TEMPLATE)
    expect(answer(page)).to_contain_text("2 games: your file")


def test_a_heatmap_cell_works_again_after_another_pair(open_page):
    page = open_page("openings")
    heading = page.get_by_role("heading", name="SM against SM")
    for _ in range(2):
        page.get_by_role("button", name="SM against SM:").first.click()
        expect(heading).to_be_visible()
        tap(settle(page), "Replies to LL")
        expect(page.get_by_role("heading", name="LL against SL")).to_be_visible()

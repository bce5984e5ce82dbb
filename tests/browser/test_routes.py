import pytest
from playwright.sync_api import expect

from dashboard.site.routes import ROUTES
from tests.support.browser import PHONE, answer
from tests.support.wording import phrase

TOO_WIDE = """[...document.querySelectorAll('html, .stMain, .odds-table, .picture')]
    .filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.className + e.textContent)"""


def is_streamlits_probe(error):
    """On a sub-page, Streamlit first looks for its server under that page's path."""
    url = getattr(error, "location", {}).get("url", "")
    return url.endswith(("/_stcore/health", "/_stcore/host-config"))


@pytest.mark.parametrize("route", ROUTES)
def test_every_route_is_clean_on_a_phone(open_page, server, route):
    page = open_page(route, PHONE)
    expect(answer(page) if route else page.locator(".thumbnail").first).to_be_visible()
    expect(page.locator(".stAlert, .stException")).to_have_count(0)
    assert page.evaluate(TOO_WIDE) == []
    assert [str(error) for error in page.errors if not is_streamlits_probe(error)] == []
    assert [
        url for url in page.requests if not url.startswith((server.url, "data:", "blob:"))
    ] == []


def test_our_games_length_moves_the_answer_the_chart_and_the_link(open_page):
    page = open_page("snakes?rounds=40")
    expect(answer(page)).to_contain_text(phrase("1", "in 210", "40 rounds"))
    page.get_by_label("Rounds our game took").fill("41")
    page.keyboard.press("Enter")
    expect(answer(page)).to_contain_text("41 rounds")
    expect(page.get_by_text("Our game: 41")).to_be_visible()
    assert page.url.endswith("rounds=41")


def test_a_table_downloads(open_page):
    page = open_page("data?table=opening_counts")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download CSV").click()
    assert (
        download.value.path()
        .read_text("utf-8")
        .startswith("\ufefffirst,second,games,wins\nSM,SM,300,")
    )


def test_the_phone_menu_closes_on_the_chosen_page(open_page):
    page = open_page("", PHONE)
    page.get_by_test_id("stExpandSidebarButton").click()
    page.get_by_test_id("stSidebarNavLink").filter(has_text="Next guess").click()
    expect(answer(page)).to_contain_text("Guess")
    expect(page.locator('[data-testid="stSidebar"][data-collapsed="true"]')).to_have_count(1)
